"""Decides where drawing at random until a board can be cleared, which is even, is affordable."""

from math import log, sqrt

from ..geometry.size import LEVELS, Size

# Draws times cells. This much takes about 10 ms in CPython.
_AFFORDABLE = 20_000
# On boards this small, even thick mines often leave nothing to guess.
_TINY_CELLS = 36
# Thin shapes need far more draws than expected, so there is an end to them.
_PATIENCE = 10
_MOST_DRAWS = 2000
# About one no-guess board in so many has the grade.
_RARITY = {"patterns": 3, "chains": 25, "counting": 3}


def even_draws(size: Size, grade: str | None) -> int:
    """How many draws to try before repairing a board instead."""
    # Daily boards are ordered this way, and they must never change.
    if (size, grade) == (LEVELS["intermediate"], "patterns"):
        return 0
    cells = size.width * size.height
    affordable = max(2, _AFFORDABLE // cells)
    if cells > _TINY_CELLS and _log_of_draws(cells, size.mines, grade) > log(affordable):
        return 0
    return min(_MOST_DRAWS, _PATIENCE * affordable)


def _log_of_draws(cells: int, mines: int, grade: str | None) -> float:
    """Fitted to the draws that boards from 9x9 to 255x255 need, opened at the centre."""
    any_grade = sqrt(cells) * (3 * mines / cells) ** 5
    if grade == "basic":
        return 3.5 * any_grade
    return any_grade + (log(_RARITY[grade]) if grade else 0)
