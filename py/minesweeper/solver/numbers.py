"""What the numbers prove to someone who does not know the mine total."""

from ..rules.position import Position
from .groups import Group, split
from .odds import Solver
from .singles import MINE, SAFE, UNKNOWN, settle


def certain_cells(position: Position, solver: Solver) -> dict[int, bool]:
    """Each with whether it is a mine. Raises `InputError` if the numbers contradict each other."""
    kinds, clues = settle(position)
    singles = {cell: kind == MINE for cell, kind in enumerate(kinds) if kind in (SAFE, MINE)}
    return singles | _certain_in(split(clues), position, solver)


def is_certain(position: Position, cell: int, solver: Solver) -> bool:
    """For one covered cell, which spares the count of every group but its own."""
    kinds, clues = settle(position)
    if kinds[cell] != UNKNOWN:
        return True
    own = [group for group in split(clues) if any(cell in box for box in group.boxes)]
    return cell in _certain_in(own, position, solver)


def _certain_in(groups: list[Group], position: Position, solver: Solver) -> dict[int, bool]:
    tallies = solver.tallies(position.size.grid, groups, solver.budget(solver.work))
    return {
        cell: is_full
        for group, tally in zip(groups, tallies, strict=True)
        for box, is_full in tally.certain_boxes().items()
        for cell in group.boxes[box]
    }
