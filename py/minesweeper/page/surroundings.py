"""Tells a player who uses a screen reader what others see at a glance."""

from ..geometry.grid import Grid, Place, grid_of


def around(cells: str, place: Place) -> list[tuple[int, int, str]]:
    """Each neighbour in reading order: rows down, columns right, and its sign."""
    grid, cell = _locate(cells, place)
    rows_and_columns = ((near, *grid.place(near)) for near in grid.neighbours[cell])
    return [(r - place[0], c - place[1], cells[near]) for near, r, c in rows_and_columns]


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
