"""The odds once something is supposed of a few cells. Only the groups they touch are recounted."""

from collections.abc import Collection
from typing import NamedTuple

from ..solver.budget import Budget
from ..solver.count import Tally
from ..solver.groups import Clue, Group, split
from ..solver.odds import Census, Solver
from ..solver.singles import UNKNOWN
from ..solver.weigh import weigh


class Outcome(NamedTuple):
    # The chance that the supposition is true.
    share: float
    # Each box of the frontier, with the risk of a cell in it.
    boxes: list[tuple[float, list[int]]]
    interior_risk: float
    interior_cells: int
    # The cells that the supposition itself settles: 1 for a mine, 0 for none.
    settled: dict[int, float]

    def risks(self) -> dict[int, float]:
        return {cell: risk for risk, cells in self.boxes for cell in cells} | self.settled


class Supposer:
    """For a position in which no covered cell is certain."""

    def __init__(self, census: Census, mines: int, solver: Solver) -> None:
        kinds, groups, tallies, weights = census
        self._parts = list(zip(groups, tallies, strict=True))
        self._group_of = {cell: group for group in groups for box in group.boxes for cell in box}
        self._unknown, self._mines = kinds.count(UNKNOWN), mines
        self._whole = weights, tallies
        self._solver = solver

    def suppose(
        self, mines: Collection[int], safe: Collection[int], budget: Budget
    ) -> Outcome | None:
        """None if no layout fits."""
        return self._outcome(dict.fromkeys(mines, 1.0) | dict.fromkeys(safe, 0.0), [], budget)

    def reveal(self, clue: Clue, budget: Budget) -> Outcome | None:
        """Supposes that the clue's cell is opened, and shows that number."""
        cell, number, around = clue
        if 0 < number < len(around):
            return self._outcome({}, [clue], budget, cell)
        return self._outcome(dict.fromkeys(around, float(number > 0)), [], budget, cell)

    def _outcome(
        self, supposed: dict[int, float], clues: list[Clue], budget: Budget, *opened: int
    ) -> Outcome | None:
        mines, settled = {cell for cell, risk in supposed.items() if risk}, {*supposed, *opened}
        budget.spend(100 + 4 * len(self._group_of))
        touched = set(map(self._group_of.get, settled.union(*[clue[2] for clue in clues])))
        parts: list[tuple[Group, Tally]] = []
        for group, tally in self._parts:
            if group not in touched:
                parts.append((group, tally))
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
        for group in split(clues):
            if not (counted := self._solver.tally(group, budget)):
                return None
            parts.append((group, counted))

        tallies = [tally for _, tally in parts]
        interior = self._unknown - len(settled) - sum([sum(group.shape[2]) for group, _ in parts])
        if not (weights := weigh(tallies, interior, self._mines - len(mines), budget)):
            return None
        boxes = [
            (part / whole, cells)
            for (group, tally), weight in zip(parts, weights.groups, strict=True)
            for cells, (part, whole) in zip(group.boxes, tally.shares(weight), strict=True)
        ]
        share = weights.share_of(tallies, *self._whole)
        interior_risk = weights.interior_mines / weights.interior_all
        return Outcome(share, boxes, interior_risk, interior, supposed)
