"""Tells a player who uses a screen reader what others see at a glance."""

from ..geometry.grid import Grid, Place
from ..messages import Phrase, phrase
from .words import cell_name, sign_name


def around(grid: Grid, cells: str, place: Place) -> Phrase:
    """The cell, and then each neighbour in reading order. A variant's are named by their places."""
    cell = grid.cell_of(*place)
    parts = [cell_name(place, cells[cell])]
    for near in grid.neighbours[cell]:
        row, column = grid.place(near)
        way = {"down": row - place[0], "right": column - place[1]}
        toward = phrase("toward", **way, content=sign_name(cells[near]))
        parts.append(toward if grid.is_standard else cell_name((row, column), cells[near]))
    return phrase("sayList", parts=parts)


def next_unfinished(grid: Grid, cells: str, place: Place) -> Place | None:
    """The next number beside a covered cell with no flag, in reading order and wrapping round."""
    cell = grid.cell_of(*place)
    for other in (*range(cell + 1, grid.span), *range(cell + 1)):
        if cells[other].isdigit() and any(cells[n] in "HQ" for n in grid.neighbours[other]):
            return grid.place(other)
    return None
