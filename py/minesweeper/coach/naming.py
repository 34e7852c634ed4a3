"""How places, chances and times are named in a sentence."""

from ..geometry.grid import Grid
from ..messages import Phrase, phrase


def place_name(grid: Grid, cell: int) -> Phrase:
    row, column = grid.place(cell)
    return phrase("place", row=row, column=column)


def whole_percent(chance: float) -> int:
    """Only what is certain is called 0% or 100%."""
    rounded = int(100 * chance + 0.5)
    return rounded if chance in (0, 1) else min(99, max(1, rounded))


def seconds(milliseconds: int) -> Phrase:
    return phrase("seconds", value=f"{milliseconds / 1000:.3f}")
