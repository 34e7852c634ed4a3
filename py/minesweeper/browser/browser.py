"""One tab: its requests, its small stores, its clocks and its tasks."""

from collections import deque
from collections.abc import Callable
from random import Random
from time import perf_counter

from ..basics.days import Clock, day_of
from ..basics.stages import Result, Stages
from .requests import Requests
from .storage import Storage, TextStore
from .tasks import Ready, TaskGroup

# In seconds. The first is longer, so that most work is done within the event that asks for it.
_FIRST_SLICE, _SLICE = 0.016, 0.012


class Browser(Requests):
    def __init__(self, local: TextStore, session: TextStore, seed: str) -> None:
        super().__init__()
        self.local, self.session, self.random = Storage(local), Storage(session), Random(int(seed))
        # Every call from the page sets these two. `now` is in milliseconds, and never goes back.
        self.now = 0.0
        self.clock: Clock = (0, 0)
        self.ready: Ready = deque()
        # For what is never cancelled.
        self.start = self.task_group().start
        self._claims: set[str] = set()

    @property
    def today(self) -> str:
        return str(day_of(*self.clock))

    def task_group(self) -> TaskGroup:
        return TaskGroup(self.ready)

    def next_order(self) -> int:
        """The moment or, if the clock has been set back, one more than the last answer."""
        latest = self.local.read("latest-order")
        order = max(self.clock[0], latest + 1 if type(latest) is int else 0)
        self.local.write("latest-order", order)
        return order

    async def claim(self, name: str) -> bool:
        """False if some tab has it, even this one. The task that asks must not be cancelled."""
        if name in self._claims:
            return False
        self._claims.add(name)
        if not (is_ours := await self.lock(name)):
            self._claims.discard(name)
        return is_ours

    def release(self, name: str) -> None:
        self._claims.discard(name)
        self.unlock(name)

    async def in_slices(
        self, stages: Stages[Result], on_progress: Callable[[float], None] | None = None
    ) -> Result:
        """Does long work between frames, so that the page keeps answering."""
        seconds = _FIRST_SLICE
        try:
            while True:
                share, seconds = run_slice(stages, seconds), _SLICE
                if on_progress:
                    on_progress(share)
                await self.next_task()
        except StopIteration as end:
            result: Result = end.value
            return result


def run_slice(stages: Stages[object], seconds: float) -> float:
    """Gives the share of the work that is done. At the end, `StopIteration` has the result."""
    deadline = perf_counter() + seconds
    while (share := next(stages)) is not None and perf_counter() < deadline:
        pass
    return share or 0
