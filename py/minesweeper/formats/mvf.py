"""Minesweeper Clone's replays. They hold samples of the mouse's state, not events.

There are three formats: 0.96 and earlier ("early"), 0.97, and 2006/2007 ("late"). The last two
shuffle the bits of each sample.
"""

import re
from collections.abc import Iterable, Iterator
from math import cos, sin, sqrt
from struct import iter_unpack

from ..basics.errors import InputError
from ..geometry.layout import Layout
from ..geometry.size import Size
from ..records.codec import MAX_EVENTS
from ..rules.record import Event, Kind
from . import dates, modes
from .cursor import Cursor
from .reading import Parsed, layout_from
from .recording import Recording, Stated

# Time, buttons, x and y.
_Sample = tuple[int, int, int, int]
_MODES = {1: modes.STANDARD, 2: modes.DENSITY, 3: modes.KNOWN_BOARD, 4: modes.ASSISTED}
_LEFT, _MIDDLE, _RIGHT = 1, 2, 4
_PRESSES: dict[int, Kind] = {_LEFT: "lc", _RIGHT: "rc", _MIDDLE: "mc"}
_RELEASES: dict[int, Kind] = {_LEFT: "lr", _RIGHT: "rr", _MIDDLE: "mr"}


def read(content: bytes) -> Parsed:
    # Byte 27 tells the formats apart, and the release's name is at byte 53.
    if content.startswith(b"\x11M") and content[27:28] in (b"5", b"6", b"7", b"8"):
        is_late = content[27:28] in b"67"
        cursor = Cursor("mvf", content, 53)
        release = re.sub(rb"[^\w. ]", b"", cursor.take(cursor.number())).decode().strip()
        release = release.removeprefix("version ")
        return _read_shuffled(Cursor("mvf", content, 71 if is_late else 74), is_late, release)
    if content.startswith(bytes(2)):
        return _read_shuffled(Cursor("mvf", content, 7), False, "0.97")
    return _read_early(Cursor("mvf", content))


def _read_layout(cursor: Cursor, first: int) -> Layout:
    """`first` is the number that the file gives to its first row and column."""
    size = Size(*cursor.fields("BBH"))
    return layout_from("mvf", size, ((r - first, c - first) for c, r in cursor.pairs(size.mines)))


def _read_shuffled(cursor: Cursor, is_late: bool, release: str) -> Parsed:
    month, day, year, *time = cursor.fields("BBHBBB")
    began = dates.from_calendar(year, month, day or 1, *time)  # Some files have a day of 0.
    mode = _MODES.get(cursor.fields("xB3x")[0])  # The level comes before, and the time after.
    stated: Stated | None = None
    if not is_late:
        bbbv, solved = cursor.fields("HH6x")
        stated = "won" if solved == bbbv else "not-won"
    questions = bool(cursor.number())
    layout = _read_layout(cursor, first=1)
    cursor.take(cursor.number())  # The player's name.
    sample_bytes = 6 if is_late else 5
    tables = _unshuffling_tables(cursor.number(2), sample_bytes)
    if (count := cursor.number(3)) > MAX_EVENTS:
        raise InputError("file-events", limit=MAX_EVENTS)

    def samples() -> Iterator[_Sample]:
        # From its lowest bit, a sample holds the right, middle and left buttons, and then:
        #   late: y + 32 and x + 32 in 11 bits each, and the milliseconds in 22
        #   0.97: y and x in 9 bits each, the hundredths in 7, and the seconds in 10
        for stored in iter_unpack(f"{sample_bytes}B", cursor.take(count * sample_bytes)):
            value = sum(map(list.__getitem__, tables, stored))
            buttons = ((value & 1) * _RIGHT) | (value & _MIDDLE) | ((value >> 2) & _LEFT)
            if is_late:
                x, y = ((value >> 14) & 2047) - 32, ((value >> 3) & 2047) - 32
                yield (value >> 25) & ((1 << 22) - 1), buttons, x, y
            else:
                time = 1000 * ((value >> 28) & 1023) + 10 * ((value >> 21) & 127)
                yield time, buttons, (value >> 12) & 511, (value >> 3) & 511

    events = _events(samples())
    return release, Recording(layout, events, questions, stated=stated, mode=mode, began=began)


def _unshuffling_tables(key: int, sample_bytes: int) -> list[list[int]]:
    """For each byte of a sample, a table from its stored value to the unshuffled bits it holds.

    Clone's formula makes a decimal digit for each bit from the file's key. Sorting the bits by
    their digits puts them back in order.
    """
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d))
    digits = "".join(f"{round(abs(wave) * 1e8):08d}" for wave in waves[:sample_bytes])
    stored_at = sorted(range(8 * sample_bytes), key=digits.__getitem__)
    true_bit = {stored: 1 << true for true, stored in enumerate(stored_at)}
    return [
        [
            sum(true_bit[8 * byte + bit] for bit in range(8) if (value >> bit) & 1)
            for value in range(256)
        ]
        for byte in range(sample_bytes)
    ]


def _read_early(cursor: Cursor) -> Parsed:
    content = cursor.content
    layout = _read_layout(cursor, first=0)
    questions = bool(cursor.fields("Bx")[0])
    # The file ends with the time in 3 bytes, perhaps a name padded with spaces to 100 bytes, and
    # 22 or 10 bytes more. Only the look of the last bytes tells which.
    if content[-1] == 0 and content[-22:-21] == b"\0":
        trailer = 125
    else:
        trailer = 113 if content[-13:-10] == b"   " else 13
    if (room := len(content) - trailer - cursor.at) < 8:
        raise cursor.cut_short()
    seconds, hundredths = Cursor("mvf", content, len(content) - trailer).fields("HB")
    end = 1000 * seconds + 10 * hundredths

    def samples() -> Iterator[_Sample]:
        last = (0, 0, 0, 0)
        for seconds, hundredths, buttons, x, y in iter_unpack(
            ">BBBHHx", cursor.take(room // 8 * 8)
        ):
            if not last[0] <= (time := 1000 * seconds + 10 * hundredths) <= end:
                break
            last = (time, buttons, x, y)
            yield last
        yield last[0], 0, last[2], last[3]  # Lets go of the buttons, to finish the last click.

    return "0.96 or earlier", Recording(layout, _events(samples()), questions)


def _events(samples: Iterable[_Sample]) -> Iterator[Event]:
    held, place = 0, None
    for time, buttons, x, y in samples:
        if (x, y) != place:
            yield time, "mv", x, y
        if buttons != held:
            for changed, kinds in ((buttons & ~held, _PRESSES), (held & ~buttons, _RELEASES)):
                yield from ((time, kind, x, y) for bit, kind in kinds.items() if changed & bit)
        held, place = buttons, (x, y)
