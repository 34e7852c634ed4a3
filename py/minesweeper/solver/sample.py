"""Picks one whole layout at random, with every layout that fits being equally likely.

The fillings of the frontier can be numbered from the counts alone. So one random number picks a
filling, weighted by the ways to complete it, and the mines left are scattered over the interior.
"""

from itertools import combinations, islice
from math import comb
from operator import mul
from random import Random

from ..geometry.scatter import below, scatter
from .count import retrace
from .frontier import Frontier
from .groups import Group
from .singles import MINE, SAFE, UNKNOWN, cells_of_kind
from .tally import Tally
from .weigh import Weights, joined


def sample(random: Random, kinds: bytes, frontier: Frontier, weights: Weights) -> int:
    """The set of all the layout's mines."""
    # With the groups that vary least first, the lists below stay short for as long as they can.
    parts = sorted(zip(frontier.groups, frontier.tallies), key=lambda part: len(part[1].ways))
    # `earlier[g][k]` is the ways to fill the groups before g with k extra mines in all.
    earlier = [[1]]
    for _, tally in parts:
        earlier.append(joined(earlier[-1], tally.ways))
    by_extra = list(map(mul, earlier.pop(), weights.interior))
    extra, index = _locate(below(random, sum(by_extra)), by_extra)
    # Each filling with this many extra mines has a run of indexes as long as its weight.
    index //= weights.interior[extra]
    interior_mines = weights.spare - extra

    # `index` now numbers one of the fillings of the groups that are left, with `extra` extra mines.
    layout = bytearray(kinds)
    for group, tally in reversed(parts):
        before = earlier.pop()
        by_own_extra = [
            ways * before[extra - own] if 0 <= extra - own < len(before) else 0
            for own, ways in enumerate(tally.ways)
        ]
        own, index = _locate(index, by_own_extra)
        index, own_index = divmod(index, tally.ways[own])
        _fill(layout, group, tally, tally.least + own, own_index)
        extra -= own
    filled = bytes(layout)
    interior = cells_of_kind(filled, UNKNOWN)
    return cells_of_kind(filled, MINE) | scatter(random, interior, interior_mines)


def _fill(layout: bytearray, group: Group, tally: Tally, mines: int, index: int) -> None:
    """Marks the group's filling that has this index among those with this many mines.

    It walks back from the count's last state, and at each box asks which state it came from.
    """
    _, touches, sizes = group.shape
    layers = retrace(group.shape, tally)
    [state] = layers.pop()
    slot, mask = tally.slot, (1 << tally.slot) - 1
    for box in reversed(tally.order):
        before, size, cells = layers.pop(), sizes[box], group.boxes[box]
        # Each number of mines that the box could hold takes its own run of the indexes.
        for held in range(size + 1):
            reaching = (before.get(state, 0) >> (mines * slot)) & mask
            placings = comb(size, held)
            if index < reaching * placings:
                break
            index -= reaching * placings
            state += touches[box]
            mines -= 1
        index, placing = divmod(index, placings)
        for cell in cells:
            layout[cell] = SAFE
        for cell in next(islice(combinations(cells, held), placing, None)):
            layout[cell] = MINE


def _locate(index: int, lengths: list[int]) -> tuple[int, int]:
    """With runs of these lengths laid end to end, the run that an index is in, and where in it."""
    run = 0
    while index >= lengths[run]:
        index -= lengths[run]
        run += 1
    return run, index
