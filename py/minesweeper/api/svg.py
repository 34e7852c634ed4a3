"""Draws a board as SVG, in the page's light colours.

A notebook puts many pictures into one document, so there are no ids and no style sheet to clash.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from ..geometry.variants import STANDARD

_SIDE = 32
# Rows of hexagons reach into each other.
_HEX_ROW = 28
INK, _QUIET, _CARD, _SUNK = "#1c2b4a", "#586177", "#fff", "#cfdcf3"
_GOOD, _BAD = "#14733c", "#c0261b"
FILLS = {"H": "#4571bf", "Q": "#4571bf", "F": "#ffc53d", "W": _SUNK, "M": INK, "X": "#d42e20"}
OPEN = "#f4f3ef"
DIGITS = ("#1857c9", "#14733c", "#c8281c", "#6030b8", "#94480a", "#0a717a", "#1c2b4a", "#62677a")

# Each shape is a path that starts from the middle of its cell.
_TILE = "m-11-15h22q4 0 4 4v22q0 4-4 4h-22q-4 0-4-4v-22q0-4 4-4z"
_HEXAGON = "m0-17l15 8.5v17l-15 8.5l-15-8.5v-17z"
_RING = "m-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0"
_DOT = "m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0"
_FLAG = "m-5 9v-18l12 5l-12 5"
_SPIKES = "m-9 0h18m-9-9v18m-6.5-2.5l13-13m-13 0l13 13"
_TICK = "m-7 1l5 5l9-11"
_CROSS = "m-6-6l12 12m0-12l-12 12"
_PLUS = "m-6 0h12m-6-6v12"

# How a slide's looks are drawn: the tile's colour, a shape on it, and that shape's colour.
_MARKS = {
    "counted": (_SUNK, _PLUS, INK),
    "was-safe": (_SUNK, _TICK, _GOOD),
    "was-mine": (_SUNK, _CROSS, _BAD),
    "was-if-safe": (_SUNK, _DOT, _QUIET),
    "was-if-mine": (_SUNK, _DOT, _QUIET),
    "safe": (_GOOD, _TICK, _CARD),
    "mine": (_BAD, _CROSS, _CARD),
    "if-safe": (_SUNK, _DOT, INK),
    "if-mine": (_SUNK, _DOT, INK),
}


class Svg(str):
    """SVG text. A notebook draws it, and it can be written to a file as it is."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def draw(
    signs: str,
    variant: str,
    *,
    first_row: int = 0,
    percents: Mapping[int, int] | None = None,
    lit: Mapping[str, Sequence[int]] | None = None,
    has_rulers: bool = False,
) -> Svg:
    """`signs` is a view's text. `percents` has each cell's odds, and `lit` the cells of each look.

    The rulers number the rows and columns from 0. A part of a board gives its `first_row`.
    """
    columns, rows = signs.index("\n"), signs.count("\n")
    canvas = _Canvas(columns + 1, variant == "hex", first_row)
    _draw_cells(canvas, signs)
    _draw_odds(canvas, signs, percents or {})
    _draw_looks(canvas, signs, lit or {})
    if percents and lit:  # The hint's cell would be lost among the odds' own ticks.
        canvas.stamp(_RING, [*lit.get("safe", ()), *lit.get("mine", ())], "none", FILLS["F"])
    margin = 26 if has_rulers else 3
    if has_rulers:
        down = [(-13, canvas.middle(row * (columns + 1))[1], str(row)) for row in range(rows)]
        across = [(canvas.middle(column)[0], -10, str(column)) for column in range(columns)]
        canvas.write(down + across, _QUIET, 11)
    right = _SIDE * columns + canvas.is_hex * _SIDE // 2
    bottom = canvas.middle(len(signs) - 1)[1] + _SIDE // 2
    if variant == "wrap":  # A broken line, as its edges are open.
        edge = f'width="{right + 2}" height="{bottom + 2}" stroke-dasharray="6 10" stroke-width="2"'
        canvas.parts.append(f'<rect x="-1" y="-1" {edge} fill="none" stroke="{_BAD}"/>')
    if variant in ("knight", "cross"):  # Nothing else tells these from a standard board.
        canvas.write([(right // 2, bottom + 10, variant)], _QUIET, 13)
        bottom += 18
    width, height = right + margin + 3, bottom + margin + 3
    named = "" if variant == STANDARD else f", {variant}"
    box = f'width="{width}" height="{height}"'
    return Svg(
        f'<svg xmlns="http://www.w3.org/2000/svg" {box}'
        f' viewBox="{-margin} {-margin} {width} {height}"'
        ' role="img" font-family="system-ui, sans-serif" font-weight="700" text-anchor="middle"'
        ' stroke-linecap="round" stroke-linejoin="round">'
        f"<title>Minefield, {rows} by {columns}{named}</title>"
        f'<rect x="{-margin}" y="{-margin}" {box} rx="6" fill="{_CARD}"/>'
        f"{''.join(canvas.parts)}</svg>\n"
    )


class _Canvas:
    def __init__(self, stride: int, is_hex: bool, first_row: int) -> None:
        self.parts: list[str] = []
        self._stride, self.is_hex, self._first_row = stride, is_hex, first_row
        self.tile = _HEXAGON if is_hex else _TILE

    def middle(self, cell: int) -> tuple[int, int]:
        row, column = divmod(cell, self._stride)
        if self.is_hex:
            indent = (self._first_row + row) % 2 * _SIDE // 2
            return _SIDE * column + _SIDE // 2 + indent, _HEX_ROW * row + _SIDE // 2
        return _SIDE * column + _SIDE // 2, _SIDE * row + _SIDE // 2

    def stamp(
        self, shape: str, cells: Iterable[int], fill: str, stroke: str = "", more: str = ""
    ) -> None:
        """One path serves all the cells, which keeps a large board's picture small."""
        if path := "".join("M{} {}".format(*self.middle(cell)) + shape for cell in cells):
            outline = f' stroke="{stroke}" stroke-width="2.5"' if stroke else ""
            self.parts.append(f'<path fill="{fill}"{outline}{more} d="{path}"/>')

    def label(
        self, texts: Mapping[int, str], fill: str, size: int, down: int = 0, right: int = 0
    ) -> None:
        places = ((self.middle(cell), text) for cell, text in texts.items())
        self.write([(x + right, y + down, text) for (x, y), text in places], fill, size)

    def write(self, texts: Sequence[tuple[int, int, str]], fill: str, size: int) -> None:
        # A digit is about 0.7 of the font's size tall, so its baseline is half of that lower.
        drop = round(0.35 * size)
        if written := "".join(
            f'<text x="{x}" y="{y + drop}">{text}</text>' for x, y, text in texts
        ):
            self.parts.append(f'<g fill="{fill}" font-size="{size}">{written}</g>')


def _draw_cells(canvas: _Canvas, signs: str) -> None:
    showing = defaultdict(list)
    for cell, sign in enumerate(signs.replace("S", "X")):
        showing[sign].append(cell)
    del showing["\n"]
    for sign, cells in showing.items():
        canvas.stamp(canvas.tile, cells, FILLS.get(sign, OPEN))
    for number, colour in enumerate(DIGITS, 1):
        canvas.label(dict.fromkeys(showing[str(number)], str(number)), colour, 19)
    canvas.label(dict.fromkeys(showing["Q"], "?"), _CARD, 19)
    canvas.stamp(_FLAG, showing["F"], "#8f1a10", "#8f1a10")
    canvas.stamp(_FLAG, showing["W"], "#ffc53d", "#e3a412")
    canvas.stamp(_CROSS, showing["W"], "none", INK)
    canvas.stamp(_DOT, showing["M"] + showing["X"], _CARD, _CARD)
    canvas.stamp(_SPIKES, showing["M"] + showing["X"], "none", _CARD)


def _draw_odds(canvas: _Canvas, signs: str, percents: Mapping[int, int]) -> None:
    """A flag stays as it is if it is proved. Any other gives way to its odds."""
    safe = [cell for cell, percent in percents.items() if percent == 0]
    mines = [cell for cell, percent in percents.items() if percent == 100 and signs[cell] != "F"]
    for cells, fill, shape in ((safe, _GOOD, _TICK), (mines, INK, _CROSS)):
        canvas.stamp(canvas.tile, cells, fill)
        canvas.stamp(shape, cells, "none", _CARD)
    doubtful = {cell: f"{percent}%" for cell, percent in percents.items() if 0 < percent < 100}
    flagged = {cell: doubtful.pop(cell) for cell in list(doubtful) if signs[cell] == "F"}
    canvas.stamp(canvas.tile, flagged, FILLS["F"])
    canvas.label(flagged, INK, 11)
    canvas.label(doubtful, _CARD, 11)


def _draw_looks(canvas: _Canvas, signs: str, lit: Mapping[str, Sequence[int]]) -> None:
    area, clues = lit.get("area", ()), lit.get("clue", ())
    canvas.stamp(canvas.tile, area, _SUNK)
    for look, (fill, shape, colour) in _MARKS.items():
        canvas.stamp(canvas.tile, lit.get(look, ()), fill)
        canvas.stamp(
            shape, lit.get(look, ()), colour if look.endswith("if-mine") else "none", colour
        )
    canvas.stamp(canvas.tile, area, "none", INK, ' stroke-dasharray="3 5"')
    canvas.stamp(canvas.tile, lit.get("guess", ()), _CARD, INK)
    canvas.label(dict.fromkeys(lit.get("guess", ()), "?"), INK, 19)
    canvas.label({cell: "0" for cell in clues if signs[cell] == "0"}, _QUIET, 19)
    canvas.stamp(_RING, clues, "none", INK)
    for look in "ab":
        # The badge sits in the cell's top left corner, clear of its number.
        canvas.stamp(f"m-12-12{_DOT}", lit.get(look, ()), INK, INK)
        canvas.label(dict.fromkeys(lit.get(look, ()), look.upper()), _CARD, 10, -12, -12)
