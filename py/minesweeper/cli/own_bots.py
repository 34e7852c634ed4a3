"""Finds a bot that is named on the command line."""

import os
import re
import sys
import sysconfig
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from ..api.advice import builtin_bot
from ..api.trial import Bot, BotError
from .arguments import files_matching

BUILTIN = "builtin"
_USUAL_FUNCTION = "bot"


def names_matching(words: Iterable[str]) -> list[str]:
    """Expands each pattern, also where a function follows it, as in `*.py:play`."""
    sources = ((word, _source_and_function(word)[0]) for word in words)
    return [
        file + word[len(source) :] for word, source in sources for file in files_matching(source)
    ]


@contextmanager
def bot_named(name: str) -> Iterator[Bot]:
    """The modules from its folder are forgotten afterwards.

    A second bot's may have the same names, and would silently be taken for them.
    """
    known, path = set(sys.modules), sys.path.copy()
    folder = _folder_of(_source_and_function(name)[0])
    try:
        yield import_bot(name)
    finally:
        sys.path[:] = path
        for module in set(sys.modules) - known:
            if _lies_in(folder, module.partition(".")[0]):
                del sys.modules[module]


def import_bot(name: str) -> Bot:
    """Imports `folder/file.py:function`, or `module:function` from this folder or the path."""
    if name == BUILTIN:
        return builtin_bot
    source, function = _source_and_function(name)
    file = _file_of(source)
    _search_in(_folder_of(source))
    try:
        module = _module_from(file) if file else import_module(source)
    except (Exception, SystemExit) as error:
        is_absent = isinstance(error, ModuleNotFoundError) and not file
        if is_absent and f"{source}.".startswith(f"{getattr(error, 'name', '')}."):
            raise BotError(f"there is no module {source} in this folder or on the path") from None
        raise BotError(_import_fault(source, error)) from None
    bot: Bot | None = getattr(module, function, None)
    if not callable(bot):
        raise BotError(f"{source} has no function {function}(position)")
    return bot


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


def _source_and_function(name: str) -> tuple[str, str]:
    """A colon may also be part of a path, as after a drive's letter."""
    source, _, function = name.rpartition(":")
    return (source, function) if source and function.isidentifier() else (name, _USUAL_FUNCTION)


def _file_of(source: str) -> Path | None:
    """None for a module that Python has to look for."""
    is_path = source.lower().endswith(".py")
    if (file := Path(source if is_path else f"{source}.py")).is_file():
        return file.resolve()
    if is_path:
        raise BotError(f"there is no file {source}")
    if not re.fullmatch(r"[\w-]+(\.[\w-]+)*", source):
        form = "file.py, file.py:function or module:function"
        raise BotError(f"a bot is named as {form}, not {source!r}")
    return None


def _folder_of(source: str) -> Path:
    return file.parent if (file := _file_of(source)) else Path.cwd()


def _search_in(folder: Path) -> None:
    """One student's statistics.py or minesweeper.py must not be what the others' bots import."""
    ours = Path(__file__).parents[2] if (folder / "minesweeper.py").exists() else None
    places = [sysconfig.get_path("stdlib"), sysconfig.get_config_var("DESTSHARED"), ours, folder]
    sys.path[:0] = [str(place) for place in places if place]


def _module_from(file: Path) -> ModuleType:
    """It is named after its file, unless that would hide another module."""
    name = file.stem.replace(".", "_")
    while name in sys.modules or name in sys.stdlib_module_names:
        name += "_"
    loader = SourceFileLoader(name, str(file))
    spec = spec_from_file_location(name, file, loader=loader)
    assert spec
    module = sys.modules[name] = module_from_spec(spec)
    loader.exec_module(module)
    return module


def _import_fault(source: str, error: BaseException) -> str:
    """Its first line is enough for a table."""
    report = traceback.TracebackException.from_exception(error)
    frames = [
        frame
        for frame in report.stack
        if frame.filename != __file__ and "importlib" not in frame.filename
    ]
    report.stack[:] = frames
    line = frames[0].lineno if frames else getattr(error, "lineno", None)
    cause = error.msg if isinstance(error, SyntaxError) else str(error)
    summary = ": ".join(filter(None, [type(error).__name__, cause.partition("\n")[0]]))
    where = f" at line {line}" if line else ""
    return f"importing {source} failed{where}: {summary}\n{''.join(report.format()).rstrip()}"


def _lies_in(folder: Path, module: str) -> bool:
    is_shared = module == "minesweeper" or module in sys.stdlib_module_names
    return not is_shared and any((folder / end).exists() for end in (module, f"{module}.py"))
