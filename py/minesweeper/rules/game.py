"""Plays events by the rules. Live games and replays both go through here."""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from typing import Literal, NamedTuple

from ..basics.stages import Stages
from ..geometry.grid import members
from ..geometry.layout import Layout
from .board import Action, Board
from .buttons import Buttons
from .position import PlainPosition
from .record import NOTES, Event, Record, actions_in
from .view import COVERED, FLAG, STRUCK

# How a move on a Fair board was settled: by its rules or, past the solver's budget, by chance.
Ruling = Literal["fair", "chance"]
# Gives the layout in which to open some cells of a position, or None to leave them to chance.
LayoutChooser = Callable[[PlainPosition, Layout, int], Layout | None]

_STAGE_EVENTS = 200


class Move(NamedTuple):
    """An action that reached the board, with the safe cells that it opened, if any."""

    action: Action
    cell: int
    opened: int = 0
    # The cells that the action uncovered before any opening spread, mines included.
    targets: int = 0
    ruling: Ruling | None = None


class GameState:
    def __init__(self, record: Record) -> None:
        """Plays the record's events. Further events extend a copy, not the given record."""
        self.record = replace(record, events=[], has_auto_flags=False)
        self.grid = record.settings.size.grid
        self.board = Board(self.grid, record.settings.lives)
        self.view = self.board.view
        self.buttons = Buttons(self.view, record.settings.click_chords)
        self.questions = record.settings.questions
        self.last_move: Move | None = None
        # The first cell revealed, and when. Without a layout the game waits there for `deal`.
        self.first_cell: int | None = None
        self.started_at = 0
        # How many events have changed what the board shows.
        self.changes = 0
        # How many clicks have opened something, and every cell that has ever had a flag.
        self.opening_clicks = self.ever_flagged = 0
        # How many clicks on a number have placed flags, and the cells that only those have flagged.
        self.flagging_clicks = self.auto_flagged = 0
        self.was_paused = self.was_assisted = self.was_played_by_bot = False
        # The time of the latest pause, or None once play has gone on.
        self._paused_at: int | None = None
        # Only a Fair game that is being played has this. Its replay needs just the last layout.
        self.choose_layout: LayoutChooser | None = None
        self.moves_left_to_chance = 0
        self._is_next_by_chance = False
        for event in record.events:
            self.play(event)

    @staticmethod
    def in_stages(record: Record) -> Stages["GameState"]:
        game, events = GameState(replace(record, events=[])), record.events
        for first in range(0, len(events), _STAGE_EVENTS):
            yield first / len(events)
            for event in events[first : first + _STAGE_EVENTS]:
                game.play(event)
        return game

    @property
    def started(self) -> bool:
        return self.first_cell is not None

    @property
    def is_under_way(self) -> bool:
        """Whether some cell is open and the game is not over."""
        return bool(self.view.opened) and not self.board.outcome

    @property
    def time(self) -> int:
        """Milliseconds from the first reveal to the latest event."""
        return self.record.events[-1][0] - self.started_at if self.started else 0

    @property
    def mines_left(self) -> int:
        if self.board.outcome == "won":
            return 0
        return self.record.settings.size.mines - self.view.flags.bit_count()

    @property
    def flagged_by_hand(self) -> int:
        return self.ever_flagged & ~self.auto_flagged

    def fork(self) -> "GameState":
        """A copy that can be played on separately. Its record keeps only the latest event."""
        twin = copy(self)
        twin.record = replace(self.record, events=self.record.events[-1:])
        twin.board, twin.buttons, twin.view = copy(self.board), copy(self.buttons), copy(self.view)
        twin.board.view = twin.buttons.view = twin.view
        twin.view.signs = self.view.signs.copy()
        return twin

    def position(self) -> PlainPosition:
        """What the player sees now or, if the game is over, saw just before it ended."""
        position = PlainPosition(self.record.settings.size, bytes(self.view.signs))
        if not self.board.outcome:
            return position
        ended_by_move = self.last_move and (self.board.exploded or self.board.outcome == "won")
        last_opened = self.last_move.opened if self.last_move and ended_by_move else 0
        covered = members(self.grid.all ^ self.view.opened ^ last_opened)
        flags = dict.fromkeys(members(self.view.flags ^ self.view.struck), FLAG)
        last_tried = self.last_move.targets if self.last_move and ended_by_move else 0
        flags |= dict.fromkeys(members(self.view.struck & ~last_tried), STRUCK)
        return position.with_signs(dict.fromkeys(covered, COVERED) | flags)

    def cell_at(self, x: int, y: int) -> int | None:
        units = self.record.cell_units
        return self.grid.cell(y // units, x // units)

    def play(self, event: Event) -> Move | None:
        """Applies and records an event, unless the game is over."""
        if self.board.outcome:
            return None
        self.record.events.append(event)
        time, kind, x, y = event
        if kind == "mv":
            return None
        if self._paused_at is not None and (time > self._paused_at or kind not in NOTES):
            # A pause counts only once play goes on. Opening the menu to give up also stops the
            # clock, but gains the player nothing.
            self.was_paused, self._paused_at = True, None
        if kind == "mt":
            self.questions = not self.questions
        elif kind == "pause":
            self._paused_at = time
        elif kind == "assist":
            self.was_assisted = True
        elif kind == "bot":
            self.was_played_by_bot = True
        elif kind == "auto":
            self._count_auto_flag(self.cell_at(x, y))
        elif kind == "chance":
            self._is_next_by_chance = True
        elif kind == "resign" and self.record.layout:
            self.board.lose(self.record.layout)
            self.changes += 1
        cell = self.cell_at(x, y)
        action = self.buttons.handle(kind, cell)
        move = None
        if action and cell is not None:
            move = self.last_move = self._act(action, cell, time)
        # Before the first reveal, the counts of clicks go back to 0 whenever no mark stands.
        if not (self.started or self.view.flags or self.view.questions):
            self.buttons.forget_clicks()
            self.ever_flagged = 0
        return move

    def play_changes(
        self, events: list[Event]
    ) -> Iterator[tuple[int, float, PlainPosition, Move | None]]:
        """Plays the events. For each that changes the board, gives the point in a `Replay` just
        before it, the share that has been played, the position before it, and its move."""
        actions = actions_in(events)
        before, changes = self.position(), self.changes
        for played, event in enumerate(actions):
            move = self.play(event)
            if self.changes > changes:
                yield played, played / len(actions), before, move
                before, changes = PlainPosition(before.size, bytes(self.view.signs)), self.changes

    def deal(self, layout: Layout) -> Move:
        """Places the mines, and makes the first reveal, which has been waiting for them."""
        assert self.first_cell is not None
        self.record.layout = layout
        self.last_move = self._act("reveal", self.first_cell, self.started_at)
        return self.last_move

    def safe_start(self) -> int | None:
        """Where someone who plays this board again should begin."""
        layout = self.record.layout
        starts = (cell for cell in (self.record.start, self.first_cell) if cell is not None)
        return next((cell for cell in starts if layout and (layout.safe >> cell) & 1), None)

    def fatal_flags(self) -> int:
        """The wrong flags that made the last chord hit a mine."""
        move, layout = self.last_move, self.record.layout
        if not (self.board.exploded and layout and move and move.action == "chord"):
            return 0
        return self.grid.grow(1 << move.cell) & self.view.flags & layout.safe

    def _count_auto_flag(self, cell: int | None) -> None:
        """All the flags that one click on a number places are that one click's work."""
        self.record.has_auto_flags = True
        self.flagging_clicks += bool(self.last_move and self.last_move.action == "chord")
        if cell is not None:
            self.auto_flagged |= (1 << cell) & ~self.ever_flagged

    def _act(self, action: Action, cell: int, time: int) -> Move:
        if action == "mark":
            if not (self.view.is_open(cell) or self.view.signs[cell] == STRUCK):
                self.view.mark(cell, self.questions)
                self.ever_flagged |= self.view.flags ^ self.view.struck
                self.changes += 1
        elif targets := self.board.targets(action, cell):
            if not self.started:
                self.first_cell, self.started_at = cell, time
            if self.record.layout:
                return self._open(action, cell, targets, time)
        else:
            self.grid.free_emptied_sets()
        return Move(action, cell)

    def _open(self, action: Action, cell: int, targets: int, time: int) -> Move:
        record = self.record
        ruling: Ruling | None = None
        assert record.layout
        if self.choose_layout:
            if layout := self.choose_layout(self.position(), record.layout, targets):
                record.layout = layout
            else:  # The note goes before the move's own event, which may be the game's last.
                record.events.insert(-1, (time, "chance", -1, -1))
                self._is_next_by_chance = True
        if record.settings.fair:
            ruling = "chance" if self._is_next_by_chance else "fair"
            self.moves_left_to_chance += self._is_next_by_chance
            self._is_next_by_chance = False
        opened = self.board.uncover(record.layout, targets)
        self.grid.free_emptied_sets()
        self.changes += 1
        # ms_toollib counts a chord that hits a mine, but not a reveal that does.
        self.opening_clicks += bool(opened) or action == "chord"
        return Move(action, cell, opened, targets, ruling)
