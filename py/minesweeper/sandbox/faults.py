"""A bot's error as its author should see it: with their own lines, and none of ours."""

import traceback
from typing import NamedTuple

from .printing import TooMuchOutput

FILE = "bot.py"
_MOST_CHARACTERS = 4000


class Fault(NamedTuple):
    # The end of a key in the catalogue `bot`.
    kind: str
    detail: str
    line: int | None


def own_fault(error: BaseException) -> Fault:
    """It lets go of the frames' variables first, as those may hold all the memory that there is."""
    traceback.clear_frames(error.__traceback__)
    told = traceback.TracebackException.from_exception(error)
    cause: traceback.TracebackException | None = told
    while cause:
        cause.stack[:] = [frame for frame in cause.stack if frame.filename == FILE]
        cause = cause.__cause__ or cause.__context__
    line = told.stack[-1].lineno if told.stack else None
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line = error.lineno
    if isinstance(error, MemoryError | TooMuchOutput):
        kind = "outOfMemory" if isinstance(error, MemoryError) else "tooMuchOutput"
        return Fault(kind, "".join(told.stack.format()[-3:]), line)
    text, half = "".join(told.format()), _MOST_CHARACTERS // 2
    return Fault("error", text if len(text) < 2 * half else f"{text[:half]} … {text[-half:]}", line)
