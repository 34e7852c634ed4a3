"""A choice of numbers to chord, and how many clicks one more or one fewer would cost.

A way to clear a board follows from that choice alone. It takes one click for each chosen number,
one for each mine beside them, and one for each lone cell that they do not open. It also takes one
to start each *region*: chosen numbers and blank cells that touch, and so open one another.

A *ring* has one bit for each of the steps from a cell to its neighbours.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from operator import sub
from typing import NamedTuple

from ..geometry.grid import Grid, grid_of, members
from ..geometry.layout import Layout
from ..geometry.variants import STANDARD, VARIANTS

# Two parts that are joined only further away than this many steps count as apart. That keeps the
# work for one number the same on a board of any size, and can only cost a click.
_FARTHEST_SEARCH = 60


class _Ways(NamedTuple):
    """The offsets from a cell, which it shares with all whose neighbours lie alike."""

    # To itself and its neighbours.
    square: list[int]
    # To each neighbour, with the bit that stands for this cell in that neighbour's ring.
    sides: list[tuple[int, int]]
    # For each ring: to one cell in each of its parts, and to all its cells.
    starts: list[list[int]]
    in_ring: list[list[int]]


class Chording:
    def __init__(self, layout: Layout) -> None:
        grid = layout.grid
        self.numbers = members(layout.safe ^ layout.zeros)
        # The lists by cell end in a spare row, where whatever is above or below the board lands.
        spare = [0] * (grid.stride + 1)
        length = grid.span + len(spare)
        # For each cell: the four parts of its `_Ways`.
        self._squares, self._sides, self._starts, self._in_ring = zip(
            *_ways_by_cell(grid), strict=True
        )
        self.is_chosen = [False] * length
        # A mine costs a click once any chosen number touches it, and a lone cell then saves one.
        is_mine, is_lone = grid.digits(layout.mines).encode(), grid.digits(layout.lone).encode()
        self._weights = [*map(sub, is_mine, is_lone), *spare]
        # What choosing a number costs in its chord, flags and lone cells, given the other choices.
        sums = map(sub, grid.counts(layout.mines), grid.counts(layout.lone))
        self.prices = [1 + weights for weights in sums] + spare
        # For each cell, the sum of `length + number` over the chosen numbers that touch it. That
        # tells whether there are none, one or more, and which the one is.
        self._touchers = [0] * length
        # For each number, which of its neighbours are chosen or blank.
        self.rings = [0] * length

        # In a search, a whole opening is one node, which is named by its first blank cell.
        self._nodes = list(range(length))
        # For each opening, the offsets from that cell to the chosen numbers that it touches.
        self._chosen_by: dict[int, list[int]] = {}
        self._openings_by: list[tuple[int, ...]] = [()] * length
        for blanks in map(members, grid.groups(layout.zeros)):
            self._chosen_by[opening := blanks[0]] = []
            for blank in blanks:
                self._nodes[blank] = opening
                for offset, bit in self._sides[blank]:
                    self.rings[blank + offset] |= bit
                    if opening not in self._openings_by[blank + offset]:
                        self._openings_by[blank + offset] += (opening,)

    def regions_joined(self, number: int) -> int:
        """How many regions this number touches, which choosing it makes into one."""
        nodes, rings, in_ring, chosen_by = self._nodes, self.rings, self._in_ring, self._chosen_by
        waiting = [nodes[number + offset] for offset in self._starts[number][rings[number]]]
        regions = 0
        while waiting:
            regions += 1
            queue = [waiting.pop()]
            seen = {number, queue[0]}
            for node in queue:
                while node in waiting:
                    waiting.remove(node)
                if not waiting or len(queue) > _FARTHEST_SEARCH:
                    break
                for offset in chosen_by[node] if node in chosen_by else in_ring[node][rings[node]]:
                    if (other := nodes[node + offset]) not in seen:
                        seen.add(other)
                        queue.append(other)
        return regions

    def toggle(self, number: int) -> None:
        is_chosen = self.is_chosen[number] = not self.is_chosen[number]
        prices, rings, weights, touchers = self.prices, self.rings, self._weights, self._touchers
        for offset, bit in self._sides[number]:
            rings[number + offset] ^= bit
        for opening in self._openings_by[number]:
            (list.append if is_chosen else list.remove)(self._chosen_by[opening], number - opening)
        own_price, length, squares = prices[number], len(touchers), self._squares
        for offset in squares[number]:
            if not (change := weights[cell := number + offset]):
                continue
            if is_chosen:
                others, change = touchers[cell], -change
                touchers[cell] = others + length + number
            else:
                others = touchers[cell] = touchers[cell] - length - number
            # A cell counts in a number's price only while no other chosen number touches it.
            if not others:
                for step in squares[cell]:
                    prices[cell + step] += change
            elif others < 2 * length:
                prices[others - length] += change
        prices[number] = own_price


@cache
def ring_parts(variant: str) -> list[list[int]]:
    """For each ring, the last bit of each group of its cells that are neighbours."""
    grid = grid_of(5, 5, variant)
    cells = grid.neighbours[grid.cell_of(3, 3)]

    def parts(ring: int) -> list[int]:
        groups = grid.groups(grid.set_of(cells[bit] for bit in members(ring)))
        return sorted((cells.index(group.bit_length() - 1) for group in groups), reverse=True)

    return list(map(parts, range(1 << len(cells))))


def _ways_by_cell(grid: Grid) -> list[_Ways]:
    # On a standard board the spare cells take any step that leaves it, so one table serves all.
    steps = VARIANTS[STANDARD].steps[0]
    by_cell = [
        _ways(STANDARD, tuple(down * grid.stride + right for down, right in steps))
    ] * grid.span
    for offsets, cells in {}.items() if grid.is_standard else grid.cells_by_offsets().items():
        ways = _ways(grid.variant, offsets)
        for cell in members(cells):
            by_cell[cell] = ways
    return by_cell


@lru_cache(64)
def _ways(variant: str, offsets: tuple[int | None, ...]) -> _Ways:
    def along(bits: Iterable[int]) -> list[int]:
        return [offset for bit in bits if (offset := offsets[bit])]

    last, parts = len(offsets) - 1, ring_parts(variant)
    return _Ways(
        [0, *along(range(len(offsets)))],
        [(offset, 1 << (last - bit)) for bit, offset in enumerate(offsets) if offset],
        list(map(along, parts)),
        [along(members(ring)) for ring in range(len(parts))],
    )
