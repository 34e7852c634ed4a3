"""A choice of numbers to chord, and how many clicks one more or one fewer would cost.

A way to clear a board follows from that choice alone. It takes one click for each chosen number,
one for each mine beside them, and one for each lone cell that they do not open. It also takes one
to start each *region*: chosen numbers and blank cells that touch, and so open one another.
"""

from functools import cache

from ..geometry.grid import members
from ..geometry.layout import Layout

# The rows and columns from a cell to its neighbours. A *ring* has one bit for each, in this order.
_AROUND = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))
# Two parts that are joined only further away than this many steps count as apart. That keeps the
# work for one number the same on a board of any size, and can only cost a click.
_FARTHEST_SEARCH = 60


class Chording:
    def __init__(self, layout: Layout) -> None:
        grid, near = layout.grid, layout.grid.neighbours
        self.numbers = members(layout.safe ^ layout.zeros)
        self.is_chosen = [False] * grid.span
        # What choosing a number costs in its chord, flags and lone cells, given the other choices.
        self.prices = [0] * grid.span
        # For each number, which of its neighbours are chosen or blank.
        self.rings = [0] * grid.span
        self._offsets = [rows * grid.stride + columns for rows, columns in _AROUND]

        # A mine costs a click once any chosen number touches it, and a lone cell then saves one.
        self._weights = dict.fromkeys(members(layout.mines), 1)
        self._weights |= dict.fromkeys(members(layout.lone), -1)
        self._touched = {
            number: [cell for cell in (number, *near[number]) if cell in self._weights]
            for number in self.numbers
        }
        self._touching: dict[int, list[int]] = {cell: [] for cell in self._weights}
        for number, cells in self._touched.items():
            self.prices[number] = 1 + sum(map(self._weights.__getitem__, cells))
            for cell in cells:
                self._touching[cell].append(number)
        self._chosen_touching: dict[int, list[int]] = {cell: [] for cell in self._weights}

        # In a search, a whole opening is one node, which is named by its first blank cell.
        self._nodes = list(range(grid.span))
        for opening in map(members, grid.groups(layout.zeros)):
            for blank in opening:
                self._nodes[blank] = opening[0]
        blanks = set(members(layout.zeros))
        # For each node, the chosen numbers and the openings that it touches.
        self._links: dict[int, list[int]] = {self._nodes[blank]: [] for blank in blanks}
        self._openings_by: dict[int, list[int]] = {}
        self._numbers_by: dict[int, list[tuple[int, int]]] = {}
        for number in self.numbers:
            around = [(bit, number + offset) for bit, offset in enumerate(self._offsets)]
            around = [(bit, cell) for bit, cell in around if cell in near[number]]
            self.rings[number] = sum(1 << bit for bit, cell in around if cell in blanks)
            openings = sorted({self._nodes[cell] for _, cell in around if cell in blanks})
            self._openings_by[number], self._links[number] = openings, openings.copy()
            # Each comes with the bit that stands for this number in its ring.
            self._numbers_by[number] = [
                (cell, 128 >> bit) for bit, cell in around if cell in self._touched
            ]

    def regions_joined(self, number: int) -> int:
        """How many regions this number touches, which choosing it makes into one."""
        nodes, offsets, links = self._nodes, self._offsets, self._links
        waiting = [nodes[number + offsets[bit]] for bit in ring_parts(self.rings[number])]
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
                for other in links[node]:
                    if other not in seen:
                        seen.add(other)
                        queue.append(other)
        return regions

    def toggle(self, number: int) -> None:
        is_chosen = self.is_chosen[number] = not self.is_chosen[number]
        prices, rings, links = self.prices, self.rings, self._links
        relink, own_price = list.append if is_chosen else list.remove, prices[number]
        for other, bit in self._numbers_by[number]:
            rings[other] ^= bit
            relink(links[other], number)
        for opening in self._openings_by[number]:
            relink(links[opening], number)
        for cell in self._touched[number]:
            others = self._chosen_touching[cell]
            if not is_chosen:
                others.remove(number)
            # A cell counts in a number's price only while no other chosen number touches it.
            if len(others) < 2:
                change = -self._weights[cell] if is_chosen else self._weights[cell]
                for other in others or self._touching[cell]:
                    prices[other] += change
            if is_chosen:
                others.append(number)
        prices[number] = own_price


@cache
def ring_parts(ring: int) -> tuple[int, ...]:
    """One bit for each group of a ring's cells that touch one another."""
    bits = [bit for bit in range(8) if (ring >> bit) & 1]
    firsts = []
    while bits:
        group = [bits.pop()]
        firsts.append(group[0])
        for row, column in (_AROUND[bit] for bit in group):
            touching = [
                bit
                for bit in bits
                if abs(_AROUND[bit][0] - row) < 2 and abs(_AROUND[bit][1] - column) < 2
            ]
            group += touching
            bits = [bit for bit in bits if bit not in touching]
    return tuple(firsts)
