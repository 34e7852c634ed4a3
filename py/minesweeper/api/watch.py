"""Keeps watch on a bot from outside its code, since that may never return."""

import _thread
import signal
import sys
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from struct import Struct
from threading import Event, Thread, current_thread, main_thread
from time import monotonic

from ..geometry.size import Size

# Seconds between two looks at a bot.
TICK = 0.05
# A longer gap between looks means that the computer slept, or that the run was suspended.
_LONGEST_GAP = 1.0
# The memory begins with the turn's number, how many games of the run came before this one, and the
# length in bytes of the moves, which follow.
_HEAD, _TURN = Struct("QQQ"), Struct("Q")


class GameSoFar:
    """A bot's game so far. In shared memory, it can be read after the bot's process has died."""

    def __init__(self, memory: bytearray | memoryview, first_seed: int) -> None:
        self._memory, self._first_seed = memory, first_seed
        self._turns = 0

    @staticmethod
    def bytes_for(size: Size) -> int:
        return _HEAD.size + array("H").itemsize * size.width * size.height

    def begin_turn(self, seed: int, moves: "array[int]") -> None:
        self._turns += 1
        made = moves.tobytes()
        self._memory[_HEAD.size : _HEAD.size + len(made)] = made
        _HEAD.pack_into(self._memory, 0, self._turns, seed - self._first_seed, len(made))

    def end_turn(self) -> None:
        _TURN.pack_into(self._memory, 0, 0)

    @property
    def turn(self) -> int:
        """A new number each time that the bot is asked for a move, and 0 in between."""
        return int(_TURN.unpack_from(self._memory)[0])

    def seed_and_moves(self) -> tuple[int, "array[int]"]:
        _, earlier_games, length = _HEAD.unpack_from(self._memory)
        made = bytes(self._memory[_HEAD.size : _HEAD.size + length])
        return self._first_seed + earlier_games, array("H", made)


class MoveClock:
    """Times a bot's turn by looking at it now and then, which costs the bot nothing."""

    def __init__(self, so_far: GameSoFar, limit: float) -> None:
        self._so_far, self._limit = so_far, limit
        self._turn, self._spent, self._looked = 0, 0.0, monotonic()

    def is_late(self) -> bool:
        turn, now = self._so_far.turn, monotonic()
        gap = min(now - self._looked, _LONGEST_GAP)
        self._spent = self._spent + gap if turn and turn == self._turn else 0.0
        self._turn, self._looked = turn, now
        return self._spent > self._limit

    def restart(self) -> None:
        self._turn = 0


class TimeIsUp(BaseException):
    """Raised inside a late bot. It is no `Exception`, so that the bot will not catch it."""


if sys.platform == "win32":
    _SIGNAL = signal.SIGBREAK

    def _signal_main_thread() -> None:
        _thread.interrupt_main(_SIGNAL)

else:
    _SIGNAL = signal.SIGURG  # SIGALRM would be the usual choice, but the caller may be using it.

    def _signal_main_thread() -> None:
        """A real signal also wakes a bot that is asleep, or waiting for a lock."""
        signal.pthread_kill(main_thread().ident or 0, _SIGNAL)


@contextmanager
def interrupting_when_late(so_far: GameSoFar, limit: float) -> Iterator[None]:
    """For a bot in this process. Python can interrupt only its main thread."""
    if limit == inf or current_thread() is not main_thread():
        yield
        return
    clock, is_over = MoveClock(so_far, limit), Event()

    def watch() -> None:
        while not is_over.wait(TICK):
            if clock.is_late():
                _signal_main_thread()

    def interrupt(*_: object) -> None:
        if _is_debugged():
            clock.restart()
        elif clock.is_late():  # The bot may have answered while the signal was on its way.
            raise TimeIsUp

    watcher = Thread(target=watch, daemon=True)
    watcher.start()
    callers_handler = signal.signal(_SIGNAL, interrupt)
    try:
        yield
    finally:
        is_over.set()
        watcher.join()
        signal.signal(_SIGNAL, callers_handler or signal.SIG_DFL)


def _is_debugged() -> bool:
    monitoring = getattr(sys, "monitoring", None)  # Debuggers may use this from Python 3.12.
    return bool(sys.gettrace() or (monitoring and monitoring.get_tool(monitoring.DEBUGGER_ID)))
