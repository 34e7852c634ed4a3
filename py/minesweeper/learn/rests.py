"""When a mistake comes back. It rests for longer each time that it is solved."""

from math import ceil
from typing import NamedTuple

from ..basics.days import MINUTE_MS, day_of
from ..messages import Phrase, phrase
from .entries import Entry

_MINUTES_AFTER_A_MISS = 10
# The calendar days of rest after one, two and three right answers in a row. The next masters it.
_DAYS = (1, 3, 7)


class Rest(NamedTuple):
    days: int = 0
    minutes: int = 0

    @property
    def is_over(self) -> bool:
        return not (self.days or self.minutes)

    def in_words(self) -> Phrase:
        if not self.days:
            return phrase("inMinutes", count=self.minutes)
        return phrase("tomorrow") if self.days == 1 else phrase("inDays", count=self.days)


def rest_after(attempts: list[Entry], date: int, offset: int) -> Rest | None:
    """How long a mistake with these attempts has still to rest. None once it is mastered."""
    last, streak = None, 0
    for attempt in attempts:
        then = attempt["date"], attempt.get("offset", offset)
        if not attempt["solved"]:
            last, streak = attempt, 0
        elif _rest(last, streak, *then).is_over:  # Solving it before it is due does not count.
            last, streak = attempt, streak + 1
    return None if streak > len(_DAYS) else _rest(last, streak, date, offset)


def _rest(last: Entry | None, streak: int, date: int, offset: int) -> Rest:
    """An attempt that is dated far in the future came from a wrong clock, and causes no rest."""
    if not last:
        return Rest()
    if not streak:
        minutes = abs(date - last["date"]) / MINUTE_MS
        return Rest(minutes=max(0, ceil(_MINUTES_AFTER_A_MISS - minutes)))
    length = _DAYS[min(streak, len(_DAYS)) - 1]
    days = (day_of(date, offset) - day_of(last["date"], last.get("offset", offset))).days
    # Going west can bring back the day before.
    return Rest(days=length - days) if -1 <= days < length else Rest()
