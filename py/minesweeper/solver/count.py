"""Counts the ways to fill a group with mines, without listing them. docs/solver.md has an example.

The boxes are filled one at a time. All that matters for the later boxes is how many mines each
number still needs, and that is called a state. Part-filled groups in the same state are counted
together. A pass forward counts the ways to reach each state, and a pass back counts the ways to
finish from it. Multiplying the two at a box tells how often that box holds mines.

Two things are packed into integers, so that one operation does the job of a loop:

- A state has a field of 4 bits for each number, as in groups.py, which holds 8 plus the number's
  need. That 8 is the field's guard bit. Putting a mine in a box subtracts the box's `touches`,
  which is a 1 in the field of each number that the box touches. A number that has been given too
  many mines falls below 8 and so loses its guard. One `&` then checks every number.
- A packed count has a slot of `slot` bits for each number of mines: slot m holds the ways that use
  m mines. Shifting it left by one slot adds a mine to every way, and the product of two packed
  counts joins every way of one to every way of the other.
"""

from collections.abc import Sequence
from math import comb
from operator import mul

from .budget import Budget, product_work
from .groups import FIELD, Shape
from .order import best_order
from .tally import Tally

_GUARD = 1 << (FIELD - 1)
_FULL_FIELD = (1 << FIELD) - 1
# For each size of box, each number of mines above 0 that it can hold, with the ways to place them.
_PLACINGS = [[(mines, comb(size, mines)) for mines in range(1, size + 1)] for size in range(9)]
# A box holds at most 8 mines, so a sum of its mines needs up to 3 bits more than a count of ways.
_SUM_BITS = 3
# A group of up to this many boxes is counted in the order in which they were found.
_FEW_BOXES = 32
_UNLIMITED = 1 << 60

# The states that can be reached once some boxes are filled, each with its packed count of ways.
Layer = dict[int, int]


def count(shape: Shape, budget: Budget) -> Tally | None:
    """Returns None if the group's numbers contradict each other.

    A field has room for at most 7 mines needed and at most 7 safe cells. Only a number that needs
    none or all of 8 cells has more, and callers settle such numbers first.
    """
    _, touches, sizes = shape
    # In the last state every number needs 0, which leaves only the guards.
    guards = _guards(touches)
    is_large = len(sizes) > _FEW_BOXES
    order: Sequence[int] = range(len(sizes))
    # There are at most 2 ** n ways to fill n cells.
    slot = sum(sizes) + _SUM_BITS
    if is_large:
        order = best_order(shape, budget)
        # A slot that wide would make a large group's counts very long. So a cheap pass comes first,
        # with slots of 0 bits, which adds all the fillings into one plain count. No state on the
        # way to a filling has more ways than that. A dead end may have more and overflow its slot,
        # but its count is never used.
        fillings = _forward(shape, guards, order, 0, budget)[-1].get(guards, 0)
        slot = fillings.bit_length() + _SUM_BITS
    layers = _forward(shape, guards, order, slot, budget)
    if not (total := layers.pop().get(guards)):
        return None

    # The pass back. `after` has the ways to finish from each state that follows the box.
    by_box = [0] * len(sizes)
    after: Layer = {guards: 1}
    for box in reversed(order):
        one_mine, placings = touches[box], _PLACINGS[sizes[box]]
        before: Layer = {}
        mines_in_box = 0
        for state, reaching in layers.pop().items():
            # The ways to finish from here, first with the box empty, and their mines in the box.
            finishing, finishing_mines = after.get(state, 0), 0
            for mines, ways in placings:
                if onward := after.get(state - mines * one_mine):
                    onward = (ways * onward) << (mines * slot)
                    finishing += onward
                    finishing_mines += mines * onward
            if finishing:
                before[state] = finishing
                mines_in_box += reaching * finishing_mines
        if is_large:
            # Each state took one long product, whose factors are taken to be equally long.
            half = mines_in_box.bit_length() // 2
            budget.spend(len(before) * product_work(half, half))
        by_box[box] = mines_in_box
        after = before
    return Tally(total, by_box, sizes, order, slot)


def retrace(shape: Shape, tally: Tally) -> list[Layer]:
    """The layers that led to a tally. They are too large to keep, so they are worked out again."""
    _, touches, _ = shape
    already_paid = Budget(_UNLIMITED)
    return _forward(shape, _guards(touches), tally.order, tally.slot, already_paid)


def _guards(touches: tuple[int, ...]) -> int:
    """The guard bit of every field: 0x888 for three numbers."""
    # The highest bit in `touches` is the lowest bit of the last field.
    bits = max(touches).bit_length() + FIELD - 1
    ones = (1 << bits) // _FULL_FIELD  # 0x1000 // 0xF is 0x111.
    return ones * _GUARD


def _forward(
    shape: Shape, guards: int, order: Sequence[int], slot: int, budget: Budget
) -> list[Layer]:
    """The layer before each box in the order, and then the layer after the last."""
    needs, touches, sizes = shape
    # For each number this is 16 plus its cells in the boxes still to come. That is too much for a
    # field, but only `supply - state` is ever read. That has 8 + cells - need in each field, and so
    # loses a guard where too few cells are left to meet a need.
    supply = 2 * guards + sum(map(mul, touches, sizes))
    layer = {guards + needs: 1}
    layers = [layer]
    # A state costs more work when its integers are long. The number of set bits in `needs` is a
    # rough guess at how many slots its count has. The price pays for the pass back as well, so that
    # a count that is too large runs out of budget here and never starts that pass.
    bits_a_state = needs.bit_length() + slot * needs.bit_count()
    price = 4 + bits_a_state // 1024
    affordable, states = budget.left // price, 0
    for box in order:
        one_mine, placings = touches[box], _PLACINGS[sizes[box]]
        supply -= one_mine * sizes[box]
        following: Layer = {}
        for state, reaching in layer.items():
            # The box can stay empty if the later boxes can still meet every need.
            if ((supply - state) & guards) == guards:
                following[state] = following[state] + reaching if state in following else reaching
            for mines, ways in placings:
                state -= one_mine
                # With mines in it, no number may have too many either.
                if (state & (supply - state) & guards) == guards:
                    more = (ways * reaching) << (mines * slot)
                    following[state] = following[state] + more if state in following else more
        layer = following
        layers.append(layer)
        if (states := states + len(layer)) > affordable:
            break  # The charge below is now more than the budget has, so it raises.
    budget.spend(states * price)
    return layers
