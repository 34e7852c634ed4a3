"""Minesweeper Arbiter's replays."""

import re
from collections.abc import Iterator
from struct import iter_unpack

from ..geometry.size import Size
from ..rules.record import Event, Kind
from . import dates
from .cursor import Cursor
from .reading import Parsed, damaged, layout_from
from .recording import Recording

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_KINDS: dict[int, Kind] = {
    1: "mv", 3: "lc", 5: "lr", 21: "lr", 9: "rc", 17: "rr", 145: "rr",
    33: "mc", 65: "mr", 193: "mr", 11: "sc",
}  # fmt: skip
# The value of the second byte before the stamp, when question marks are on.
_MARKS_ON = 17


def read(content: bytes) -> Parsed:
    cursor = Cursor("avf", content)
    release, level = cursor.fields("B4xB")
    if level == _CUSTOM:
        width, height, mines = cursor.fields("BBH")
        size = Size(width + 1, height + 1, mines)
    elif level in _LEVELS:
        size = Size(*_LEVELS[level])
    else:
        raise damaged("avf")
    layout = layout_from("avf", size, ((r - 1, c - 1) for r, c in cursor.pairs(size.mines)))

    # The stamp is a text in brackets, such as `[0|17.4.2018...]`, which comes before the events.
    stamp = re.compile(rb"\[[0-3]\|").search(content, cursor.at)
    stamp_end = content.find(b"]", stamp.end()) if stamp else -1
    # Nothing marks the first event, so it is found by its second and third bytes. The high byte of
    # its x is 0 or 1, and its seconds, which count from 1, are 1.
    first = re.compile(rb".[\0\1]\x01", re.DOTALL).search(content, stamp_end + 1)
    if not (stamp and first and stamp_end > 0):
        raise cursor.cut_short()
    cursor.at = first.start()
    recording = Recording(
        layout, _events(cursor), questions=content[stamp.start() - 2] == _MARKS_ON
    )
    recording.began = dates.from_text(content[stamp.end() : stamp_end][:60])
    program = re.findall(rb"Minesweeper Arbiter (\d+(?:\.\d+)+)", content[-300:])
    return program[-1].decode() if program else f"0.{release}", recording


def _events(cursor: Cursor) -> Iterator[Event]:
    whole = cursor.take((len(cursor.content) - cursor.at) // 8 * 8)
    for code, x_high, low, x_low, hundredths, y_high, high, y_low in iter_unpack("8B", whole):
        if not (seconds := (high << 8) | low):  # Second 0 ends the list.
            return
        if code not in _KINDS:
            raise damaged("avf")
        time = 1000 * (seconds - 1) + 10 * hundredths
        yield time, _KINDS[code], (x_high << 8) | x_low, (y_high << 8) | y_low
    raise cursor.cut_short()
