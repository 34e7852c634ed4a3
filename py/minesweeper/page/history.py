"""Commands over the history. The page hands it over with `begin`, `add` and `end`."""

from collections import Counter
from typing import Any

from ..basics.stages import Stages
from ..history import ids
from ..history.facts import read_sightings, read_times
from ..history.history import History, bests_as_data
from ..history.statistics import statistics
from ..history.summary import VERSION, Summary, read_summaries
from .describe import Json

_STAGE_LINES = 250
_BEST_TIMES = 5


class Reading:
    def __init__(self) -> None:
        self.history = History()

    def begin(self) -> None:
        self._gathered: list[Summary] = []

    def add(self, page: str) -> Stages[None]:
        """A page has one summary to a line."""
        lines = page.splitlines()
        for first in range(0, len(lines), _STAGE_LINES):
            self._gathered += read_summaries(lines[first : first + _STAGE_LINES])
            yield 0

    def end(self, owed: list[str], facts: dict[str, Any]) -> Stages[Json]:
        """`owed` has the summaries of games that the store may not have taken yet."""
        games, self._gathered = self._gathered, []
        counted = len(games)
        outdated = [game.id for game in games if game.version < VERSION]
        if owed:
            # One with a stored copy is left out until the store has judged between them.
            present = {ids.family(game.id) for game in games}
            late = {ids.family(game.id): game for game in read_summaries(owed)}
            games += [game for family, game in late.items() if family not in present]
        yield 0
        self.history = History(games, read_sightings(facts["seen"]), read_times(facts["times"]))
        yield 0
        bests = self.history.bests()
        counts = Counter([game.category for game in self.history.games])
        return {
            "categories": list(
                dict.fromkeys([*(name for name, _ in counts.most_common()), *bests])
            ),
            "bests": bests_as_data(bests),
            "counted": counted,
            "outdated": outdated,
        }

    def missing(self, stored_ids: list[str]) -> list[str]:
        """Those of these games that had no sound summary."""
        present = {game.id for game in self.history.games}
        return [game_id for game_id in stored_ids if game_id not in present]

    def has(self, summary: str) -> bool:
        return any(map(self.history.has, read_summaries([summary])))

    def statistics(self, category: str) -> Json:
        best = [time._asdict() for time in self.history.best_times(category, _BEST_TIMES)]
        games = [game for game in self.history.games if game.category == category]
        return {**statistics(games), "best": best}

    def newest(self, skipped: int, count: int) -> list[Json]:
        games = self.history.games
        end = max(0, len(games) - skipped)
        return [game._asdict() for game in reversed(games[max(0, end - count) : end])]

    def spreadsheet(self) -> Stages[str]:
        from ..history.spreadsheet import spreadsheet  # The csv module is slow to import.

        return spreadsheet(self.history.games)

    def standing(self, game_id: str, time: int, today: str) -> Json:
        """What the rest of the history makes of one game. The time tells it from a copy."""
        history = self.history
        games = (game for game in reversed(history.games) if game.id == game_id)
        if not (game := next((game for game in games if game.time == time), None)):
            return {"isNewBest": False}
        daily = {
            "streak": history.daily_streak(today),
            "tries": history.tries(game),
            "isOnItsDay": game.on_its_day,
        }
        return {
            "wasKnown": game.category.endswith("/given"),
            "daily": daily if game.daily else None,
        }


commands = Reading()
