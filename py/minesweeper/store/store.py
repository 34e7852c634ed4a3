"""The databases, and the one queue of writes that they have not taken yet.

Such a write waits in localStorage, which can be written even as the page closes. Any tab may later
move it into its database, and doing so twice changes nothing.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from ..basics.errors import InputError
from ..browser.browser import Browser
from ..browser.database import Change, Database, StoreError, count, put
from ..browser.tasks import Task
from ..history import old_formats
from . import tables
from .tables import Heading, StoredGame, has_id

if TYPE_CHECKING:
    from .merging import Merged
    from .stored_race import RaceOutcome

# The beginnings of the keys under which each kind of write waits.
QUEUED_GAME, QUEUED_SEEN, QUEUED_ENTRY = "owed-game:", "owed-sighting:", "owed-progress:"
QUEUED_RACE = "owed-race:"

_FIRST_WAIT_MS, _LONGEST_WAIT_MS = 1000, 8000


class Store:
    def __init__(self, browser: Browser, on_trouble: Callable[[StoreError | None], None]) -> None:
        """`on_trouble` hears of each new kind of failure, and None once saving works again."""
        self.browser, self._on_trouble = browser, on_trouble
        self.games, self.learn = Database(browser, tables.GAMES), Database(browser, tables.LEARN)
        self.races = Database(browser, tables.RACES)
        self.trouble: str | None = None
        # The writes of games in play, which may outlast those games.
        self.saving = browser.task_group()
        # The page may close before the database answers those. These put them into the queue.
        self.before_closing: list[Callable[[], None]] = []
        self._flushing, self._retrying = browser.task_group(), browser.task_group()
        self._wait = _FIRST_WAIT_MS

    def new_stamp(self) -> int:
        return self.browser.random.getrandbits(48)

    async def merge(
        self, games: list[StoredGame], are_own: bool, ours: Heading | None = None
    ) -> "list[Merged]":
        from .merging import merge_games  # The page starts without it.

        return await self.games.change(partial(merge_games, games, are_own, self.new_stamp(), ours))

    async def add_entries(self, entries: list[Any]) -> int:
        """Adds to Learn's log, and answers how many were new. An entry never changes."""

        async def add(change: Change) -> int:
            are_there = await change.read(*(count("entries", entry["id"]) for entry in entries))
            new = [
                entry for entry, is_there in zip(entries, are_there, strict=True) if not is_there
            ]
            change.writes += [put("entries", entry["id"], entry) for entry in new]
            return len(new)

        if added := await self.learn.change(add):
            self.browser.tell_other_tabs()
        return added

    async def merge_race(self, row: object) -> "RaceOutcome":
        from .stored_race import merge_row  # The page starts without it.

        return await self.races.change(partial(merge_row, row))

    def note_seen(self, board: int, game_id: str) -> None:
        """The player has seen the board with this fingerprint. For a replay, the id is empty."""
        order = self.browser.next_order()

        def queue() -> None:
            self.before_closing.remove(queue)
            self.browser.local.write(f"{QUEUED_SEEN}{self.new_stamp()}", [board, game_id, order])

        async def write() -> None:
            await self.browser.next_task()  # The first click of a game is drawn first.
            if queue in self.before_closing:
                queue()
            self.flush()

        self.before_closing.append(queue)
        self.saving.start(write())

    def queued(self, kind: str) -> dict[str, Any]:
        """The games, entries or races that wait, by their keys."""
        return {key: one for key, one in self.browser.local.starting(kind).items() if has_id(one)}

    def queued_facts(self) -> tuple[list[str], list[object], list[object]]:
        """The keys, the best times with no game, and the boards that have been seen."""
        kinds = (QUEUED_SEEN, old_formats.BEST_TIMES, old_formats.DAILIES_SEEN)
        local = self.browser.local.starting(kinds)
        times, seen = old_formats.times_and_sightings(local)
        seen += [board for key, board in local.items() if key.startswith(QUEUED_SEEN)]
        return list(local), times, seen

    def flush(self) -> Task[None]:
        """Ends once each waiting write has been tried. While any is left, it tries again later."""
        return self._flushing.start_last(self._flush())

    def retry_later(self, error: StoreError) -> None:
        self.report(error)
        if not self._retrying.is_busy:
            self._retrying.start(self._retry(self._wait))
            self._wait = min(2 * self._wait, _LONGEST_WAIT_MS)

    def report(self, error: StoreError | None) -> None:
        if (code := error.code if error else None) != self.trouble:
            self.trouble = code
            self._on_trouble(error)

    async def _retry(self, wait: int) -> None:
        await self.browser.sleep(wait)
        self.flush()

    async def _flush(self) -> None:
        self._retrying.cancel()
        writes: list[Callable[[], Awaitable[None]]] = [
            *(partial(self._flush_game, *game) for game in self.queued(QUEUED_GAME).items()),
            self._flush_facts,
            self._flush_entries,
            *(partial(self._flush_race, *race) for race in self.queued(QUEUED_RACE).items()),
        ]
        for write in writes:
            try:
                await write()
            except StoreError as error:
                self.retry_later(error)
                # A full store may still take a smaller write. Other failures would stop them all.
                if error.code != "storeFull":
                    return
        if not self._retrying.is_busy:
            self._wait = _FIRST_WAIT_MS
            self.report(None)

    async def _flush_game(self, key: str, game: StoredGame) -> None:
        from .merging import checked

        local, sound = self.browser.local, None
        try:
            sound = await self.browser.in_slices(checked(game))
        except InputError as error:
            if error.code == "record-version":  # It is left for the release that can read it.
                return
        # At each wait, its tab may have saved it or played on.
        if sound and local.read(key) == game:
            await self.merge([sound], are_own=True)
        if local.read(key) == game:
            local.write(key, None)

    async def _flush_facts(self) -> None:
        keys, times, seen = self.queued_facts()
        if keys:
            from .merging import fact_writes

            await self.games.run(*fact_writes(times, seen))
            self.forget(keys)

    async def _flush_entries(self) -> None:
        if entries := self.queued(QUEUED_ENTRY):
            await self.add_entries(list(entries.values()))
            self.forget(list(entries))

    async def _flush_race(self, key: str, row: object) -> None:
        if await self.merge_race(row) != "newer":  # That is left for the release that can read it.
            self.forget([key])

    def forget(self, keys: list[str]) -> None:
        for key in keys:
            self.browser.local.write(key, None)
