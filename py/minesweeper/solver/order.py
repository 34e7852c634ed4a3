"""Chooses the order in which to count a large group's boxes.

A number is begun once one of its boxes is filled, and finished once they all are. Each number that
is begun but not finished multiplies the states, so the order decides the cost. One greedy order
can be a hundred times worse than another, and trying several is cheap.

Here a number is its index in the group, and a set of numbers has a 1 in each one's field.
"""

from random import Random

from ..geometry.grid import members
from .budget import Budget
from .groups import FIELD, Shape

_MOST_TRIES = 100
# Numbers that share cells vary together, so there are fewer states than if they were independent.
# Raising that product to this power is a rough allowance for it.
_DEPENDENCE = 0.85
# No budget reaches this many states, and the cap keeps an estimate within a float's range.
_HOPELESS = 1 << 99


def best_order(shape: Shape, budget: Budget) -> list[int]:
    needs, touches, sizes = shape
    # The work of one try, which grows with the square of the boxes. Setting up is charged as two.
    price = len(sizes) * (12 + len(sizes) // 50)
    budget.spend(2 * price)
    numbers_of = [[bit // FIELD for bit in members(box)] for box in touches]
    boxes_of: list[list[int]] = [[] for _ in range(max(touches).bit_length() // FIELD + 1)]
    for box, numbers in enumerate(numbers_of):
        for number in numbers:
            boxes_of[number].append(box)
    # For each number, the set of numbers that share a box with it.
    linked = [0] * len(boxes_of)
    for number, boxes in enumerate(boxes_of):
        for box in boxes:
            linked[number] |= touches[box]
    field_mask = (1 << FIELD) - 1
    need_of = [(needs >> (FIELD * number)) & field_mask for number in range(len(boxes_of))]
    cells_of = [sum(sizes[box] for box in boxes) for boxes in boxes_of]

    def cost(order: list[int]) -> float:
        """Estimates how many states a count in this order would meet."""
        cells_left, values_of = cells_of[:], [1] * len(cells_of)
        states, total = 1, 0.0
        for box in order:
            for number in numbers_of[box]:
                left = cells_left[number] = cells_left[number] - sizes[box]
                need, cells = need_of[number], cells_of[number]
                # How many values the number's need can have now. `states` is the product of these.
                values = min(need, cells - need, left, cells - left) + 1
                states = states // values_of[number] * values
                values_of[number] = values
            total += min(states, _HOPELESS) ** _DEPENDENCE
        return total

    # The seed is fixed, so that a shape always gets the same order and costs the same work.
    random = Random(0)
    best = list(range(len(sizes)))
    least = cost(best)
    for tries in range(1, _MOST_TRIES):
        # Searching stops once it has cost about as much as the counting would.
        if tries * price > 2 * least:
            break
        budget.spend(price)
        finished = _finish_greedily(linked, random)
        order = list(dict.fromkeys(box for number in finished for box in boxes_of[number]))
        if (estimate := cost(order)) < least:
            best, least = order, estimate
    return best


def _finish_greedily(linked: list[int], random: Random) -> list[int]:
    """An order in which to finish the numbers. Next is the begun one that begins fewest others.

    A random first number, and some noise in that comparison, make each try different.
    """
    noise = [2 * random.random() for _ in linked]
    first = int(random.random() * len(linked))
    everything = (1 << (FIELD * len(linked))) - 1
    not_begun = everything ^ (1 << (FIELD * first))
    begun, finished = [first], []
    while begun:
        scores = [(linked[number] & not_begun).bit_count() + noise[number] for number in begun]
        number = begun.pop(scores.index(min(scores)))
        finished.append(number)
        if fresh := linked[number] & not_begun:
            not_begun ^= fresh
            begun += [bit // FIELD for bit in members(fresh)]
    return finished
