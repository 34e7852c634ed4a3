"""A loss that could have been avoided. It asks for the safe cell before it tells anything."""

from ..basics.errors import InputError
from ..coach.verdict import Verdict
from ..messages import Phrase, phrase
from ..rules.game import GameState
from ..rules.position import PlainPosition
from ..solver.odds import Solver
from .attempt import Attempt, Judgement
from .boards import Midgame, cells_showing
from .cards import Card, Flow, activity, button
from .exercises import exercise_on
from .learner import Learner, feedback
from .mistakes import mistake_at
from .reasons import proof_cards


def after_loss(learner: Learner, game: GameState, verdict: Verdict | None) -> Flow[None]:
    """The whole board as it was before the losing move, with the player's own flags."""
    position, layout, move, solver = game.position(), game.record.layout, game.last_move, Solver()
    if not (layout and move and verdict and verdict.was_avoidable):
        raise InputError("puzzle-form")
    board = Midgame(layout, cells_showing(position, b"012345678"), game.view.flags)
    if mistake := mistake_at(board, move.cell, learner.response.date, solver):
        learner.progress.add(mistake)
    about = mistake["id"] if mistake else "practice"
    attempt = _SecondChance(position, move.cell, verdict.proof)
    whole_game = [button("wholeGame", activity("review"))]
    judgement = yield from learner.first_try(attempt, about, game.grid.place(move.cell), whole_game)
    rest = learner.rest_of(about) if mistake else None
    more = [phrase("willComeBack", when=rest.in_words())] if rest else []
    yield from feedback(attempt, judgement, whole_game, more)


class _SecondChance(Attempt):
    """`missed` is the cell whose proof would have spared the losing move."""

    def __init__(self, position: PlainPosition, losing_cell: int, missed: int | None) -> None:
        super().__init__(exercise_on(position), phrase("lossTitle"))
        self._losing_cell, self._missed = losing_cell, missed

    def _question(self) -> Phrase:
        return phrase("task.lossWithFlags" if self.exercise.board.flags else "task.loss")

    def _proof(self, judgement: Judgement) -> list[Card]:
        """Of a safe cell, and then of the mine that was opened, if that could be known."""
        position, title, solver, missed = self.position, self.title, self._solver, self._missed
        is_mine = missed is not None and solver.chances(position)[missed] == 1
        about = judgement.cell if judgement.kind == "solved" else None if is_mine else missed
        cards = proof_cards(position, title, solver, self._losing_cell, about)
        if is_mine:
            of_mine = proof_cards(position, title, solver, self._losing_cell, missed)
            of_mine[0]["text"].insert(0, phrase("fatalMine"))
            cards += of_mine
        return cards
