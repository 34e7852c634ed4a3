"""A game being played now: it owns the clock and places the mines at the first click."""

from random import Random
from typing import Literal

from .game import Game, Move
from .layout import Layout
from .record import Kind, Record
from .scatter import mine_room, scatter

Status = Literal["ready", "playing", "paused", "won", "lost"]
# What a finger or a key means. On an open cell both chord; elsewhere they reveal or mark.
Intent = Literal["dig", "flag"]


class Session:
    """`now` is always the caller's own clock, in milliseconds."""

    def __init__(self, record: Record, seed: int) -> None:
        self.game = Game(record)
        self._seed = seed
        # The caller's time at which the game's clock read 0; None while that clock stands still.
        self._origin: float | None = None

    @property
    def status(self) -> Status:
        if self.game.board.outcome:
            return self.game.board.outcome
        if not self.game.started:
            return "ready"
        return "paused" if self._origin is None else "playing"

    def time(self, now: float) -> int:
        if self._origin is None or self.game.board.outcome:
            return self.game.time
        return max(self.game.time, round(now - self._origin))

    def send(self, now: float, kind: Kind | Intent, x: int, y: int) -> Move | None:
        """Takes the player's input, which a paused game ignores."""
        if self.status == "paused":
            return None
        game = self.game
        if kind == "dig" or kind == "flag":
            cell = game.cell_at(x, y)
            if cell is not None and game.view.is_open(cell):
                kind = "chord"
            else:
                kind = "reveal" if kind == "dig" else "mark"
        move = game.play((self.time(now), kind, x, y))
        if game.first_cell is not None and self._origin is None:
            self._origin = now
            if not game.record.layout:
                move = game.deal(self._place_mines(game.first_cell))
        return move

    def set_options(self, now: float, questions: bool, click_chords: bool) -> None:
        if questions != self.game.questions:
            self._note(now, "mt")
        if click_chords != self.game.buttons.click_chords:
            self._note(now, "ct")

    def pause(self, now: float) -> None:
        if self.status == "playing":
            self._note(now, "pause")
            self._origin = None

    def resume(self, now: float) -> None:
        if self.status == "paused":
            self._origin = now - self.game.time

    def resign(self, now: float) -> None:
        if self.game.started:
            self._note(now, "resign")

    def _note(self, now: float, kind: Kind) -> None:
        self.game.play((self.time(now), kind, -1, -1))

    def _place_mines(self, start: int) -> Layout:
        size, opening = self.game.record.settings[:2]
        room = mine_room(size, start, opening)
        return Layout(size.grid, scatter(Random(self._seed), room, size.mines))
