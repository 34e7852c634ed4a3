"""Drills for a habit: small boards to clear, each scored by the measure that found the habit."""

from collections.abc import Callable
from math import inf
from statistics import fmean, median

from ..basics.stages import finish
from ..coach.waits import Wait, waits_in_stages
from ..generator.deal import deal
from ..geometry.size import Size
from ..messages import Text, phrase
from ..play.session import action_of_tap
from ..rules.game import GameState
from ..rules.record import CELL_UNITS, Record, Settings
from ..solver.odds import Solver
from ..training.advice import Gain
from ..training.costs import is_pause
from .attempt import Attempt, Judgement
from .boards import Midgame
from .cards import Activity, Flow, activity, answer_to, button, leaf_through
from .exercises import Exercise
from .learner import Learner
from .reasons import lit_card

# It fits a phone, and is still wide enough to travel across.
_SIZE = Size(9, 9, 14)

# For each habit, how many faults a wait shows, given the board's usual wait. In every drill, a
# click on a cell that is not provably safe ends the board.
HABIT_DRILLS: dict[str, Callable[[Wait, float], int]] = {
    "wasted-clicks": lambda wait, _: wait.idle_clicks,
    "edge-clicks": lambda wait, _: wait.spare == "edge",
    "flags": lambda wait, _: wait.spare == "flag",
    "travel": lambda wait, _: wait.is_detour,
    "hesitation": lambda wait, usual: is_pause(wait.time_ms, usual),
    "one-number": lambda *_: 0,
    "needless-guesses": lambda *_: 0,
    "slips": lambda *_: 0,
}
# These are met where one number is not enough.
_WITH_PATTERNS = ("hesitation", "needless-guesses")


def drill_for(gain: Gain) -> Activity:
    if gain.habit in HABIT_DRILLS:
        return activity("drill", gain.habit)
    return activity("practice", gain.skill or gain.habit)


def habit_drill(learner: Learner, habit: str) -> Flow[None]:
    title, clean_boards, best_pace = phrase(f"drill.{habit}"), 0, inf
    while True:
        game = _begun(habit, learner.place["seed"])
        assert game.record.layout
        exercise = Exercise(Midgame(game.record.layout, game.view.opened), "clear")
        attempt = Attempt(exercise, title, can_share=False)
        judgement = yield from _play(attempt, game, [phrase(f"drillTask.{habit}")])
        learner.place["seed"] = learner.new_seed()
        onward = [button("nextBoard")]
        if judgement.kind != "solved":
            clean_boards = 0
            yield from leaf_through(attempt.explanation(judgement), onward)
            continue
        waits = finish(waits_in_stages(game.record, Solver()))
        usual = median([wait.time_ms for wait in waits] or [0])
        faults = [wait.cell for wait in waits for _ in range(HABIT_DRILLS[habit](wait, usual))]
        clean_boards = 0 if faults else clean_boards + 1
        text = [phrase("cleanBoards", count=clean_boards)]
        if faults:
            text = [phrase(f"drillFaults.{habit}", count=len(faults))]
        elif habit == "one-number" and len(waits) > 1:
            pace = fmean(wait.time_ms for wait in waits[1:]) / 1000
            key = (
                "drillFirst"
                if best_pace == inf
                else "drillBest"
                if pace < best_pace
                else "drillPace"
            )
            text = [phrase(key, pace=f"{pace:.2f}", best=f"{best_pace:.2f}")]
            best_pace = min(best_pace, pace)
        shown = lit_card(attempt.position, title, text, {"area": sorted(set(faults))})
        yield from answer_to({**shown, "buttons": onward, "tone": "plain" if faults else "right"})


def _begun(habit: str, seed: int) -> GameState:
    grade = "patterns" if habit in _WITH_PATTERNS else "basic"
    settings = Settings(_SIZE, no_guess=True, asked_grade=grade)
    layout = deal(settings, _SIZE.grid.cell_of(5, 5), seed).layout
    return GameState(Record(settings, layout, [(0, "reveal", 4 * CELL_UNITS, 4 * CELL_UNITS)]))


def _play(attempt: Attempt, game: GameState, task: Text) -> Flow[Judgement]:
    """The game follows the attempt, to record it. Reading the task before a first click is free."""
    began = None
    while True:
        response = yield {**attempt.card([]), "text": task}
        if not response.answer:
            began = response.now if began is None else began
            kind = action_of_tap(game.view, response.kind, game.cell_at(response.x, response.y))
            game.play((round(response.now - began), kind, response.x, response.y))
        if judgement := attempt.take(response):
            return judgement
