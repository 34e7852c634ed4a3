"""Runs coroutines that wait for the browser.

This is the small part of asyncio that the page needs. Importing asyncio would slow its start.
"""

from collections import deque
from collections.abc import Coroutine, Generator
from contextlib import closing
from typing import Any, Generic, TypeVar, cast

Awaited = TypeVar("Awaited")
# The tasks that can go on, in the order in which they will.
Ready = deque["Task[Any]"]


class Future(Generic[Awaited]):
    """A value that comes later. Any number of tasks may await it."""

    def __init__(self) -> None:
        self.is_done = False
        self.waiting: list[Task[Any]] = []
        self._value: Awaited | None = None
        self._error: Exception | None = None

    def finish(self, value: Awaited | None = None, error: Exception | None = None) -> None:
        """Only the first call counts."""
        if not self.is_done:
            self.is_done, self._value, self._error = True, value, error
            for task in self.waiting:
                task.wake()

    def __await__(self) -> Generator["Future[Awaited]", None, Awaited]:
        if not self.is_done:
            yield self
        if self._error:
            raise self._error
        return cast(Awaited, self._value)


class Task(Future[Awaited]):
    """A coroutine under way. If it fails or is cancelled, those who await it get None."""

    def __init__(self, coroutine: Coroutine[Any, None, Awaited], ready: Ready) -> None:
        super().__init__()
        self._coroutine, self._ready, self._is_running = coroutine, ready, False
        self.wake()

    def wake(self) -> None:
        self._ready.append(self)

    def cancel(self) -> None:
        """Stops it where it waits. A task that cancels itself runs on to its next wait."""
        self.finish()
        if not self._is_running:
            self._coroutine.close()

    def step(self) -> None:
        """Runs it to its next wait. An error that it does not handle is raised here."""
        if self.is_done:
            return
        self._is_running = True
        try:
            self._coroutine.send(None).waiting.append(self)
        except StopIteration as end:
            self.finish(end.value)
        except Exception:
            self.finish()
            raise
        finally:
            self._is_running = False
            if self.is_done:
                self._coroutine.close()


class TaskGroup:
    """Tasks that become pointless together, such as all that is worked out about one game."""

    def __init__(self, ready: Ready) -> None:
        self._ready = ready
        self._tasks: list[Task[Any]] = []

    @property
    def is_busy(self) -> bool:
        return not all(task.is_done for task in self._tasks)

    def start(self, coroutine: Coroutine[Any, None, Awaited]) -> Task[Awaited]:
        """It begins before the page is next answered, but not at once."""
        task = Task(coroutine, self._ready)
        self._tasks = [*(other for other in self._tasks if not other.is_done), task]
        return task

    def start_instead(self, coroutine: Coroutine[Any, None, Awaited]) -> Task[Awaited]:
        self.cancel()
        return self.start(coroutine)

    def start_last(self, coroutine: Coroutine[Any, None, Awaited]) -> Task[Awaited]:
        """It begins once the group's other tasks have ended."""
        earlier = self._tasks

        async def in_turn() -> Awaited:
            with closing(coroutine):  # Even if its turn never comes.
                for task in earlier:
                    await task
                return await coroutine

        return self.start(in_turn())

    async def all_done(self) -> None:
        """Waits for the tasks that it has now."""
        for task in self._tasks:
            await task

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()
