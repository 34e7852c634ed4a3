"""The board of the day: the same for everyone, with no server."""

from datetime import timedelta
from random import Random

from ..basics.days import Clock, day_of, read_day
from ..generator.deal import deal
from ..geometry.layout import Layout
from ..geometry.scatter import below
from ..geometry.size import LEVELS, Size
from ..rules.record import Record, Settings
from .week import LIVES, WEEK, plan_of, planned_board

# Before the week had a shape, every board had this size.
EARLY_SIZE = LEVELS["intermediate"]
DAILY_SIZES = (EARLY_SIZE, *(plan.size for plan in WEEK))
_ANY_OPTIONS = Settings(EARLY_SIZE)


def daily_size(day: str) -> Size:
    return plan.size if (plan := plan_of(read_day(day))) else EARLY_SIZE


def daily_record(day: str, options: Settings = _ANY_OPTIONS) -> Record:
    """Tests pin some dates: a change to the generator must leave these boards as they are."""
    when = read_day(day)
    settings = Settings(daily_size(day), True, options.questions, options.click_chords, True)
    if plan_of(when):
        (layout, grade), start = planned_board(when)
        settings = settings._replace(lives=LIVES)
        return Record(settings, layout, grade=grade, origin="daily", daily=str(when), start=start)
    number, size = when.toordinal(), EARLY_SIZE
    random = Random(number)
    row, column = (2 + below(random, side - 4) for side in (size.height, size.width))
    start = row * size.grid.stride + column
    settings = settings._replace(asked_grade="patterns")
    layout, grade = deal(settings, start, number)
    return Record(settings, layout, grade=grade, origin="daily", daily=str(when), start=start)


def note_opening(record: Record, clock: Clock, left: Record | None = None) -> None:
    """Dates a daily board, both when it is opened and at its first click.

    A board that is opened on its own day stays that day's until the player leaves it. So a second
    try has the date of the try that was `left` for it, even if midnight has passed.
    """
    today = str(day_of(*clock))
    if left and left.daily == left.begun == record.daily:
        record.begun, record.zone = left.begun, left.zone
    elif record.begun != record.daily:
        record.begun, record.zone = today, clock[1]


def recent_day_of(layout: Layout, clock: Clock) -> str | None:
    """The date whose daily board this is, if that is today here or for a friend in another zone."""
    days = (str(day_of(*clock) + timedelta(ahead)) for ahead in (0, 1, -1))
    boards = ((day, daily_record(day).layout) for day in days if daily_size(day) == layout.size)
    return next((day for day, board in boards if board and board.mines == layout.mines), None)
