"""What the page asks before it writes to the store. It asks `merge` inside the transaction."""

from typing import Any, Literal, TypedDict

from ..basics.errors import InputError
from ..basics.stages import Stages
from ..history import finished, history, ids
from ..history import merge as merging
from ..history.facts import BestTime, Sighting, is_time_of, read_sightings, read_times
from ..history.finished import Finished
from ..history.merge import Merger
from ..history.summary import read_summary
from ..play.session import Session
from ..records.codec import possible_date
from ..records.journal import Unfinished, read_journal
from .bests import Best, describe_best, describe_bests
from .history import ListedGame


class Corrections(TypedDict, total=False):
    """The fields of a game to put right, or else the `fault` that keeps it out of the store."""

    fault: Literal["damaged", "newer"]
    summary: str
    size: str
    clock: int
    date: int


class SoundFacts(TypedDict):
    times: list[Best]
    seen: list[Sighting]


class MergePlan(TypedDict):
    outcome: Merger
    isWritten: bool
    # The id to store the game under or, if it is not written, the id of the copy already stored.
    id: str
    # The copies that it takes the place of.
    replaces: list[str]
    # A finished game's summary under that id.
    summary: str | None


def check(games: list[object]) -> Stages[list[Corrections]]:
    """For games from outside the store, which may hold anything."""
    answers: list[Corrections] = []
    for game in games:
        try:
            answers.append((yield from _corrections(game)))
        except InputError as error:
            answers.append({"fault": "newer" if error.code == "record-version" else "damaged"})
        yield 0
    return answers


def check_facts(times: object, seen: object) -> SoundFacts:
    return {"times": list(map(describe_best, read_times(times))), "seen": read_sightings(seen)}


def merge(game: Finished | Unfinished, family: list[Finished | Unfinished], own: bool) -> MergePlan:
    try:
        outcome, game_id, replaces = merging.merge(game, family, own)
    except InputError:  # The stored copy is from a newer release.
        outcome, game_id, replaces = "present", game["id"], ()
    summary = read_summary(game.get("summary"))
    return {
        "outcome": outcome,
        "isWritten": outcome not in ("present", "behind"),
        "id": game_id,
        "replaces": list(replaces),
        "summary": summary._replace(id=game_id).text() if summary else None,
    }


def resigned(stored: Unfinished, date: int) -> Finished:
    """An unfinished game, given up at the moment when it was left."""
    session = Session(read_journal(stored))
    session.resign(0)
    return finished.entry(session.game, stored["id"], date, ids.moment(stored["id"]) or 0)


def bests_after(bests: dict[str, Best], summary: str) -> dict[str, Best] | None:
    """The best times once this game has ended, or None if only the whole history can tell."""
    try:
        before = {category: BestTime(**best) for category, best in bests.items()}
        game = read_summary(summary)
        after = history.bests_after(before, game) if game else None
    except (TypeError, AttributeError):  # A damaged cache is made again.
        return None
    return None if after is None else describe_bests(after)


def rebuild(games: list[Finished]) -> Stages[list[str | None]]:
    """Each game's summary, made anew. None where its record cannot be read."""
    summaries: list[str | None] = []
    for game in games:
        try:
            summaries.append((yield from finished.rebuild(game)).text())
        except InputError:
            summaries.append(None)
    return summaries


def goes_with(deleted: ListedGame, times: object) -> list[Best]:
    """The best times, stored apart from any game, that match this one and are deleted with it."""
    category, time = deleted["category"], deleted["time"]
    return [describe_best(best) for best in read_times(times) if is_time_of(best, category, time)]


def _corrections(game: Any) -> Stages[Corrections]:
    if not (isinstance(game, dict) and finished.is_id(game.get("id"))):
        raise InputError("record-form")
    if "record" not in game:
        unfinished: Any = {"head": None, **game}
        record = read_journal(unfinished)
        clock = record.events[-1][0] if record.events else 0
        date = possible_date(game["date"]) if type(game.get("date")) is int else 0
        return {"size": str(record.settings.size), "clock": clock, "date": date}
    given = Finished(id=game["id"], record=game["record"], summary=game.get("summary", ""))
    summary = finished.intact_summary(given)
    if summary and finished.fits(summary, given["record"]):
        return {}
    return {"summary": (yield from finished.rebuild(given)).text()}
