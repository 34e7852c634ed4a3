"""Tells a player who uses a screen reader what others see at a glance."""

from ..geometry.grid import Grid, Place, grid_of
from ..messages import Phrase, phrase
from .words import cell_name, sign_name


def around(cells: str, place: Place) -> Phrase:
    """The cell, and then each neighbour in reading order."""
    grid, cell = _locate(cells, place)
    parts = [cell_name(place, cells[cell])]
    for near in grid.neighbours[cell]:
        row, column = grid.place(near)
        way = {"down": row - place[0], "right": column - place[1]}
        parts.append(phrase("toward", **way, content=sign_name(cells[near])))
    return phrase("sayList", parts=parts)


def next_unfinished(cells: str, place: Place) -> Place | None:
    """The next number beside a covered cell with no flag, in reading order and wrapping round."""
    grid, cell = _locate(cells, place)
    for other in (*range(cell + 1, grid.span), *range(cell + 1)):
        if cells[other].isdigit() and any(cells[n] in "HQ" for n in grid.neighbours[other]):
            return grid.place(other)
    return None


def _locate(cells: str, place: Place) -> tuple[Grid, int]:
    grid = grid_of(cells.index("\n"), cells.count("\n"))
    return grid, grid.cell_of(*place)
