"""Reads every game of a file or a stream, whatever its format."""

from collections.abc import Iterator
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from .. import formats
from ..basics.errors import InputError
from ..formats.reading import Reading
from ..formats.sniffing import HEAD_BYTES
from ..records.codec import MAX_EVENTS
from ..rules.record import Record
from . import listings
from .arguments import shown

# A name for a game in messages, such as its file's path, and the game or what is wrong with it.
Labelled = tuple[str, Reading | InputError]

# A small file can hold a set of games that would take very long to play. So reading stops once
# the games have more clicks in all than one replay may have. Setting up a board takes time too,
# and this many of its cells count as one click.
_CELLS_PER_CLICK = 20
# When a file is refused for holding several games, they are counted only up to this many.
_MOST_COUNTED = 100


def only_reading(readings: Iterator[Labelled]) -> Reading:
    _, reading = only(readings)
    if isinstance(reading, InputError):
        raise reading
    return reading


def only(readings: Iterator[Labelled]) -> Labelled:
    """The one game of a file, or else what is wrong: that may be that the file holds several."""
    found = list(islice(readings, _MOST_COUNTED + 1))
    (first_label, _), (last_label, last) = found[0], found[-1]
    # A file that is cut short after one game gives that game and then an error, under one label.
    if len(found) == 1 or (last_label == first_label and isinstance(last, InputError)):
        return last_label, last
    count = len(found) if len(found) <= _MOST_COUNTED else f"more than {_MOST_COUNTED}"
    return str(Path(first_label).parent), InputError("file-set", count=count)


def readings_of(path: str | PathLike[str]) -> Iterator[Labelled]:
    if not isinstance(path, str | PathLike):
        raise TypeError(f"the path of a file is wanted, not {shown(path)}")
    with Path(path).open("rb") as file:
        yield from readings_in(file, str(path))


def readings_in(stream: BinaryIO, path: str) -> Iterator[Labelled]:
    """Yields at least one game or error. The games of a set get labels as if in a folder."""
    head = stream.read(HEAD_BYTES)
    try:
        if listings.is_listing(head):
            yield from _listed(listings.games_in(head, stream), path)
        else:
            yield from _whole(head + stream.read(formats.MAX_BYTES + 1 - len(head)), path)
    except InputError as error:
        yield path, error


def _listed(games: Iterator[listings.Listed], path: str) -> Iterator[Labelled]:
    """Reads two games ahead, because a lone game is labelled with the file's own path."""
    first: list[listings.Listed] = []
    try:
        first.extend(islice(games, 2))
    except InputError:  # The game that came before the fault still counts.
        yield from ((path, reading) for _, reading in first)
        raise
    if not first:
        raise InputError("file-gameless")
    for number, (name, reading) in enumerate(chain(first, games), 1):
        own_name = f"{name or f'{Path(path).stem}-{number}'}.txt"
        yield path if len(first) == 1 else str(Path(path, own_name)), reading


def _whole(content: bytes, path: str) -> Iterator[Labelled]:
    parts = formats.split(Path(path).name, content)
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
            clicks = sum(event[1] != "mv" for event in record.events)
            work += clicks + record.settings.size.grid.span // _CELLS_PER_CLICK
