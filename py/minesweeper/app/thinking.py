"""Puts a question to the solver: on the page if that proves quick, and else in the worker."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from time import perf_counter
from typing import Concatenate, ParamSpec

from ..basics.errors import InputError, UndecidedError
from ..basics.stages import Result, Stages
from ..browser.browser import Browser
from ..geometry.size import Size
from ..messages import Phrase, phrase
from ..solver.budget import Budget
from ..solver.odds import Solver

Given = ParamSpec("Given")

# A budget that never keeps the page's thread for long. The worker can spend the full one.
QUICK_WORK = 80_000
# In seconds. On a slow machine even that budget may take too long.
LONGEST_STAGE = 0.032
# A board with more cells goes straight to the worker.
_MOST_QUICK_CELLS = 1000
# Reviewing a larger game unasked would keep the processor busy for seconds.
MOST_REVIEWED_CELLS = 5000


class _OutOfTimeError(Exception):
    """It is not an `UndecidedError`, because a search may catch that and use a simpler method.

    The answer would then depend on the speed of the machine.
    """


class QuickSolver(Solver):
    def __init__(self) -> None:
        super().__init__(QUICK_WORK)
        self.deadline = 0.0

    def budget(self, work: int) -> Budget:
        return _TimedBudget(work, self)


class _TimedBudget(Budget):
    def __init__(self, work: int, solver: QuickSolver) -> None:
        super().__init__(work)
        self._solver = solver

    def spend(self, work: int) -> None:
        if perf_counter() > self._solver.deadline:
            raise _OutOfTimeError
        super().spend(work)


# A solver remembers what it has counted, so each interpreter keeps its own.
_quick_solver, _full_solver = cache(QuickSolver), cache(Solver)


async def think(
    browser: Browser,
    size: Size,
    question: Callable[Concatenate[Solver, Given], Stages[Result]],
    *given: Given.args,
    **named: Given.kwargs,
) -> Result:
    """Any failure is an `InputError`, for which `excuse` has the words."""
    if size.grid.span <= _MOST_QUICK_CELLS:
        with suppress(UndecidedError, _OutOfTimeError):
            return await browser.in_slices(_timed(question(_quick_solver(), *given, **named)))
    from ..browser.worker import in_worker  # The page starts without it.

    return await in_worker(browser, partial(_with_full_solver, question, *given, **named))


def excuse(error: InputError) -> Phrase:
    return phrase("undecided") if isinstance(error, UndecidedError) else error.as_phrase()


def _timed(stages: Stages[Result]) -> Stages[Result]:
    try:
        while True:
            _quick_solver().deadline = perf_counter() + LONGEST_STAGE
            yield next(stages)
    except StopIteration as end:
        result: Result = end.value
        return result


def _with_full_solver(
    question: Callable[..., Stages[Result]], *given: object, **named: object
) -> Stages[Result]:
    return question(_full_solver(), *given, **named)
