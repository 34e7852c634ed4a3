"""Counts a group's layouts exactly, by a pass forward over its boxes and a pass back.

A state is the mines that each number still needs, packed into one integer. The counts by mine
total are a polynomial packed into another, so a shift and an addition do a whole step's work.
"""

from collections.abc import Sequence
from math import comb
from operator import mul

from ..geometry.grid import lowest
from .budget import Budget, product_work
from .groups import FIELD, Shape
from .order import best_order

# For each size of box: each number of mines above 0 that it can hold, with the ways to place them.
_FILLINGS = [[(mines, comb(size, mines)) for mines in range(1, size + 1)] for size in range(9)]
# Up to this many boxes, the order in which they were found will do.
_SMALL = 32

# For each box in counting order: the states before it, with the packed counts that reach them.
_Layers = list[dict[int, int]]


class Tally:
    """A group's layouts, by how many mines they use."""

    def __init__(self, total: int, by_box: list[int], sizes: Sequence[int], width: int) -> None:
        # The fewest mines in any layout. `layouts[k]` counts those with k more than that.
        self.least = lowest(total) // width
        places = range(self.least * width, total.bit_length(), width)
        mask = (1 << width) - 1
        self.layouts = [total >> place & mask for place in places]
        # For each box: its mines over all those layouts, indexed likewise, and its size.
        self._boxes = [
            ([mines >> place & mask for place in places], size)
            for mines, size in zip(by_box, sizes)
        ]

    def certain_boxes(self) -> dict[int, bool]:
        """Those that are alike in every layout, each with whether it is full or else empty."""
        layouts = sum(self.layouts)
        return {
            box: any(mines)
            for box, (mines, size) in enumerate(self._boxes)
            if sum(mines) in (0, size * layouts)
        }

    def shares(self, weight: list[int]) -> list[tuple[int, int]]:
        """For each box, a cell's chance as a fraction, given a weight for each of `layouts`."""
        whole = sum(map(mul, self.layouts, weight))
        return [(sum(map(mul, mines, weight)), whole * size) for mines, size in self._boxes]


def count(shape: Shape, budget: Budget) -> Tally | None:
    """None if no layout fits. A number with eight cells must need from one to seven."""
    _, touches, sizes = shape
    # The top bit of each field is set, and is lost if the field goes below zero.
    guards = (1 << max(touches).bit_length() + FIELD - 1) // 15 * 8
    order: Sequence[int] = range(len(sizes))
    width = sum(sizes) + 3
    if len(sizes) > _SMALL:
        order = best_order(shape, budget)
        # Plain counts are cheap, and show how wide the packed ones need to be.
        layouts = _forward(shape, guards, order, 0, budget)[-1].get(guards, 0)
        width = layouts.bit_length() + 3
    layers = _forward(shape, guards, order, width, budget)
    if not (total := layers.pop().get(guards)):
        return None

    by_box = [0] * len(sizes)
    after = {guards: 1}
    for box in reversed(order):
        before = layers.pop()
        step, mines_here = touches[box], 0
        rests = {}
        fillings = _FILLINGS[sizes[box]]
        for state, reaching in before.items():
            rest, rest_mines = after.get(state, 0), 0
            for mines, ways in fillings:
                if onward := after.get(state - mines * step):
                    onward = ways * onward << mines * width
                    rest += onward
                    rest_mines += mines * onward
            if rest:
                rests[state] = rest
                mines_here += reaching * rest_mines
        if len(sizes) > _SMALL:
            half = mines_here.bit_length() // 2
            budget.spend(len(rests) * product_work(half, half))
        by_box[box] = mines_here
        after = rests
    return Tally(total, by_box, sizes, width)


def _forward(
    shape: Shape, guards: int, order: Sequence[int], width: int, budget: Budget
) -> _Layers:
    needs, touches, sizes = shape
    # Less a state, this keeps its guards where each number has cells enough left for its need.
    room = 2 * guards + sum(map(mul, touches, sizes))
    layer = {guards + needs: 1}
    layers = [layer]
    # This pays for the pass back too, so that a hopeless count stops before it.
    price = 4 + (needs.bit_length() + width * needs.bit_count() >> 10)
    left = budget.left // price
    for box in order:
        step = touches[box]
        room -= step * sizes[box]
        following: dict[int, int] = {}
        for state, reaching in layer.items():
            if room - state & guards == guards:
                following[state] = following[state] + reaching if state in following else reaching
            for mines, ways in _FILLINGS[sizes[box]]:
                state -= step
                if state & room - state & guards == guards:
                    more = ways * reaching << mines * width
                    following[state] = following[state] + more if state in following else more
        layer = following
        layers.append(layer)
        if (left := left - len(layer)) < 0:
            break
    budget.spend((budget.left // price - left) * price)
    return layers
