"""Passes on what a bot prints, at once, so that it shows even if the bot then hangs."""

from collections.abc import Callable
from io import TextIOBase

# A bot that prints more than this for one move is taken to be in an endless loop.
_MOST_CHARACTERS, _MOST_WRITES = 200_000, 20_000
# Only so many lines go at once. The rest wait for the next report, so as not to swamp the page.
_PROMPT_LINES = 100


class TooMuchOutput(BaseException):
    """It is no `Exception`, so that the bot will not catch it."""


class Printer(TextIOBase):
    def __init__(self, send: Callable[[str], object]) -> None:
        self._send, self._unsent = send, list[str]()
        self._characters = self._writes = self._sent = 0
        self.is_muted = False

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() takes text, not {type(text).__name__}")
        self._characters += len(text)
        self._writes += 1
        if self._characters > _MOST_CHARACTERS or self._writes > _MOST_WRITES:
            raise TooMuchOutput
        if not self.is_muted:
            self._unsent.append(text)
            if "\n" in text:
                self.flush()
        return len(text)

    def flush(self) -> None:
        if self._unsent and self._sent < _PROMPT_LINES:
            self._sent += 1
            self._send("".join(self._unsent))
            self._unsent.clear()

    def begin_turn(self) -> None:
        self._characters = self._writes = 0

    def end_report(self) -> None:
        self._sent = 0
        self.flush()
        self.begin_turn()
