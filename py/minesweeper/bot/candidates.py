"""Picks the cells that are worth a look ahead, and the best of those."""

from contextlib import suppress
from math import prod
from typing import Literal

from ..basics.errors import UndecidedError
from ..geometry.grid import Grid, members
from ..solver.budget import Budget
from .lookahead import Lookahead, Outlook
from .supposing import Supposer

INTERIOR_TRIES = 5
# How much of the risk that a possible toss would cost anyway is forgiven.
TOSS_WEIGHT = 0.7
# An interior cell wins less often than its next move suggests.
INTERIOR_COST = 0.012

# What counts against the safest cells, where it is not what they would show.
Advantage = Literal["pocket", "toss"] | None


def best_candidate(
    grid: Grid,
    numbers: int,
    uncertain: int,
    risks: dict[int, float],
    relief: dict[int, float],
    supposer: Supposer,
    budget: Budget,
) -> tuple[Outlook, Advantage] | None:
    """None if no cell tells anything."""
    least = min(risks.values())
    # Each region needs a guess of its own. The small ones wait, as the mine total may settle them.
    largest = max(grid.groups(uncertain | numbers), key=int.bit_count) & uncertain
    frontier = largest & grid.grow(numbers)
    promise = {cell: 1 - risks[cell] + TOSS_WEIGHT * relief[cell] for cell in members(frontier)}
    for cell in _interior_tries(grid, largest ^ frontier, frontier, risks, relief):
        promise[cell] = (1 - risks[cell]) * (1 - INTERIOR_COST) + TOSS_WEIGHT * relief[cell]

    region = {*members(largest)}
    lookahead = Lookahead(grid, risks, region, supposer)
    best: Outlook | None = None
    with suppress(UndecidedError):
        for cell in sorted(promise, key=lambda cell: -promise[cell]):
            if promise[cell] <= (to_beat := best.score if best else 0):
                break
            best = lookahead.outlook(cell, promise[cell], to_beat, budget) or best
    if not best:
        return None
    rivals = [cell for cell in region if risks[cell] == least]
    if not rivals:
        return best, "pocket"
    forgiven = TOSS_WEIGHT * (relief[best.cell] - max(relief[cell] for cell in rivals))
    return best, "toss" if 0 < risks[best.cell] - least <= forgiven else None


def _interior_tries(
    grid: Grid, interior: int, frontier: int, risks: dict[int, float], relief: dict[int, float]
) -> list[int]:
    """The most telling cells of the interior. Deep inside, none is better than those on its rim."""
    neighbours, inside = grid.neighbours, {*members(interior)}
    rim = interior & (grid.grow(grid.all ^ interior) | grid.edge())
    blank = {
        cell: prod([1 - risks[near] for near in neighbours[cell] if near in risks])
        for cell in members(rim)
    }

    def strangers(cell: int) -> float:
        """Its number says most about the frontier when few other cells share in it."""
        return len(inside.intersection(neighbours[cell])) - blank[cell]

    likely_blank = sorted(blank, key=lambda cell: -blank[cell] - relief[cell])
    beside = sorted(members(interior & grid.grow(frontier)), key=strangers)
    return likely_blank[:INTERIOR_TRIES] + beside[:INTERIOR_TRIES]
