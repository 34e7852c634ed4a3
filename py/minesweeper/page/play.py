"""The live game's commands. Each answers with the state to draw."""

from typing import Any

from ..game import Move
from ..link import read_link
from ..record import Kind, Record, Settings
from ..session import Intent, Session
from ..size import Size
from .describe import Json, describe_board, describe_move, describe_result, places


class Play:
    _session: Session

    def new(self, choices: dict[str, Any], link: dict[str, str], seed: str) -> Json:
        settings = Settings(
            Size.parse(choices["size"]),
            opening=choices["opening"],
            questions=choices["questions"],
            click_chords=choices["clickChords"],
        )
        self._session = Session(read_link(link, settings) or Record(settings), int(seed))
        return self._state(0)

    def input(self, now: float, kind: Kind | Intent, x: int, y: int) -> Json:
        move = self._session.send(now, kind, x, y)
        return self._state(now, move, self._session.game.cell_at(x, y))

    def options(self, now: float, questions: bool, click_chords: bool) -> Json:
        self._session.set_options(now, questions, click_chords)
        return self._state(now)

    def pause(self, now: float) -> Json:
        self._session.pause(now)
        return self._state(now)

    def resume(self, now: float) -> Json:
        self._session.resume(now)
        return self._state(now)

    def resign(self, now: float) -> Json:
        self._session.resign(now)
        return self._state(now)

    def _state(self, now: float, move: Move | None = None, pointer: int | None = None) -> Json:
        session = self._session
        game = session.game
        over = game.board.outcome is not None
        return {
            **describe_board(game),
            "status": session.status,
            "time": session.time(now),
            "blank": not (game.record.layout or game.view.flags or game.view.questions),
            "sunk": [] if over else places(game.grid, game.buttons.sunk(pointer)),
            "move": move and describe_move(game, move),
            "result": describe_result(game) if over else None,
        }
