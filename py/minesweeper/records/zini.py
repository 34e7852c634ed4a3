"""Greedy ZiNi: an estimate of the fewest clicks that clear a board with flags and chords.

It always chords the number that saves most clicks, the first in reading order among equals, and
does so while that costs no more than plain reveals. What is left is then revealed.
"""

from heapq import heapify, heappop, heappush

from ..geometry.grid import members
from ..geometry.layout import Layout


def greedy_zini(layout: Layout) -> int:
    grid, neighbours = layout.grid, layout.grid.neighbours
    mines = set(members(layout.mines))
    # A unit of 3BV is a lone cell or an opening. An opening is named by its first zero.
    unit_of = {cell: cell for cell in members(layout.lone)}
    uncovers = {cell: [cell] for cell in unit_of}
    for opening in grid.groups(layout.zeros):
        zeros = members(opening)
        unit_of |= dict.fromkeys(zeros, zeros[0])
        uncovers[zeros[0]] = members(grid.grow(opening))
    # For each number: the units that opening and chording it solves, and the mines to flag first.
    numbers = {
        cell: (
            {unit_of[near] for near in (cell, *neighbours[cell]) if near in unit_of},
            mines.intersection(neighbours[cell]),
        )
        for cell in members(layout.safe ^ layout.zeros)
    }
    unsolved, unflagged = set(uncovers), mines
    opened: set[int] = set()

    def cost(cell: int) -> int:
        """The clicks to open this number, flag its mines and chord, less the reveals they save."""
        units, around = numbers[cell]
        return 1 + (cell not in opened) + len(around & unflagged) - len(units & unsolved)

    queue = [(cost(cell), cell) for cell in numbers]
    heapify(queue)
    clicks = len(unsolved)  # Without chords, each unit takes one reveal.
    while queue and queue[0][0] <= 0:
        queued, cell = heappop(queue)
        if (current := cost(cell)) != queued:  # Another chord has changed the cost since.
            heappush(queue, (current, cell))
            continue
        clicks += current
        units, around = numbers[cell]
        newly_open = {cell, *neighbours[cell]}.union(*map(uncovers.__getitem__, units & unsolved))
        cheaper = (newly_open - opened).union(*(neighbours[mine] for mine in around & unflagged))
        opened |= newly_open
        unsolved -= units
        unflagged -= around
        for other in cheaper:
            if other in numbers and (current := cost(other)) <= 0:
                heappush(queue, (current, other))
    return clicks
