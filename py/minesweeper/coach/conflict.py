"""Finds the numbers that contradict each other in a position that someone has drawn."""

from ..basics.errors import InputError, UndecidedError
from ..rules.position import PlainPosition
from ..solver.numbers import certain_cells
from ..solver.odds import Solver
from .fewest import enough, trimmed


def conflicting_numbers(position: PlainPosition, near: int, solver: Solver) -> list[int]:
    """Some numbers that contradict each other, but would not if any one were dropped.

    The position must have a contradiction. The search starts from the cell `near`.
    """
    signs = position.signs
    numbers = [cell for cell, sign in enumerate(signs) if ord("0") <= sign <= ord("8")]
    bare = position.with_signs(dict.fromkeys(numbers, ord(".")))

    def conflict(cells: list[int]) -> bool:
        try:
            certain_cells(bare.with_signs({cell: signs[cell] for cell in cells}), solver)
        except UndecidedError:
            raise
        except InputError:
            return True
        return False

    return trimmed(enough(position.size.grid.nearest(numbers, near), conflict), conflict)
