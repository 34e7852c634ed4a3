"""A record as one line of text, for the browser's store, exports and links.

docs/storage.md describes the format. Every later release must still read version 1.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from itertools import accumulate
from math import hypot, sqrt
from operator import add, sub
from typing import Any, get_args

from ..basics.days import DAY_MS, MINUTE_MS, is_day
from ..basics.errors import InputError
from ..basics.stages import Stages, finish
from ..geometry.layout import Layout
from ..geometry.size import Size
from ..rules.record import GRADES, Event, Kind, Origin, Record, Settings

VERSION = 5
MOST_LIVES = 3
MAX_EVENTS = 1_000_000
# No game's clock and no date reaches these, in milliseconds. The second is in the year 3084.
TIME_LIMIT, DATE_LIMIT = 1 << 40, 1 << 45
_PLACE_LIMIT = 1 << 30
_MAX_UNPACKED = 32_000_000
_STAGE_BYTES = 100_000
_KINDS = frozenset(get_args(Kind))
# What reading data of the wrong shape can raise.
DAMAGE = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    OverflowError,
    RuntimeError,
    zlib.error,
)

# The events' times, xs and ys, each as its difference from the one before.
Steps = list[list[int]]


def encode(record: Record, most_path: int | None = None) -> str:
    return finish(encode_in_stages(record, most_path))


def encode_in_stages(record: Record, most_path: int | None = None) -> Stages[str]:
    """`most_path` limits how many points of the pointer's path are kept. None keeps them all."""
    settings, grid = record.settings, record.settings.size.grid
    events = record.events if most_path is None else thinned(record.events, most_path)
    yield 0
    times, kinds, xs, ys = zip(*events, strict=True) if events else ((), (), (), ())
    yield 0
    fields = {
        "size": str(settings.size),
        "opening": settings.opening,
        "questions": settings.questions,
        "clickChords": settings.click_chords,
        "noGuess": settings.no_guess,
        "askedGrade": settings.asked_grade,
        "grade": record.grade,
        "origin": record.origin,
        "daily": record.daily,
        "board": record.layout and record.layout.code(),
        "start": None if record.start is None else grid.place(record.start),
        "units": record.cell_units,
        "kinds": kinds,
        "steps": _steps(times, xs, ys),
    }
    optional = {"begun": record.begun, "zone": record.zone, "ended": record.ended}
    optional |= {"order": record.order, "gaveUp": record.gave_up or None, "path": record.path}
    fields |= {name: value for name, value in optional.items() if value is not None}
    # An older release would take a game with one of these, or with automatic flags, for an ordinary
    # one, and cannot read a variant, lives, the bot's moves or the player's archive. Only such
    # games have a later version, so every other still opens there.
    newer: dict[str, object] = {"bbbvRange": settings.bbbv_range, "fair": settings.fair}
    version = 3 if "bot" in kinds else 2 if any(newer.values()) or "auto" in kinds else 1
    newer["lives"] = settings.lives > 1 and settings.lives
    version = version if grid.is_standard and not newer["lives"] else 4
    version = 5 if record.origin == "archive" else version
    newer = {name: value for name, value in newer.items() if value}
    yield 0
    text = json.dumps(fields | newer, separators=(",", ":")).encode()
    packer, packed = zlib.compressobj(), b""
    for first in range(0, len(text), _STAGE_BYTES):
        yield 0
        packed += packer.compress(text[first : first + _STAGE_BYTES])
    packed += packer.flush()
    return versioned_text(version, packed)


def versioned_text(version: int, packed: bytes) -> str:
    """It can stand in a link as it is."""
    return f"{version}.{urlsafe_b64encode(packed).decode().rstrip('=')}"


def decode(text: str, most_bytes: int = _MAX_UNPACKED) -> Record:
    """Reads and checks a record, so that any record it returns can be played."""
    record, kinds, steps = decode_columns(text, most_bytes)
    times, xs, ys = map(accumulate, steps)
    record.events = list(zip(times, kinds, xs, ys, strict=True))
    return record


def decode_columns(text: str, most_bytes: int = _MAX_UNPACKED) -> tuple[Record, list[Kind], Steps]:
    """Checks all that `decode` does, but gives the events apart and as they are stored."""
    unpacked = unpack(text, most_bytes)
    try:
        fields = json.loads(unpacked)
        _check_events(fields["kinds"], fields["steps"])
        return _read_fields(fields), fields["kinds"], fields["steps"]
    except DAMAGE as error:
        raise InputError("record-form") from error


def unpack(text: str, most_bytes: int = _MAX_UNPACKED) -> bytes:
    """The record's JSON."""
    version, _, packed = text.strip().partition(".") if isinstance(text, str) else ("", "", "")
    if not (packed and re.fullmatch(r"\d{1,9}", version)):
        raise InputError("record-form")
    if int(version) > VERSION:
        raise InputError("record-version")
    return inflate(packed, most_bytes)


def inflate(packed: str, most_bytes: int) -> bytes:
    """What follows the version. A changed or missing character is refused, by zlib's checksum."""
    unpacker = zlib.decompressobj()
    try:
        unpacked = unpacker.decompress(urlsafe_b64decode(packed + "=="), most_bytes)
    except DAMAGE as error:
        raise InputError("record-form") from error
    if not unpacker.eof:
        raise InputError("record-size" if unpacker.unconsumed_tail else "record-form")
    return unpacked


def checked_events(
    times: Sequence[Any], kinds: Sequence[Any], xs: Sequence[Any], ys: Sequence[Any]
) -> list[Event]:
    """Joins the columns into events. Raises one of `DAMAGE` if any is malformed or out of order."""
    if bool in map(type, (*times, *xs, *ys)):  # Subtracting would hide these.
        raise ValueError
    _check_events(kinds, _steps(times, xs, ys))
    return list(zip(times, kinds, xs, ys, strict=True))


def _steps(*columns: Sequence[int]) -> Steps:
    return [list(map(sub, column, (0, *column))) for column in columns]


def _check_events(kinds: Sequence[Any], steps: Any) -> None:
    """Going a column at a time lets built-ins do the looping."""
    waits, rights, downs = steps
    if not (
        len(kinds) == len(waits) == len(rights) == len(downs)
        and _KINDS.issuperset(kinds)
        # Every running total is an integer if the first and the last are.
        and all(type(total) is int for column in steps for total in (*column[:1], sum(column)))
        and min(waits, default=0) >= 0
        and sum(waits) < TIME_LIMIT
    ):
        raise ValueError
    # By Cauchy-Schwarz no |x| + |y| is above this, so few records need their places worked out.
    if 2 * sqrt(len(kinds)) * hypot(*rights, *downs) >= _PLACE_LIMIT:
        xs, ys = map(abs, accumulate(rights)), map(abs, accumulate(downs))
        if max(map(add, xs, ys)) >= _PLACE_LIMIT:
            raise ValueError


def possible_date(moment: int) -> int:
    """The nearest date that can be stored. A game is no worse for a clock that was wrong."""
    return min(max(0, int(moment)), DATE_LIMIT - 1)


def _read_fields(fields: dict[str, Any]) -> Record:
    size = Size.parse(fields["size"])
    switches = (bool(fields[name]) for name in ("opening", "questions", "clickChords", "noGuess"))
    opening, questions, click_chords, no_guess = switches
    settings = Settings(size, opening, questions, click_chords, no_guess, fields["askedGrade"])
    settings = settings._replace(fair=bool(fields.get("fair")), lives=int(fields.get("lives", 1)))
    if "bbbvRange" in fields:
        least, most = map(int, fields["bbbvRange"])
        if not 1 <= least <= most <= size.grid.span:
            raise ValueError
        settings = settings._replace(bbbv_range=(least, most))
    record = Record(
        settings,
        layout=None if fields["board"] is None else Layout.from_code(fields["board"]),
        grade=fields["grade"],
        origin=fields["origin"],
        daily=fields["daily"],
        cell_units=int(fields["units"]),
        begun=None if fields.get("begun") is None else str(fields["begun"]),
        zone=None if fields.get("zone") is None else int(fields["zone"]),
        ended=None if fields.get("ended") is None else possible_date(fields["ended"]),
        order=None if fields.get("order") is None else possible_date(fields["order"]),
        gave_up=bool(fields.get("gaveUp")),
        path=None if fields.get("path") is None else int(fields["path"]),
    )
    if fields["start"] is not None:
        record.start = size.grid.parse_cell("{0[0]},{0[1]}".format(fields["start"]))
    if not (
        (record.layout is None or record.layout.size == size)
        and {record.grade, record.settings.asked_grade} <= {None, *GRADES}
        and record.origin in get_args(Origin)
        and (record.daily is None or is_day(record.daily))
        and abs(record.zone or 0) * MINUTE_MS < DAY_MS
        and 1 <= settings.lives <= (1 if settings.fair else MOST_LIVES)
        and 1 <= record.cell_units <= 255
        and 0 <= (record.path or 0) < (1 << 40)
        and len(fields["kinds"]) <= MAX_EVENTS
    ):
        raise ValueError
    return record


def thinned(events: list[Event], most_path: int) -> list[Event]:
    """Thins the pointer's path to `most_path` evenly spread points. The last event always stays."""
    path = [index for index, event in enumerate(events) if event[1] == "mv"]
    if len(path) <= most_path:
        return events
    kept = {path[step * len(path) // most_path] for step in range(most_path)}
    kept.add(len(events) - 1)  # An unfinished game's time runs to its last event.
    return [event for index, event in enumerate(events) if event[1] != "mv" or index in kept]
