"""Each covered cell's exact chance of a mine."""

from math import nextafter
from operator import itemgetter

from ..basics.errors import InputError
from ..geometry.grid import Grid
from ..rules.position import Position
from .budget import DEFAULT_WORK, Budget
from .count import Tally, count
from .groups import Group, Shape, split
from .singles import MINE, UNKNOWN, contradiction, settle
from .weigh import Weights, weigh

# Indexed by cell, with None where there is no covered cell. Odds are the same, cut into rows.
Chances = list[float | None]
Odds = list[Chances]

# What one number at a time makes of each cell; then the rest, counted and weighed.
Census = tuple[bytes, list[Group], list[Tally], Weights]

_REMEMBERED = 2000


class Solver:
    """Remembers the groups that it has counted, so keep one for the positions of a game."""

    def __init__(self, work: int = DEFAULT_WORK) -> None:
        self.work = work
        self._counted: dict[Shape, tuple[Tally | None, int]] = {}

    def budget(self, work: int) -> Budget:
        """Every search that uses this solver takes its budget from here."""
        return Budget(work)

    def tally(self, group: Group, budget: Budget) -> Tally | None:
        if known := self._counted.get(group.shape):
            # Charged again, so that what is undecided never depends on what came before.
            budget.spend(known[1])
            return known[0]
        if len(self._counted) >= _REMEMBERED:
            self._counted.clear()
        before = budget.left
        tally = count(group.shape, budget)
        self._counted[group.shape] = tally, before - budget.left
        return tally

    def tallies(self, grid: Grid, groups: list[Group], budget: Budget) -> list[Tally]:
        found = []
        for group in groups:
            if not (tally := self.tally(group, budget)):
                raise contradiction(grid, group.clues[0][0])
            found.append(tally)
        return found

    def probabilities(self, position: Position) -> Odds:
        return position.size.grid.rows(self.chances(position))

    def census(self, position: Position) -> Census:
        kinds, clues = settle(position)
        groups, budget = split(clues), self.budget(self.work)
        tallies = self.tallies(position.size.grid, groups, budget)
        interior = kinds.count(UNKNOWN) - sum([sum(group.shape[2]) for group in groups])
        known = kinds.count(MINE)
        weights = weigh(tallies, interior, position.size.mines - known, budget)
        if not weights:
            raise _impossible_total(position.size.mines, known, interior, tallies)

        return kinds, groups, tallies, weights

    def chances(self, position: Position) -> Chances:
        kinds, groups, tallies, weights = self.census(position)
        by_kind = (None, 0.0, _chance(weights.interior_mines, weights.interior_all), 1.0)
        chances = list(itemgetter(*kinds)(by_kind))
        for group, tally, weight in zip(groups, tallies, weights.groups):
            for cells, (part, whole) in zip(group.boxes, tally.shares(weight)):
                if not 0.0 < (chance := part / whole) < 1.0:
                    chance = _chance(part, whole)
                for cell in cells:
                    chances[cell] = chance
        return chances


def probabilities(position: Position) -> Odds:
    """Rows of chances, with None for an open cell. Flags are not trusted.

    Raises `InputError` if no layout fits, and its subclass `UndecidedError` past the work budget.
    """
    return Solver().probabilities(position)


def _chance(part: int, whole: int) -> float:
    """The nearest float, except that only certainty may be 0 or 1."""
    chance = part / whole
    if 0.0 < chance < 1.0 or part in (0, whole):
        return chance
    return nextafter(chance, 0.5)


def _impossible_total(mines: int, known: int, interior: int, tallies: list[Tally]) -> InputError:
    least = known + sum(tally.least for tally in tallies)
    most = least + interior + sum(len(tally.layouts) - 1 for tally in tallies)
    if least <= mines <= most:
        return InputError("total-gap", mines=mines)
    return InputError("total-range", least=least, most=most, mines=mines)
