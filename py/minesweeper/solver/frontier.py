"""The frontier once each group has been counted, before the mine total is taken into account."""

from typing import NamedTuple

from .groups import Group
from .tally import Tally


class Frontier(NamedTuple):
    groups: list[Group]
    # One for each group, in the same order.
    tallies: list[Tally]

    def certain(self) -> dict[int, bool]:
        """The cells that the numbers alone prove, each with whether it is a mine."""
        return {
            cell: part > 0
            for group, tally in zip(self.groups, self.tallies)
            for box, (part, whole) in zip(group.boxes, tally.fractions([1] * len(tally.ways)))
            if part in (0, whole)
            for cell in box
        }
