"""What counting one group finds: the ways to fill it, for each number of mines that it can hold."""

from collections.abc import Sequence
from operator import mul

from ..geometry.grid import lowest


class Tally:
    __slots__ = ("_boxes", "_latest", "least", "order", "slot", "ways")

    def __init__(
        self, total: int, by_box: list[int], sizes: Sequence[int], order: Sequence[int], slot: int
    ) -> None:
        """Unpacks `total` and `by_box`, which are packed counts as count.py describes them."""
        # The fewest mines that the group can hold. Any above that are its extra mines.
        self.least = lowest(total) // slot
        shifts = range(self.least * slot, total.bit_length(), slot)
        mask = (1 << slot) - 1
        # `ways[k]` is the number of ways to fill the group with k extra mines.
        self.ways = [(total >> shift) & mask for shift in shifts]
        # For each box, the mines in it summed over the `ways[k]` fillings for each k, and its size.
        self._boxes = [
            ([(mines >> shift) & mask for shift in shifts], size)
            for mines, size in zip(by_box, sizes)
        ]
        # How the group was counted, so that a sample can retrace the count.
        self.order, self.slot = order, slot
        # The latest weights, with their fractions. Most groups get the same ones move after move.
        self._latest: tuple[list[int], list[tuple[int, int]]] = [], []

    def fractions(self, weights: list[int]) -> list[tuple[int, int]]:
        """For each box, the chance that a cell in it is a mine, as a part and a whole.

        Each filling with k extra mines counts `weights[k]` times.
        """
        if weights != self._latest[0]:
            whole = sum(map(mul, self.ways, weights))
            parts = [(sum(map(mul, mines, weights)), whole * size) for mines, size in self._boxes]
            self._latest = weights, parts
        return self._latest[1]
