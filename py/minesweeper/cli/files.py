"""Commands that take many files."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from ..errors import InputError

MAX_BYTES = 16_000_000


def for_each_file(paths: Sequence[str], handle: Callable[[str, bytes], None]) -> int:
    """A bad file gets one line and does not stop the rest. Returns the exit status."""
    status = 0
    for path in paths:
        try:
            with Path(path).open("rb") as file:
                content = file.read(MAX_BYTES + 1)
            if len(content) > MAX_BYTES:
                raise InputError("file-size", limit=MAX_BYTES // 1_000_000)
            handle(path, content)
        except BrokenPipeError:
            raise
        except (InputError, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            print(f"minesweeper: {path}: {cause}", file=sys.stderr)
            status = 1
    return status
