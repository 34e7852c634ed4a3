"""A solver for the page's own thread. What it gives up on goes to the worker."""

from time import perf_counter

from ..solver.budget import Budget
from ..solver.odds import Solver
from . import jobs
from .describe import QUICK_STEPS

LONGEST_SLICE = 0.032


class HurriedSolver(Solver):
    def __init__(self) -> None:
        super().__init__(QUICK_STEPS)

    def budget(self, steps: int) -> Budget:
        return _TimedBudget(steps)


class _TimedBudget(Budget):
    def spend(self, steps: int) -> None:
        if perf_counter() > jobs.commands.slice_began + LONGEST_SLICE:
            raise jobs.OutOfTimeError
        super().spend(steps)
