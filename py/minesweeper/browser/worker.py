"""Long work in the second interpreter. This module is both ends of the conversation.

The page asks for one slice at a time, so several jobs can take turns, and any can be given up.
Functions and their arguments cross as pickles, which only ever come from this same code.
"""

from _pickle import dumps, loads  # `pickle` would add its Python version to the download.
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable
from itertools import count
from typing import Any

from ..basics.errors import InputError, PageError, UndecidedError
from ..basics.stages import Result, Stages
from .browser import Browser, run_slice

_SLICE_SECONDS = 0.05

_numbers = count()
# In the worker: the jobs that are under way, by number.
_jobs: dict[int, Stages[object]] = {}


async def in_worker(
    browser: Browser,
    job: Callable[[], Stages[Result]],
    on_progress: Callable[[float], None] | None = None,
) -> Result:
    """If the worker dies, a new one is asked once more. If none starts, the page does the job."""
    for _ in range(2):
        if not await browser.start_worker():
            return await browser.in_slices(job(), on_progress)
        number = next(_numbers)
        try:
            reply = await browser.call_worker(_packed("start", number, job))
            while reply:
                kind, value = loads(a2b_base64(reply))
                if kind == "result":
                    result: Result = value
                    return result
                if kind == "refusal":
                    code, values = value
                    raise UndecidedError if code == "undecided" else InputError(code, **values)
                if on_progress:
                    on_progress(value)
                reply = await browser.call_worker(_packed("go-on", number, None))
        except GeneratorExit:  # The task has been cancelled.
            browser.call_worker(_packed("drop", number, None))
            raise
    raise PageError("coachFailed")


def answer(message: str) -> str:
    """The worker's one entry."""
    verb, number, job = loads(a2b_base64(message))
    stages = job() if verb == "start" else _jobs.pop(number, None)
    if verb == "drop" or stages is None:
        return ""
    try:
        share = run_slice(stages, _SLICE_SECONDS)
    except StopIteration as end:
        return _packed("result", end.value)
    except InputError as error:
        return _packed("refusal", (error.code, error.values))
    _jobs[number] = stages
    return _packed("progress", share)


def _packed(*parts: Any) -> str:
    return b2a_base64(dumps(parts)).decode()
