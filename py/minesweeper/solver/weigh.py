"""Joins the groups and the interior under the mine total. All of it is integer arithmetic.

Groups share no cell, but they do share the mines: the more one holds, the fewer are left for the
rest. So each filling of a group is weighted by the ways to fill everything else.

The spare mines are those left once every group has its least. Each of them is either an extra
mine in some group, or in the interior.
"""

from itertools import accumulate
from math import perm
from operator import mul
from typing import NamedTuple

from .budget import Budget, product_work
from .tally import Tally

# No work is charged for joining groups that can hold up to this many extra mines between them.
_FREE_LEEWAY = 32


class Weights(NamedTuple):
    """The weights in a list are only in proportion to the true counts of ways.

    A chance is a ratio of weights, so the factor that is left out cancels.
    """

    # `groups[g][k]` is the weight of one filling of group g with k extra mines.
    groups: list[list[int]]
    # The weight of all layouts together, and the sum of each one's weight times its interior mines.
    total: int
    interior_mines: int
    # The mines that are left once every group has its least.
    spare: int
    # `interior[k]` is the weight of filling the interior when the groups have k extra mines.
    interior: list[int]


def weigh(tallies: list[Tally], interior: int, mines: int, budget: Budget) -> Weights | None:
    """Spreads `mines` over the groups and `interior` cells. Returns None if they cannot fit."""
    spare = mines - sum([tally.least for tally in tallies])
    # A group that always holds the same number of mines has no effect on the others.
    varying = [tally.ways for tally in tallies if len(tally.ways) > 1]
    # The most extra mines that the groups can hold between them.
    leeway = sum(map(len, varying)) - len(varying)
    if not 0 <= spare <= leeway + interior:
        return None
    if not varying:
        return Weights([[1]] * len(tallies), 1, spare, spare, [1])
    if leeway > _FREE_LEEWAY:
        # An estimate of the products below, each of a count of ways by an interior weight.
        products = leeway * (leeway + len(varying))
        ways_bits = sum(max(ways).bit_length() for ways in varying)
        each = 1 + product_work(ways_bits // 2 + 256, leeway * interior.bit_length())
        budget.spend(products * each // 2)

    # `earlier[g][k]` is the ways to fill the varying groups before g with k extra mines in all.
    earlier = [[1], *accumulate(varying, joined)]
    interior_weights = _interior_weights(interior, spare, leeway)
    by_extra = list(map(mul, earlier.pop(), interior_weights))
    if not (total := sum(by_extra)):
        return None
    interior_mines = sum(map(mul, by_extra, range(spare, -1, -1)))

    # Going back through the groups, `later[k]` is the weight of filling the interior and the groups
    # after this one, when this one and those before it have k extra mines.
    later = interior_weights
    groups = []
    for tally in reversed(tallies):
        ways = tally.ways
        if len(ways) == 1:
            groups.append([1])
            continue
        before, length = earlier.pop(), len(ways)
        groups.append([sum(map(mul, before, later[k:])) for k in range(length)])
        if earlier:
            later = [sum(map(mul, ways, later[k : k + length])) for k in range(len(before))]
    groups.reverse()
    return Weights(groups, total, interior_mines, spare, interior_weights)


def joined(long: list[int], short: list[int]) -> list[int]:
    """The ways to fill two parts together, given the ways for each. All are by extra mines."""
    together = [0] * (len(long) + len(short) - 1)
    for extra, short_ways in enumerate(short):
        for extra_in_both, long_ways in enumerate(long, extra):
            together[extra_in_both] += short_ways * long_ways
    return together


def comb_ratio(cells: int, mines: int, other_cells: int, other_mines: int) -> tuple[int, int]:
    """comb(cells, mines) over comb(other_cells, other_mines), without working out either.

    comb(c, m) is c! / (m! (c - m)!), and most of each factorial cancels against the other's.
    """
    top = bottom = 1
    safe, other_safe = cells - mines, other_cells - other_mines
    for above, below in ((cells, other_cells), (other_mines, mines), (other_safe, safe)):
        if above > below:
            top *= perm(above, above - below)
        else:
            bottom *= perm(below, below - above)
    return top, bottom


def _interior_weights(cells: int, spare: int, leeway: int) -> list[int]:
    """Numbers in proportion to comb(cells, spare - k), for k from 0 to the leeway.

    The true values can have 60,000 bits. But taking one of m mines away multiplies the ways by
    m / (cells - m + 1), so each weight is the tops of the fractions before it times the bottoms of
    those after it.
    """
    # Outside this range of k, the interior would have more mines than cells, or fewer than none.
    first, last = max(0, spare - cells), min(leeway, spare)
    tops = accumulate(range(spare - first, spare - last, -1), mul, initial=1)
    bottoms = accumulate(range(cells - spare + last, cells - spare + first, -1), mul, initial=1)
    return [0] * first + list(map(mul, tops, reversed(list(bottoms)))) + [0] * (leeway - last)
