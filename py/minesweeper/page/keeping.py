"""What the page asks before it writes to the store. It asks `merge` inside the transaction."""

from typing import Any

from ..basics.errors import InputError
from ..basics.stages import Stages
from ..history.facts import BestTime, read_sightings, read_times
from ..history.finished import Finished, entry, intact_summary, is_id, rebuild
from ..history.history import bests_after, bests_as_data
from ..history.merge import merge
from ..history.summary import read_summary
from ..play.session import Session
from ..records.journal import read_journal
from .describe import Json


class Keeping:
    def check(self, games: list[Any]) -> Stages[list[Json]]:
        """For each game from outside the store: the fields to put right, or else a `fault`."""
        answers = []
        for game in games:
            try:
                answers.append((yield from _corrections(game)))
            except InputError as error:
                answers.append({"fault": "newer" if error.code == "record-version" else "damaged"})
            yield 0
        return answers

    def check_facts(self, facts: dict[str, Any]) -> Json:
        times = [(best.category, best._asdict()) for best in read_times(facts["times"])]
        return {"times": times, "seen": read_sightings(facts["seen"])}

    def merge(self, game: Any, family: list[Any], is_own: bool) -> Json:
        try:
            plan = merge(game, family, is_own)
        except InputError:  # The stored copy is from a newer release.
            return {"outcome": "present", "id": game["id"], "replaces": [], "summary": None}
        summary = read_summary(game.get("summary"))
        return {**plan._asdict(), "summary": summary and summary._replace(id=plan.id).text()}

    def resigned(self, stored: Any) -> Finished:
        """An unfinished game, given up at the moment when it was left."""
        session = Session(read_journal(stored))
        session.resign(0)
        return entry(session.game, stored["id"], stored["date"])

    def bests_after(self, bests: dict[str, Any], summary: str) -> Json | None:
        try:
            before = {category: BestTime(**best) for category, best in bests.items()}
            game = read_summary(summary)
            after = bests_after(before, game) if game else None
        except (TypeError, AttributeError):  # A damaged cache is made again.
            return None
        return None if after is None else bests_as_data(after)

    def rebuild(self, games: list[Finished]) -> Stages[list[str | None]]:
        """Each game's summary, made anew. None where its record cannot be read."""
        summaries: list[str | None] = []
        for game in games:
            try:
                summaries.append((yield from rebuild(game)).text())
            except InputError:
                summaries.append(None)
        return summaries


def _corrections(game: Any) -> Stages[Json]:
    if not (isinstance(game, dict) and is_id(game.get("id"))):
        raise InputError("record-form")
    if "record" not in game:
        unfinished: Any = {"head": None, **game}
        record = read_journal(unfinished)
        clock = record.events[-1][0] if record.events else 0
        date = game["date"] if type(game.get("date")) is int else 0
        return {"size": str(record.settings.size), "clock": clock, "date": date}
    finished: Finished = {
        "id": game["id"],
        "record": game["record"],
        "summary": game.get("summary", ""),
    }
    return {} if intact_summary(finished) else {"summary": (yield from rebuild(finished)).text()}


commands = Keeping()
