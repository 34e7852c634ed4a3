"""Runs a long command as a job, a short slice of time at each call, so the page stays responsive.

The clock decides where the work is cut and when a hurried job gives up, but never an answer.
"""

import sys
from collections.abc import Generator
from time import perf_counter
from typing import TypedDict

from ..basics.errors import UndecidedError
from ..basics.stages import Stages
from . import commands
from .state import Page


class OutOfTimeError(Exception):
    """Ends a hurried job as undecided.

    It is not an `UndecidedError`, because a search may catch that and fall back on a simpler
    method. The answer would then depend on the speed of the machine.
    """


class JobProgress(TypedDict):
    progress: float


class JobResult(TypedDict):
    result: object


def start(page: Page, name: str, given: list[object]) -> int:
    page.last_job += 1
    page.jobs[page.last_job] = _stages(page, name, given)
    return page.last_job


def advance(page: Page, job: int, milliseconds: float) -> JobProgress | JobResult:
    """Runs one slice. The job is forgotten once it has given its result, or has refused."""
    stages, page.slice_began = page.jobs.pop(job), perf_counter()
    deadline = page.slice_began + milliseconds / 1000
    try:
        progress = next(stages)
        while progress is not None and perf_counter() < deadline:
            progress = next(stages)
    except StopIteration as finished:
        return {"result": finished.value}
    except OutOfTimeError:
        raise UndecidedError from None
    page.jobs[job] = stages
    return {"progress": progress or 0}


def drop(page: Page, job: int) -> None:
    del page.jobs[job]


def _stages(page: Page, name: str, given: list[object]) -> Stages[object]:
    modules = len(sys.modules)
    commands.find(name)
    if len(sys.modules) > modules:  # Importing them was work enough for one slice.
        yield None
    answer = commands.run(page, name, given)
    return (yield from answer) if isinstance(answer, Generator) else answer
