"""Joins the groups and the interior under the mine total. All of it is integer arithmetic."""

from itertools import accumulate
from math import comb, perm, prod
from operator import mul
from typing import NamedTuple

from .budget import Budget, product_work
from .count import Tally


class Weights(NamedTuple):
    # For each group, and indexed like its `layouts`: the relative ways to fill in everything else.
    groups: list[list[int]]
    # The share of all layouts in which a given interior cell is a mine.
    interior_mines: int
    interior_all: int
    # The interior's cells; the most mines that it can hold; and the weight given to that case.
    unit: tuple[int, int, int]

    def layouts(self, tallies: list[Tally]) -> int:
        """The true count, which the weights are only proportional to."""
        ways, divisor = self._per_interior_filling(tallies)
        return ways * comb(*self.unit[:2]) // divisor

    def share_of(self, tallies: list[Tally], whole: "Weights", whole_tallies: list[Tally]) -> float:
        """These layouts over those of a like position. Either count may have 60,000 bits, and take
        far longer to work out than their ratio does.
        """
        top, bottom = self._per_interior_filling(tallies)
        whole_top, whole_bottom = whole._per_interior_filling(whole_tallies)
        top, bottom = top * whole_bottom, bottom * whole_top
        # comb(c, m) is c! / (m! (c - m)!), and most of each factorial cancels against the other's.
        (cells, mines, _), (all_cells, all_mines, _) = self.unit, whole.unit
        empty, all_empty = cells - mines, all_cells - all_mines
        for above, below in ((cells, all_cells), (all_mines, mines), (all_empty, empty)):
            if above > below:
                top *= perm(above, above - below)
            else:
                bottom *= perm(below, below - above)
        return top / bottom

    def _per_interior_filling(self, tallies: list[Tally]) -> tuple[int, int]:
        """The true count over the ways to fill the interior as `unit` says, as a fraction."""
        cells, _, weight = self.unit
        fixed = prod([tally.layouts[0] for tally in tallies if len(tally.layouts) == 1])
        return fixed * self.interior_all, weight * (cells or 1)


def weigh(tallies: list[Tally], interior: int, mines: int, budget: Budget) -> Weights | None:
    """`mines` lie among the groups and the interior cells. None if they cannot."""
    spare = mines - sum([tally.least for tally in tallies])
    varying = [tally.layouts for tally in tallies if len(tally.layouts) > 1]
    span = sum(map(len, varying)) - len(varying)
    if not 0 <= spare <= span + interior:
        return None
    if span > 32:
        bits = sum(max(layouts).bit_length() for layouts in varying)
        each = 1 + product_work(bits // 2 + 256, span * interior.bit_length())
        budget.spend(span * (span + len(varying)) * each // 2)

    # earlier[g][k]: the layouts of the groups before g that use k mines above their least.
    earlier = [[1]]
    for layouts in varying:
        earlier.append(_convolve(earlier[-1], layouts))
    # later[k]: the ways to fill in all that follows, once k spare mines are used.
    later = _interior_ways(interior, spare, span)
    unit = interior, min(spare, interior), later[max(0, spare - interior)]
    shares = list(map(mul, earlier.pop(), later))
    if not (everything := sum(shares)):
        return None
    interior_mines = sum(map(mul, shares, range(spare, -1, -1)))

    groups = []
    for tally in reversed(tallies):
        layouts = tally.layouts
        if len(layouts) == 1:
            groups.append([1])
            continue
        before, size = earlier.pop(), len(layouts)
        groups.append([sum(map(mul, before, later[k:])) for k in range(size)])
        later = [sum(map(mul, layouts, later[k : k + size])) for k in range(len(before))]
    groups.reverse()
    return Weights(groups, interior_mines, everything * (interior or 1), unit)


def _interior_ways(cells: int, spare: int, span: int) -> list[int]:
    """Proportional to comb(cells, spare - k) for k up to the span, without the common factor."""
    first, last = max(0, spare - cells), min(span, spare)
    falling = accumulate(range(spare - first, spare - last, -1), mul, initial=1)
    rising = accumulate(range(cells - spare + last, cells - spare + first, -1), mul, initial=1)
    return [0] * first + list(map(mul, falling, reversed(list(rising)))) + [0] * (span - last)


def _convolve(long: list[int], short: list[int]) -> list[int]:
    product = [0] * (len(long) + len(short) - 1)
    for shift, factor in enumerate(short):
        for index, value in enumerate(long, shift):
            product[index] += factor * value
    return product
