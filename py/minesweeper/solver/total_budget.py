"""A total budget limits a whole job, such as a review, on top of the budget of each search."""

from .budget import Budget
from .odds import Solver


class BudgetedSolver(Solver):
    """Answers as the given solver would, until its searches together have spent `work`."""

    def __init__(self, solver: Solver, work: int) -> None:
        super().__init__(solver.work)
        self._counted = solver._counted
        self._solver = solver
        self.total_budget = Budget(work)

    def budget(self, work: int) -> Budget:
        return _DoubleBudget(self._solver.budget(work), self.total_budget)


class _DoubleBudget(Budget):
    """Charges both one search's own budget and the total. Either can run out."""

    def __init__(self, own: Budget, total: Budget) -> None:
        super().__init__(own.left)
        self._own, self._total = own, total

    def spend(self, work: int) -> None:
        self.left -= work
        self._total.spend(work)
        self._own.spend(work)
