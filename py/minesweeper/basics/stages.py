"""Long work is a generator, so that the page can run it a slice at a time between frames."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
# Such a generator yields the share of its work that is done, or 0 if it cannot tell. It yields
# None to end the current slice early, so that its next step gets a slice of its own.
Stages = Generator[float | None, None, Result]


def finish(stages: Stages[Result]) -> Result:
    """Runs all the stages at once, and returns their result."""
    try:
        while True:
            next(stages)
    except StopIteration as finished:
        result: Result = finished.value
        return result


def at_share(stages: Stages[Result], share: float) -> Stages[Result]:
    """Runs one small part of a job, and reports the whole job's share in place of its own."""
    try:
        while True:
            next(stages)
            yield share
    except StopIteration as finished:
        result: Result = finished.value
        return result
