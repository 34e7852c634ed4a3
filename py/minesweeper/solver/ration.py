"""A ration is a budget for a whole job, such as a review, on top of the budget of each search."""

from .budget import Budget
from .odds import Solver


class RationedSolver(Solver):
    """Answers as the given solver would, until all its searches together have spent the ration."""

    def __init__(self, solver: Solver, work: int) -> None:
        super().__init__(solver.work)
        self._counted = solver._counted
        self._solver = solver
        self.ration = Budget(work)

    def budget(self, work: int) -> Budget:
        return _RationedBudget(self._solver.budget(work), self.ration)


class _RationedBudget(Budget):
    """Charges both one search's own budget and the ration. Either can run out."""

    def __init__(self, own: Budget, ration: Budget) -> None:
        super().__init__(own.left)
        self._own, self._ration = own, ration

    def spend(self, work: int) -> None:
        self.left -= work
        self._ration.spend(work)
        self._own.spend(work)
