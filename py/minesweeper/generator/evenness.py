"""Decides whether to draw boards at random until one can be cleared.

That makes every no-guess board equally likely, which repairing does not. But the draws needed
grow very fast with a board's size and density.
"""

from math import log, sqrt

from ..geometry.size import LEVELS, Size, levels_of

# The limit on the draws expected, times the cells. This much takes about 10 ms in CPython.
_AFFORDABLE = 20_000
# On boards this small, even thick mines often leave nothing to guess.
_TINY_CELLS = 36
# Thin boards need far more draws than expected. Drawing stops at this many times the affordable
# number, and never goes past the most draws.
_PATIENCE = 10
_MOST_DRAWS = 2000
# About one no-guess board in so many has the grade.
_RARITY = {"patterns": 3, "chains": 25, "counting": 3}


def even_draws(size: Size, grade: str | None) -> int:
    """How many draws to try before repairing a board instead."""
    # The daily boards are ordered with this size and grade. They were first made by repair and must
    # never change, so they skip drawing. The rule cannot move to play/daily.py, because anyone can
    # order the same, and their seeds would then give other boards.
    if (size, grade) == (LEVELS["intermediate"], "patterns"):
        return 0
    cells = size.width * size.height
    affordable = max(2, _AFFORDABLE // cells)
    # A variant's Expert needs about as many draws as the standard one.
    mines = size.mines * LEVELS["expert"].mines / levels_of(size.variant)["expert"].mines
    if cells > _TINY_CELLS and _log_of_draws(cells, mines, grade) > log(affordable):
        return 0
    return min(_MOST_DRAWS, _PATIENCE * affordable)


def _log_of_draws(cells: int, mines: float, grade: str | None) -> float:
    """The logarithm of the draws that one board is expected to take.

    The formula was fitted to boards from 9x9 to 255x255, opened at the centre.
    """
    any_grade = sqrt(cells) * (3 * mines / cells) ** 5
    if grade == "basic":
        return 3.5 * any_grade
    return any_grade + (log(_RARITY[grade]) if grade else 0)
