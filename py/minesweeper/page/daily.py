"""The daily boards: the streak, the calendar, and starting one. They need the history."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Literal, TypedDict

from ..basics.days import Clock, day_of, midnight_of, read_day
from ..basics.errors import InputError
from ..history import streak as streaks
from ..history.streak import EarnedDay
from ..play.daily import DAILY_SIZE, daily_record, recent_day_of
from ..records.codec import decode
from ..records.link import Link, has_board, read_link
from ..rules.game import GameState
from ..rules.record import Settings
from .choices import Choices, read_choices
from .state import Page

# Only `won` counts towards the streak.
DayStanding = Literal["to-come", "new", "tried", "begun", "won-off-day", "won"]


class Streak(TypedDict):
    days: int
    today: str
    isTodayWon: bool
    # The moment at which tomorrow begins.
    until: int


class CalendarDay(TypedDict):
    day: str
    standing: DayStanding


class Month(TypedDict):
    days: list[CalendarDay]
    # A date in the month before, and one in the month after unless that is still to come.
    previous: str
    next: str | None


def today(clock: Clock) -> str:
    return str(day_of(*clock))


def earned(page: Page) -> list[EarnedDay]:
    """The page keeps these, so that it can ask for the streak without reading the history."""
    return streaks.earned_days(page.history.games)


def streak(kept: list[EarnedDay], clock: Clock) -> Streak:
    days, day = list(map(EarnedDay._make, kept)), day_of(*clock)
    return {
        "days": streaks.streak(days, clock),
        "today": str(day),
        "isTodayWon": any(one.number == day.toordinal() for one in days),
        "until": midnight_of(day + timedelta(1), clock[1]),
    }


def month(page: Page, day: str, clock: Clock, begun: list[str | None]) -> Month:
    """The month that this day is in. `begun` has the days of the games that are half played."""
    first, last = read_day(day).replace(day=1), today(clock)
    after = (first + timedelta(31)).replace(day=1)
    days = [str(first + timedelta(index)) for index in range((after - first).days)]
    standings = _standings(page, begun)
    return {
        "days": [
            {"day": one, "standing": standings.get(one, "to-come" if one > last else "new")}
            for one in days
        ],
        "previous": str(first - timedelta(1)),
        "next": str(after) if str(after) <= last else None,
    }


def _standings(page: Page, begun: list[str | None]) -> dict[str, DayStanding]:
    games = [game for game in page.history.games if game.daily]
    standings: dict[str, DayStanding] = {game.daily: "tried" for game in games}
    standings |= {day: "begun" for day in begun if day}
    standings |= {game.daily: "won-off-day" for game in games if game.won and not game.by_bot}
    return standings | {game.daily: "won" for game in games if streaks.earns_its_day(game)}


def days_of(heads: list[str]) -> list[str | None]:
    """For each unfinished game, its date if it is a daily board."""
    days: list[str | None] = [None] * len(heads)
    for index, head in enumerate(heads):
        with suppress(InputError):
            days[index] = decode(head).daily
    return days


def linked_day(link: Link, clock: Clock) -> str | None:
    """The daily board that a link opens, whether it gives the date or the mines."""
    if "daily" in link:
        return link["daily"] or today(clock)
    with suppress(InputError):  # Starting the game says what is wrong with the link.
        if has_board(link) and (layout := read_link(link, Settings(DAILY_SIZE)).layout):
            return recent_day_of(layout, clock)
    return None


def find(page: Page, choices: Choices, day: str, heads: list[tuple[str, str]]) -> list[str]:
    """The ids of the unfinished tries at this daily board, the first try first.

    `heads` has the id and the head of each unfinished game.
    """
    record = daily_record(day, read_choices(choices, DAILY_SIZE))
    assert record.layout
    assert record.daily
    is_known = page.history.knows(record.layout.fingerprint, record.daily)
    tries = []
    for game_id, head in heads:
        with suppress(InputError):
            other = decode(head)
            if other.daily == record.daily:
                tries.append((other.origin != "daily", game_id))
            elif other.layout and other.layout.code() == record.layout.code():
                is_known |= other.begun is not None
    page.daily_try = replace(record, origin="given") if is_known else record
    return [game_id for _, game_id in sorted(tries)]


def prepare(page: Page) -> None:
    """Prepares a new try at the board that `find` was asked about."""
    page.prepared = GameState(page.daily_try)
