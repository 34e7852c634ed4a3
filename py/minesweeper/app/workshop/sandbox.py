"""The page's end of the conversation with `sandbox/runner.py`.

The student's code can make the sandbox say anything, so nothing that it says is trusted.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypedDict

from ...basics.errors import PageError
from ...bot.time_limit import SECONDS_A_MOVE
from ...browser.browser import Browser
from ...browser.tasks import Future
from ...records.codec import DAMAGE

_FAULTS = ("error", "badMove", "noFunction", "noReturn", "outOfMemory", "tooMuchOutput")


class SandboxRequests:
    """What only the editor asks of the browser. The build makes the page's types from this."""

    def __init__(self, browser: Browser) -> None:
        self._ask = browser.ask

    def describe_site(self) -> Future["SiteFacts"]:
        return self._ask("describe_site")

    def open_sandbox(self) -> Future[bool]:
        """Closes any that is open. Answers whether the new one has started."""
        return self._ask("open_sandbox")

    def tell_sandbox(self, message: str) -> Future[None]:
        return self._ask("tell_sandbox", message)

    def hear_sandbox(self) -> Future[str | None]:
        """Its next message, or None if it has died or been closed."""
        return self._ask("hear_sandbox")

    def close_sandbox(self) -> Future[None]:
        return self._ask("close_sandbox")


class SiteFacts(TypedDict):
    # By level and then by name, the games that our own bots won when the site was built.
    rivals: dict[str, dict[str, int]]
    # The wheel's name, or None if this site has none.
    wheel: str | None


class BotFault(PageError):
    def __init__(
        self, kind: str, detail: str = "", line: object = None, seed: object = None
    ) -> None:
        super().__init__(f"botFault.{kind}", seconds=SECONDS_A_MOVE)
        self.detail = detail
        self.line, self.seed = (one if type(one) is int else None for one in (line, seed))


class Sandbox:
    def __init__(self, browser: Browser, on_print: Callable[[str], None]) -> None:
        self._browser, self._requests, self._on_print = browser, SandboxRequests(browser), on_print
        self._opening: Future[bool] | None = None
        # Whether the bot has the floor, and whether the solver has been taken away for good.
        self._is_busy = self._lacks_solver = False
        self._has_run = False

    def open(self) -> None:
        """A new one, ahead of its use, since it takes a few seconds to start."""
        self._opening = self._requests.open_sandbox()
        self._is_busy = self._lacks_solver = self._has_run = False

    def close(self) -> None:
        self._opening, self._is_busy = None, False
        self._requests.close_sandbox()

    def interrupt(self) -> None:
        """Nothing can ask a busy bot to stop, so its sandbox is replaced."""
        if self._is_busy:
            self.open()

    def renew(self) -> None:
        """For other code, which must not meet what the last has left behind."""
        if self._has_run and self._opening:
            self.open()

    async def get_ready(self, has_solver: bool) -> None:
        if not self._opening or (has_solver and self._lacks_solver):
            self.open()
        assert self._opening
        if not await self._opening:
            self._opening = None
            raise BotFault("notStarted")
        self._lacks_solver = not has_solver

    async def ask(self, *message: object) -> list[Any]:
        """Gives the values of the report. Raises `BotFault` in place of any other end."""
        is_late = False

        async def watch() -> None:
            nonlocal is_late
            # A machine that sleeps meanwhile loses only one second.
            for _ in range(SECONDS_A_MOVE):
                await self._browser.sleep(1000)
            is_late = True
            self._requests.close_sandbox()

        self._is_busy = self._has_run = True
        self._requests.tell_sandbox(json.dumps(message))
        watcher = self._browser.start(watch())
        try:
            while (report := _read(await self._requests.hear_sandbox()))[:1] == ["printed"]:
                self._on_print(str(report[-1]))
        finally:
            watcher.cancel()
        match report:
            case ["game" | "score", *values]:
                self._is_busy = False
                return values
            case ["fault", kind, str(detail), line, seed] if kind in _FAULTS:
                self._is_busy = kind == "outOfMemory"  # Only a new one gives the memory back.
                raise BotFault(kind, detail, line, seed)
        raise BotFault("late" if is_late else "crashed")


def _read(message: str | None) -> list[Any]:
    with suppress(*DAMAGE):
        if isinstance(report := json.loads(message or ""), list):
            return report
    return []
