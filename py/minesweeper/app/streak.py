"""The streak on the daily board's button."""

from datetime import timedelta
from typing import TYPE_CHECKING

from ..basics.days import day_of, midnight_of
from ..browser.browser import Browser
from ..history.streak import EarnedDay, earned_days, streak
from .display import Display
from .view import Streak

if TYPE_CHECKING:
    from ..history.history import History

# The days that the history last gave as earned, so that a start need not read the history, and the
# streak that was last made of them, which the page shows until Python has loaded.
_EARNED, _STREAK = "earned-days", "daily-streak"
# A timer stands still while the computer sleeps, and knows nothing of a change of time zone.
_LONGEST_WAIT_MS = 30_000


class DailyStreak:
    def __init__(self, browser: Browser, display: Display) -> None:
        self._browser, self._display, self._waiting = browser, display, browser.task_group()

    @property
    def is_known(self) -> bool:
        return self._earned() is not None

    def recount(self, history: "History") -> None:
        self._browser.local.write(_EARNED, earned_days(history.games))
        self.refresh()

    def refresh(self) -> Streak:
        browser, earned = self._browser, list(map(EarnedDay._make, self._earned() or []))
        today = day_of(*browser.clock)
        found: Streak = {
            "days": streak(earned, browser.clock),
            "isTodayWon": any(number == today.toordinal() for number, _ in earned),
            "until": midnight_of(today + timedelta(1), browser.clock[1]),
        }
        browser.local.write(_STREAK, found if earned else None)
        self._display.show_changed(streak=found)
        self._waiting.start_instead(self._refresh_after(found["until"] - browser.clock[0]))
        return found

    async def _refresh_after(self, milliseconds: int) -> None:
        await self._browser.sleep(min(milliseconds, _LONGEST_WAIT_MS))
        self.refresh()

    def _earned(self) -> list[list[int]] | None:
        """None if they are not kept, or damaged."""
        kept = self._browser.local.read(_EARNED)
        is_sound = isinstance(kept, list) and all(
            isinstance(day, list) and list(map(type, day)) == [int, int] for day in kept
        )
        return kept if is_sound else None
