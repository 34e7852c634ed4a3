"""Runs commands a slice of time at a call. The clock decides only where work is cut."""

import sys
from collections.abc import Generator
from itertools import count
from time import perf_counter

from ..basics.errors import UndecidedError
from ..basics.stages import Stages
from .describe import Json
from .registry import command


class OutOfTimeError(Exception):
    """Ends a job as undecided. No search catches it to settle for less, so answers never vary."""


class Jobs:
    def __init__(self) -> None:
        self._running: dict[int, Stages[object]] = {}
        self._numbers = count()
        self.slice_began = 0.0

    def start(self, name: str, *arguments: object) -> int:
        self._running[job := next(self._numbers)] = _stages(name, arguments)
        return job

    def advance(self, job: int, milliseconds: float) -> Json:
        """Answers with the `progress`, or at last the `result`. A refusal ends the job too."""
        stages, self.slice_began = self._running.pop(job), perf_counter()
        deadline = self.slice_began + milliseconds / 1000
        try:
            progress = next(stages)
            while progress is not None and perf_counter() < deadline:
                progress = next(stages)
        except StopIteration as finished:
            return {"result": finished.value}
        except OutOfTimeError:
            raise UndecidedError from None
        self._running[job] = stages
        return {"progress": progress or 0}

    def drop(self, job: int) -> None:
        del self._running[job]


def _stages(name: str, arguments: tuple[object, ...]) -> Stages[object]:
    modules, run = len(sys.modules), command(name)
    if len(sys.modules) > modules:  # Importing them was work enough for one slice.
        yield None
    answer = run(*arguments)
    return (yield from answer) if isinstance(answer, Generator) else answer


commands = Jobs()
