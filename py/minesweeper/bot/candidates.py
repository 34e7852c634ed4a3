"""Picks the cells that are worth a look ahead, and finds the best of those.

A cell's promise is the best score that it could get: roughly, its chance of being safe. Looking
ahead takes off a cost for each unhelpful number that it could show, and never adds anything. So the
cells are tried from the most promising down, until a promise cannot beat the best score so far.
docs/reasoning.md says how the constants were fitted.
"""

from contextlib import suppress
from math import prod
from typing import Literal

from ..basics.errors import UndecidedError
from ..geometry.grid import Grid, members
from ..solver.budget import Budget
from .lookahead import Lookahead, Outlook
from .supposing import Supposer

# How many interior cells are tried of each sort: likely to be a 0, and next to the frontier.
INTERIOR_TRIES = 5
# How much of a cell's relief, which tosses.py explains, is added to its promise.
FORGIVEN = 0.7
# A guess in the interior wins less often than looking one move ahead suggests, by this share.
INTERIOR_COST = 0.012

# Why the safest cells were passed over, if it was not for the numbers that they would show. They
# lie in a small region ("pocket"), or the chosen cell's relief makes up for its risk ("toss").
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
    """Returns None if no cell would tell anything, or the budget runs out before one is scored.

    `numbers` is the set of open cells that touch the `uncertain` ones.
    """
    least = min(risks.values())
    # Covered regions that no number links each need a guess of their own. Only the largest is
    # considered now, because the mine total may later settle the small ones.
    largest = max(grid.groups(uncertain | numbers), key=int.bit_count) & uncertain
    frontier = largest & grid.grow(numbers)
    promise = {cell: 1 - risks[cell] + FORGIVEN * relief[cell] for cell in members(frontier)}
    for cell in _interior_tries(grid, largest ^ frontier, frontier, risks, relief):
        promise[cell] = (1 - risks[cell]) * (1 - INTERIOR_COST) + FORGIVEN * relief[cell]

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
    safest = [cell for cell in region if risks[cell] == least]
    if not safest:
        return best, "pocket"
    forgiven = FORGIVEN * (relief[best.cell] - max(relief[cell] for cell in safest))
    return best, "toss" if 0 < risks[best.cell] - least <= forgiven else None


def _interior_tries(
    grid: Grid, interior: int, frontier: int, risks: dict[int, float], relief: dict[int, float]
) -> list[int]:
    """The interior cells likeliest to show a 0, and those that would say most about the frontier.

    Only the interior's rim is looked at, since the cells deep inside it are no better.
    """
    neighbours, inside = grid.neighbours, {*members(interior)}
    rim = interior & (grid.grow(grid.all ^ interior) | grid.edge())
    zero_chance = {
        cell: prod([1 - risks[near] for near in neighbours[cell] if near in risks])
        for cell in members(rim)
    }

    def vagueness(cell: int) -> float:
        """A number says less about the frontier the more interior cells it counts too."""
        return len(inside.intersection(neighbours[cell])) - zero_chance[cell]

    likely_zero = sorted(zero_chance, key=lambda cell: -zero_chance[cell] - relief[cell])
    beside = sorted(members(interior & grid.grow(frontier)), key=vagueness)
    return likely_zero[:INTERIOR_TRIES] + beside[:INTERIOR_TRIES]
