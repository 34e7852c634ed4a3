"""A progress bar on standard error, for a person who has been waiting a while."""

import sys
from time import monotonic
from typing import Self

_PATIENCE = 0.5
_REFRESH = 0.1
_WIDTH = 30


class ProgressBar:
    def __init__(self, total: int, is_wanted: bool = True) -> None:
        # A notebook is no terminal, but it too can draw over a line.
        self._is_shown = is_wanted and (sys.stderr.isatty() or "ipykernel" in sys.modules)
        self._total = total
        self._done = 0
        self._due = monotonic() + _PATIENCE
        self._drawn = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.erase()

    def advance(self, count: int = 1) -> None:
        self._done += count
        if self._is_shown and monotonic() > self._due:
            self._due = monotonic() + _REFRESH
            bar = "#" * (_WIDTH * self._done // self._total)
            self._drawn = sys.stderr.write(f"\r[{bar:{_WIDTH}}] {self._done} of {self._total}")
            sys.stderr.flush()

    def erase(self) -> None:
        if self._drawn:
            print("\r" + " " * self._drawn, end="\r", file=sys.stderr, flush=True)
            self._due = 0
        self._drawn = 0
