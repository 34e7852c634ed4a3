"""A race as the database, the queue and an export hold it."""

from contextlib import suppress
from math import inf
from typing import Any, Literal, NamedTuple, TypedDict

from ..basics.days import is_day
from ..basics.errors import InputError
from ..browser.database import Change, get, put
from ..race.link import read_race, whole_link
from ..race.race import Race
from ..records.codec import possible_date
from ..records.link import find_links

RaceOutcome = Literal["added", "present", "damaged", "newer"]


class _NewerError(Exception):
    """The row was written by a newer release."""


class StoredRace(TypedDict):
    # The layout's fingerprint.
    id: str
    # It has the mines even of a daily board, which would be slow to deal again.
    link: str
    daily: str | None
    # When it first came.
    date: int


class Dated(NamedTuple):
    race: Race
    date: int


def read_rows(rows: list[Any]) -> Dated | None:
    """Merges rows of one board, the oldest first. Those that cannot be read are left out."""
    found = None
    for row in rows:
        with suppress(_NewerError):
            found = _joined(found, _read(row))
    return found


async def merge_row(row: Any, change: Change) -> RaceOutcome:
    try:
        if not (given := _read(row)):
            return "damaged"
        [stored] = await change.read(get("races", row["id"]))
        before = _read(stored)
    except _NewerError:
        return "newer"
    after = _joined(before, given) or given
    if row_of(after) != stored:
        change.writes.append(put("races", row["id"], row_of(after)))
    return "present" if before and set(before.race.racers) == set(after.race.racers) else "added"


def _joined(older: Dated | None, newer: Dated | None) -> Dated | None:
    if older and newer:
        return Dated(older.race.merged_with(newer.race), min(older.date, newer.date))
    return older or newer


def row_of(dated: Dated) -> StoredRace:
    race, link = dated.race, whole_link(dated.race._replace(daily=None))
    return {
        "id": str(race.layout.fingerprint),
        "link": link,
        "daily": race.daily,
        "date": dated.date,
    }


def _read(row: Any) -> Dated | None:
    """None if it is damaged."""
    match row:
        case {"link": str(link), "daily": str() | None as daily, "date": int(date)}:
            try:
                race = read_race({"race": "", **next(iter(find_links(link)), {})}, inf)
            except InputError as error:
                if error.code == "race-version":
                    raise _NewerError from None
                return None
            if row.get("id") == str(race.layout.fingerprint) and (daily is None or is_day(daily)):
                return Dated(race._replace(daily=daily), possible_date(date))
    return None
