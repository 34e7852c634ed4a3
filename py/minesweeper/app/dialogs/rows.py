"""What the statistics and the history have in common."""

from ...basics.days import DAY_MS, Clock, day_of, midnight_of
from ...history.history import History
from ...messages import phrase
from ...records.category import Category
from ..view import Choice, Label
from ..words import category_name, day_name


def categories(history: History) -> list[Choice]:
    names = history.categories()
    return [{"value": name, "label": category_name(Category.parse(name))} for name in names]


def caveats(paused: bool, assisted: bool = False) -> Label:
    return [*[phrase("markPaused")] * paused, *[phrase("markAssisted")] * assisted]


def daily_date(daily: str | None) -> Label:
    return [phrase("dailyFor", day=day_name(daily))] if daily else []


def period_start(days: int, clock: Clock) -> int:
    """The first moment of the last so many days, today included. 0 days is all time."""
    return midnight_of(day_of(*clock), clock[1]) - (days - 1) * DAY_MS if days else 0
