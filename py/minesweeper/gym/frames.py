"""Draws a board as pixels, in the colours of the library's SVG."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..api.svg import DIGITS, FILLS, INK, OPEN
from ..rules.view import View

Pixels = NDArray[np.uint8]

_SIDE, _DOT = 32, 4
_WHITE = "#ffffff"
_GLYPH_SIGNS = "12345678FMX"
_GLYPHS = """
..#.. .###. .###. .#.#. .###. .###. .###. .###. .##.. #.#.# #.#.#
.##.. ...#. ...#. .#.#. .#... .#... ...#. .#.#. .###. .###. .###.
..#.. .###. ..##. .###. .###. .###. ...#. .###. .#### ##### #####
..#.. .#... ...#. ...#. ...#. .#.#. ..#.. .#.#. .#... .###. .###.
.###. .###. .###. ...#. .###. .###. ..#.. .###. .#... #.#.# #.#.#
"""


def frame_of(view: View) -> Pixels:
    """Red, green and blue for each pixel, row by row. A hex board is laid like bricks."""
    grid = view.grid
    indent = _SIDE // 2 if grid.variant == "hex" else 0
    frame = np.full((_SIDE * grid.height, _SIDE * grid.width + indent, 3), _rgb(_WHITE), np.uint8)
    for row, signs in enumerate(grid.rows(view.text())):
        top, left = _SIDE * row, indent * (row % 2)
        tiles = np.hstack([_tile(sign) for sign in signs])
        frame[top : top + _SIDE, left : left + _SIDE * grid.width] = tiles
    return frame


@cache
def _tile(sign: str) -> Pixels:
    tile = np.full((_SIDE, _SIDE, 3), _rgb(_WHITE), np.uint8)
    tile[1:-1, 1:-1] = _rgb(FILLS.get(sign, OPEN))
    if sign in _GLYPH_SIGNS:
        rows = [line.split()[_GLYPH_SIGNS.index(sign)] for line in _GLYPHS.strip().splitlines()]
        dots = np.array([[dot == "#" for dot in row] for row in rows])
        glyph = dots.repeat(_DOT, axis=0).repeat(_DOT, axis=1)
        ink = DIGITS[int(sign) - 1] if sign.isdigit() else INK if sign == "F" else _WHITE
        tile[np.pad(glyph, (_SIDE - len(glyph)) // 2)] = _rgb(ink)
    return tile


def _rgb(colour: str) -> list[int]:
    return list(bytes.fromhex(colour.removeprefix("#")))
