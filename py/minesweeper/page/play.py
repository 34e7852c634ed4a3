"""The live game's commands. Each answers with the state to draw."""

from typing import Any

from ..game import Move
from ..generator.clearing import GRADES
from ..generator.deal import Deal, deal
from ..layout import Layout
from ..link import read_link
from ..record import Kind, Record, Settings
from ..session import Intent, Session
from ..size import Size
from .dealing import write_order
from .describe import Json, describe_board, describe_move, describe_result, places


class Play:
    _session: Session
    _seed: str

    def new(self, choices: dict[str, Any], link: dict[str, str], seed: str) -> Json:
        settings = read_choices(choices)
        self._session = Session(read_link(link, settings) or Record(settings))
        self._seed = seed
        return self._state(0)

    def input(self, now: float, kind: Kind | Intent, x: int, y: int) -> Json:
        session = self._session
        move = session.send(now, kind, x, y)
        settings, start = session.game.record.settings, session.awaited_start
        if start is not None and not settings.no_guess:
            move = session.deal(now, deal(settings, start, int(self._seed)))
        return self._state(now, move, session.game.cell_at(x, y))

    def deal(self, now: float, board: str, grade: str) -> Json:
        """Takes the answer to the state's `order`."""
        return self._state(now, self._session.deal(now, Deal(Layout.from_code(board), grade)))

    def cancel_order(self, now: float) -> Json:
        self._session.take_back_first_click()
        return self._state(now)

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
        start = session.awaited_start
        over = game.board.outcome is not None
        return {
            **describe_board(game),
            "status": session.status,
            "time": session.time(now),
            "blank": not (
                game.started or game.record.layout or game.view.flags or game.view.questions
            ),
            "order": None
            if start is None
            else write_order(game.record.settings, start, self._seed),
            "sunk": [] if over else places(game.grid, game.buttons.sunk(pointer)),
            "move": move and describe_move(game, move),
            "result": describe_result(game) if over else None,
        }


def read_choices(choices: dict[str, Any]) -> Settings:
    return Settings(
        Size.parse(choices["size"]),
        opening=choices["opening"] or choices["noGuess"],
        questions=choices["questions"],
        click_chords=choices["clickChords"],
        no_guess=choices["noGuess"],
        grade=choices["grade"] if choices["noGuess"] and choices["grade"] in GRADES else None,
    )
