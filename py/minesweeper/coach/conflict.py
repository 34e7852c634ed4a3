"""Finds the numbers that contradict each other in a position that someone has drawn."""

from ..position import Position
from ..solver.odds import Solver


def conflicting_numbers(position: Position, near: int, solver: Solver) -> list[int]:
    """Numbers that no layout fits, and that fit once any one is dropped. There must be some."""
    signs = position.signs
    numbers = [cell for cell, sign in enumerate(signs) if ord("0") <= sign <= ord("8")]
    blank = position.with_signs(dict.fromkeys(numbers, ord(".")))

    def fit(cells: list[int]) -> bool:
        return solver.numbers_fit(blank.with_signs({cell: signs[cell] for cell in cells}))

    nearest, count = position.size.grid.nearest(numbers, near), 1
    while fit(nearest[:count]):
        count *= 2
    kept = nearest[:count]
    for cell in kept[::-1]:
        if not fit(fewer := [other for other in kept if other != cell]):
            kept = fewer
    return sorted(kept)
