"""The activities that are one puzzle after another."""

from contextlib import suppress
from zlib import crc32

from ..basics.errors import InputError
from ..geometry.grid import Place
from ..messages import Text, phrase
from ..rules.position import Position
from .attempt import Attempt
from .boards import SYMMETRIES, turned_position
from .cards import Flow, activity, answer_to, button, card
from .exercises import Exercise, exercise_on
from .learner import Learner, feedback
from .lessons import fresh_exercise
from .progress import Entry
from .rating import exercise_near

# For so many first puzzles, the player is told how the rating works.
_INTRODUCED = 3


def rated(learner: Learner) -> Flow[None]:
    progress = learner.progress
    while True:
        before, earlier = progress.rating(), progress.attempts_at("rated")
        # The seed follows from the log, so a reload does not swap a hard puzzle for another.
        seed = crc32(earlier[-1]["id"].encode()) + len(earlier) if earlier else learner.new_seed()
        attempt = Attempt(exercise_near(before, seed), phrase("ratedTitle", rating=before))
        lead = [phrase("ratedRules")] * (len(earlier) < _INTRODUCED)
        ruling = yield from learner.first_try(attempt, "rated", lead)
        after = progress.rating()
        attempt.title = phrase("ratedTitle", rating=after)
        change = phrase("ratingChange", change=f"{after - before:+}")
        yield from feedback(attempt, ruling, [button("nextPuzzle")], [change])


def practice(learner: Learner, skill: str) -> Flow[None]:
    title = phrase("practiceTitle", name=phrase(f"skill.{skill}"))
    while True:
        attempt = Attempt(fresh_exercise(skill, learner.new_seed()), title)
        ruling = yield from learner.first_try(attempt, "practice", [])
        yield from feedback(attempt, ruling, [button("nextPuzzle")], [])


def linked(learner: Learner, exercise: Exercise) -> Flow[None]:
    attempt = Attempt(exercise, phrase("linkedTitle"))
    ruling = yield from learner.first_try(attempt, "link", [])
    yield from feedback(attempt, ruling, [button("morePuzzles", activity("rated"))], [])


def after_loss(
    learner: Learner, position: Position, near: Place, mistake: Entry | None
) -> Flow[None]:
    """The whole board as it was before the losing move, with the player's own flags."""
    if mistake:
        learner.progress.add(mistake)
    attempt = Attempt(exercise_on(position), phrase("lossTitle"))
    lead = [phrase("asItWas")] + [phrase("flagsAsLeft")] * (b"F" in position.signs)
    about = mistake["id"] if mistake else "practice"
    ruling = yield from learner.first_try(attempt, about, lead, near)
    more: Text = [phrase("willComeBack")] if mistake else []
    yield from feedback(attempt, ruling, [button("toTheGame", activity("game"))], more)


def own_mistakes(learner: Learner) -> Flow[None]:
    """Those that are due, each turned or mirrored another way than the last time."""
    progress, unreadable = learner.progress, set()
    position = Position.parse("9x9x10" + "\nHHHHHHHHH" * 9)
    while True:
        waiting = progress.mistakes_by_due_date()
        due = [
            one
            for date, one in waiting
            if date <= learner.event.date and one["id"] not in unreadable
        ]
        if not due:
            break
        name, exercise = due[0]["id"], None
        with suppress(InputError):
            symmetry = (3 * len(progress.attempts_at(name)) + 1) % SYMMETRIES
            position = turned_position(Position.parse(due[0]["about"]), symmetry)
            exercise = exercise_on(position)
        if not exercise:
            unreadable.add(name)
            continue
        attempt = Attempt(exercise, phrase("mistakesTitle", count=len(due)))
        ruling = yield from learner.first_try(attempt, name, [])
        days = progress.days_of_rest(name, learner.event.date)
        fate = "mastered" if days is None else "backInDays" if days else "backSoon"
        yield from feedback(attempt, ruling, [button("next")], [phrase(fate, days=days or 0)])
    buttons = [button("allLessons", activity("home")), button("toTheGame", activity("game"))]
    yield from answer_to(
        card(position, phrase("yourMistakes"), [phrase("noneDue")], buttons, "right")
    )
