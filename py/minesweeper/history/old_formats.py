"""All that is needed only for what earlier releases stored. tests/samples has each of those."""

from contextlib import suppress
from typing import Any

from ..basics.days import midnight_of, read_day
from ..basics.errors import InputError
from ..records.codec import DAMAGE
from ..rules.record import Record
from . import ids

# How many fields each older version of a summary has. Later versions only add to them.
SUMMARY_LENGTHS = {1: 13, 2: 17, 3: 20}
# Before 1.3.0, localStorage had each category's best time, and the dates of the dailies begun.
BEST_TIMES, DAILIES_SEEN = "best:", "dailies-seen"

_HOUR = 3_600_000


def padded_summary(row: Any) -> Any:
    """With stand-in values for the fields that its version lacks. None if it is not a list."""
    try:
        if len(row) == SUMMARY_LENGTHS[1]:
            # The version, `on_its_day` from the id and the daily date, no fingerprint and no seal.
            row = [*row, 1, seems_on_its_day(row[0], row[-1]), 0, 0]
        if len(row) == SUMMARY_LENGTHS[2]:
            row = [*row, 0, False, 0]
        return [*row, row[1], 0, False] if len(row) == SUMMARY_LENGTHS[3] else row[:]
    except DAMAGE:
        return None


def seems_on_its_day(game_id: str, daily: str | None) -> bool:
    """Whether a daily's id was made on its date, in some time zone. Old records have no dates."""
    if daily and (made := ids.moment(game_id)):
        with suppress(InputError):
            # A day begins 14 hours before UTC's midnight in UTC+14, and ends 36 after in UTC-12.
            midnight = midnight_of(read_day(daily), 0)
            return midnight - 14 * _HOUR <= made < midnight + 36 * _HOUR
    return False


def guessed_date(game_id: str, time: int) -> int:
    """When a game ended if it was begun as soon as its id was made. 0 if the id has no moment."""
    made = ids.moment(game_id)
    return 0 if made is None else made + time


def date_begun_game(record: Record, game_id: str) -> None:
    """Gives it a date if it has none, so that a second try has one to inherit."""
    if record.begun is None:
        record.begun = record.daily if seems_on_its_day(game_id, record.daily) else ""


def times_and_sightings(local: dict[str, Any]) -> tuple[list[object], list[object]]:
    """From the keys in localStorage, in the forms that the database has."""
    days = local.get(DAILIES_SEEN)
    return (
        [[key.removeprefix(BEST_TIMES), local[key]] for key in local if key.startswith(BEST_TIMES)],
        [[day, "", 0] for day in days] if isinstance(days, list) else [],
    )
