"""The 50/50s that may lie under the covered cells: shapes whose two fillings show alike.

A guess costs less where its mine would have meant such a toss later anyway.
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

# One filling's mines and safe cells, and the onlookers whose numbers would tell it from the other.
# Each is rows down and columns right.
_SHAPES = (
    ([(0, 0)], [(0, 1)], [(down, right) for down in (-1, 0, 1) for right in (-1, 2)]),
    ([(0, 0)], [(1, 0)], [(down, right) for down in (-1, 2) for right in (-1, 0, 1)]),
    ([(0, 0), (1, 1)], [(0, 1), (1, 0)], [(-1, -1), (-1, 2), (2, -1), (2, 2)]),
)
# A toss that is roughly less likely than this is not worth a count.
_LEAST_CHANCE = 0.005


class Toss(NamedTuple):
    mines: list[int]
    safe: list[int]
    # The covered onlookers, which must all be mines.
    walls: list[int]


def possible_tosses(
    grid: Grid, numbers: int, uncertain: int, risks: dict[int, float]
) -> list[Toss]:
    """Those with the fewest walls still to be found come first."""
    found = []
    for mines, safe, onlookers in _placed(grid, numbers, uncertain):
        toss = Toss(mines, safe, [cell for cell in onlookers if cell in risks])
        least = min([risks[cell] for cell in toss.mines + toss.safe])
        chance = least ** len(toss.mines) * prod([risks[cell] for cell in toss.walls])
        if chance >= _LEAST_CHANCE or not toss.walls:
            found.append(toss)
    return sorted(found, key=lambda toss: len(toss.walls))


def weigh_tosses(
    tosses: list[Toss], risks: dict[int, float], supposer: Supposer, budget: Budget
) -> tuple[int | None, dict[int, float]]:
    """A cell that is only ever a mine as part of a toss, if there is one: that guess is free.

    And for every cell, how much of its risk the tosses would take anyway.
    """
    relief: dict[int, float] = defaultdict(float)
    with suppress(UndecidedError):
        for mines, safe, walls in tosses:
            if not (outcome := supposer.suppose(mines + walls, safe, budget)):
                continue
            for cell in mines + safe:
                if isclose(outcome.chance, risks[cell]):
                    return cell, relief
            # Opening any of its own cells ends the matter, one way or the other.
            given = outcome.risks | dict.fromkeys(safe, 1.0)
            odds = outcome.chance / (1 - outcome.chance)
            for cell, risk in given.items():
                relief[cell] += odds * (risk - risks[cell])
    return None, relief


def _placed(grid: Grid, numbers: int, uncertain: int) -> Iterator[list[list[int]]]:
    """Each shape wherever it has no open onlooker, and at most two covered ones."""
    for shape in _SHAPES:
        mines, safe, onlookers = ([r * grid.stride + c for r, c in part] for part in shape)
        places, one, two = uncertain, 0, 0
        for offset in mines + safe:
            places &= uncertain >> offset
        for offset in onlookers:
            covered = _shifted(uncertain, offset)
            places &= ~(_shifted(numbers, offset) | covered & two)
            two |= covered & one
            one |= covered
        for at in members(places):
            yield [[at + offset for offset in part] for part in (mines, safe, onlookers)]


def _shifted(cells: int, offset: int) -> int:
    return cells >> offset if offset >= 0 else cells << -offset
