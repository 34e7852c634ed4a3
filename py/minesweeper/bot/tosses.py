"""Finds the 50/50s, called tosses, that may lie under the covered cells.

A toss is a pair of cells with one mine, or a two-by-two square with mines on one diagonal. Its
mines and safe cells can swap, and only a few cells round it, its onlookers, could show a number
that tells which way they lie. If those are all mines or off the board, the player must guess.

Half of the layouts with a toss are lost whatever is played. A cell's relief is how much lower its
risk is once those layouts are left out, since a mine in them costs nothing more.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from math import isclose, prod
from typing import NamedTuple

from ..basics.errors import UndecidedError
from ..geometry.grid import Grid, members
from ..solver.budget import Budget
from .supposing import Supposer

# A pair side by side, a pair one above the other, and a square. Each has its mines and safe cells
# for one way round, and then its onlookers, as rows down and columns right from its first cell.
# They are tosses only on a standard board.
_FORMS = (
    ([(0, 0)], [(0, 1)], [(down, right) for down in (-1, 0, 1) for right in (-1, 2)]),
    ([(0, 0)], [(1, 0)], [(down, right) for down in (-1, 2) for right in (-1, 0, 1)]),
    ([(0, 0), (1, 1)], [(0, 1), (1, 0)], [(-1, -1), (-1, 2), (2, -1), (2, 2)]),
)
# A toss is not worth a count if a rough estimate of its chance is below this.
_LEAST_CHANCE = 0.005


class Toss(NamedTuple):
    mines: list[int]
    safe: list[int]
    # The covered onlookers, which must all be mines.
    walls: list[int]


def possible_tosses(
    grid: Grid, numbers: int, uncertain: int, risks: dict[int, float]
) -> list[Toss]:
    """The tosses that are likely enough to matter. Those that need the fewest walls come first."""
    found = []
    for mines, safe, onlookers in _placed(grid, numbers, uncertain):
        toss = Toss(mines, safe, [cell for cell in onlookers if cell in risks])
        least = min([risks[cell] for cell in toss.mines + toss.safe])
        chance = least ** len(toss.mines) * prod([risks[cell] for cell in toss.walls])
        if chance >= _LEAST_CHANCE or not toss.walls:
            found.append(toss)
    return sorted(found, key=lambda toss: len(toss.walls))


def assess_tosses(
    tosses: list[Toss], risks: dict[int, float], supposer: Supposer, budget: Budget
) -> tuple[int | None, dict[int, float]]:
    """Returns a cell to guess at once, if there is one, and each cell's relief.

    Such a cell is a mine only as part of a toss, so its risk cannot be avoided by waiting.
    """
    relief: dict[int, float] = defaultdict(float)
    with suppress(UndecidedError):
        for mines, safe, walls in tosses:
            if not (outcome := supposer.suppose(mines + walls, safe, budget)):
                continue
            for cell in mines + safe:
                if isclose(outcome.chance, risks[cell]):
                    return cell, relief
            # For a cell of the toss itself, the half to leave out is the one where it is a mine.
            given = outcome.risks | dict.fromkeys(safe, 1.0)
            # Leaving out a share s of the layouts, in which a cell's risk is g, changes its risk
            # from r to (r - s * g) / (1 - s). That is lower by s / (1 - s) * (g - r).
            ratio = outcome.chance / (1 - outcome.chance)
            for cell, risk in given.items():
                relief[cell] += ratio * (risk - risks[cell])
    return None, relief


def _placed(grid: Grid, numbers: int, uncertain: int) -> Iterator[list[list[int]]]:
    """Each form wherever it has no open onlooker, and at most two covered ones."""
    for form in _FORMS if grid.is_standard else ():
        mines, safe, onlookers = ([r * grid.stride + c for r, c in part] for part in form)
        # These are sets of first cells: where the form fits, and where it has met at least one or
        # at least two covered onlookers so far.
        places, one, two = uncertain, 0, 0
        for offset in mines + safe:
            places &= uncertain >> offset
        for offset in onlookers:
            covered = _shifted(uncertain, offset)
            places &= ~(_shifted(numbers, offset) | (covered & two))
            two |= covered & one
            one |= covered
        for at in members(places):
            yield [[at + offset for offset in part] for part in (mines, safe, onlookers)]


def _shifted(cells: int, offset: int) -> int:
    """The cells that have one of these at this offset from them."""
    return (cells >> offset) if offset >= 0 else (cells << -offset)
