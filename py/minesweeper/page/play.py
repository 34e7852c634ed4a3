"""The live game's commands. Most answer with the state to draw."""

from ..generator.deal import Deal, deal
from ..geometry.layout import Layout
from ..play.session import Intent, Session
from ..rules.game import Move
from ..rules.record import Kind, Record
from .choices import Choices, read_choices
from .dealing import write_order
from .describe import Json, describe_board, describe_move, describe_result, places


class Play:
    session: Session
    _seed: str

    def begin(self, record: Record, seed: str, interrupted: bool) -> Json:
        self.session = Session(record, interrupted)
        self._seed = seed
        return self._state(0)

    def input(self, now: float, kind: Kind | Intent, x: int, y: int) -> Json:
        session = self.session
        move = session.send(now, kind, x, y)
        settings, start = session.game.record.settings, session.awaited_start
        if start is not None and not settings.no_guess:
            move = session.deal(now, deal(settings, start, int(self._seed)))
        return self._state(now, move, session.game.cell_at(x, y))

    def hold(self, now: float, point: list[int] | None) -> Json:
        self.session.hold((point[0], point[1]) if point else None)
        return self._state(now)

    def choose_kind(self, now: float, choices: Choices) -> Json:
        size = str(self.session.game.record.settings.size)
        self.session.choose_kind(read_choices({**choices, "size": size}))
        return self._state(now)

    def trace(self, now: float, x: int, y: int) -> None:
        """Adds to the pointer's path, which changes nothing on the screen."""
        self.session.send(now, "mv", x, y)

    def deal(self, now: float, board: str, grade: str) -> Json:
        """Takes the answer to the state's `order`."""
        return self._state(now, self.session.deal(now, Deal(Layout.from_code(board), grade)))

    def cancel_order(self, now: float) -> Json:
        self.session.take_back_first_click()
        return self._state(now)

    def options(self, now: float, questions: bool, click_chords: bool) -> Json:
        self.session.set_options(now, questions, click_chords)
        return self._state(now)

    def pause(self, now: float) -> Json:
        self.session.pause(now)
        return self._state(now)

    def resume(self, now: float) -> Json:
        self.session.resume(now)
        return self._state(now)

    def assist(self, now: float) -> Json:
        self.session.assist(now)
        return self._state(now)

    def resign(self, now: float) -> Json:
        self.session.resign(now)
        return self._state(now)

    def _state(self, now: float, move: Move | None = None, pointer: int | None = None) -> Json:
        session = self.session
        game, start = session.game, session.awaited_start
        over = game.board.outcome is not None
        touched = game.started or game.record.layout or game.view.flags or game.view.questions
        order = None if start is None else write_order(game.record.settings, start, self._seed)
        state = {
            **describe_board(session.shown()),
            "status": session.status,
            "time": session.time(now),
            "blank": not touched,
            "order": order,
            "sunk": [] if over else places(game.grid, game.buttons.sunk(pointer)),
            "move": move and describe_move(game, move),
            "result": describe_result(game) if over else None,
        }
        game.grid.free_emptied_sets()
        return state


commands = Play()
