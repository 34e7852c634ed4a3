"""Commands that take many files."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from .. import formats
from ..errors import InputError
from ..formats.reading import Reading
from .progress import Progress


def read_file(path: str) -> Reading:
    with Path(path).open("rb") as file:
        return formats.read(Path(path).name, file.read(formats.MAX_BYTES + 1))


def for_each_file(paths: Sequence[str], handle: Callable[[str, Reading], str]) -> int:
    """Prints what comes of each. A bad file gets one line, and the exit status reports it."""
    status = 0
    with Progress(len(paths)) as progress:
        for path in paths:
            try:
                output, stream = handle(path, read_file(path)), sys.stdout
            except (InputError, OSError) as error:
                cause = error.strerror if isinstance(error, OSError) else error
                output, stream, status = f"minesweeper: {path}: {cause}", sys.stderr, 1
            progress.erase()
            if output:
                print(output, file=stream, flush=True)
            progress.advance()
    return status
