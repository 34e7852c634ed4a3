"""Boards as lines of text, in colour where a person is reading."""

import os
import sys
from collections.abc import Sequence

from ..api.arguments import Cell
from ..coach.naming import whole_percent

_LOOKS = str.maketrans("H0QMWS", "#.?*xX")
LEGEND = "# covered   . empty   F flag   * mine   X the mine that went off   x wrong flag"

# The terminal's own sixteen colours, so that they suit a light background and a dark one alike.
_FAINT, _REVERSED = "2", "7"
_COLOURS = {
    **dict(
        zip("12345678", ("1;34", "1;32", "1;31", "1;35", "1;33", "1;36", "1", "1"), strict=True)
    ),
    **{".": _FAINT, "F": "30;43", "x": "1;31", "*": "1", "X": "1;37;41"},
    **{"safe": "1;32", "MINE": "1;31", "✓": "30;42", "✕": "1;37;41"},
}


def uses_colour() -> bool:
    """Not into a pipe or a file, and not if NO_COLOR is set."""
    return sys.stdout.isatty() and os.getenv("TERM") != "dumb" and not os.getenv("NO_COLOR")


def numbered(rows: Sequence[Sequence[str]], variant: str, corner: Cell = (0, 0)) -> str:
    """Lays cells out in aligned columns, under column numbers and beside row numbers.

    `corner` is the first cell, if this is only a part of a board.
    """
    top, left = corner
    columns = [str(number) for number in range(left + 1, left + len(rows[0]) + 1)]
    pad = max(len(text) for row in (columns, *rows) for text in row)
    # A hex board's odd rows are indented by half a cell, which must be whole characters.
    pad |= variant == "hex"
    indent = " " * ((pad + 1) // 2) if variant == "hex" else ""
    margin, is_coloured = len(str(top + len(rows))), uses_colour()

    def painted(text: str, width: int, colour: str | None) -> str:
        coloured = f"\x1b[{colour}m{text}\x1b[0m" if is_coloured and colour else text
        return " " * (width - len(text)) + coloured

    lines = [" " * margin + "  " + " ".join(painted(text, pad, _FAINT) for text in columns)]
    for number, texts in enumerate(rows, top + 1):
        cells = (painted(text, pad, _colour_of(text)) for text in texts)
        lines.append(
            f"{painted(str(number), margin, _FAINT)}  {indent * (1 - number % 2)}{' '.join(cells)}"
        )
    return "\n".join(lines)


def _colour_of(text: str) -> str | None:
    is_clue = text.startswith(("(", "A:", "B:"))
    return _REVERSED if is_clue else _COLOURS.get(text)


def looks_of(signs: str) -> list[list[str]]:
    return [list(line) for line in signs.translate(_LOOKS).splitlines()]


def draw_signs(signs: str, variant: str) -> str:
    return numbered(looks_of(signs), variant)


def draw_odds(signs: str, variant: str, odds: Sequence[Sequence[float | None]]) -> str:
    rows = zip(signs.split(), odds, strict=True)
    return numbered([list(map(_describe, row, chances)) for row, chances in rows], variant)


def _describe(sign: str, chance: float | None) -> str:
    if chance is None:
        return sign.replace("0", ".")
    if chance in (0, 1):
        return "MINE" if chance else "safe"
    return f"{whole_percent(chance)}%"
