"""A budget for a whole job, such as a review, on top of the one for each position."""

from .budget import Budget
from .odds import Solver


class RationedSolver(Solver):
    """Works as another solver does, until all its searches together have spent the ration."""

    def __init__(self, solver: Solver, steps: int) -> None:
        super().__init__(solver.steps)
        self._counted = solver._counted
        self._solver = solver
        self.ration = Budget(steps)

    def budget(self, steps: int) -> Budget:
        return _Share(self._solver.budget(steps), self.ration)


class _Share(Budget):
    def __init__(self, own: Budget, ration: Budget) -> None:
        super().__init__(own.left)
        self._own, self._ration = own, ration

    def spend(self, steps: int) -> None:
        self.left -= steps
        self._ration.spend(steps)
        self._own.spend(steps)
