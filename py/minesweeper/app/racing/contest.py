"""Whom the live game is played against: the leader of a race, or the player's own best."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from ...basics.errors import InputError
from ...messages import Text, phrase
from ...records.category import Category
from ...records.codec import decode
from ...store import games
from ..live import LiveGame
from ..view import Pacer
from ..words import game_time

if TYPE_CHECKING:
    from ...race.tries import Course, Try
    from .table import Table


class Contest:
    _course: "Course | None"

    def __init__(self, live: LiveGame) -> None:
        self._live, self._page, self._browser = live, live.page, live.page.browser
        self._looking = self._browser.task_group()
        # Reading a best game again would hold up the first clicks of each new one.
        self._bests: dict[Category, Try | None] = {}
        self.on_news: Callable[[], None] = lambda: None
        self._forget()
        self._page.choice_listeners.append(self._follow_choice)

    def begin(self) -> None:
        self._forget()
        self.refresh()

    def end(self) -> None:
        if self._live.game.board.outcome == "won":  # It may be a new best.
            self._bests.clear()
        self.refresh()

    def refresh(self) -> None:
        """A link may have brought results."""
        self._looking.start_instead(self._look())

    def forget_bests(self) -> None:
        """The history has changed."""
        self._bests.clear()
        self.refresh()

    async def settled(self) -> None:
        await self._looking.all_done()

    def draw(self) -> None:
        """It runs at every click. The page moves the pacer on by itself."""
        game, display = self._live.game, self._page.display
        if not (self._pacer and game.is_under_way):
            return display.show_changed(pacer=None)
        if not self._course:
            from ...race.tries import Course

            self._course = Course.of(game)
        share = self._course.share(game.view.opened.bit_count())
        return display.show_changed(pacer=self._pacer, progress=share)

    def _forget(self) -> None:
        # What to say before the first click, and after the last.
        self.challenge: Text = []
        self.verdict: Text = []
        self.has_rivals = self.is_first_try = False
        self._pacer: Pacer | None = None
        self._best: Try | None = None
        self._course = None

    def _follow_choice(self, name: str) -> None:
        if name not in ("nickname", "paceBar") and self._live.has_begun:
            self.refresh()

    async def _look(self) -> None:
        before = self.challenge, self.verdict, self._pacer
        if not await self._look_at_race():
            await self._look_at_best()
        if (self.challenge, self.verdict, self._pacer) != before:
            self._page.display.redraw()
            self.on_news()

    async def _look_at_race(self) -> bool:
        """Whether the board has a race with anyone else in it."""
        game = self._live.game
        record, is_over = game.record, game.board.outcome
        # Nobody else can have a board that was just dealt.
        if not record.layout or record.origin == "dealt" or record.settings.fair:
            return False
        if is_over:  # The last click is drawn first.
            await self._browser.next_task()
        from ...race.race import Race  # The page starts without these.
        from ...store.races import race_on

        if not await race_on(self._page.store, record.layout.fingerprint):
            if self.has_rivals:  # It has been deleted.
                self._forget()
            return False
        from .table import table_of

        table = await table_of(self._page, Race.on_board_of(game), record if is_over else None)
        if table.rivals:
            await self._take_table(table)
        return self.has_rivals

    async def _take_table(self, table: "Table") -> None:
        from . import wording
        from .table import can_rank, own_try

        live, leader = self._live, table.rivals[0]
        self.has_rivals = live.session.begins_at_mark = True
        self._pacer = Pacer(
            name=wording.names_of(table.rivals)[leader.id], points=leader.result.progress()
        )
        self.challenge = wording.challenge(table)
        self.is_first_try = can_rank(table.tries, live.saver.id)
        self.challenge += [phrase("willNotRank")] * (not self.is_first_try)
        if live.game.board.outcome:
            self.verdict = wording.verdict(
                table, await own_try(self._page, table, live.game.record)
            )

    async def _look_at_best(self) -> None:
        game, chosen = self._live.game, self._page.preferences.chosen
        if game.board.outcome:
            if self._best and game.board.outcome == "won" and not game.was_assisted:
                gap = self._best.time_ms - game.time
                self.verdict = [
                    phrase("aheadOfBest" if gap > 0 else "behindBest", gap=game_time(abs(gap)))
                ]
            return
        self._forget()
        if not (chosen["raceBest"] and game.record.origin == "dealt"):
            return
        category = Category.of(game.record)._replace(has_auto_flags=chosen["autoFlags"])
        if category not in self._bests:
            self._bests[category] = await self._read_best(category)
        if best := self._bests[category]:
            self._best, self._pacer = (
                best,
                Pacer(name=phrase("yourBestGame"), points=best.progress()),
            )
        self.challenge = [
            phrase("racingBest", time=game_time(best.time_ms)) if best else phrase("noBestToRace")
        ]

    async def _read_best(self, category: Category) -> "Try | None":
        from ...race.tries import try_in_stages

        for best in (await self._page.history()).history.wins_like(category):
            with suppress(InputError):  # It may be damaged.
                record = decode(await games.record_text(self._page.store, best.id))
                return await self._browser.in_slices(try_in_stages(record, True))
        return None
