"""Plays seeded games from start to finish, to measure the bot."""

from functools import lru_cache
from math import sqrt

from ..generator.clearing import COUNTING, Clearing
from ..generator.deal import deal
from ..geometry.size import Size
from ..rules.position import Position
from ..rules.record import Settings
from ..rules.view import View
from ..solver.odds import Solver
from .guess import first_click, next_cell

_SOLVER = Solver()
# Positions with this few open cells come up in game after game, so their guesses are remembered.
_FAMILIAR = 6


def wins(size: Size, opening: bool, seed: int) -> bool:
    """Whether the bot wins the classic game that this seed deals.

    Every guess is chosen from the view. The certain moves between guesses are made by the
    generator's `Clearing`, which opens the same cells as the solver would, many times sooner.
    """
    start = first_click(size, opening)
    layout = deal(Settings(size, opening), start, seed).layout
    clearing, view = Clearing(size.grid, layout.mines, start, _SOLVER), View(size.grid)
    while True:
        while clearing.advance(COUNTING):
            pass
        if not clearing.safe_left:
            return True
        view.open(clearing.opened ^ view.opened, layout.numbers)
        choose = _familiar_choice if view.opened.bit_count() <= _FAMILIAR else _choice
        cell = 1 << choose(Position(size, bytes(view.signs)))
        if cell & layout.mines:
            return False
        clearing.opened |= cell
        clearing.safe_left ^= cell


def _choice(position: Position) -> int:
    return next_cell(position, _SOLVER)


_familiar_choice = lru_cache(maxsize=5000)(_choice)


def interval(won: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the win rate."""
    z = 1.959964  # 95% of a normal distribution lies within this many standard deviations.
    reach = z * sqrt(won * (games - won) / games + z * z / 4)
    low, high = ((won + z * z / 2 + side * reach) / (games + z * z) for side in (-1, 1))
    return max(0.0, low), min(1.0, high)
