"""Reads and deletes the player's games, whether they are in the database or in the queue."""

from contextlib import suppress
from itertools import chain

from ..basics.errors import InputError, PageError
from ..browser.database import Change, StoreError, clear, delete, get, get_all, put
from ..geometry.size import Size
from ..history.facts import is_time_of, read_times
from ..history.old_formats import BEST_TIMES
from ..records.codec import decode
from ..rules.record import Record
from . import tables
from .store import QUEUED_GAME, Store
from .tables import DROP_CACHE, StoredGame, has_id, is_finished


def queued_games(store: Store, are_finished: bool) -> dict[str, StoredGame]:
    games = store.queued(QUEUED_GAME).values()
    return {game["id"]: game for game in games if is_finished(game) == are_finished}


async def stored_headings(store: Store) -> list[StoredGame]:
    [headings] = await store.games.run(get_all("unfinished"))
    return list(filter(has_id, headings))


async def headings(store: Store) -> list[StoredGame]:
    """Of the unfinished games, the newest first."""
    found = {}
    with suppress(StoreError):  # The next save will report it.
        found = {heading["id"]: heading for heading in await stored_headings(store)}
    found |= queued_games(store, are_finished=False)
    ended = queued_games(store, are_finished=True)
    return sorted((found[one] for one in found if one not in ended), key=date_of, reverse=True)


async def unfinished_heads(store: Store, *sizes: Size) -> dict[str, Record]:
    """The unfinished games of these sizes, without their moves, by id."""
    records, wanted = {}, list(map(str, sizes))
    for heading in await headings(store):
        with suppress(InputError):
            if heading.get("size") in wanted:
                records[heading["id"]] = decode(heading.get("head", ""))
    return records


async def stored_unfinished(store: Store, game_id: str) -> StoredGame | None:
    return tables.as_unfinished(game_id, *await store.games.run(*tables.read_unfinished(game_id)))


async def unfinished(store: Store, game_id: str) -> StoredGame:
    game = queued_games(store, are_finished=False).get(game_id)
    if game := game or await stored_unfinished(store, game_id):
        return game
    raise PageError("noLongerUnfinished")


async def stored_finished(store: Store, game_ids: list[str]) -> list[StoredGame]:
    """Those games, but for any that have been deleted."""
    found = await store.games.run(*chain(*map(tables.read_finished, game_ids)))
    return list(filter(None, map(tables.as_finished, game_ids, found[::2], found[1::2])))


async def record_text(store: Store, game_id: str) -> str:
    queued = queued_games(store, are_finished=True).get(game_id)
    for game in [queued] if queued else await stored_finished(store, [game_id]):
        return str(game["record"])
    raise PageError("gameDeleted")


async def set_aside(store: Store, game_id: str) -> None:
    """Keeps an unfinished game from being resumed at the next visit."""

    async def mark(change: Change) -> None:
        [heading] = await change.read(get("unfinished", game_id))
        if has_id(heading):
            change.writes.append(put("unfinished", game_id, {**heading, "aside": True}))

    await store.games.change(mark)


# Deleting puts nothing into the database, since a full one would refuse the whole transaction.


async def delete_unfinished(store: Store, game_id: str) -> None:
    if not await store.browser.claim(game_id):
        raise PageError("inOtherTab")
    try:
        await store.flush()
        await store.games.run(*tables.drop_unfinished(game_id))
        _drop_queued(store, False, game_id)
    finally:
        store.browser.release(game_id)


async def delete_finished(store: Store, game_id: str, size: Size, time: int) -> None:
    """A best time that matches it, but was stored with no game, goes with it."""
    await store.flush()

    async def drop(change: Change) -> None:
        [times] = await change.read(get_all("times"))
        its_own = [best for best in read_times(times) if is_time_of(best, size, time)]
        change.writes += [delete("times", [best.time, best.category]) for best in its_own]
        change.writes += tables.drop_finished(game_id)
        # While its end waits in the queue, the database has the game as an unfinished one.
        if game_id in queued_games(store, are_finished=True):
            change.writes += tables.drop_unfinished(game_id)

    await store.games.change(drop)
    _drop_queued(store, True, game_id)
    _, times, _ = store.queued_facts()
    its_own = [best for best in read_times(times) if is_time_of(best, size, time)]
    store.forget([BEST_TIMES + best.category for best in its_own])


async def delete_all_finished(store: Store) -> None:
    await store.flush()
    earlier_states = chain(*map(tables.drop_unfinished, queued_games(store, are_finished=True)))
    await store.games.run(*earlier_states, *map(clear, ("games", "summaries", "times")), DROP_CACHE)
    _drop_queued(store, True)
    store.forget(list(store.browser.local.starting(BEST_TIMES)))


def _drop_queued(store: Store, are_finished: bool, game_id: str | None = None) -> None:
    for key, game in store.queued(QUEUED_GAME).items():
        if is_finished(game) == are_finished and game_id in (None, game["id"]):
            store.forget([key])


def date_of(heading: StoredGame) -> int:
    return heading["date"] if type(heading.get("date")) is int else 0
