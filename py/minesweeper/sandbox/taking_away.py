"""Takes the solver out of this interpreter for good, so that a bot has to do its own reasoning."""

import gc
import shutil
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import FunctionType

_SOLVING = ("solver", "coach", "bot")


def _refuse(*_: object, **__: object) -> None:
    raise RuntimeError("our solver is switched off, so your bot has to work this out itself")


@cache
def take_solver_away() -> None:
    """A function may be known by many names, so it is its code that is replaced."""
    package = Path(__file__).parents[1]
    # Anywhere but in the page, this would delete the files of a real installation.
    if not hasattr(sys, "_emscripten_info"):
        raise RuntimeError("only the page's sandbox can do without the solver")
    for module in ("api.advice", "api.pictures"):  # They cannot be imported afterwards.
        import_module(f"minesweeper.{module}")
    doomed = tuple(f"minesweeper.{name}." for name in _SOLVING)
    for found in gc.get_objects():
        is_doomed = isinstance(found, FunctionType) and str(found.__module__).startswith(doomed)
        if is_doomed and not found.__closure__:
            found.__code__ = _refuse.__code__
    for name in _SOLVING:
        shutil.rmtree(package / name)
