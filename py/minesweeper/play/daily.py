"""The board of the day: the same for everyone, with no server."""

from datetime import date
from random import Random

from ..basics.errors import InputError
from ..generator.deal import deal
from ..geometry.scatter import below
from ..geometry.size import LEVELS
from ..rules.record import Record, Settings

DAILY_SIZE = LEVELS["intermediate"]


def day_number(day: str) -> int:
    try:
        return int(date.fromisoformat(day.strip()).toordinal())
    except ValueError:
        raise InputError("daily-date") from None


def days_since_1970(day: str) -> int:
    return day_number(day) - day_number("1970-01-01")


def daily_record(day: str, options: Settings) -> Record:
    """Tests pin some dates: a change to the generator must leave these boards as they are."""
    number, size = day_number(day), DAILY_SIZE
    random = Random(number)
    row, column = (2 + below(random, side - 4) for side in (size.height, size.width))
    start = row * size.grid.stride + column
    settings = Settings(size, True, options.questions, options.click_chords, True, "patterns")
    layout, grade = deal(settings, start, number)
    day = date.fromordinal(number).isoformat()
    return Record(settings, layout, grade=grade, origin="daily", daily=day, start=start)


def streak(days_won: set[str], today: str) -> int:
    """Days in a row up to today, or up to yesterday while today is still to be won."""
    won, day = set(map(day_number, days_won)), day_number(today)
    last = day if day in won else day - 1
    first = last
    while first in won:
        first -= 1
    return last - first
