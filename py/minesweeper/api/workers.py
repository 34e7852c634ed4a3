"""A process that plays batches of a bot's games, and can be stopped whatever the bot is doing.

loky starts it as a new interpreter on every system. A forked one could inherit a lock that some
thread holds, and one that `multiprocessing` spawns would run the caller's script again.
"""

import os
import pickle
import signal
import sys
from array import array
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from multiprocessing.shared_memory import SharedMemory
from queue import SimpleQueue
from threading import Thread
from typing import Any

from loky.backend import get_context

from ..basics.errors import InputError
from .player import LostGame, Player
from .trial import BotError, Run
from .watch import TICK, GameSoFar, MoveClock

# Numerical libraries would otherwise start a thread for every core in every worker.
_THREAD_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
# Any value turns this on. Ours is one that a worker can tell from the user's own.
_SAFE_PATH, _OURS = "PYTHONSAFEPATH", "minesweeper"


class Worker:
    def __init__(self, run: Run, threads: int) -> None:
        self._run = run
        with _ignoring_working_folder():  # The first one starts a process that tidies up.
            self._memory = SharedMemory(create=True, size=GameSoFar.bytes_for(run.size))
        self._so_far = _game_in(self._memory, run)
        self._clock = MoveClock(self._so_far, run.time_limit)
        self.pipe, far_end = Pipe()
        self._process = get_context("loky").Process(
            target=_serve,
            args=(far_end, self._memory, run, sys.getrecursionlimit()),
            env={name: os.environ.get(name, str(threads)) for name in _THREAD_SETTINGS},
        )
        with far_end, _ignoring_working_folder():
            self._process.start()

    def send(self, message: bytes | range) -> None:
        """First the packed bot, and then batches of seeds."""
        with suppress(OSError):  # If it has died, the next look for an answer says so.
            self.pipe.send(message)

    def loading_fault(self, time_limit: float) -> str | None:
        """Waits until it has unpacked the bot, and tells what went wrong if it could not."""
        clock = MoveClock(self._so_far, time_limit)
        while not clock.is_late():
            status = self._process.exitcode  # Read first, so that no last words are missed.
            try:
                if self.pipe.poll(TICK):
                    fault: str | None = self.pipe.recv()
                    return fault
            except (EOFError, OSError):
                self._process.join(TICK)
            if status is not None:
                return f"the process that loaded it {_manner_of_death(status)}"
        return f"loading it took longer than {time_limit:g} s"

    def answer(self) -> list[LostGame] | Exception | None:
        """What came of its batch, or None if it is still playing."""
        with suppress(EOFError, OSError):
            if self.pipe.poll():
                answer: list[LostGame] | Exception = self.pipe.recv()
                return answer
        if (status := self._process.exitcode) is not None:
            return self._error(f"lost its process, which {_manner_of_death(status)}")
        if self._clock.is_late():
            self._kill()
            return self._error(self._run.lateness)
        return None

    def close(self) -> None:
        self._kill()
        self.pipe.close()
        self._memory.close()
        self._memory.unlink()

    def _error(self, fault: str) -> BotError:
        return BotError.at(self._run.trial.game_after(*self._so_far.seed_and_moves()), fault)

    def _kill(self) -> None:
        if sys.platform == "win32":
            self._process.terminate()
        elif self._process.is_alive():  # A bot could ignore the signal that `terminate` sends.
            os.kill(self._process.pid, signal.SIGKILL)
        self._process.join()


@contextmanager
def _ignoring_working_folder() -> Iterator[None]:
    """A Python that starts meanwhile does not take a random.py there for the standard module."""
    os.environ.setdefault(_SAFE_PATH, _OURS)
    try:
        yield
    finally:
        _restore_path_setting()


def _restore_path_setting() -> None:
    if os.environ.get(_SAFE_PATH) == _OURS:
        del os.environ[_SAFE_PATH]


def _manner_of_death(status: int) -> str:
    if sys.platform != "win32" and status == -signal.SIGKILL:
        return "was killed, perhaps for lack of memory"
    if status < 0:
        return f"has died of signal {-status} ({signal.strsignal(-status)})"
    return f"has died with status {status}"


def _game_in(memory: SharedMemory, run: Run) -> GameSoFar:
    assert memory.buf is not None
    return GameSoFar(memory.buf, run.seeds.start)


def _serve(pipe: Connection, memory: SharedMemory, run: Run, recursion_limit: int) -> None:
    """All that the worker's own process does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Only the caller's process handles Ctrl-C.
    _restore_path_setting()
    sys.setrecursionlimit(recursion_limit)
    if isinstance(sys.stdout, TextIOWrapper):  # What a bot has printed must outlive a kill.
        sys.stdout.reconfigure(line_buffering=True)
    inbox: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(pipe, inbox), daemon=True).start()
    so_far, packed = _game_in(memory, run), inbox.get()
    so_far.begin_turn(run.seeds.start, array("H"))  # So the caller can time the loading.
    try:
        bot = pickle.loads(packed)
    except Exception as error:
        pipe.send(str(error) if isinstance(error, BotError) else repr(error))
        return
    so_far.end_turn()
    pipe.send(None)
    player = Player(bot, run, so_far)
    with suppress(ConnectionError):
        while True:
            try:
                answer: list[LostGame] | Exception = player.play(inbox.get())
            except (BotError, InputError) as error:
                answer = error
            print(end="", flush=True)
            pipe.send(answer)


def _listen(pipe: Connection, inbox: "SimpleQueue[Any]") -> None:
    """Ends the process when the caller's has gone, even if the bot is in an endless loop."""
    with suppress(EOFError, OSError):
        while True:
            inbox.put(pipe.recv())
    os._exit(1)
