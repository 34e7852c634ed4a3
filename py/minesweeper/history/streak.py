"""The daily streak: which days the player has earned, and how many of them are in a row."""

from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from ..basics.days import DAY_MS, MINUTE_MS, Clock, day_of, midnight_of, read_day
from ..play.daily import EARLY_SIZE

if TYPE_CHECKING:  # The page starts without it.
    from .summary import Summary

# Time zones are up to 26 hours apart, so a traveller's date can go back by this many days.
_MOST_DAYS_BACK = 2
# Two midnights that are nearer than this, with a date between them, mean a journey east. Summer
# time brings them exactly this near.
_SHORTEST_TWO_DAYS = 2 * DAY_MS - 60 * MINUTE_MS


class EarnedDay(NamedTuple):
    # The date's ordinal, and the moment at which it began for the player, or 0 if that is unknown.
    number: int
    midnight: int


def earns_its_day(game: "Summary") -> bool:
    """A board with lives must be won at first sight. On an early one any try counts."""
    is_counted = game.kind == "daily" or game.size == EARLY_SIZE
    return game.won and game.on_its_day and not game.by_bot and is_counted


def earned_days(games: Iterable["Summary"]) -> list[EarnedDay]:
    """Oldest first."""
    midnights = {game.daily: game.midnight for game in games if game.daily and earns_its_day(game)}
    return sorted(EarnedDay(read_day(day).toordinal(), at) for day, at in midnights.items())


def streak(earned: list[EarnedDay], clock: Clock) -> int:
    """The days in a row that reach today, or yesterday while today is still to be won."""
    date = day_of(*clock)
    today = EarnedDay(date.toordinal(), midnight_of(date, clock[1]))
    earned = [day for day in earned if day.number <= today.number + _MOST_DAYS_BACK]
    length = 0
    for day, following in pairwise([*earned, None]):
        length += 1
        if day and not (following and _follows(day, following)):
            if _follows(day, today):
                return length
            length = 0
    return 0


def _follows(earlier: EarnedDay, later: EarnedDay) -> bool:
    """Whether no day was missed between them. A day that travel cut short does not count."""
    is_after_travel = later.midnight - earlier.midnight < _SHORTEST_TWO_DAYS
    gap = later.number - earlier.number
    return gap <= 1 or (gap == 2 and is_after_travel and bool(later.midnight))
