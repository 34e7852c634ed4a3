"""The solver's result: every layout that fits, counted but not listed."""

from math import comb, nextafter, prod
from operator import itemgetter
from random import Random

from ..geometry.grid import Grid, members
from .budget import Budget
from .frontier import Frontier
from .sample import sample
from .singles import MINE, SAFE, UNKNOWN, cells_of_kind, settled_cells
from .weigh import Weights, comb_ratio, weigh

# Each cell's chance of a mine, indexed by cell, with None where there is no covered cell.
Chances = list[float | None]
# An exact chance, as a part and a whole.
Ratio = tuple[int, int]


class Census:
    """Get one from `Solver.census`. Each answer is worked out only when it is asked for."""

    __slots__ = ("_weights", "frontier", "interior", "kinds")

    def __init__(self, kinds: bytes, frontier: Frontier, interior: int, weights: Weights) -> None:
        # Each cell's kind, as in singles.py. The unknown ones are the frontier and the interior.
        self.kinds = kinds
        self.frontier = frontier
        # How many unknown cells touch no number.
        self.interior = interior
        self._weights = weights

    def chances(self) -> Chances:
        """Each is the nearest float, except that only a certain cell gets 0 or 1."""
        # Every unknown cell starts with the interior's chance, and the boxes then get their own.
        by_kind = (None, 0.0, _chance(*self.interior_chance()), 1.0)
        chances = list(itemgetter(*self.kinds)(by_kind))
        for cells, (part, whole) in self.box_chances():
            if not 0.0 < (chance := part / whole) < 1.0:
                chance = _chance(part, whole)
            for cell in cells:
                chances[cell] = chance
        return chances

    def certain(self) -> dict[int, bool]:
        """The covered cells that are the same in every layout, each with whether it is a mine."""
        parts = self.box_chances()
        part, whole = self.interior_chance()
        if part in (0, whole):
            parts.append((self._interior_cells(), (part, whole)))
        return settled_cells(self.kinds) | {
            cell: part > 0 for cells, (part, whole) in parts if part in (0, whole) for cell in cells
        }

    def safe(self) -> list[int]:
        """The covered cells that are a mine in no layout, in rising order."""
        cells = members(cells_of_kind(self.kinds, SAFE))
        cells += [cell for box, (part, _) in self.box_chances() if not part for cell in box]
        if self.interior and not self.interior_chance()[0]:
            cells += self._interior_cells()
        return sorted(cells)

    def sample(self, random: Random) -> int:
        """The set of mines of one layout, with every layout that fits being equally likely.

        It charges no work and cannot be undecided: it only retraces counts that were paid for.
        """
        return sample(random, self.kinds, self.frontier, self._weights)

    def box_chances(self) -> list[tuple[list[int], Ratio]]:
        """The cells of each box on the frontier, with the chance that any one of them is a mine."""
        boxes: list[tuple[list[int], Ratio]] = []
        frontier = self.frontier
        for group, tally, weights in zip(frontier.groups, frontier.tallies, self._weights.groups):
            boxes += zip(group.boxes, tally.fractions(weights))
        return boxes

    def interior_chance(self) -> Ratio:
        """The chance that any one interior cell is a mine. It is 0 if there are none."""
        return self._weights.interior_mines, self._weights.total * (self.interior or 1)

    def layout_count(self) -> int:
        top, bottom, mines = self._count_in_parts()
        return comb(self.interior, mines) * top // bottom

    def share_of(self, other: "Census") -> float:
        """This census's layout count over the other's.

        Either count can have 60,000 bits, and take far longer to work out than their ratio does.
        """
        top, bottom, mines = self._count_in_parts()
        other_top, other_bottom, other_mines = other._count_in_parts()
        comb_top, comb_bottom = comb_ratio(self.interior, mines, other.interior, other_mines)
        return (comb_top * top * other_bottom) / (comb_bottom * bottom * other_top)

    def _count_in_parts(self) -> tuple[int, int, int]:
        """Gives `top`, `bottom`, `mines`: there are comb(interior, mines) * top / bottom layouts.

        This puts back the two factors that the weights leave out. One is the fillings of the groups
        that always hold the same number of mines. The other is the true ways to fill the interior
        divided by their weight. Any number of `mines` that fits gives that, so the largest is used.
        """
        weights = self._weights
        fixed = prod([tally.ways[0] for tally in self.frontier.tallies if len(tally.ways) == 1])
        mines = min(weights.spare, self.interior)
        return fixed * weights.total, weights.interior[weights.spare - mines], mines

    def _interior_cells(self) -> list[int]:
        boxed = {cell for group in self.frontier.groups for box in group.boxes for cell in box}
        return [cell for cell in members(cells_of_kind(self.kinds, UNKNOWN)) if cell not in boxed]


def take_census(kinds: bytes, frontier: Frontier, mines: int, budget: Budget) -> Census | None:
    """Returns None if no layout has `mines` in all, counting those that `kinds` already marks."""
    interior = interior_size(kinds, frontier)
    weights = weigh(frontier.tallies, interior, mines - kinds.count(MINE), budget)
    return Census(kinds, frontier, interior, weights) if weights else None


def safest_near(grid: Grid, chances: Chances, near: int) -> tuple[int, float]:
    """The nearest of the covered cells with the least risk, and that risk."""
    least = min([chance for chance in chances if chance is not None])
    cells = [cell for cell, chance in enumerate(chances) if chance is not None and chance == least]
    return grid.nearest(cells, near)[0], least


def interior_size(kinds: bytes, frontier: Frontier) -> int:
    return kinds.count(UNKNOWN) - sum([group.size for group in frontier.groups])


def _chance(part: int, whole: int) -> float:
    """The nearest float, except that only certainty may be 0 or 1."""
    chance = part / whole
    if 0.0 < chance < 1.0 or part in (0, whole):
        return chance
    return nextafter(chance, 0.5)
