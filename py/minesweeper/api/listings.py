"""Files that list games: the page's export, and what `generate` and `review --json` print.

They are read a line at a time, so they may be of any size.
"""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any, BinaryIO

from .. import formats
from ..basics.errors import InputError
from ..formats.reading import Reading
from ..formats.sniffing import HEAD_BYTES, is_export
from ..geometry.grid import Place
from ..history import ids
from ..records.codec import DAMAGE, decode
from ..records.journal import read_journal
from ..rules.position import PlainPosition
from .drawn_boards import (
    bare_boards,
    has_headings,
    headed_boards,
    is_bare,
    read_headed,
    read_layout,
)

# The newest version of the page's export that can be read.
EXPORT_VERSION = 2
_BOM = b"\xef\xbb\xbf"

# A game's own name, if it has one, and what was read.
Listed = tuple[str | None, Reading | InputError]


def is_listing(head: bytes) -> bool:
    text = head.removeprefix(_BOM).lstrip()
    has_layout = re.search(rb'"layout"\s*+:\s*+\[|"position"\s*+:\s*+"\d', text)
    is_drawn = has_headings(text) or (is_bare(text) and len(head) < HEAD_BYTES)
    return bool(has_layout or is_drawn or is_export(head))


def games_in(head: bytes, rest: BinaryIO) -> Iterator[Listed]:
    """`head` has been read from the stream already."""
    head = head.removeprefix(_BOM).lstrip()
    if has_headings(head):
        return ((None, _attempt(read_headed, lines)) for lines in headed_boards(_lines(head, rest)))
    if is_bare(head):
        return ((None, _attempt(read_layout, "rows", rows, None)) for rows in bare_boards(head))
    # A tool such as jq may have spread each object over many lines, or put them all in an array.
    if re.match(rb"\[|\{\s*?[\r\n]", head):
        return _from_objects(_spread_objects(head, rest))
    # A line with no quotation mark, such as a title or Markdown's ```, cannot be part of a game.
    return _from_objects(_parse(line) for line in _lines(head, rest) if b'"' in line)


def _lines(head: bytes, rest: BinaryIO) -> Iterator[bytes]:
    """The lines that are not blank. A line that is longer than `MAX_BYTES` comes in pieces."""
    later = iter(lambda: rest.readline(formats.MAX_BYTES), b"")
    for piece in chain([head + next(later, b"")], later):
        yield from filter(bytes.strip, piece.splitlines())


def _parse(line: bytes) -> Any:
    try:
        return json.loads(line)
    except DAMAGE:
        return None


def _spread_objects(head: bytes, rest: BinaryIO) -> Iterator[Any]:
    content = head + rest.read(formats.MAX_BYTES)
    if len(content) > formats.MAX_BYTES:
        raise InputError("file-size", limit=formats.MAX_BYTES // 1_000_000)
    text, at, decoder = content.decode(errors="replace"), 0, json.JSONDecoder()
    while start := re.compile(r"\S").search(text, at):
        try:
            found, at = decoder.raw_decode(text, start.start())
        except DAMAGE:
            raise InputError("file-damaged", format="JSON") from None
        yield from found if isinstance(found, list) else [found]


def _from_objects(objects: Iterable[Any]) -> Iterator[Listed]:
    # An export's first line says how many games follow. This counts down from that.
    missing = 0
    for found in objects:
        fields = found if isinstance(found, dict) else {}
        if fields.get("format") == "minesweeper-export":
            if isinstance(version := fields.get("version"), int) and version > EXPORT_VERSION:
                raise InputError("export-version")
            games = fields.get("games")
            missing = max(0, missing) + (games if type(games) is int else 0)
            continue
        missing -= 1
        if found is None:
            yield None, InputError("json-line")
        elif reading := _attempt(_read_object, fields):
            name = str(fields.get("id", ""))
            yield name if ids.FORM.fullmatch(name) else None, reading
    if missing > 0:
        raise InputError("export-cut", count=missing)


def _read_object(fields: Any) -> Reading | None:
    """None for a game that was stored before its first click, and so has no board."""
    if "layout" in fields:
        place = None if fields.get("start") is None else _place(fields["start"])
        return read_layout("json", fields["layout"], place, str(fields.get("variant") or ""))
    if isinstance(text := fields.get("position"), str):
        return Reading("json", None, PlainPosition.parse(text))
    if "record" not in fields and "head" not in fields:
        raise InputError("record-form")
    record = decode(fields["record"]) if "record" in fields else read_journal(fields)
    return Reading("export", None, record) if record.layout else None


def _place(given: Any) -> Place:
    """Another tool may have turned the numbers into 5.0 or "5"."""
    with suppress(*DAMAGE):
        row, column = map(float, given)
        if isinstance(given, list) and row.is_integer() and column.is_integer():
            return int(row), int(column)
    raise InputError("start-form")


def _attempt(read: Any, *given: object) -> Any:
    """Returns an `InputError` in place of raising it, so that the later games are still read."""
    try:
        return read(*given)
    except InputError as error:
        return error
