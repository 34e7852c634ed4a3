"""Brings games into the database, beside whatever copies of them it has."""

from itertools import chain
from typing import Any, NamedTuple

from ..basics.errors import InputError
from ..basics.stages import Stages
from ..browser.database import Change, get, get_keys, put
from ..browser.requests import Operation
from ..history import finished, ids
from ..history.facts import read_seen_boards, read_times
from ..history.merge import Merger, Plan, merge
from ..history.summary import read_summary
from ..records.codec import possible_date
from ..records.journal import read_journal
from . import tables
from .tables import DROP_CACHE, Heading, StoredGame, is_finished


class Merged(NamedTuple):
    outcome: Merger
    # The id that the game was written under, or else that of the copy already stored.
    id: str
    # That of an unfinished game, if it was written.
    heading: Heading | None = None
    # Whether it has replaced a copy that was left, and so counted as lost.
    undoes_loss: bool = False


def checked(game: Any) -> Stages[StoredGame]:
    """A game from outside the database, with only its own fields, and those put right.

    It refuses one that is damaged, or is from a newer release.
    """
    if not finished.is_id(game["id"]):
        raise InputError("record-form")
    if not is_finished(game):
        own: Any = {name: game[name] for name in ("id", "head", "moves", "clock") if name in game}
        record = read_journal(own)
        return {
            **own,
            "size": str(record.settings.size),
            "clock": record.events[-1][0] if record.events else 0,
            "date": possible_date(game["date"]) if type(game.get("date")) is int else 0,
            "aside": game.get("aside") is not False,
        }
    given = finished.Finished(id=game["id"], record=game["record"], summary=game.get("summary", ""))
    summary = finished.intact_summary(given)
    if not (summary and finished.fits(summary, given["record"])):
        given["summary"] = (yield from finished.rebuild(given)).text()
    return dict(given)


async def merge_games(
    games: list[StoredGame], are_own: bool, stamp: int, ours: Heading | None, change: Change
) -> list[Merged]:
    """The games must be undamaged, and no two may be copies of one game.

    `are_own` says that they were played in this browser. `ours` is the heading that this tab last
    wrote for its game. If that is still there, it is only an earlier state of the game, and goes.
    """
    families = [ids.family(game["id"]) for game in games]
    unfinished_ids, *found = await change.read(
        get_keys("unfinished"),
        *(get_keys("games", tables.family_keys(family)) for family in families),
        *([get("unfinished", ours["id"])] if ours else []),
    )
    if ours and found.pop() == ours:
        change.writes += tables.drop_unfinished(ours["id"])
        unfinished_ids = [other for other in unfinished_ids if other != ours["id"]]
    copies = await _read_copies(change, families, list(chain(*found)), unfinished_ids)
    return [
        _write(change, game, copies[family], are_own, stamp)
        for game, family in zip(games, families, strict=True)
    ]


def fact_writes(times: object, seen: object) -> list[Operation]:
    """For best times with no game, and for boards that the player has seen."""
    return [
        *(
            put("times", [best.time, best.category], [best.category, best._asdict()])
            for best in read_times(times)
        ),
        *(put("seen", board, board) for board in read_seen_boards(seen)),
    ]


async def _read_copies(
    change: Change, families: list[str], finished_ids: list[object], unfinished_ids: list[object]
) -> dict[str, list[StoredGame]]:
    copies: dict[str, list[StoredGame]] = {family: [] for family in families}
    wanted = [
        (key, read, assemble)
        for keys, read, assemble in (
            (finished_ids, tables.read_finished, tables.as_finished),
            (unfinished_ids, tables.read_unfinished, tables.as_unfinished),
        )
        for key in map(str, keys)
        if ids.family(key) in copies
    ]
    parts = iter(await change.read(*chain(*(read(key) for key, read, _ in wanted))))
    for key, _, assemble in wanted:
        if copy := assemble(key, next(parts), next(parts)):
            copies[ids.family(key)].append(copy)
    return copies


def _write(
    change: Change, game: StoredGame, copies: list[StoredGame], is_own: bool, stamp: int
) -> Merged:
    try:
        plan = merge(game, copies, is_own)
    except InputError:  # The stored copy is from a newer release.
        plan = Plan("present", game["id"])
    if plan.outcome in ("present", "behind"):
        return Merged(plan.outcome, plan.id)
    passed = [copy for copy in copies if copy["id"] in plan.replaces]
    for copy in passed:
        drop = tables.drop_finished if is_finished(copy) else tables.drop_unfinished
        change.writes += drop(copy["id"])
    heading = None
    if is_finished(game):
        summary = game["summary"]
        if plan.id != game["id"] and (figures := read_summary(summary)):
            summary = figures._replace(id=plan.id).text()
        change.writes += tables.put_finished(plan.id, game["record"], summary)
        if is_own and not copies:
            change.writes.append(put("cache", ["since", plan.id], summary))
        elif DROP_CACHE not in change.writes:
            change.writes.append(DROP_CACHE)
    else:
        heading = tables.heading_of({**game, "id": plan.id, "stamp": stamp})
        change.writes += tables.put_unfinished(heading, game["moves"])
    return Merged(plan.outcome, plan.id, heading, any(map(is_finished, passed)))
