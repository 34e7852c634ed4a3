"""A game being played now. It owns the clock, and waits at the first click for its mines."""

from dataclasses import replace
from typing import Literal

from ..generator.deal import Deal
from ..rules.board import Action
from ..rules.game import GameState, Move
from ..rules.record import Kind, Record, Settings
from ..rules.view import FLAG, View
from .comforts import plain_mines

Status = Literal["ready", "playing", "paused", "won", "lost"]
# What a finger or a key means. On an open cell both chord; elsewhere they reveal or mark.
Tap = Literal["dig", "flag"]
# What a page sends, mostly as in a record. A pointer hovers while no button is down. A finger that
# holds will mark where it is when it lifts, unless it lets go first.
InputKind = Literal[
    "lc", "lr", "rc", "rr", "mc", "mr", "sc", "mv", "cancel", "dig", "flag", "mark",
    "hover", "hold", "let-go",
]  # fmt: skip


def action_of_tap(view: View, kind: Kind | Tap, cell: int | None) -> Kind:
    """Any other kind of input is passed on as it is."""
    if kind != "dig" and kind != "flag":
        return kind
    if cell is not None and view.is_open(cell):
        return "chord"
    return "reveal" if kind == "dig" else "mark"


class Session:
    """`now` is always the caller's own clock, in milliseconds."""

    def __init__(
        self,
        game: GameState | Record,
        interrupted: bool = True,
        seed: int = 0,
        is_quick: bool = False,
    ) -> None:
        """A part-played game waits for `resume`. That wait is a pause if it was `interrupted`.

        The other two are for a Fair board: how its mines move, and whether a move must be quick.
        """
        self.game = game if isinstance(game, GameState) else GameState(game)
        self._seed, self._is_quick, record = seed, is_quick, self.game.record
        if record.layout:
            self._appoint_arbiter()
        self._dropped_input = False
        # Whether a chord on a number flags the cells round it, if they must all be mines.
        self.auto_flags = False
        # Whether it is a daily or a race, where everyone's time must be for the same game.
        self.begins_at_mark = bool(record.daily)
        # Where a resting finger will mark when it lifts.
        self._held: tuple[int, int] | None = None
        # The caller's time at which the game's clock read 0; None while that clock stands still.
        self._clock_zero: float | None = None
        if record.events:  # Both of these events let go of any button that was left down.
            self._note(0, "pause" if interrupted and self.game.started else "cancel")

    @property
    def status(self) -> Status:
        if self.game.board.outcome:
            return self.game.board.outcome
        if not (self.game.started and self.game.record.layout):
            return "ready"
        return "paused" if self._clock_zero is None else "playing"

    @property
    def is_under_way(self) -> bool:
        return self.game.is_under_way

    @property
    def is_blank(self) -> bool:
        """Whether no mines are placed yet, and no cell is marked."""
        game = self.game
        return not (game.started or game.record.layout or game.view.flags or game.view.questions)

    @property
    def awaited_start(self) -> int | None:
        """The first click, while it waits for `deal`."""
        return None if self.game.record.layout else self.game.first_cell

    def time(self, now: float) -> int:
        if self._clock_zero is None or self.game.board.outcome:
            return self.game.time
        return max(self.game.time, round(now - self._clock_zero))

    def send(self, now: float, kind: Kind | Tap, x: int, y: int) -> Move | None:
        """Takes the player's input, which a paused game ignores."""
        self._held = self._held if kind == "mv" else None
        if self.status == "paused":
            return None
        if self.awaited_start is not None:  # The first click has not been shown yet.
            self._dropped_input = True
            return None
        game = self.game
        if kind in ("dig", "lr") and not game.started and self._is_false_start(game.cell_at(x, y)):
            kind = "cancel"
        if kind == "dig" or kind == "flag":
            kind = action_of_tap(game.view, kind, game.cell_at(x, y))
        move = game.play((game.started_at + self.time(now), kind, x, y))
        if self._clock_zero is None and game.started and game.record.layout:
            self._clock_zero = now
        if (
            self.auto_flags
            and move
            and move.action == "chord"
            and not move.targets
            and game.is_under_way
        ):
            for cell in plain_mines(game.view, move.cell):
                while game.view.signs[cell] != FLAG:  # A question mark has to come off first.
                    move = self.act(now, "auto", cell)
        return move

    def act(self, now: float, action: Action | Literal["auto"], cell: int) -> Move | None:
        """Takes an action on a cell from a player who has no pointer."""
        return self.send(now, action, *self.game.record.centre_of(cell))

    def deal(self, now: float, dealt: Deal) -> Move:
        """Starts the clock, and plays the first click."""
        self.game.record.grade = dealt.grade
        move = self.game.deal(dealt.layout)
        self._appoint_arbiter()
        self._clock_zero = now
        if self._dropped_input:  # It may have included the release of a button.
            self._note(now, "cancel")
        return move

    def hold(self, point: tuple[int, int] | None) -> None:
        """Shows a mark without making it, so a finger that goes on to drag changes nothing."""
        self._held = point

    def shown(self) -> GameState:
        """The game as the player should see it."""
        if (
            not self._held
            or self.status not in ("ready", "playing")
            or self.awaited_start is not None
        ):
            return self.game
        game = self.game.fork()
        game.play((game.started_at + game.time, "mark", *self._held))
        return game

    def choose_kind(self, chosen: Settings) -> None:
        """The kind of board can change until the first click has placed the mines."""
        # The options as the game began stay, since changing one of those is an event.
        began = self.game.record.settings
        chosen = chosen._replace(questions=began.questions, click_chords=began.click_chords)
        if self.game.record.layout or chosen == began:
            return
        if self.game.started:  # The search that is under way is for a board no longer wanted.
            self.take_back_first_click()
        self.game.record.settings = chosen

    def take_back_first_click(self) -> None:
        """Undoes the first click, when the search for its board was cancelled or has failed."""
        events = self.game.record.events
        while self.game.started:
            events = events[:-1]
            self.game = GameState(replace(self.game.record, events=events))
        self._note(0, "cancel")

    def set_options(self, now: float, questions: bool, click_chords: bool) -> None:
        if questions != self.game.questions:
            self._note(now, "mt")
        if click_chords != self.game.buttons.click_chords:
            self._note(now, "ct")

    def pause(self, now: float) -> None:
        if self.status == "playing":
            self._note(now, "pause")
            self._clock_zero = None

    def resume(self, now: float) -> None:
        if self.status == "paused":
            self._clock_zero = now - self.game.time

    def take_advice(self, now: float) -> None:
        """A hint, the odds or the analyser counts as help, unless there is nothing to give away."""
        if self.is_under_way:
            self.assist(now)

    def open_for_player(self, now: float, cell: int) -> Move | None:
        """Makes the bot's move, which is help even as the first click."""
        self.assist(now)
        if not self.game.was_played_by_bot:
            self._note(now, "bot")
        if self.game.view.signs[cell] == FLAG:  # The bot trusts no flag, so one may be in its way.
            self.act(now, "mark", cell)
        return self.act(now, "reveal", cell)

    def assist(self, now: float) -> None:
        if not self.game.was_assisted:
            self._note(now, "assist")

    def resign(self, now: float) -> None:
        if self.status != "ready":
            self._note(now, "resign")

    def give_up(self, now: float) -> None:
        """Resigns a game that stays on show, with its mines."""
        self.game.record.gave_up |= self.is_under_way
        self.resign(now)

    def _is_false_start(self, cell: int | None) -> bool:
        """Whether a first click is passed over, as it has missed the marked start."""
        record = self.game.record
        if cell is None or record.start in (None, cell) or not record.layout:
            return False
        return self.begins_at_mark or bool((record.layout.mines >> cell) & 1)

    def _appoint_arbiter(self) -> None:
        if self.game.record.settings.fair:
            from .fair import Arbiter  # Other games start without it.

            self.game.choose_layout = Arbiter(self._seed, self._is_quick).layout_for

    def _note(self, now: float, kind: Kind) -> None:
        self.game.play((self.game.started_at + self.time(now), kind, -1, -1))
