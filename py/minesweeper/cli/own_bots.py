"""Finds a bot that is named on the command line."""

import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from ..api.advice import builtin_bot
from ..api.trial import Bot, BotError

BUILTIN = "builtin"


@contextmanager
def bot_named(name: str) -> Iterator[Bot]:
    """Imports `module:function` from this folder or the path, or `folder/file.py:function`.

    The modules from its folder are forgotten afterwards, since a second bot's may have the same
    names and would silently be taken for them.
    """
    if name == BUILTIN:
        yield builtin_bot
        return
    source, _, function = name.rpartition(":")
    if not (source and function.isidentifier()):
        raise BotError(f"a bot is named as module:function, such as mybot:play, not {name}")
    file = Path(source).resolve() if source.endswith(".py") else None
    folder = file.parent if file else Path.cwd()
    known, path = set(sys.modules), sys.path.copy()
    sys.path.insert(0, str(folder))
    try:
        yield _imported(file.stem if file else source, function, file)
    finally:
        sys.path[:] = path
        for module in set(sys.modules) - known:
            if _lies_in(folder, module.partition(".")[0]):
                del sys.modules[module]


@contextmanager
def printing_to_standard_error() -> Iterator[None]:
    """Whatever a bot prints, in this process or a worker, then stays out of the JSON."""
    sys.stdout.flush()
    real = os.dup(1)
    os.dup2(2, 1)
    try:
        yield
    finally:
        sys.stdout.flush()
        os.dup2(real, 1)
        os.close(real)


def _lies_in(folder: Path, module: str) -> bool:
    return module != "minesweeper" and any(
        (folder / end).exists() for end in (module, f"{module}.py")
    )


def _imported(module: str, function: str, file: Path | None) -> Bot:
    if file and not file.is_file():
        raise BotError(f"there is no file {file}")
    try:
        imported = import_module(module)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise BotError(f"there is no module {module} in this folder or on the path") from None
        raise BotError(f"importing {module} failed:\n{traceback.format_exc(-1).rstrip()}") from None
    found = Path(getattr(imported, "__file__", None) or module)
    if file and found.resolve() != file:
        raise BotError(f"Python already has a module named {module}: rename {file}")
    bot: Bot | None = getattr(imported, function, None)
    if not callable(bot):
        raise BotError(f"{found} has no function {function}")
    return bot
