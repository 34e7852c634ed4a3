"""What the numbers prove to someone who does not know the mine total."""

from ..rules.position import PlainPosition
from .groups import Group, split
from .odds import Solver
from .singles import UNKNOWN, settle, settled_cells


def certain_cells(position: PlainPosition, solver: Solver) -> dict[int, bool]:
    """The proved cells, each with whether it is a mine. Raises `InputError` on a contradiction."""
    settled = settle(position)
    return settled_cells(settled.kinds) | _certain_in(split(settled.clues), position, solver)


def is_certain(position: PlainPosition, cell: int, solver: Solver) -> bool:
    """Asks about one covered cell, which is cheaper because only its own group is counted."""
    settled = settle(position)
    if settled.kinds[cell] != UNKNOWN:
        return True
    own = [group for group in split(settled.clues) if any(cell in box for box in group.boxes)]
    return cell in _certain_in(own, position, solver)


def _certain_in(groups: list[Group], position: PlainPosition, solver: Solver) -> dict[int, bool]:
    if not (frontier := solver.frontier(groups, solver.budget(solver.work))):
        raise solver.contradiction_in(groups, position.size.grid)
    return frontier.certain()
