"""Commands that take many files."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from .. import formats
from ..basics.errors import InputError
from ..formats.reading import Reading
from ..records.codec import MAX_EVENTS
from ..records.link import find_links
from ..rules.game import Game
from ..rules.record import Event, Record
from .progress import Progress

# A set of games may take about as much work as the longest single replay, measured in clicks.
# Each board adds to that work: this many of its cells count as one click.
_CELLS_PER_CLICK = 20


def for_each_file(
    paths: Sequence[str], handle: Callable[[str, Reading], str], instead_of_sets: str = ""
) -> int:
    """Prints what `handle` returns for each file, and returns the exit status.

    A bad file gets one line on standard error, and makes the status 1. The games of a set count as
    files, unless `instead_of_sets` is given: then a set is refused with that advice.
    """
    status = 0
    with Progress(len(paths)) as progress:
        for path in paths:
            for label, reading in _readings(path, splits=not instead_of_sets):
                try:
                    if isinstance(reading, Exception):
                        raise reading
                    output, complaint = handle(label, reading), str(_doubt(reading) or "")
                except (InputError, OSError) as error:
                    output, complaint, status = "", _cause(error, instead_of_sets), 1
                progress.erase()
                if output:
                    print(output, flush=True)
                if complaint:
                    print(f"minesweeper: {label}: {complaint}", file=sys.stderr, flush=True)
            progress.advance()
    return status


def _cause(error: InputError | OSError, instead_of_sets: str) -> str:
    if isinstance(error, OSError):
        return str(error.strerror)
    return f"{error} {instead_of_sets}" if error.code == "file-set" else str(error)


def _readings(path: str, splits: bool) -> Iterator[tuple[str, Reading | InputError | OSError]]:
    """Each game of a file with its label, or else what is wrong with it."""
    try:
        path, content = _load(path)
        parts = formats.split(Path(path).name, content) if splits else {}
    except (InputError, OSError) as error:
        yield path, error
        return
    games = {str(Path(path, name)): part for name, part in parts.items()} or {path: content}
    work = 0
    for label, game in games.items():
        if work > MAX_EVENTS:
            yield label, InputError("file-rest")
            return
        try:
            reading = formats.read(Path(label).name, game)
        except InputError as error:
            yield label, error
            continue
        yield label, reading
        if parts and isinstance(record := reading.content, Record):
            work += len(_clicks(record)) + record.settings.size.grid.span // _CELLS_PER_CLICK


def _load(path: str) -> tuple[str, bytes]:
    """Returns a file's label and content. A link may stand in for the name of a file."""
    try:
        with Path(path).open("rb") as file:
            return path, file.read(formats.MAX_BYTES + 1)
    except OSError:
        if not find_links(path):
            raise
    return "link", path.encode(errors="replace")


def _clicks(record: Record) -> list[Event]:
    return [event for event in record.events if event[1] != "mv"]


def _doubt(reading: Reading) -> InputError | None:
    record = reading.content
    if not (reading.stated and isinstance(record, Record)):
        return None
    return reading.doubt(Game(replace(record, events=_clicks(record))).board.outcome)
