"""The daily boards: the streak, the calendar, and starting one. They need the history."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import Literal, TypedDict

from ..basics.errors import InputError
from ..play.daily import DAILY_SIZE, daily_record, day_number
from ..records.codec import decode
from ..rules.game import Game
from .choices import Choices, read_choices
from .state import Page

# A board that is won off its date is `won-late`, and does not count towards the streak.
DayStanding = Literal["won", "won-late", "tried", "new", "to-come"]


class Streak(TypedDict):
    days: int
    # The last date on which it still stands, unless another board is won.
    until: str
    isTodayWon: bool


class CalendarDay(TypedDict):
    day: str
    standing: DayStanding


class Month(TypedDict):
    days: list[CalendarDay]
    # A date in the month before, and one in the month after unless that is still to come.
    previous: str
    next: str | None


def streak(page: Page, today: str) -> Streak:
    is_won = _standings(page).get(today) == "won"
    until = date.fromordinal(day_number(today) + is_won).isoformat()
    return {"days": page.history.daily_streak(today), "until": until, "isTodayWon": is_won}


def month(page: Page, day: str, today: str) -> Month:
    """The month that this day is in."""
    first, standings = date.fromisoformat(day).replace(day=1), _standings(page)
    after = (first + timedelta(31)).replace(day=1)
    days = [str(first + timedelta(index)) for index in range((after - first).days)]
    return {
        "days": [
            {"day": one, "standing": "to-come" if one > today else standings.get(one, "new")}
            for one in days
        ],
        "previous": str(first - timedelta(1)),
        "next": str(after) if str(after) <= today else None,
    }


def _standings(page: Page) -> dict[str, DayStanding]:
    games = [game for game in page.history.games if game.daily]
    # Of several games on one board, the one that counts for most is written last.
    games.sort(key=lambda game: (game.won, game.on_its_day))
    return {
        game.daily: "tried" if not game.won else "won" if game.on_its_day else "won-late"
        for game in games
    }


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
    page.prepared = Game(page.daily_try)
