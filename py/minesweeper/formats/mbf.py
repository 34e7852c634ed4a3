"""MBF and ABF: a size and its mines, nothing more."""

import struct

from ..geometry.grid import members
from ..geometry.layout import Layout
from ..geometry.size import Size
from .cursor import Cursor
from .reading import Parsed, check_standard, damaged, layout_from


def read(content: bytes) -> Parsed:
    cursor = Cursor("mbf", content)
    size = Size(*cursor.fields("BBH"))
    layout = layout_from("mbf", size, ((r, c) for c, r in cursor.pairs(size.mines)))
    if cursor.at != len(content):
        raise damaged("mbf")
    return None, layout


def write(layout: Layout) -> bytes:
    check_standard("MBF", layout.size)
    size, stride = layout.size, layout.grid.stride
    places = (value for cell in members(layout.mines) for value in (cell % stride, cell // stride))
    return struct.pack(">BBH", size.width, size.height, size.mines) + bytes(places)
