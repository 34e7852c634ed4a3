"""Fair boards, where luck plays no part: the mines move to suit what could be known.

If some cell is provably safe, a move that could hit a mine does. If none is, a move that could be
safe is. The cells of a chord are judged together, and flags have no say.

Every number that has been shown stays true, so a game's last layout replays all of it.
"""

from bisect import bisect_right
from contextlib import suppress
from itertools import accumulate
from random import Random

from ..basics.errors import InputError, UndecidedError
from ..geometry.grid import members
from ..geometry.layout import Layout
from ..geometry.scatter import below
from ..rules.position import PlainPosition
from ..solver.budget import DEFAULT_WORK
from ..solver.census import Census
from ..solver.nearby import WHOLE_SPAN, certain_nearby
from ..solver.odds import Solver
from ..solver.total_budget import BudgetedSolver

# All the work for one move. A page does it within the click, and so is given far less.
MOVE_WORK, QUICK_MOVE_WORK = 3 * DEFAULT_WORK, 400_000
_WINDOW_WORK = 30_000
_NO_MINE = ord(".")
_FINENESS = 1 << 53


class Arbiter:
    def __init__(self, seed: int, is_quick: bool) -> None:
        # The deal has used the seed itself, and the same numbers again would favour its layout.
        self._random = Random((2 * abs(seed) + 1) << 64)
        self._solver, self._work = Solver(), QUICK_MOVE_WORK if is_quick else MOVE_WORK
        # A cell that is proved safe stays so, and most moves need no count of their own.
        self._safe: set[int] = set()

    def layout_for(self, position: PlainPosition, layout: Layout, targets: int) -> Layout | None:
        """The layout in which to open these cells. None if that is past the budget."""
        cells = members(targets)
        if not targets & layout.mines and self._are_plainly_safe(position, cells):
            return layout
        try:
            mines = self._mines_for(position, layout, targets)
        except UndecidedError:
            return layout if self._are_safe_nearby(position, cells) else None
        return layout if mines is None else Layout(layout.grid, mines)

    def _are_plainly_safe(self, position: PlainPosition, cells: list[int]) -> bool:
        is_large = position.size.grid.span > WHOLE_SPAN
        return self._safe.issuperset(cells) or (is_large and self._are_safe_nearby(position, cells))

    def _are_safe_nearby(self, position: PlainPosition, cells: list[int]) -> bool:
        with suppress(UndecidedError):
            certain = certain_nearby(position, cells[0], BudgetedSolver(self._solver, _WINDOW_WORK))
            self._safe.update(cell for cell, is_mine in certain.items() if not is_mine)
        return self._safe.issuperset(cells)

    def _mines_for(self, position: PlainPosition, layout: Layout, targets: int) -> int | None:
        """New mines, drawn evenly from all that give the move its due. None if these already do."""
        solver = BudgetedSolver(self._solver, self._work)
        self._safe = set(solver.census(position).safe())
        doubtful = [cell for cell in members(targets) if cell not in self._safe]
        hits_mine, deserves_mine = bool(targets & layout.mines), bool(self._safe)
        if not doubtful or hits_mine == deserves_mine:
            return None
        if deserves_mine:
            return self._with_mine_among(position, doubtful, solver)
        census = _census(position, doubtful, [], solver)
        return census.sample(self._random) if census else None

    def _with_mine_among(self, position: PlainPosition, cells: list[int], solver: Solver) -> int:
        """Each such layout has a first mine among the cells, so that one is drawn first."""
        cases = {
            cell: census
            for index, cell in enumerate(cells)
            if (census := _census(position, cells[:index], [cell], solver))
        }
        censuses = list(cases.values())
        shares = list(accumulate(census.share_of(censuses[0]) for census in censuses))
        index = bisect_right(shares, shares[-1] * below(self._random, _FINENESS) / _FINENESS)
        cell, census = list(cases.items())[min(index, len(cases) - 1)]
        return census.sample(self._random) | (1 << cell)


def is_within_quick_budget(position: PlainPosition, solver: Solver) -> bool:
    """Whether a page can be trusted to judge a guess here, which takes two counts."""
    try:
        BudgetedSolver(solver, QUICK_MOVE_WORK // 3).census(position)
    except UndecidedError:
        return False
    return True


def _census(
    position: PlainPosition, safe: list[int], mines: list[int], solver: Solver
) -> Census | None:
    """Of the layouts in which these cells are so, if there are any. Those mines are left out."""
    try:
        return solver.census(position.with_signs(dict.fromkeys(safe, _NO_MINE)).with_mines(mines))
    except UndecidedError:
        raise
    except InputError:
        return None
