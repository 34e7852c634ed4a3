"""Runs tests/engine inside Pyodide, on the library that the site ships.

pytest needs modules which that library leaves out. They are lent from the stock one, and an
import of a lent module on the engine's behalf fails, just as it would for a player.
"""

import builtins
import sys
from importlib.machinery import PathFinder

STOCK = "/project/node_modules/pyodide/python_stdlib.zip"


class StockLender:
    @staticmethod
    def find_spec(name, path=None, target=None):
        return PathFinder.find_spec(name, ["/".join([STOCK, *name.split(".")[:-1]])])


def asked_by_engine(frame):
    """Whether the engine is the nearest caller that is not the shipped library."""
    while frame and not frame.f_code.co_filename.startswith(("/project", "minesweeper/")):
        frame = frame.f_back
    return bool(frame) and frame.f_code.co_filename.startswith("minesweeper/")


def guarded_import(name, globals=None, locals=None, fromlist=(), level=0, real=builtins.__import__):
    module = real(name, globals, locals, fromlist, level)
    origin = getattr(sys.modules.get(name, module), "__file__", None) or ""
    if origin.startswith(STOCK) and asked_by_engine(sys._getframe(1)):
        raise ImportError(f"{name} is not in the site's library")
    return module


def main():
    import minesweeper

    assert minesweeper.__file__.startswith("/lib/"), "the engine must come from the built archive"
    sys.meta_path.append(StockLender)
    from pathlib import Path

    packages = (*Path(".venv").glob("lib/*/site-packages"), Path(".venv/Lib/site-packages"))
    sys.path += [str(path.resolve()) for path in packages]
    builtins.__import__ = guarded_import
    import pytest

    os_free = ["--capture=sys", "-p", "no:faulthandler", "-p", "no:cacheprovider", "-p", "no:xdist"]
    return pytest.main(["--quiet", *os_free, "-o", "pythonpath=.", "tests/engine"])


sys.exit(main())
