"""A game at any moment of its past."""

from bisect import bisect_right
from dataclasses import replace
from itertools import chain
from operator import itemgetter
from typing import Self

from ..basics.errors import InputError
from ..basics.stages import Stages, finish
from ..rules.game import GameState
from ..rules.record import CELL_UNITS, Event, Record, actions_in

_TIME = itemgetter(0)
_LEAST_SPACING = 32


class Replay:
    """A point in a replay is named by `played`: how many of its `actions` have been played."""

    def __init__(self, record: Record) -> None:
        finish(self._play(record))

    @classmethod
    def in_stages(cls, record: Record) -> Stages[Self]:
        replay = cls.__new__(cls)
        yield from replay._play(record)
        return replay

    def _play(self, record: Record) -> Stages[None]:
        if not record.layout:
            raise InputError("record-form")
        self.record = record
        self.actions = actions_in(record.events)
        # Seeking plays on from the nearest saved game. The spacing bounds both time and memory.
        self._spacing = max(_LEAST_SPACING, len(self.actions) * record.layout.grid.span >> 22)
        self._saved: list[GameState] = []
        # The points just after each action that changed the board.
        self.moves: list[int] = []
        game = self.final = GameState(replace(record, events=[]))
        for played, event in enumerate(self.actions):
            if played % self._spacing == 0:
                self._saved.append(game.fork())
            if played % _LEAST_SPACING == 0:
                yield played / len(self.actions)
            game.play(event)
            if game.changes > len(self.moves):
                self.moves.append(played + 1)
            if game.board.outcome:
                del self.actions[played + 1 :]
        if game.board.outcome:  # Files go on recording after the end.
            places = [at for at, event in enumerate(record.events) if event[1] != "mv"]
            self.record = replace(record, events=record.events[: places[len(self.actions) - 1] + 1])
        elif record.events and record.events[-1][1] == "mv":
            game.play(record.events[-1])
        self._saved = self._saved or [game.fork()]

    def game_at(self, played: int) -> GameState:
        saved = min(played // self._spacing, len(self._saved) - 1)
        game = self._saved[saved].fork()
        for event in self.actions[saved * self._spacing : played]:
            game.play(event)
        return game

    def played_by(self, time: int) -> int:
        """`time` is on the game's clock, as are all that follow."""
        return bisect_right(self.actions, time + self.final.started_at, key=_TIME)

    def time_of(self, played: int) -> int:
        return max(0, self.actions[played - 1][0] - self.final.started_at) if played else 0

    def after_next_move(self, played: int) -> int:
        index = bisect_right(self.moves, played)
        return self.moves[index] if index < len(self.moves) else len(self.actions)

    def after_previous_move(self, played: int) -> int:
        index = bisect_right(self.moves, played - 1)
        return self.moves[index - 1] if index else 0

    def nearest_under_way(self, played: int) -> int | None:
        """The nearest point at which some cell is open and the game is not over, if any."""
        if self.game_at(played).board.outcome:
            played = self.after_previous_move(played)
        else:
            later = (point for point in self.moves if point >= played)
            points = chain([played], later)
            played = next((point for point in points if self.game_at(point).started), played)
        return played if self.game_at(played).is_under_way else None

    def trail(self, time: int, duration: int) -> list[Event]:
        """Where the pointer was on the board, over the moments up to a time."""
        events, now = self.record.events, time + self.final.started_at
        end = bisect_right(events, now, key=_TIME)
        first = max(bisect_right(events, now - duration, key=_TIME) - 1, end - 200, 0)
        return [event for event in events[first:end] if self.final.cell_at(*event[2:]) is not None]

    def continuation(self, played: int) -> GameState:
        """A game to play on from a point, or from just before the move that ended this one."""
        game = self.game_at(played)
        # A note that a move was left to chance goes with that move.
        while game.board.outcome or (played and self.actions[played - 1][1] == "chance"):
            played -= 1
            game = self.game_at(played)
        old, units = self.record, self.record.cell_units
        record = Record(
            old.settings, old.layout, [], old.grade, "given", old.daily, self.final.safe_start()
        )
        if game.started:
            if old.origin in ("given", "daily"):
                record.start = old.start  # A first click that was a guess stays one.
            record.events = [
                (time, kind, x * CELL_UNITS // units, y * CELL_UNITS // units)
                for time, kind, x, y in self.actions[:played]
            ]
            record.has_auto_flags, game.record = game.record.has_auto_flags, record
        else:
            game = GameState(record)
        game.play((record.events[-1][0] if record.events else 0, "assist", -1, -1))
        return game
