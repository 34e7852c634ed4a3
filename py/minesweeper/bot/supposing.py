"""The risks once something is supposed of a few cells. Only the groups they touch are recounted."""

from collections.abc import Collection
from typing import NamedTuple

from ..solver.budget import Budget
from ..solver.census import Census, take_census
from ..solver.frontier import Frontier
from ..solver.groups import Clue, split
from ..solver.odds import Solver
from ..solver.singles import MINE, OPEN, SAFE


class Consequence(NamedTuple):
    # The chance that the supposition is true.
    chance: float
    # If it is, the risk of each cell on the frontier and of each cell that was supposed.
    risks: dict[int, float]
    interior_risk: float
    interior_cells: int


class Supposer:
    """Takes the census of a position in which no covered cell is certain, and its mine total."""

    def __init__(self, census: Census, mines: int, solver: Solver) -> None:
        self._census, self._mines, self._solver = census, mines, solver
        groups = census.frontier.groups
        self._group_of = {cell: group for group in groups for box in group.boxes for cell in box}

    def suppose(
        self, mines: Collection[int], safe: Collection[int], budget: Budget
    ) -> Consequence | None:
        """Returns None if no layout has these mines and these safe cells."""
        return self._outcome(dict.fromkeys(mines, 1.0) | dict.fromkeys(safe, 0.0), [], budget)

    def reveal(self, clue: Clue, budget: Budget) -> Consequence | None:
        """Supposes that the clue's cell is opened and shows that number. None if it cannot."""
        cell, number, around = clue
        if 0 < number < len(around):
            return self._outcome({}, [clue], budget, cell)
        # This number settles all its cells by itself: they are all safe, or all mines.
        return self._outcome(dict.fromkeys(around, float(number > 0)), [], budget, cell)

    def _outcome(
        self, supposed: dict[int, float], clues: list[Clue], budget: Budget, *opened: int
    ) -> Consequence | None:
        """`supposed` has 1 for a mine and 0 for a safe cell. `clues` are the new numbers."""
        # This pays for everything but the count, which charges for itself.
        budget.spend(100 + 4 * len(self._group_of))
        mines = {cell for cell, risk in supposed.items() if risk}
        if not (frontier := self._recounted({*supposed, *opened}, mines, clues, budget)):
            return None
        kinds = bytearray(self._census.kinds)
        for cell, risk in supposed.items():
            kinds[cell] = MINE if risk else SAFE
        for cell in opened:
            kinds[cell] = OPEN
        if not (census := take_census(bytes(kinds), frontier, self._mines, budget)):
            return None
        risks = {}
        for cells, (part, whole) in census.box_chances():
            risk = part / whole
            for cell in cells:
                risks[cell] = risk
        risks |= supposed
        part, whole = census.interior_chance()
        return Consequence(census.share_of(self._census), risks, part / whole, census.interior)

    def _recounted(
        self, settled: set[int], mines: set[int], clues: list[Clue], budget: Budget
    ) -> Frontier | None:
        """The frontier with the settled cells taken out, and with the new clues added."""
        touched = set(map(self._group_of.get, settled.union(*[cells for _, _, cells in clues])))
        old, kept_groups, kept_tallies = self._census.frontier, [], []
        for group, tally in zip(old.groups, old.tallies, strict=True):
            if group not in touched:
                kept_groups.append(group)
                kept_tallies.append(tally)
                continue
            for clue in group.clues:
                place, need, cells = clue
                if settled.isdisjoint(cells):
                    clues.append(clue)
                    continue
                need -= len(mines.intersection(cells))
                cells = [cell for cell in cells if cell not in settled]
                if not 0 <= need <= len(cells):
                    return None
                if cells:
                    clues.append((place, need, cells))
        if not (new := self._solver.frontier(split(clues), budget)):
            return None
        return Frontier(kept_groups + new.groups, kept_tallies + new.tallies)
