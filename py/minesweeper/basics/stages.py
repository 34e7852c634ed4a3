"""Long work is a generator, so that the page can run it a slice at a time between frames."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
# Yields the share of the work that is done, or 0 if that is not known. None ends a slice.
Stages = Generator[float | None, None, Result]


def finish(stages: Stages[Result]) -> Result:
    try:
        while True:
            next(stages)
    except StopIteration as finished:
        result: Result = finished.value
        return result
