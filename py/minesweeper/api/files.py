"""Reads every game of a file or a stream, whatever its format."""

from collections.abc import Iterator
from io import BytesIO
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

# A game's label and what was read, or else what is wrong with it.
Labelled = tuple[str, Reading | InputError]

# A set may cost about as much as the longest single replay. So many cells cost what a click does.
_CELLS_PER_CLICK = 20
# A long file is not read to its end merely to say how many games too many it has.
_MOST_COUNTED = 100


def only_reading(path: str | PathLike[str]) -> Reading:
    _, reading = only(readings_of(path))
    if isinstance(reading, InputError):
        raise reading
    return reading


def only(readings: Iterator[Labelled]) -> Labelled:
    """The one game of a file. A file of several is refused."""
    found = list(islice(readings, _MOST_COUNTED + 1))
    label, _ = last = found[-1]
    # The last has the first one's label only if it tells of a fault in the file as a whole.
    if label == found[0][0] and (len(found) == 1 or isinstance(last[1], InputError)):
        return last
    count = len(found) if len(found) <= _MOST_COUNTED else f"more than {_MOST_COUNTED}"
    return str(Path(found[0][0]).parent), InputError("file-set", count=count)


def readings_of(path: str | PathLike[str]) -> Iterator[Labelled]:
    if not isinstance(path, str | PathLike):
        raise TypeError(f"the path of a file is wanted, not {shown(path)}")
    with Path(path).open("rb") as file:
        yield from readings_in(file, str(path))


def readings_in(stream: BinaryIO, path: str) -> Iterator[Labelled]:
    """Gives at least one. The games of a file that has several are labelled as files inside it."""
    head = stream.read(HEAD_BYTES)
    try:
        if listings.is_listing(head):
            yield from _listed(listings.games_in(head, stream), path)
        else:
            yield from _whole(head + stream.read(formats.MAX_BYTES + 1 - len(head)), path)
    except InputError as error:
        yield path, error


def _listed(games: Iterator[listings.Listed], path: str) -> Iterator[Labelled]:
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


def readings_in_link(link: str) -> Iterator[Labelled]:
    return readings_in(BytesIO(link.encode(errors="replace")), "link")
