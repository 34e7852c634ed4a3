"""RAWVF, the text form that converters write. It declares no encoding, so it is read as bytes."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import cast

from ..basics.errors import InputError
from ..geometry.grid import grid_of
from ..geometry.layout import Layout
from ..geometry.variants import STANDARD
from ..rules.record import CELL_UNITS, Event, Kind
from . import dates, modes
from .reading import MOST_GAMES, Parsed, only
from .recording import Recording, Stated
from .sniffing import HEAD_BYTES

_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_BOARD_LINE = re.compile(rb"(?i)(?:^(?:\xef\xbb\xbf)?|[\r\n])[ \t]*+board[ \t]*+:")
_LATER_BOARD_LINE = re.compile(rb"(?i)[\r\n][ \t]*+board[ \t]*+:")
# The line break before a `Key:` line, other than `Events:` and `Board:`.
_HEADER_LINE = re.compile(rb"(?i)[\r\n](?=(?:\xef\xbb\xbf)?[ \t]*+(?!events|board)[a-z]\w*+:)")
# One word alone on its line with a 0 or * in it. Just after the good rows, that is a damaged row.
_SPOILT_ROW = re.compile(rb"\s*+(?=[^\s0*]*+[0*])\S++[ \t]*+[\r\n]")
_ROWS = re.compile(rb"(?:\s*+[0*]{1,256}+(?=[ \t]*+(?:[\r\n]|\Z))){0,256}+")
# A mouse event, or else the word for how the game ended, which may have no time.
_EVENT = re.compile(
    rb"(?i)[\r\n][ \t]*+(?:(-?\d{1,8}+(?:[.,]\d*+)?+)[ \t]++(mv|[lrm][cr]|sc|mt)\b"
    rb"(?:[^\r\n]{0,99}?\([ \t]*+(-?\d{1,9}+)[ \t]++(-?\d{1,9}+)[ \t]*+\))?"
    rb"|(?:[\d.,]++[ \t]++)?+(won|lost|boom|blast|defeat|nonstandard)\b)"
)
_RESULTS: dict[bytes, Stated] = {
    b"won": "won",
    b"lost": "lost", b"loss": "lost", b"boom": "lost", b"blast": "lost",
    b"defeat": "not-won", b"nonstandard": "not-won",
}  # fmt: skip
# Each of these header settings changes what a click does, so a game with one on is refused.
_OTHER_RULES = ("Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag")
_MODES = {
    b"": modes.STANDARD,
    b"classic": modes.STANDARD,
    b"ng": modes.NO_GUESS,
    b"upk": modes.KNOWN_BOARD,
    b"density": modes.DENSITY,
    b"lucky": modes.LUCKY,
    # These two are LlamaSweeper's own.
    b"classic ng": modes.NO_GUESS,
    b"cheat (hinted)": modes.ASSISTED,
}


def split(content: bytes) -> list[bytes]:
    """Cuts the text into games, each beginning with its header.

    A later board with no header before it means that the mines moved during a game.
    """
    first = _BOARD_LINE.search(content, 0, HEAD_BYTES)
    if not first:
        raise InputError("rawvf-board")
    later = list(islice(_LATER_BOARD_LINE.finditer(content, first.end()), MOST_GAMES))
    if len(later) == MOST_GAMES:
        raise InputError("file-games", limit=MOST_GAMES)
    headers = (
        _HEADER_LINE.search(content, a.end(), b.start()) for a, b in pairwise([first, *later])
    )
    starts = [0, *(header.end() for header in headers if header)]
    if len(starts) <= len(later):
        raise InputError("rawvf-changes")
    return [content[start:end] for start, end in pairwise([*starts, len(content)])]


def read(content: bytes) -> Parsed:
    # Text that is copied from a web page can have no-break spaces.
    text = only(split(content)).replace(b"\xc2\xa0", b" ").removeprefix(_BYTE_ORDER_MARK)
    if not (board := _BOARD_LINE.search(text)):
        raise InputError("rawvf-board")
    lines = (line.partition(b":") for line in text[: board.start()].splitlines())
    header = {key.strip().lower(): b" ".join(value.split()) for key, _, value in lines}

    def word(key: bytes) -> bytes:
        return header.get(key, b"").lower()

    for key, mode in ((b"level", "Marathon"), (b"mode", "Cheat")):
        if word(key) == mode.lower().encode():
            raise InputError("file-mode", mode=mode)
    for rule in _OTHER_RULES:
        if word(rule.lower().encode()) == b"on":
            raise InputError("file-mode", mode=rule)
    if (_number(header, "Lives") or 0) > 1:
        raise InputError("file-mode", mode="Lives")
    rows = _ROWS.match(text, board.end())
    assert rows
    if _SPOILT_ROW.match(text, rows.end()):
        raise InputError("rawvf-row", row=len(rows[0].split()) + 1)
    units = _number(header, "SquareSize")
    if units is not None and not 1 <= units <= 255:
        raise InputError("rawvf-number", key="SquareSize")
    recording = Recording(
        _layout(rows[0].split(), header),
        questions=(word(b"marks") or word(b"questionmarks")) == b"on",
        units=units or CELL_UNITS,
        click_chords=word(b"superclick") == b"on",
        stated=_RESULTS.get(word(b"status")),
        mode=_MODES.get(word(b"mode")),
        began=dates.from_text(word(b"timestamp").upper()[:60]),
    )
    recording.events = _events(text, rows.end(), recording)
    version = re.fullmatch(rb"[\w.]{1,20}", header.get(b"rawvf_version", b""))
    return version[0].decode() if version else None, recording


def _number(header: dict[bytes, bytes], key: str) -> int | None:
    if not (value := header.get(key.lower().encode())):
        return None
    if not re.fullmatch(rb"\d{1,9}", value):
        raise InputError("rawvf-number", key=key)
    return int(value)


def _layout(rows: list[bytes], header: dict[bytes, bytes]) -> Layout:
    """The rows give the size and the mines. What the header says of those is only a check."""
    width, height, mines = (_number(header, key) for key in ("Width", "Height", "Mines"))
    # A size past the limit is refused first, or the complaint would wrongly blame the rows.
    grid_of(width or 1, height or 1, STANDARD)
    if not rows:
        raise InputError("rawvf-board")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError("rawvf-row", row=number)
    layout = Layout.from_rows([row.decode().replace("0", ".") for row in rows])
    size = layout.size
    checks = ("Width", width, size.width), ("Height", height, size.height)
    for key, stated, found in (*checks, ("Mines", mines, size.mines)):
        if stated is not None and stated != found:
            raise InputError("rawvf-size", key=key, stated=stated, found=found)
    return layout


def _events(text: bytes, start: int, recording: Recording) -> Iterator[Event]:
    x, y, status = 0, 0, recording.stated
    for line in _EVENT.finditer(text, start):
        time, kind, across, down, ending = line.groups()
        if ending:
            recording.stated = status or _RESULTS[ending.lower()]
            continue
        if across:
            x, y = int(across), int(down)
        elif kind.lower() != b"mt":
            ends = (text.count(end, 0, line.end()) for end in (b"\n", b"\r"))
            raise InputError("rawvf-event", line=max(ends) + 1)
        seconds = float(time.replace(b",", b"."))
        yield round(1000 * seconds), cast("Kind", kind.lower().decode()), x, y
