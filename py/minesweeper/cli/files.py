"""Commands that take many files."""

import sys
from collections.abc import Callable, Iterator, Sequence
from io import BytesIO

from ..api.files import Labelled, only, readings_in, readings_of
from ..api.progress_bar import ProgressBar
from ..basics.errors import InputError
from ..formats.reading import Reading
from ..records.link import find_links
from ..rules.game import GameState
from ..rules.record import Record, without_path

# As a file's name, this is standard input or output.
STANDARD = "-"


def for_each_file(
    paths: Sequence[str], handle: Callable[[str, Reading], str], instead_of_sets: str = ""
) -> int:
    """Prints what `handle` makes of each game. A bad file gets one line, and sets the status.

    Each game of a set is handled like a file. But if `instead_of_sets` is given, a set is refused
    with that advice.
    """
    status = 0
    with ProgressBar(len(paths)) as progress:
        for path in paths:
            for label, reading in _readings(path, wants_one=bool(instead_of_sets)):
                try:
                    if isinstance(reading, Exception):
                        raise reading
                    output, complaint = handle(label, reading), str(_doubt(reading) or "")
                except BrokenPipeError:
                    raise
                except (InputError, OSError) as error:
                    output, complaint, status = "", _cause(error, instead_of_sets), 1
                progress.erase()
                if output:
                    print(output, flush=True)
                if complaint:
                    print(f"minesweeper: {label}: {complaint}", file=sys.stderr, flush=True)
            progress.advance()
    return status


def readings_named(path: str) -> Iterator[Labelled]:
    """A link may stand in for the name of a file, and so may `-`."""
    if path == STANDARD:
        yield from readings_in(sys.stdin.buffer, "stdin")
        return
    try:
        yield from readings_of(path)
    except OSError:
        if not find_links(path):
            raise
        yield from readings_in(BytesIO(path.encode(errors="replace")), "link")


def _readings(path: str, wants_one: bool) -> Iterator[tuple[str, Reading | InputError | OSError]]:
    try:
        yield from [only(readings_named(path))] if wants_one else readings_named(path)
    except OSError as error:
        yield path, error


def _cause(error: InputError | OSError, instead_of_sets: str) -> str:
    if isinstance(error, OSError):
        return str(error.strerror)
    return f"{error} {instead_of_sets}" if error.code == "file-set" else str(error)


def _doubt(reading: Reading) -> InputError | None:
    """A warning if a replay's moves do not give the result that its file states."""
    record = reading.content
    if not (reading.stated and isinstance(record, Record)):
        return None
    return reading.doubt(GameState(without_path(record)).board.outcome)
