"""The replay viewer's commands."""

from dataclasses import replace

from ..play.daily import DAILY_SIZE
from ..records.codec import decode, encode
from ..records.link import read_replay_link
from ..records.replay import Replay
from . import play, starting
from .choices import Choices
from .describe import Json, describe_board, describe_figures, places

_TRAIL_MS = 900


class Viewer:
    replay: Replay
    # The mode that the replay's file gave it, which a record has no place for.
    mode: int | None

    def open_stored(self, text: str) -> Json:
        return self.show(Replay(decode(text)))

    def open_link(self, text: str) -> Json:
        return self.show(Replay(read_replay_link(text)), is_own=False)

    def open_current(self) -> Json:
        return self.show(Replay(play.commands.session.game.record))

    def show(self, replay: Replay, is_own: bool = True, mode: int | None = None) -> Json:
        """`sighted` names a board that the player comes to know here, if it could be a daily."""
        self.replay, self._is_own, self.mode = replay, is_own, mode
        layout = replay.record.layout
        assert layout
        return {
            "duration": replay.final.time,
            "end": len(replay.actions),
            "units": replay.record.cell_units,
            "isOwn": is_own,
            "sighted": None if is_own or layout.size != DAILY_SIZE else layout.fingerprint,
        }

    def seek(self, time: float) -> Json:
        time = min(max(0, round(time)), self.replay.final.time)
        return self._frame(self.replay.played_by(time), time)

    def go(self, position: int) -> Json:
        return self._frame(position, self.replay.time_of(position))

    def step(self, position: int, forward: bool) -> Json:
        replay = self.replay
        return self.go(
            (replay.after_next_move if forward else replay.after_previous_move)(position)
        )

    def retry(self, choices: Choices) -> None:
        starting.commands.again(self.replay.final, choices)
        self._disown_daily()

    def try_again(self, position: int) -> None:
        starting.commands.prepared = self.replay.continuation(position)
        self._disown_daily()

    def undo(self) -> None:
        """The same, from the end of the live game."""
        replay = Replay(play.commands.session.game.record)
        starting.commands.prepared = replay.continuation(len(replay.actions))

    def record(self) -> str:
        return encode(self.replay.record, most_path=0)

    def _disown_daily(self) -> None:
        """A game made from someone else's replay is not a try at the daily board."""
        if not self._is_own:
            starting.commands.prepared = replace(starting.commands.prepared, daily=None)

    def _frame(self, position: int, time: int) -> Json:
        game = self.replay.game_at(position)
        trail = [event[2:] for event in self.replay.trail(time, _TRAIL_MS)] if position else []
        if game.started:
            game.play((time + game.started_at, "mv", -1, -1))  # Brings its clock up to the moment.
        pointer = game.cell_at(*trail[-1]) if trail and not game.board.outcome else None
        return {
            **describe_board(game),
            "status": game.board.outcome or ("playing" if game.started else "ready"),
            "time": time,
            "position": position,
            "figures": describe_figures(game),
            "sunk": places(game.grid, game.buttons.sunk(pointer)),
            "trail": trail,
        }


commands = Viewer()
