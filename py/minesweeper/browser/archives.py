"""Imports the modules that are not in the game's own download, once the page has fetched them."""

import sys
from importlib.machinery import ModuleSpec, PathFinder


class _Archive:
    """Its modules may belong to packages of the first archive, where Python would look alone."""

    def __init__(self, path: str) -> None:
        self._path = path

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return PathFinder.find_spec(name, ["/".join([self._path, *name.split(".")[:-1]])])


def add(path: str) -> None:
    sys.meta_path.append(_Archive(path))
