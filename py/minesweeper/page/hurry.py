"""A solver for the page's own thread. What it gives up on goes to the worker."""

from time import perf_counter

from ..solver.budget import Budget
from ..solver.odds import Solver
from . import jobs
from .describe import QUICK_WORK

LONGEST_SLICE = 0.032


class HurriedSolver(Solver):
    def __init__(self) -> None:
        super().__init__(QUICK_WORK)

    def budget(self, work: int) -> Budget:
        return _TimedBudget(work)


class _TimedBudget(Budget):
    def spend(self, work: int) -> None:
        if perf_counter() > jobs.commands.slice_began + LONGEST_SLICE:
            raise jobs.OutOfTimeError
        super().spend(work)
