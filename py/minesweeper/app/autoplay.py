"""The bot plays on in the live game, a move at a time or by itself."""

from typing import Literal

from ..basics.errors import InputError
from ..records.replay import Replay
from ..rules.game import GameState
from .dealing import Dealer
from .live import LiveGame
from .screen import subject_of
from .thinking import excuse, think

_MOVE_MS = 300


class Autoplay:
    def __init__(self, live: LiveGame, dealer: Dealer) -> None:
        self._live, self._dealer, self._browser = live, dealer, live.page.browser
        self._playing = self._browser.task_group()
        self.state: Literal["away", "stopped", "running"] = "away"
        dealer.on_take_back = self.stop  # Or it would ask for the same board again and again.

    def take_over(self) -> None:
        """A game that has ended is played on from before its last move."""

        async def from_the_end(game: GameState) -> None:
            replay = await self._browser.in_slices(Replay.in_stages(game.record))
            self._live.begin(self.game_for(replay, len(replay.actions)))
            self.take_over()

        if self._live.game.board.outcome:
            self._live.page.go(from_the_end(self._live.game))
        else:
            self._live.resume()
            self._become("running")
            self._playing.start(self._run())

    def game_for(self, replay: Replay, played: int) -> GameState:
        """A win leaves nothing to go on with, so the bot plays that board from its start."""
        if replay.game_at(played).board.outcome == "won":
            return self._live.same_board(replay.final)
        return replay.continuation(played)

    def toggle(self) -> None:
        (self.stop if self.state == "running" else self.take_over)()

    def step(self) -> None:
        if self.state == "running" or not self._playing.is_busy:
            self._become("stopped")
            self._live.resume()
            self._playing.start(self._move())

    def stop(self) -> None:
        if self.state == "running":
            self._become("stopped")

    def dismiss(self) -> None:
        self._become("away")

    def _become(self, state: Literal["away", "stopped", "running"]) -> None:
        self._playing.cancel()
        self.state = state
        self._live.page.display.redraw()

    async def _run(self) -> None:
        while True:
            await self._browser.sleep(_MOVE_MS)
            await self._move()

    async def _move(self) -> None:
        from ..bot.guess import first_click  # The page starts without these.
        from . import questions

        live, game = self._live, self._live.game
        settings, changes, cell = game.record.settings, game.changes, game.record.start
        try:
            if self._can_move() and (subject := subject_of(game)):
                asked = questions.bot_move, subject.position, subject.near
                cell = await think(self._browser, settings.size, *asked)
            elif cell is None:
                cell = first_click(settings.size, settings.opening)
        except InputError as error:
            self.dismiss()
            live.page.display.notify([excuse(error)])
            return
        # The player may have moved or paused meanwhile.
        if live.game is game and game.changes == changes and self._can_move():
            self._browser.scroll_to(game.grid.place(cell))
            move = live.session.open_for_player(self._browser.now, cell)
            live.changed(self._dealer.deal_if_quick() or move)

    def _can_move(self) -> bool:
        session = self._live.session
        return session.status in ("ready", "playing") and session.awaited_start is None
