"""The frontier once each group has been counted, before the mine total is taken into account."""

from .groups import Group
from .tally import Tally


class Frontier:
    __slots__ = ("groups", "tallies")

    def __init__(self, groups: list[Group], tallies: list[Tally]) -> None:
        """There is one tally for each group, in the same order."""
        self.groups = groups
        self.tallies = tallies

    def certain(self) -> dict[int, bool]:
        """The cells that the numbers alone prove, each with whether it is a mine."""
        return {
            cell: is_full
            for group, tally in zip(self.groups, self.tallies)
            for box, is_full in tally.certain_boxes().items()
            for cell in group.boxes[box]
        }
