"""Spreads a bot's games over several workers."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from math import inf
from multiprocessing.connection import wait

from loky import cpu_count

from .pickling import pack
from .player import LostGame
from .trial import Bot, Run, UnsendableError
from .watch import TICK
from .workers import Worker

# All the workers' pipes are waited on at once, and Windows can wait on only 63 things.
_MOST_JOBS_ON_WINDOWS = 60


def play_in_workers(bot: Bot, run: Run, jobs: int | None) -> Iterator[tuple[range, list[LostGame]]]:
    """Raises `UnsendableError` before any game is played, if the bot cannot be copied to them."""
    try:
        packed = pack(bot)
    except Exception as error:
        raise UnsendableError(repr(error)) from None
    yield from play_packed(packed, run, jobs)


def play_packed(
    packed: bytes, run: Run, jobs: int | None, loading_limit: float = inf
) -> Iterator[tuple[range, list[LostGame]]]:
    """Raises `UnsendableError` if a worker cannot unpack the bot within so many seconds."""
    cores = cpu_count()  # It heeds a container's limit.
    jobs = min(jobs or cores, len(run.seeds))
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    with ExitStack() as stack:
        threads = max(1, cores // jobs)
        workers = [stack.enter_context(closing(Worker(run, threads))) for _ in range(jobs)]
        for worker in workers:
            worker.send(packed)
        for worker in workers:
            if fault := worker.loading_fault(loading_limit):
                raise UnsendableError(fault)
        yield from _in_order(workers, run.batches(jobs), run.seeds.start)


def _in_order(
    idle: list[Worker], batches: Iterator[range], seed: int
) -> Iterator[tuple[range, list[LostGame]]]:
    """Hands out the batches, and yields their results in order from `seed` on.

    So the error that is raised is that of the lowest seed, whichever worker is quickest.
    """
    busy: dict[Worker, range] = {}
    # Finished batches, by their first seed. Each waits here until all earlier ones are yielded.
    done: dict[int, tuple[range, list[LostGame] | Exception]] = {}
    while True:
        while idle and (batch := next(batches, None)):
            idle[-1].send(batch)
            busy[idle.pop()] = batch
        while seed in done:
            batch, answer = done.pop(seed)
            if isinstance(answer, Exception):
                raise answer
            yield batch, answer
            seed = batch.stop
        if not busy:
            return
        wait([worker.pipe for worker in busy], TICK)
        for worker, batch in list(busy.items()):
            if (found := worker.answer()) is not None:
                done[batch.start] = batch, found
                del busy[worker]
                idle.append(worker)
                if isinstance(found, Exception):  # Only the earlier batches matter now.
                    batches = iter(())
