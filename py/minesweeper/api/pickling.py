"""Packs a bot for another process, as it is now in memory and not as its files are on disk.

cloudpickle copies what `__main__` defines, and has the other process import the rest. But the
user's own modules may have been edited or changed since they were imported, so they are copied too.
"""

import marshal
import sys
import sysconfig
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle

from .trial import Bot

_CachedFunction: type = type(cache(int))
_IMPORT_DETAILS = ("__builtins__", "__loader__", "__spec__", "__path__")


def pack(bot: Bot) -> bytes:
    """`pickle.loads` unpacks it."""
    pickled = BytesIO()
    packer = _Packer(pickled)
    try:
        packer.dump(bot)
    finally:
        for module in packer.registered:
            cloudpickle.unregister_pickle_by_value(module)
    return pickled.getvalue()


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: BytesIO) -> None:
        super().__init__(file)
        self.registered: list[ModuleType] = []
        self._copies = cache(self._decide_to_copy)

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, ModuleType) and self._copies(value.__name__):
            # The copy and its functions share one dict, so both see what `global` changes.
            shared = self.globals_ref.setdefault(id(vars(value)), {})
            own = {name: held for name, held in vars(value).items() if name not in _IMPORT_DETAILS}
            return _CopiedModule, (shared,), own
        if isinstance(value, _CachedFunction) and self._copies(value.__module__):
            return _cached, (value.__wrapped__, value.cache_parameters())  # type: ignore[attr-defined]
        if isinstance(value, cached_property):  # In Python 3.11 it holds a lock.
            return cached_property, (value.func,), {"attrname": value.attrname}
        if isinstance(value, CodeType):  # cloudpickle would drop the file's name from tracebacks.
            return marshal.loads, (marshal.dumps(value),)
        if isinstance(value, FunctionType | type):
            self._copies(value.__module__)
        return super().reducer_override(value)

    def _decide_to_copy(self, name: str) -> bool:
        """Also tells cloudpickle, which then copies the module's functions and classes."""
        module = sys.modules.get(name)
        if not (module and _is_users_own(module)):
            return False
        if module.__name__ not in cloudpickle.list_registry_pickle_by_value():
            cloudpickle.register_pickle_by_value(module)
            self.registered.append(module)
        return True


class _CopiedModule:
    def __init__(self, shared: dict[str, Any]) -> None:
        self.__dict__ = shared


def _cached(function: Callable[..., Any], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


def _is_users_own(module: ModuleType) -> bool:
    """Whether it is Python source that is neither ours, nor Python's, nor an installed package."""
    if module.__name__ == "__main__":
        return True
    # A folder with no `__init__.py` is a package too, but has no file.
    inits = (Path(folder, "__init__.py") for folder in vars(module).get("__path__", ()))
    file, names = Path(vars(module).get("__file__") or next(inits, "")), module.__name__.split(".")
    if file.suffix != ".py" or names[0] == "minesweeper":
        return False
    if file.is_relative_to(sysconfig.get_path("stdlib")):
        return False
    # An installer leaves its records beside the packages that it installs.
    folders = file.parents[: len(names) + (file.stem == "__init__")]
    return not any(folders[-1].glob("*.dist-info"))
