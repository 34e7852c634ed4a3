"""Write a replay as .evf, its board as .mbf, its last position as .mine, or a picture as .svg."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..basics.errors import InputError
from ..formats import evf_writer, mbf, mine
from ..formats.reading import Reading
from ..geometry.layout import Layout
from ..rules.position import PlainPosition
from .arguments import add_files_argument
from .files import STANDARD, for_each_file

_TARGETS = ("evf", "mbf", "abf", "mine", "svg")


def add_arguments(parser: ArgumentParser) -> None:
    add_files_argument(parser, "IN")
    parser.add_argument("out", metavar="OUT", help="a file; with --to, a folder or -")
    parser.add_argument("--force", action="store_true", help="replace files that exist")
    parser.add_argument("--to", type=str.lower, choices=_TARGETS, help="for many files at once")
    parser.add_argument("--odds", action="store_true", help="draw the odds in an SVG")


def run(options: Namespace) -> int:
    out = Path(options.out)
    extension = options.to or out.suffix.lower().removeprefix(".")
    if options.odds and extension != "svg":
        raise OSError("--odds is for SVG")
    if options.out == STANDARD:
        return _to_standard_output(options)
    if options.to:
        if out.is_file():
            raise OSError(f"{out} is a file; with --to, the last name is the folder to write to")
        out.mkdir(parents=True, exist_ok=True)
    elif len(options.files) > 1 or extension not in _TARGETS:
        raise OSError("OUT must end in .evf, .mbf, .mine or .svg; for many, name a folder and --to")
    # The inputs, and the outputs so far. Not even --force replaces these.
    taken = {_identity(Path(path)) for path in options.files} - {None}

    def convert(path: str, reading: Reading) -> str:
        target = out / f"{Path(path).stem}.{extension}" if options.to else out
        if _identity(target) in taken:
            raise OSError(0, f"{target} is one of this run's own files, so it is not replaced")
        _write_whole(target, _converted(reading, extension, options.odds), options.force)
        taken.add(_identity(target))
        return ""

    advice = "" if options.to else "Name a folder and --to."
    return for_each_file(options.files, convert, instead_of_sets=advice)


def _to_standard_output(options: Namespace) -> int:
    if not options.to or len(options.files) > 1:
        raise OSError("standard output takes one file, and --to must name its format")

    def write(_: str, reading: Reading) -> str:
        sys.stdout.buffer.write(_converted(reading, options.to, options.odds))
        return ""

    return for_each_file(options.files, write, instead_of_sets="Name a folder instead of -.")


def _identity(path: Path) -> tuple[int, int] | None:
    """Identifies a file under any name: it may have links, or letter case may be ignored."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino


def _converted(reading: Reading, extension: str, with_odds: bool) -> bytes:
    content = reading.content
    if extension == "svg":
        from ..api.pictures import file_picture  # The other formats need no solver.

        return file_picture(reading, with_odds).encode()
    if extension == "mine":
        return mine.write(reading.position())
    if isinstance(content, PlainPosition):
        raise InputError("position-only")
    if extension == "evf":
        if isinstance(content, Layout):
            raise InputError("evf-unplayed")
        return evf_writer.write(content, reading.mode)
    layout = content if isinstance(content, Layout) else content.layout
    if not layout:
        raise InputError("record-form")
    return mbf.write(layout)


def _write_whole(target: Path, content: bytes, may_replace: bool) -> None:
    """Writes a draft and then renames it, so that the target is never left half written."""
    draft = target.with_name(f".minesweeper-{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        if not may_replace:
            target.touch(exist_ok=False)  # This checks the name and claims it in one step.
        draft.replace(target)
    except FileExistsError as error:
        raise OSError(error.errno, f"{target} exists; --force replaces it") from error
    except OSError as error:
        raise OSError(error.errno, f"cannot write {target}: {error.strerror}") from error
    finally:
        draft.unlink(missing_ok=True)
