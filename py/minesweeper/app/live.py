"""The game that this tab is playing: how it begins, is saved, and gives way to another."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import cast

from ..basics.errors import InputError, PageError
from ..browser.tasks import Task
from ..geometry.size import Size
from ..history.ids import family
from ..history.old_formats import date_begun_game
from ..messages import phrase
from ..play import leaving
from ..play.daily import note_opening
from ..play.leaving import Departure, Fate
from ..play.session import Session, Status
from ..records.journal import Unfinished, read_journal
from ..records.link import Link, given_board, read_link
from ..rules.game import GameState, Move
from ..rules.record import Record
from ..store import games
from ..store.saver import Saver
from ..store.store import QUEUED_GAME
from ..store.tables import StoredGame
from .page import Page

# The clock is saved this often between moves, so that a crash takes under a second off it.
_CLOCK_SAVE_MS = 500
_WAYS_BACK: dict[Fate, str] = {"left": "leftGame", "set-aside": "setAside"}
_OPTIONS = ("questions", "clickChords", "autoFlags")
_KINDS = ("opening", "noGuess", "fair", "grade", "bbbvRanges")


class LiveGame:
    session: Session
    saver: Saver
    # What its mines come from.
    seed: int

    def __init__(self, page: Page) -> None:
        self.page, self._browser, self._store = page, page.browser, page.store
        self.has_begun = False
        # The size of the next new game. A link or a resumed game sets it for this visit alone.
        self._level: Size | None = None
        # All that is worked out for this game, and ends with it.
        self.tasks, self._ticking = page.browser.task_group(), page.browser.task_group()
        # They hear that a game has begun, and of each change: any move, and the status before.
        self.on_begin: Callable[[], None] = lambda: None
        self.on_change: Callable[[Move | None, Status], None] = lambda *_: None
        self._status: Status = "ready"
        self._resumes_by_itself = self._is_dated = False
        # The game's time when its clock last started.
        self._running_since = 0
        page.choice_listeners.append(self._follow_choice)

    @property
    def game(self) -> GameState:
        return self.session.game

    @property
    def _next_level(self) -> Size:
        return self._level or self.page.preferences.level

    def start_new(self, departure: Departure = "switch", size: Size | None = None) -> None:
        self.begin(
            GameState(Record(self.page.preferences.settings(size or self._next_level))), departure
        )

    def choose_level(self, size: Size, departure: Departure = "switch") -> None:
        self.start_new(departure, size)
        self.page.choose("size", str(size))

    def start_link(self, link: Link) -> None:
        record = read_link(link, self.page.preferences.settings(self._next_level))
        if record.origin == "dealt":  # Each size has its own range of 3BV.
            return self.start_new(size=record.settings.size)
        return self.begin(GameState(record))

    def same_board(self, game: GameState) -> GameState:
        """A new game on that one's board."""
        layout, old = game.record.layout, game.record
        assert layout
        record = given_board(layout, game.safe_start(), self.page.preferences.settings(layout.size))
        record.settings = record.settings._replace(lives=old.settings.lives)
        return GameState(replace(record, grade=old.grade, daily=old.daily))

    def begin(
        self, game: GameState, departure: Departure = "switch", stored: StoredGame | None = None
    ) -> None:
        """An old game that was under way is saved. `stored` is what a resumed one came from."""
        browser, record = self._browser, game.record
        self.page.display.hide_passing_notice()
        left = self.game.record if self.has_begun else None
        if left and not self.saver.is_closed:
            self._leave(departure, record)
        self.tasks.cancel()
        self._is_dated = bool(stored) and game.started
        if record.daily and not self._is_dated:
            note_opening(record, browser.clock, left)
        if record.origin == "dealt":
            self._level = record.settings.size
        self.seed = browser.random.getrandbits(64)
        self.session = Session(game, bool(stored), self.seed, is_quick=True)
        self.saver = Saver(self._store, self.session, stored, self._give_way)
        self.has_begun, self._resumes_by_itself = True, False
        self._status = self.session.status
        self._apply_options()
        if stored:  # If it has no mines yet, it follows today's settings.
            self._apply_kind()
        self._save()
        self.on_begin()

    async def resume_stored(self, stored: StoredGame) -> None:
        """Takes up an unfinished game, paused. It makes a claim, so it must not be cancelled."""
        game_id = stored["id"]
        if not await self._browser.claim(game_id):
            raise PageError("inOtherTab")
        try:
            record = read_journal(cast(Unfinished, stored))
            game = await self._browser.in_slices(GameState.in_stages(record))
        except InputError:
            self._browser.release(game_id)
            raise
        if game.started:
            date_begun_game(game.record, game_id)
        self.begin(game, stored=stored)
        self._follow_left_game(game_id, "resumed")

    async def take_up(self, game_id: str) -> None:
        await self.resume_stored(await games.unfinished(self._store, game_id))

    def changed(self, move: Move | None = None) -> None:
        """Call this after anything that may have changed the session."""
        before = self._note_status()
        if move or self._status != before:
            self._save()
        if self._status != before and self.game.board.outcome:
            self._follow_left_game(self.saver.id, "ended")
        self.on_change(move, before)

    def pause(self, resumes_by_itself: bool = False) -> None:
        """`resumes_by_itself` is for a pause that `carry_on` ends, as behind a dialog."""
        was_playing = self._status == "playing"
        self._resumes_by_itself = resumes_by_itself and (was_playing or self._resumes_by_itself)
        self.session.pause(self._browser.now)
        self.changed()

    def carry_on(self) -> None:
        if self._resumes_by_itself:
            self.resume()

    def resume(self) -> None:
        self._resumes_by_itself = False
        self.session.resume(self._browser.now)
        self.changed()

    def give_up(self) -> None:
        self.session.give_up(self._browser.now)
        self.changed()

    def take_advice(self) -> None:
        """The board is about to be shown to the coach or the analyser."""
        self.session.take_advice(self._browser.now)
        self._save()

    def step_away(self, is_closing: bool) -> None:
        """A page that is hidden may be closed before the database answers."""
        self.pause(resumes_by_itself=self._resumes_by_itself)
        self.check_for_further_copy()
        for queue in self._store.before_closing.copy():
            queue()
        # A page may wait in the back/forward cache. Some browsers let it keep its locks there and
        # others drop them unannounced, so it gives them up itself and asks for them again.
        if is_closing:
            self.saver.release()

    async def reclaim(self) -> None:
        saver = self.saver
        if not await saver.claim() and saver.is_open:
            self._give_way(saver.id)

    def check_for_further_copy(self) -> None:
        """Writing the game again shows whether the store has a copy that was played further."""
        if self.saver.is_open:
            self.saver.save()

    def _follow_choice(self, name: str) -> None:
        if name in _OPTIONS + _KINDS and not self.game.board.outcome:
            (self._apply_options if name in _OPTIONS else self._apply_kind)()
            self._save()
            self.changed()

    def _apply_options(self) -> None:
        chosen = self.page.preferences.chosen
        self.session.set_options(self._browser.now, chosen["questions"], chosen["clickChords"])
        self.session.auto_flags = chosen["autoFlags"]

    def _apply_kind(self) -> None:
        self.session.choose_kind(self.page.preferences.settings(self.game.record.settings.size))

    def _note_status(self) -> Status:
        """Answers with the status before."""
        before, self._status = self._status, self.session.status
        if before != "playing" and self._status == "playing":
            self._running_since = self.game.time
            self._ticking.start_instead(self._save_clock())
        elif before == "playing" and self._status != "playing":
            # So a resumed game adds only the time that was played in this visit.
            played = self.visit_time + self.game.time - self._running_since
            self._browser.session.write("visit-time", played)
            self._ticking.cancel()
        return before

    @property
    def visit_time(self) -> int:
        """The time played in this tab."""
        time = self._browser.session.read("visit-time")
        return time if type(time) is int else 0

    async def _save_clock(self) -> None:
        while True:
            await self._browser.sleep(_CLOCK_SAVE_MS)
            self._save()

    def _save(self) -> None:
        """The first save after the first cell was opened gives the game its date."""
        record = self.game.record
        if not self._is_dated and self.game.started and record.layout:
            self._is_dated = True
            if record.daily:
                note_opening(record, self._browser.clock)
            else:
                record.begun = self._browser.today
            if record.origin != "dealt":  # It is a try at that board, even if it is never finished.
                self._store.note_seen(record.layout.fingerprint, family(self.saver.id))
        self.saver.save()

    def _leave(self, departure: Departure, next_game: Record) -> None:
        saver = self.saver
        fate = leaving.leave(self.session, self._browser.now, departure, next_game)
        self._note_status()
        if fate != "dropped":
            self._save()
            self._follow_left_game(saver.id, fate)
        let_go = saver.stop("set-aside" if fate in _WAYS_BACK else "discard")
        if fate in _WAYS_BACK:
            offer = phrase("goBack"), lambda: self._browser.start(self._go_back(saver, let_go))
            self.page.display.notify([phrase(_WAYS_BACK[fate])], [offer])

    async def _go_back(self, saver: Saver, let_go: Task[None]) -> None:
        await let_go
        await self.take_up(saver.id)

    def _follow_left_game(self, game_id: str, fate: Fate) -> None:
        """A game that was left by a tap on New game counts as lost once the way back has gone."""
        stored = self._browser.local.read("left-game")
        before = stored if isinstance(stored, str) else None
        waiting, forfeited = leaving.left_game_after(before, game_id, fate)
        if waiting != before:
            self._browser.local.write("left-game", waiting)
        if forfeited:
            self._store.saving.start_last(self._forfeit(forfeited))

    async def _forfeit(self, game_id: str) -> None:
        from ..history.finished import resigned  # The page starts without it.

        if not await self._browser.claim(game_id):
            return
        # If it cannot be read just now, it stays in the history as an unfinished game.
        with suppress(InputError):
            game = await games.unfinished(self._store, game_id)
            self._browser.local.write(QUEUED_GAME + game_id, resigned(game))
        await self._store.flush()
        self._browser.release(game_id)

    def _give_way(self, game_id: str) -> None:
        """Replaces the copy on the screen, which is stale and has no move of its own."""

        async def catch_up(saver: Saver, let_go: Task[None]) -> None:
            await let_go
            told = "caughtUp"
            try:
                if saver is self.saver:
                    await self.take_up(game_id)
            except InputError:
                told = "playedElsewhere"
                if saver is self.saver:
                    self.start_new()
            self.page.display.notify([phrase(told)])

        let_go = self.saver.stop("as-stored")
        self.pause()
        self._browser.start(catch_up(self.saver, let_go))
