"""A solver for the page's own thread. What it gives up on goes to the worker."""

from time import perf_counter

from ..solver.budget import Budget
from ..solver.odds import Solver
from .jobs import OutOfTimeError
from .state import Page

# A budget that never keeps the page's thread for long. The worker can spend the full one.
QUICK_WORK = 80_000
# In seconds. On a slow machine even that budget may take too long.
LONGEST_SLICE = 0.032


class HurriedSolver(Solver):
    def __init__(self, page: Page) -> None:
        super().__init__(QUICK_WORK)
        self._page = page

    def budget(self, work: int) -> Budget:
        return _TimedBudget(work, self._page)


class _TimedBudget(Budget):
    def __init__(self, work: int, page: Page) -> None:
        super().__init__(work)
        self._page = page

    def spend(self, work: int) -> None:
        if perf_counter() > self._page.slice_began + LONGEST_SLICE:
            raise OutOfTimeError
        super().spend(work)


def solver_for(page: Page, hurried: bool) -> Solver:
    if hurried not in page.solvers:
        page.solvers[hurried] = HurriedSolver(page) if hurried else Solver()
    return page.solvers[hurried]
