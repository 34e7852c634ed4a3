"""Viennasweeper's replays, versions 1 and 2."""

from collections.abc import Iterator
from itertools import chain

from ..basics.errors import InputError
from ..geometry.size import Size
from ..records.codec import MAX_EVENTS
from ..rules.record import CELL_UNITS, Event, Kind
from . import dates
from .cursor import Cursor
from .modes import check_mode
from .reading import Parsed, damaged, layout_from
from .recording import Recording, Stated

_SECTIONS = {
    1: ("result", "program", "player", "board", "flags", "properties", "events"),
    2: ("program", "player", "board", "flags", "properties", "extensions", "events"),
}
_KINDS: tuple[Kind, ...] = ("mv", "lc", "lr", "rc", "rr", "mc", "mr")
_SHORT_MOVE = 28
_ENDINGS: dict[int, Stated] = {15: "lost", 16: "won", 17: "not-won"}


def read(content: bytes) -> Parsed:
    cursor = Cursor("rmv", content)
    if cursor.take(4) != b"*rmv":
        raise damaged("rmv")
    if (version := cursor.number(2)) not in _SECTIONS:
        raise InputError("file-version", format="RMV", version=version)
    cursor.take(6 if version == 2 else 4)  # The file's size; in version 2 also its program.
    lengths = zip(_SECTIONS[version], cursor.fields("6HI2x"), strict=True)
    sections = {name: Cursor("rmv", cursor.take(length)) for name, length in lengths}

    began = dates.from_seconds(sections["board"].number(4))
    size = Size(*sections["board"].fields("BBH"))
    layout = layout_from("rmv", size, ((r, c) for c, r in sections["board"].pairs(size.mines)))
    questions, mode = sections["properties"].fields("BxB")
    check_mode(mode)
    units = sections["properties"].fields("3xB")[0] if version == 2 else CELL_UNITS
    if not units:
        raise damaged("rmv")
    flags = sections["flags"]
    early_flags: list[Event] = [
        (0, "pf", column * units + units // 2, row * units + units // 2)
        for column, row in flags.pairs(flags.number(2) if flags.content else 0)
    ]
    recording = Recording(layout, questions=bool(questions), units=units, mode=mode, began=began)
    recording.events = chain(early_flags, _events(sections["events"], version, recording))
    return version, recording


def _events(cursor: Cursor, version: int, recording: Recording) -> Iterator[Event]:
    # Version 1 measures from the corner of the window.
    left, top = (12, 56) if version == 1 else (0, 0)
    time = x = y = 0
    has_clicked = False
    for _ in range(3 * MAX_EVENTS):
        if (code := cursor.number()) in _ENDINGS:
            recording.stated = _ENDINGS[code]
            return
        if 1 <= code <= len(_KINDS):
            stamp, x, y = cursor.fields("Ihh")  # Only the stamp's top three bytes are the time.
            time, x, y, kind = stamp >> 8, x - left, y - top, _KINDS[code - 1]
            if kind == "lr" and not has_clicked:  # The press that began the game is not stored.
                yield time, "lc", x, y
            has_clicked |= kind != "mv"
            yield time, kind, x, y
        elif code == _SHORT_MOVE and version == 2:
            wait, step = cursor.fields("BB")
            # Each half of the byte is a signed step. `(n ^ 8) - 8` reads four bits as -8 to 7.
            time, x, y = time + wait, x + ((step >> 4) ^ 8) - 8, y + ((step & 15) ^ 8) - 8
            yield time, "mv", x, y
        elif 9 <= code <= 27:  # A cell's new look.
            cursor.take(2)
        elif code == 0 and version == 1:
            cursor.take(4)
        else:
            raise damaged("rmv")
    raise InputError("file-events", limit=MAX_EVENTS)
