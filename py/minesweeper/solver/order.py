"""Chooses the order in which to count a tangled group's boxes.

The states multiply with every number that is only partly assigned, so the order decides the cost.
One greedy order can be a hundred times worse than another, and trying several is cheap.
"""

from random import Random

from ..geometry.grid import members
from .budget import Budget
from .groups import FIELD, Shape

_MOST_TRIES = 100


def best_order(shape: Shape, budget: Budget) -> list[int]:
    needs, touches, sizes = shape
    price = len(sizes) * (12 + len(sizes) // 50)
    budget.spend(2 * price)
    numbers_of = [[bit // FIELD for bit in members(box)] for box in touches]
    boxes_of: list[list[int]] = [[] for _ in range(max(touches).bit_length() // FIELD + 1)]
    for box, numbers in enumerate(numbers_of):
        for number in numbers:
            boxes_of[number].append(box)
    linked = [0] * len(boxes_of)
    for number, boxes in enumerate(boxes_of):
        for box in boxes:
            linked[number] |= touches[box]
    need_of = [needs >> FIELD * number & 15 for number in range(len(boxes_of))]
    cells_of = [sum(sizes[box] for box in boxes) for boxes in boxes_of]

    def cost(order: list[int]) -> float:
        """The states that the order would meet, were the numbers independent."""
        left, spread = cells_of[:], [1] * len(cells_of)
        states, total = 1, 0.0
        for box in order:
            for number in numbers_of[box]:
                rest = left[number] = left[number] - sizes[box]
                need = need_of[number]
                values = min(need, rest, cells_of[number] - rest, cells_of[number] - need) + 1
                states = states // spread[number] * values
                spread[number] = values
            total += min(states, 1 << 99) ** 0.85  # Numbers that share cells vary together.
        return total

    random = Random(0)
    best = list(range(len(sizes)))
    least = cost(best)
    for tries in range(1, _MOST_TRIES):
        # Searching stops once it has cost about as much as the counting would.
        if tries * price > 2 * least:
            break
        budget.spend(price)
        closed = _close_greedily(linked, random)
        order = list(dict.fromkeys(box for number in closed for box in boxes_of[number]))
        if (estimate := cost(order)) < least:
            best, least = order, estimate
    return best


def _close_greedily(linked: list[int], random: Random) -> list[int]:
    """Always finishes next a begun number that begins the fewest others."""
    noise = [2 * random.random() for _ in linked]
    first = int(random.random() * len(linked))
    untouched = ((1 << FIELD * len(linked)) - 1) ^ 1 << FIELD * first
    begun, closed = [first], []
    while begun:
        scores = [(linked[number] & untouched).bit_count() + noise[number] for number in begun]
        number = begun.pop(scores.index(min(scores)))
        closed.append(number)
        if fresh := linked[number] & untouched:
            untouched ^= fresh
            begun += [bit // FIELD for bit in members(fresh)]
    return closed
