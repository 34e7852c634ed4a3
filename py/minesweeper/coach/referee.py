"""Judges the moves of one game in turn, within one budget for them all."""

from contextlib import suppress

from ..basics.errors import UndecidedError
from ..geometry.grid import members
from ..rules.game import Move
from ..rules.position import PlainPosition
from ..solver.census import Chances
from ..solver.nearby import WHOLE_SPAN, WINDOW_WORK, certain_nearby
from ..solver.odds import Solver
from ..solver.total_budget import BudgetedSolver
from .verdict import UNDECIDED, Verdict, judge, with_best_guess

# Windows, whole counts and best guesses have separate budgets, so one cannot starve the rest.
WINDOWS_WORK = 6_000_000
COUNTS_WORK = 15_000_000
GUESSES_WORK = 5_000_000


class Referee:
    """Remembers proved cells, which stay proved, so most moves need no count of their own."""

    def __init__(self, solver: Solver) -> None:
        self._windows = BudgetedSolver(solver, WINDOWS_WORK)
        self._counts = BudgetedSolver(solver, COUNTS_WORK)
        self._guesses = BudgetedSolver(solver, GUESSES_WORK)
        # For each proved cell, whether it is a mine.
        self._proved: dict[int, bool] = {}
        # The chances stay true until the next cell is opened, since flags do not affect them.
        self._chances: Chances | None = None

    def judge(self, position: PlainPosition, move: Move) -> Verdict:
        try:
            return self._judge(position, move)
        except UndecidedError:
            return UNDECIDED._replace(ruling=move.ruling)
        finally:
            self._chances = None

    def is_safe(self, position: PlainPosition, cell: int) -> bool:
        """Whether the position proves the cell safe, as far as the budget can tell."""
        with suppress(UndecidedError):
            if cell not in self._proved:
                self._look_round(position, cell)
            if cell not in self._proved:
                self._count(position)
        return self._proved.get(cell) is False

    def _judge(self, position: PlainPosition, move: Move) -> Verdict:
        targets = members(move.targets)
        if not self._are_proved_safe(targets):
            self._look_round(position, move.cell)
        if self._are_proved_safe(targets):
            return Verdict("safe", ruling=move.ruling)
        chances = self._count(position)
        verdict = judge(position, chances, move, self._counts)
        budget = self._guesses.total_budget
        with suppress(UndecidedError):
            budget.spend(position.size.grid.span)
            advised = with_best_guess(verdict, position, chances, move, self._guesses)
            # A search that the total budget has cut short would not give the best guess.
            verdict = advised if budget.left >= 0 else verdict
        return verdict

    def _are_proved_safe(self, cells: list[int]) -> bool:
        return {*map(self._proved.get, cells)} == {False}

    def _look_round(self, position: PlainPosition, cell: int) -> None:
        if position.size.grid.span > WHOLE_SPAN and self._chances is None:
            with suppress(UndecidedError):
                self._windows.total_budget.spend(WINDOW_WORK)
                self._proved |= certain_nearby(position, cell, self._windows)

    def _count(self, position: PlainPosition) -> Chances:
        if self._chances is None:
            self._counts.total_budget.spend(position.size.grid.span)
            census = self._counts.census(position)
            self._chances, self._proved = census.chances(), census.certain()
        return self._chances
