"""Metasweeper's replays, versions 0 to 4."""

import re
from collections.abc import Iterable, Iterator
from struct import iter_unpack

from ..basics.errors import InputError
from ..geometry.layout import Layout
from ..geometry.size import Size
from ..records.codec import MAX_EVENTS
from ..rules.record import Event, Kind
from . import dates
from .cursor import Cursor
from .modes import check_mode
from .reading import Parsed, damaged
from .recording import Recording, Stated

# The kinds of event that have the codes 1 to 9.
KINDS: tuple[Kind, ...] = ("mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc")
# In version 4, this code adds a wait that is too long for an event's one byte of milliseconds.
PAUSE = 255
# Bits of the header's second byte, which sums up the game.
WON, NO_FLAGS, CONVERTED = 0x80, 0x10, 0x08
# These codes say only that a button changed, and not whether it went down or came up.
_TOGGLES: dict[int, tuple[Kind, Kind]] = {10: ("lc", "lr"), 11: ("rc", "rr"), 12: ("mc", "mr")}
# A run of version 4's mouse events, to unpack in one go. Each is a code from 1 to 12 and 5 bytes.
_MOUSE_RUN = re.compile(rb"(?:[\x01-\x0c].{5}){1,500}", re.DOTALL)

# An event with EVF's code in place of its kind: time, code, x and y.
_Coded = tuple[int, int, int, int]


def read(content: bytes) -> Parsed:
    cursor = Cursor("evf", content)
    version, summary = cursor.fields("BB")
    if version > 4:
        raise InputError("file-version", format="EVF", version=version)
    cursor.take(version >= 3)  # Version 3 added a byte of settings.
    height, width, mines, units, mode = cursor.fields("BBHBH2x")
    size = Size(width, height, mines)
    if version == 4:
        # The time and the country come before, and the moment when it ended after.
        began = dates.from_microseconds(cursor.fields("6xQ8x")[0])
        # The program, the player and two tags. A converted file adds its converter and encoding.
        cursor.skip_texts(6 if summary & CONVERTED else 4)
        cursor.take(cursor.number(2))  # The device id.
    else:
        cursor.take(3)  # The time.
        cursor.skip_texts(4)  # The program, the player and two tags.
        began = dates.from_text(content[cursor.at : cursor.at + 60].partition(b"\0")[0])
        # When it began and ended, and the country. Version 2 added a device id.
        cursor.skip_texts(4 if version >= 2 else 3)
    layout = Layout.from_bitmap(size.grid, cursor.take((width * height + 7) // 8))
    if layout.size != size or not units:
        raise damaged("evf")
    check_mode(mode)
    coded = _relative_events(cursor) if version == 4 else _absolute_events(cursor)
    stated: Stated = "won" if summary & WON else "not-won"
    # Question marks stay off. Real files say that they are on, yet replay rightly only without.
    events = _events(coded)
    return version, Recording(layout, events, units=units, stated=stated, mode=mode, began=began)


def _absolute_events(cursor: Cursor) -> Iterator[_Coded]:
    while (code := cursor.number()) not in (0, 255):
        high, low, x, y = cursor.fields("BHHH")
        yield (high << 16) | low, code, x, y


def _relative_events(cursor: Cursor) -> Iterator[_Coded]:
    cursor.skip_texts(cursor.number(2))  # The names of the file's own measurements.
    time = x = y = 0
    for _ in range(2 * MAX_EVENTS):
        if run := _MOUSE_RUN.match(cursor.content, cursor.at):
            cursor.at = run.end()
            for code, wait, right, down in iter_unpack(">BBhh", run[0]):
                time, x, y = time + wait, x + right, y + down
                yield time, code, x, y
            continue
        if not (code := cursor.number()):
            return
        if code <= 12:  # A whole mouse event would have matched above.
            raise cursor.cut_short()
        time += cursor.number(2 if code == PAUSE else 1)
        # The other codes are skipped. 100 to 121 give a cell's new look, 200 and 201 measure
        # something as a number or a text, and 81, 82, 83 and 99 say how the game ended.
        if 100 <= code <= 121 or code in (200, 201):
            cursor.take(10 if code == 200 else 2)
            cursor.skip_texts(code == 201)
        elif code not in (PAUSE, 81, 82, 83, 99):
            raise damaged("evf")
    raise InputError("file-events", limit=MAX_EVENTS)


def _events(coded: Iterable[_Coded]) -> Iterator[Event]:
    down: dict[str, bool] = {}
    for time, code, x, y in coded:
        if code in _TOGGLES:
            press, release = _TOGGLES[code]
            kind = release if down.get(press[0]) else press
        elif code <= len(KINDS):
            kind = KINDS[code - 1]
        else:
            raise damaged("evf")
        if kind == "cc":
            down["l"] = down["r"] = True
        elif kind != "mv":
            down[kind[0]] = kind[1] == "c"
        yield time, kind, x, y
