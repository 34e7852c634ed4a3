"""The races, as lines of the history."""

from collections import defaultdict
from typing import Any

from ...history.history import History
from ...messages import phrase
from ...race.race import Race, in_order, racer_id
from ...store.games import date_of
from ...store.races import race_rows
from ...store.store import Store
from ...store.stored_race import read_rows
from ..racing.wording import names_of
from ..view import Label, Row
from ..words import level_name
from .rows import daily_date

# No game's id begins so.
_PREFIX = "race:"
_MOST_NAMES = 4


class RaceRows:
    """Only those that are listed are unpacked."""

    def __init__(self, stored: list[Any]) -> None:
        self._by_row = defaultdict[str, list[Any]](list)
        for one in stored:
            self._by_row[_PREFIX + one["id"]].append(one)

    @staticmethod
    async def read(store: Store) -> "RaceRows":
        return RaceRows((await race_rows(store))[0])

    def __len__(self) -> int:
        return len(self._by_row)

    def race_in(self, row: str) -> Race | None:
        found = read_rows(self._by_row.get(row, []))
        return found.race if found else None

    def among(self, games: list[Row], history: History, count: int) -> list[Row]:
        """The first so many lines, with each race put among the games by its date."""
        waiting = sorted((date_of(stored[0]), row) for row, stored in self._by_row.items())
        rows: list[Row] = []
        for game in [*games, None]:
            since = (game["date"] or 0) if game else 0
            while waiting and waiting[-1][0] >= since and len(rows) < count:
                date, row = waiting.pop()
                if race := self.race_in(row):
                    rows.append(_row(row, race, date, history))
            rows += [game] if game else []
        return rows[:count]


def _row(row: str, race: Race, date: int, history: History) -> Row:
    own_ids = set(map(racer_id, history.tries_at(race.layout.fingerprint).begun))
    rivals = in_order(one for one in race.racers if one.id not in own_ids)
    names = names_of(rivals)
    listed: Label = [names[one.id] for one in rivals[:_MOST_NAMES]] or [phrase("noAnswers")]
    if (more := len(rivals) - _MOST_NAMES) > 0:
        listed.append(phrase("moreRacers", count=more))
    return {
        "id": row,
        "title": [phrase("race")],
        "details": [level_name(race.layout.size), *daily_date(race.daily), *listed],
        "date": date,
        "figures": [],
        "isWon": False,
        "canOpen": True,
    }
