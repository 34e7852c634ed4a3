"""Spreads a bot's games over several processes."""

import multiprocessing
import pickle
import signal
import sys
import warnings
from array import array
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from .trial import Bot, BotError, Trial, play

# A batch of seeds, and the seed and the moves of each game in it that was lost.
Played = tuple[range, list[tuple[int, "array[int]"]]]

# A pool waits on all its workers and a few pipes at once, and Windows can wait on only 63 things.
_MOST_JOBS_ON_WINDOWS = 60
_MOST_GAMES_A_BATCH = 25

# In a worker's process, what it plays.
_task: tuple[Bot, Trial]


def play_batches(bot: Bot, trial: Trial, seeds: range, jobs: int) -> Generator[Played, None, None]:
    """The batches come in order, so the first error is that of the lowest seed on any machine."""
    jobs = min(jobs, len(seeds), _MOST_JOBS_ON_WINDOWS if sys.platform == "win32" else jobs)
    size = max(1, min(_MOST_GAMES_A_BATCH, len(seeds) // (8 * jobs)))
    batches = (seeds[first : first + size] for first in range(0, len(seeds), size))
    # A forked worker inherits the bot, so a lambda or a notebook's function will do. Forking is not
    # safe on macOS, and Windows cannot.
    method = "fork" if sys.platform == "linux" else "spawn"
    if jobs > 1 and method == "spawn" and not _can_be_sent(bot):
        warnings.warn(
            "This bot plays on one core. To use more here, define it at the top of a module.",
            stacklevel=4,
        )
        jobs = 1
    if jobs == 1:
        return ((batch, play(bot, trial, batch)) for batch in batches)
    return _in_processes(bot, trial, batches, jobs, method)


def _can_be_sent(bot: Bot) -> bool:
    """A new process must find the bot by its module and name, and a notebook is no module."""
    try:
        sent = pickle.dumps(bot)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return b"__main__" not in sent or hasattr(sys.modules["__main__"], "__file__")


def _in_processes(
    bot: Bot, trial: Trial, batches: Iterator[range], jobs: int, method: str
) -> Generator[Played, None, None]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context(method), _take_task, (bot, trial))
    # Only a few batches wait at a time, so a run of any length starts at once.
    waiting: deque[Future[Played]] = deque()
    try:
        for batch in batches:
            waiting.append(pool.submit(_play_batch, batch))
            if len(waiting) > 8 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenProcessPool:
        guard = ' A script must call evaluate under `if __name__ == "__main__":`.'
        message = "A process that ran the bot has died. With jobs=1 it runs in this one."
        raise BotError(message + guard * (method == "spawn")) from None
    finally:
        # After an error or Ctrl-C the pool would wait for the games under way, which may never end.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


def _take_task(bot: Bot, trial: Trial) -> None:
    global _task
    _task = bot, trial
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Only the first process handles Ctrl-C.


def _play_batch(seeds: range) -> Played:
    return seeds, play(*_task, seeds)
