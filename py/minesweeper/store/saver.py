"""Saves one game for as long as this tab plays it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from ..basics.stages import Stages, finish
from ..browser.database import StoreError, get
from ..browser.requests import Check
from ..browser.storage import write_json
from ..browser.tasks import Task
from ..history import ids
from ..play.session import Session
from ..records.codec import encode
from . import tables
from .store import QUEUED_GAME, Store
from .tables import Heading, StoredGame


class Saver:
    def __init__(
        self,
        store: Store,
        session: Session,
        stored: StoredGame | None,
        on_behind: Callable[[str], None],
    ) -> None:
        """A game that was `stored` must have been claimed.

        `on_behind` is given the id of a stored copy that was played further, as in another tab.
        """
        browser = self._browser = store.browser
        self._store, self._session, self._on_behind = store, session, on_behind
        self._queue_key = f"{QUEUED_GAME}{store.new_stamp()}"
        # The id under which the game is stored. It changes if another copy has taken the first.
        self.id: str = stored["id"] if stored else ids.new(browser.next_order(), browser.random)
        # What this tab last wrote or read. If the database still has that, moves can be appended.
        self._heading: Heading | None = tables.heading_of(stored) if stored else None
        self._saved_events = self._saved_pieces = 0
        self._head = ""
        # When the game ended, by the player's clock and in order.
        self._end: tuple[int, int] | None = None
        self._finished: StoredGame | None = None
        self._was_saved, self._is_aside = bool(stored), False
        self._is_due = self._is_queued = self.is_closed = False
        # Whether the game was not stored, because the database has a copy that has gone further.
        self.is_behind = False
        self._writing: Task[None] | None = None
        self._has_claim = bool(stored)
        self._claiming = browser.task_group()
        self.claim()

    @property
    def is_open(self) -> bool:
        """Whether there is an unfinished game here to come back to."""
        return self._was_saved and not (self._end or self.is_closed)

    @property
    def is_writing(self) -> bool:
        return bool(self._writing and not self._writing.is_done)

    def save(self) -> None:
        """One write at a time. Each takes in all that has happened by the time it begins."""
        if self._end or self.is_closed or (self._session.is_blank and not self._was_saved):
            return
        if self._session.game.board.outcome:
            self._end = self._browser.clock[0], self._browser.next_order()
        self._was_saved = self._is_due = True
        if not self.is_writing:
            # At once, since the save that a closing page asks for begins too late to add itself.
            self._store.before_closing.append(self.queue)
            self._writing = self._store.saving.start(self._write_while_due())

    def stop(self, handling: Literal["set-aside", "discard", "as-stored"]) -> Task[None]:
        """Says what becomes of it if it is unfinished. The task ends once the game is let go."""
        if handling == "set-aside" and not self._end:
            self._is_aside = True
            self.save()
        discards = handling == "discard" and self.is_open
        self.is_closed = True
        return self._store.saving.start(self._let_go(discards))

    def claim(self) -> Task[bool]:
        """Keeps other tabs from taking the game up. False if one of them has it."""

        async def ask() -> bool:
            self._has_claim = self._has_claim or await self._browser.claim(self.id)
            return self._has_claim

        self._browser.session.write("current-game", self.id)
        return self._claiming.start_last(ask())

    def release(self) -> None:
        if self._has_claim:
            self._browser.release(self.id)
        self._has_claim = False

    def queue(self) -> None:
        """Puts the game where it outlasts the page, until the database has taken it."""
        if self._session.awaited_start is None:
            self._browser.local.write(self._queue_key, finish(self._whole_game()))
            self._is_queued = True

    async def _let_go(self, discards: bool) -> None:
        await self._claiming.all_done()
        if self._writing:
            await self._writing
        if discards:
            self._browser.local.write(self._queue_key, None)
            # If this fails, at worst a game with no open cell is resumed at the next visit.
            with suppress(StoreError):
                is_ours: list[Check] = [(get("unfinished", self.id), self._heading)]
                await self._store.games.run_if(is_ours, *tables.drop_unfinished(self.id))
        self.release()

    async def _write_while_due(self) -> None:
        # A first click that waits for its board is saved once that has come.
        while self._is_due and self._session.awaited_start is None:
            if self._end:  # Packing the whole game must not delay the drawing of the last click.
                await self._browser.next_task()
                await self._browser.in_slices(self._whole_game())
            self._is_due = False
            try:
                if self._end or not await self._append():
                    await self._merge()
            except StoreError as error:
                self.queue()
                self._store.retry_later(error)
                continue
            if self._is_queued and not self._is_due:
                self._browser.local.write(self._queue_key, None)
                self._is_queued = False
            if self._store.trouble:
                self._store.flush()
        self._store.before_closing.remove(self.queue)

    async def _append(self) -> bool:
        """Writes only the new moves. False if another tab has written the game meanwhile."""
        # A copy from the queue may have been stored and finished, which leaves no heading either.
        if self._is_queued and not self._heading:
            return False
        events, first = self._session.game.record.events, self._saved_pieces
        heading, count = self._new_heading(), len(events)
        heading["stamp"] = self._store.new_stamp()
        pieces = [write_json(events[self._saved_events :])] * (count > self._saved_events)
        writes = tables.put_unfinished(heading, pieces, first)
        if not await self._store.games.run_if(
            [(get("unfinished", self.id), self._heading)], *writes
        ):
            return False
        self._heading, self._saved_events, self._saved_pieces = heading, count, first + len(pieces)
        return True

    async def _merge(self) -> None:
        game, count = finish(self._whole_game()), len(self._session.game.record.events)
        [merged] = await self._store.merge([game], are_own=True, ours=self._heading)
        self.is_behind = merged.outcome == "behind"
        if merged.heading:
            self._heading, self._saved_events = merged.heading, count
            self._saved_pieces = len(game["moves"])
        if merged.id != self.id and (merged.heading or (self._end and not self.is_behind)):
            had_claim = self._has_claim
            self.release()
            self.id = merged.id
            if had_claim and not self.is_closed:
                self.claim()
        # Another save may hold a move that the stored copy lacks, and both copies would then be
        # kept. So this one gives way only when it has nothing more to save.
        if self.is_behind and self.is_open and not self._is_due:
            self._on_behind(merged.id)

    def _new_heading(self) -> Heading:
        session = self._session
        record = session.game.record
        head = self._head or encode(replace(record, events=[]))
        # Once the game has started its head no longer changes, unless its mines can still move.
        self._head = head if session.game.started and not record.settings.fair else ""
        return {
            "id": self.id,
            "head": head,
            "size": str(record.settings.size),
            "date": self._browser.clock[0],
            "clock": session.game.started_at + session.time(self._browser.now),
            "aside": self._is_aside,
        }

    def _whole_game(self) -> Stages[StoredGame]:
        game = self._session.game
        if not self._end:
            events = game.record.events
            return {**self._new_heading(), "moves": [write_json(events)] * bool(events)}
        if not self._finished:
            from ..history.finished import entry_in_stages  # The page starts without it.

            self._finished = dict((yield from entry_in_stages(game, self.id, *self._end)))
        return self._finished
