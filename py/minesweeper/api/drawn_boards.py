"""Boards as rows of `*` and `.`: what `generate` prints, or a file that someone has typed."""

import re
from collections.abc import Iterable, Iterator

from ..basics.errors import InputError
from ..formats.reading import Reading
from ..geometry.grid import Place
from ..geometry.layout import Layout
from ..geometry.variants import STANDARD, read_variant
from ..records.link import find_links

_HEADING = re.compile(rb"(?i)\s*+\d++x(\d{1,9})x\d++(?:-([a-z]{1,9}))?, start (\d{1,9}),(\d{1,9})")
_ROW = re.compile(rb"[*.]++")


def has_headings(text: bytes) -> bool:
    return bool(_HEADING.match(text))


def is_bare(text: bytes) -> bool:
    """Whether it has only rows, with no heading."""
    return bool(re.fullmatch(rb"[*.\s]++", text)) and b"*" in text


def headed_boards(lines: Iterable[bytes]) -> Iterator[list[bytes]]:
    """The lines of each board, from its heading on."""
    board: list[bytes] = []
    for line in lines:
        if board and _HEADING.match(line):
            yield board
            board = []
        board.append(line)
    yield board


def read_headed(lines: list[bytes]) -> Reading:
    heading = _HEADING.match(lines[0])
    assert heading
    height, row, column = map(int, heading.group(1, 3, 4))
    rows = [line.strip().decode() for line in lines if _ROW.fullmatch(line.strip())]
    if len(rows) != height:
        raise InputError("layout-rows", height=height, found=len(rows))
    reading = read_layout("rows", rows, (row, column), (heading[2] or b"").decode())
    assert isinstance(reading.content, Layout)
    links = find_links(b"\n".join(line for line in lines if b"#" in line).decode(errors="replace"))
    if any(link.get("board") != reading.content.code() for link in links):
        raise InputError("layout-link")
    return reading


def bare_boards(text: bytes) -> list[list[str]]:
    """A blank line parts two boards, unless there is one after every row."""
    blocks = re.split(r"\n\s*\n", "\n".join(text.decode().splitlines()).strip())
    boards = [["".join(line.split()) for line in block.splitlines()] for block in blocks]
    return [[row for [row] in boards]] if all(len(rows) == 1 for rows in boards) else boards


def read_layout(name: str, rows: object, place: Place | None, variant: str = "") -> Reading:
    """`name` is that of the format, and `place` the start cell if there is one."""
    if not (isinstance(rows, list) and all(isinstance(row, str) for row in rows)):
        raise InputError("layout-form")
    if len(set(map(len, rows))) != 1 or not set("".join(rows)) <= set("*."):
        raise InputError("layout-form")
    layout = Layout.from_rows(rows, read_variant(variant or STANDARD))
    start = None if place is None else layout.grid.cell_of(*place)
    if start is not None and (layout.mines >> start) & 1:
        raise InputError("layout-start")
    return Reading(name, None, layout, start=start)
