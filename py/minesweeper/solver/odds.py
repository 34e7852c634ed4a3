"""The solver's way in: from a position to its census, and to each cell's exact chance of a mine."""

from ..basics.errors import InputError
from ..geometry.grid import Grid
from ..rules.position import PlainPosition
from .budget import DEFAULT_WORK, Budget
from .census import Census, Chances, interior_size, take_census
from .count import count
from .frontier import Frontier
from .groups import Group, Shape, split
from .singles import MINE, Settled, contradiction, settle
from .tally import Tally

# The chances, cut into rows.
Odds = list[Chances]

_MOST_REMEMBERED = 2000


class Solver:
    """Remembers the groups that it has counted, so keep one for the positions of a game."""

    def __init__(self, work: int = DEFAULT_WORK) -> None:
        # The most work that one position may take.
        self.work = work
        # For each shape, its tally and the work that it took.
        self._counted: dict[Shape, tuple[Tally | None, int]] = {}
        # The latest position, settled and split. The next is often just one move on from it.
        self._latest: tuple[Settled | None, list[Group]] = None, []

    def budget(self, work: int) -> Budget:
        """Every search that uses this solver gets its budget here, so a subclass can add limits."""
        return Budget(work)

    def census(self, position: PlainPosition) -> Census:
        """Raises `InputError` if no layout fits, and `UndecidedError` past the budget."""
        earlier, groups = self._latest
        settled = settle(position, earlier)
        if not (earlier and earlier.clues is settled.clues):
            groups = split(settled.clues)
        self._latest = settled, groups
        kinds, budget, size = settled.kinds, self.budget(self.work), position.size
        if not (frontier := self.frontier(groups, budget)):
            raise self.contradiction_in(groups, size.grid)
        if not (census := take_census(kinds, frontier, size.mines, budget)):
            raise _impossible_total(kinds, frontier, size.mines)
        return census

    def chances(self, position: PlainPosition) -> Chances:
        return self.census(position).chances()

    def probabilities(self, position: PlainPosition) -> Odds:
        return position.size.grid.rows(self.chances(position))

    def frontier(self, groups: list[Group], budget: Budget) -> Frontier | None:
        """Counts each group. Returns None if the numbers in one contradict each other."""
        tallies = []
        for group in groups:
            if not (tally := self._tally(group.shape, budget)):
                return None
            tallies.append(tally)
        return Frontier(groups, tallies)

    def contradiction_in(self, groups: list[Group], grid: Grid) -> InputError:
        """The refusal once `frontier` has returned None. It names a number of the faulty group."""
        counted = (group for group in groups if group.shape in self._counted)
        at_fault = next(group for group in counted if self._counted[group.shape][0] is None)
        cell, _, _ = at_fault.clues[0]
        return contradiction(grid, cell)

    def _tally(self, shape: Shape, budget: Budget) -> Tally | None:
        if remembered := self._counted.get(shape):
            tally, work = remembered
            # It is charged again, so that what is undecided never depends on what came before.
            budget.spend(work)
            return tally
        if len(self._counted) >= _MOST_REMEMBERED:
            self._counted.clear()
        before = budget.left
        tally = count(shape, budget)
        self._counted[shape] = tally, before - budget.left
        return tally


def probabilities(position: PlainPosition) -> Odds:
    """Rows of chances, with None for an open cell. Flags are not trusted.

    Raises `InputError` if no layout fits, and its subclass `UndecidedError` past the work budget.
    """
    return Solver().probabilities(position)


def _impossible_total(kinds: bytes, frontier: Frontier, mines: int) -> InputError:
    least = kinds.count(MINE) + sum(tally.least for tally in frontier.tallies)
    leeway = sum(len(tally.ways) - 1 for tally in frontier.tallies)
    most = least + leeway + interior_size(kinds, frontier)
    if least <= mines <= most:
        return InputError("total-gap", mines=mines)
    if least == most:
        return InputError("total-exact", needed=least, mines=mines)
    return InputError("total-range", least=least, most=most, mines=mines)
