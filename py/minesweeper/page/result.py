"""What the page is told when the live game is over."""

from contextlib import suppress
from typing import TYPE_CHECKING, TypedDict

from ..basics.errors import UndecidedError
from ..geometry.grid import Grid, Place
from ..messages import Phrase, Text, phrase
from ..records.ranking import why_unranked
from ..rules.board import Action
from ..rules.game import GameState, Ruling
from ..solver.odds import Solver
from .describe import Drawing, GameFigures, describe_figures, describe_position, places
from .hurried import QUICK_WORK

if TYPE_CHECKING:
    from ..coach.verdict import Verdict


class LosingMove(TypedDict):
    before: Drawing
    action: Action
    cell: Place
    targets: list[Place]
    ruling: Ruling | None


class Judgement(TypedDict):
    text: Text
    # The cell to explain when the player asks why. Reasoning it out would have avoided the loss.
    proof: Place | None
    isBestGuess: bool
    # Whether a cell was safe, which the player can now be asked to find. The text does not name it.
    wasAvoidable: bool
    # Whether the text only says that the verdict is being worked out.
    isPending: bool


class Result(TypedDict):
    isWon: bool
    isDaily: bool
    headline: Phrase
    figures: GameFigures
    # Whether a win's time includes a pause.
    isTimePaused: bool
    # Why a win sets no best time.
    unranked: Text
    # Why a win with no right click is not among the games without flags.
    whyFlagged: Text
    # The verdict on the move that hit a mine.
    loss: Judgement | None
    # What to ask `coach.judge`, if there is more to say than a click should wait for.
    toJudge: LosingMove | None
    # Names the wrong flags that made a chord hit a mine. The player could not see that at the time,
    # so it has no part in the verdict.
    hindsight: Text
    # The number whose chord opened a mine.
    chorded: list[Place]


def describe_result(game: GameState) -> Result:
    grid, move = game.grid, game.last_move
    won, why = game.board.outcome == "won", why_unranked(game)
    only_auto_flags = game.record.has_auto_flags and not game.buttons.right
    hindsight = _hindsight(game) if game.board.exploded else []
    loss, to_judge = _judge_loss(game) if game.board.exploded else (None, None)
    return {
        "isWon": won,
        "isDaily": bool(game.record.daily),
        "headline": phrase("won" if won else "lost" if loss else "gaveUp"),
        "figures": describe_figures(game),
        "isTimePaused": won and game.was_paused,
        "unranked": [phrase(f"unranked.{why}")] if won and why else [],
        "whyFlagged": [phrase("flaggedForYou")] if won and only_auto_flags else [],
        "loss": loss,
        "toJudge": to_judge,
        "hindsight": hindsight,
        "chorded": [grid.place(move.cell)] if move and hindsight else [],
    }


def describe_verdict(verdict: "Verdict", grid: Grid, is_first_move: bool = False) -> Judgement:
    from ..coach.wording import word_verdict  # The page starts without it.

    was_avoidable = verdict.was_avoidable and not is_first_move
    return {
        "text": word_verdict(verdict, grid, names_safe_cell=not was_avoidable),
        "wasAvoidable": was_avoidable,
        "proof": None if verdict.proof is None else grid.place(verdict.proof),
        "isBestGuess": verdict.is_best_guess,
        "isPending": False,
    }


def _hindsight(game: GameState) -> Text:
    from ..coach.wording import word_wrong_flags  # The page starts without it.

    return word_wrong_flags(game)


def _judge_loss(game: GameState) -> tuple[Judgement, LosingMove | None]:
    from ..coach.verdict import first_move, judge  # The page starts without it.

    grid, position, move = game.grid, game.position(), game.last_move
    assert move
    if not game.view.opened:
        return describe_verdict(first_move(game), grid, is_first_move=True), None
    to_judge: LosingMove = {
        "before": describe_position(position),
        "action": move.action,
        "cell": grid.place(move.cell),
        "targets": places(grid, move.targets),
        "ruling": move.ruling,
    }
    with suppress(UndecidedError):
        solver = Solver(QUICK_WORK)
        verdict = judge(position, solver.chances(position), move, solver)
        # Whether a forced guess was the best one takes far longer to work out.
        return describe_verdict(verdict, grid), to_judge if verdict.kind == "forced" else None
    thinking = [phrase("leftToChance")] * (move.ruling == "chance") + [phrase("thinking")]
    return {
        "text": thinking,
        "proof": None,
        "isBestGuess": False,
        "wasAvoidable": False,
        "isPending": True,
    }, to_judge
