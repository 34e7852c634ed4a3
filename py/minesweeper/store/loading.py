"""Reads the history, from the cache if it can, and mends the summaries that need it.

The cache has the summaries packed into pages, which are far quicker to read. A game that has ended
since has a row of its own there, and any other change to the history drops the whole cache.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from ..basics.errors import InputError
from ..basics.stages import Stages
from ..browser.database import Change, StoreError, between, count, get, get_all, get_keys, put
from ..browser.worker import in_worker
from ..history import finished, ids
from ..history.facts import read_seen_boards, read_times
from ..history.history import History
from ..history.summary import Summary, pack, read_summaries, unpack
from ..messages import Text, phrase
from . import games
from .store import Store
from .tables import DROP_CACHE

# Each batch has a transaction of its own. One long one would keep other tabs from saving.
_READ_GAMES, _REBUILT_GAMES, _STAGE_GAMES = 1500, 50, 250
# Past this many games with rows of their own, the cache is made again.
_MOST_SINCE = 500
# Up to this many lost summaries are made again before the history is shown. More are made later.
_MOST_AWAITED = 100

_HEADER = get("cache", "header")
_PAGES = get_all("cache", between(0, ""))
_SINCE = get_all("cache", between(["since"], ["since", []]))

_Item = TypeVar("_Item")


class Loaded(NamedTuple):
    history: History
    # Whether every game that can be read is in it.
    is_whole: bool
    # What the player should be told: of any trouble, and of games that lack the newest figures.
    trouble: Text
    outdated: Text


class Loader:
    def __init__(self, store: Store) -> None:
        self._store, self._browser = store, store.browser
        # The summaries in the cache's pages, by id, and the header that those came with.
        self._packed: dict[str, Summary] = {}
        self._header: Any = None
        self._loading, self._rebuilding = self._browser.task_group(), self._browser.task_group()
        self._to_rebuild: set[str] = set()
        # The games whose records have proved unreadable. An import may mend them.
        self.beyond_repair: set[str] = set()

    async def load(self) -> Loaded:
        return await self._loading.start_last(self._load())

    async def _load(self) -> Loaded:
        store = self._store
        await store.saving.all_done()
        await store.flush()
        # The queue is read before the database, so that a game which moves meanwhile is not missed.
        queued = [game.get("summary") for game in games.queued_games(store, True).values()]
        _, times, seen = store.queued_facts()
        stored: dict[str, Summary] = {}
        lost: list[str] = []
        trouble = []
        try:
            stored_times, stored_seen = await store.games.run(get_all("times"), get_all("seen"))
            times, seen = stored_times + times, stored_seen + seen
            stored, damaged, lost = await self._from_cache() or await self._from_summaries()
            if 0 < len(lost) <= _MOST_AWAITED:
                await self._rebuild(lost, is_in_worker=False)
                stored, damaged, lost = await self._from_summaries()
            trouble += [phrase("damagedGames", count=damaged)] * bool(damaged)
            trouble += [phrase("recounting", count=len(lost))] * bool(lost)
            is_whole = not lost
        except StoreError as error:
            trouble, is_whole = [error.as_phrase()], False
        summaries = list(stored.values())
        outdated = {game.id for game in summaries if game.is_outdated} - self.beyond_repair
        self._rebuild_later({*lost, *outdated})
        if queued:
            # One with a stored copy is left out until the two are merged, or it would count twice.
            present = set(map(ids.family, stored))
            late = {ids.family(game.id): game for game in read_summaries(list(map(str, queued)))}
            summaries += [game for family, game in late.items() if family not in present]
        await self._browser.next_task()
        history = History(summaries, read_seen_boards(seen), read_times(times))
        await self._browser.next_task()
        gaining = [phrase("gainingFigures", count=len(outdated))] * bool(outdated)
        return Loaded(history, is_whole, trouble, gaining)

    async def _from_cache(self) -> tuple[dict[str, Summary], int, list[str]] | None:
        header, since = await self._store.games.run(_HEADER, _SINCE)
        if not (isinstance(header, dict) and "damaged" in header) or len(since) > _MOST_SINCE:
            return None
        if header != self._header:
            self._header, self._packed = None, {}
            [pages] = await self._store.games.run_if([(_HEADER, header)], _PAGES) or [[]]
            await self._browser.in_slices(self._take(unpack(str(page)) for page in pages))
            self._header = header
        recent = read_summaries(list(map(str, since)))
        if len(self._packed) != header.get("count") or len(recent) != len(since):
            return None
        return self._packed | {game.id: game for game in recent}, header["damaged"], []

    async def _from_summaries(self) -> tuple[dict[str, Summary], int, list[str]]:
        """Also gives how many games cannot be read, and the ids of those that lack a summary."""
        database, ticket = self._store.games, {"edition": self._store.new_stamp()}
        # The cache is filled only if this ticket is still there, so it is never out of date. It is
        # only for speed, so a failure to write it does no harm.
        with suppress(StoreError):
            await database.run(DROP_CACHE, put("cache", "header", ticket))
        self._header, self._packed = None, {}
        first = ""
        while True:
            onward = between(first, [])
            texts, keys = await database.run(
                get_all("summaries", onward, _READ_GAMES),
                get_keys("summaries", onward, _READ_GAMES),
            )
            batches = map(read_summaries, _in_batches(list(map(str, texts))))
            await self._browser.in_slices(self._take(batches))
            if len(keys) < _READ_GAMES:
                break
            first = f"{keys[-1]}\0"
        uncounted = await self._without_summary()
        lost = [game_id for game_id in uncounted if game_id not in self.beyond_repair]
        header = {**ticket, "count": len(self._packed), "damaged": len(uncounted) - len(lost)}
        if not lost:
            self._header = header
            self._browser.start(self._fill_cache(ticket, header, [*self._packed.values()]))
        return self._packed, len(uncounted) - len(lost), lost

    def _take(self, batches: Iterable[list[Summary]]) -> Stages[None]:
        for summaries in batches:
            self._packed.update({game.id: game for game in summaries})
            yield 0

    async def _without_summary(self) -> list[str]:
        """The games whose summaries are damaged or gone."""
        database = self._store.games
        if await database.run(count("games")) == [len(self._packed)]:
            return []
        [keys] = await database.run(get_keys("games"))
        missing = [key for key in map(str, keys) if key not in self._packed]
        # Another tab may have just added one of them, or deleted it.
        texts = await database.run(*(get("summaries", key) for key in missing))
        sound = {game.id for game in read_summaries(list(map(str, texts)))}
        return [key for key in missing if key not in sound]

    async def _fill_cache(self, ticket: object, header: object, summaries: list[Summary]) -> None:
        await self._browser.sleep(0)  # The player is waiting to see the history.
        pages = await self._browser.in_slices(_pages_of(summaries))
        writes = [put("cache", number, page) for number, page in enumerate(pages)]
        with suppress(StoreError):
            await self._store.games.run_if(
                [(_HEADER, ticket)], *writes, put("cache", "header", header)
            )

    def _rebuild_later(self, game_ids: set[str]) -> None:
        async def rebuild_all() -> None:
            # A long run goes to the worker, so that the player can play on.
            is_long = len(self._to_rebuild) > _REBUILT_GAMES
            # Whatever is left undone is found again when the history is next read.
            with suppress(InputError):
                while batch := list(islice(self._to_rebuild, _REBUILT_GAMES)):
                    await self._rebuild(batch, is_long)
                    self._to_rebuild.difference_update(batch)
            self._to_rebuild.clear()

        self._to_rebuild |= game_ids
        if self._to_rebuild and not self._rebuilding.is_busy:
            self._rebuilding.start(rebuild_all())

    async def _rebuild(self, game_ids: list[str], is_in_worker: bool) -> None:
        stored, browser = await games.stored_finished(self._store, game_ids), self._browser
        job = partial(_summaries_of, stored)
        summaries = await (in_worker(browser, job) if is_in_worker else browser.in_slices(job()))
        self.beyond_repair |= {game["id"] for game in stored} - summaries.keys()
        sound = [game for game in stored if game["id"] in summaries]

        async def replace(change: Change) -> None:
            # A game may have been deleted or replaced meanwhile.
            records = await change.read(*(get("games", game["id"]) for game in sound))
            for game, record in zip(sound, records, strict=True):
                if record == game["record"]:
                    change.writes.append(put("summaries", game["id"], summaries[game["id"]]))
            change.writes += [DROP_CACHE] * bool(sound)

        with suppress(StoreError):
            await self._store.games.change(replace)


def _in_batches(items: list[_Item]) -> list[list[_Item]]:
    return [items[first : first + _STAGE_GAMES] for first in range(0, len(items), _STAGE_GAMES)]


def _pages_of(summaries: list[Summary]) -> Stages[list[str]]:
    pages = []
    for batch in _in_batches(summaries):
        pages.append(pack(batch))
        yield 0
    return pages


def _summaries_of(stored: list[Any]) -> Stages[dict[str, str]]:
    """Of those games whose records can be read, made anew."""
    summaries = {}
    for game in stored:
        with suppress(InputError):
            summaries[game["id"]] = (yield from finished.rebuild(game)).text()
    return summaries
