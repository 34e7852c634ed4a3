"""The activities that are one puzzle after another."""

from itertools import count
from zlib import crc32

from ..basics.errors import InputError
from ..messages import Phrase, phrase
from ..rules.position import PlainPosition
from .attempt import Attempt
from .boards import SYMMETRIES, fingerprint, turned_position
from .cards import Flow, activity, answer_to, button, card
from .exercises import Exercise
from .learner import Learner, feedback
from .lessons import fresh_exercise
from .links import checked_exercise
from .progress import Progress
from .rating import exercise_near
from .rests import Rest

# For so many first puzzles, the player is told how the rating works.
_INTRODUCED = 3


def rated(learner: Learner) -> Flow[None]:
    progress = learner.progress
    while True:
        exercise, began = _next_rated(learner), learner.response.now
        attempt = Attempt(exercise, phrase("ratedTitle", rating=progress.rating()))
        lead = [phrase("ratedRules")] * (len(progress.attempts_at("rated")) < _INTRODUCED)
        judgement = yield from learner.until_judged(attempt, lead)
        # Another tab may have added to the log while the puzzle was on show.
        before, outcome = progress.rating(), phrase("answeredBefore")
        if _is_new(exercise, progress):
            learner.note_attempt(exercise, "rated", judgement, began, _rated_id(exercise))
            change = progress.rating() - before
            key = "ratingUp" if change > 0 else "ratingDown" if change else "ratingStays"
            outcome = phrase(key, points=abs(change))
        attempt.title = phrase("ratedTitle", rating=progress.rating())
        yield from feedback(attempt, judgement, [button("nextPuzzle")], [outcome])


def _next_rated(learner: Learner) -> Exercise:
    """The puzzle follows from the log alone, so a reload or another tab cannot skip a hard one."""
    progress = learner.progress
    if earlier := progress.attempts_at("rated"):
        first_seed = crc32(earlier[-1]["id"].encode()) + len(earlier)
    else:
        progress.add(learner.entry("seed", f"{learner.new_seed():x}", "seed"))
        first_seed = crc32("".join(one["about"] for one in progress.of_kind("seed")).encode())
    exercises = (exercise_near(progress.rating(), seed) for seed in count(first_seed))
    return next(exercise for exercise in exercises if _is_new(exercise, progress))


def _rated_id(exercise: Exercise) -> str:
    """Two browsers may show the same rated puzzle. Its id is its board's, so it counts once."""
    return f"rated-{exercise.board.layout.code()}"


def _is_new(exercise: Exercise, progress: Progress) -> bool:
    is_attempted = progress.has_attempted(fingerprint(exercise.board.position()))
    return not (is_attempted or _rated_id(exercise) in progress)


def practice(learner: Learner, skill: str) -> Flow[None]:
    title = phrase("practiceTitle", name=phrase(f"skill.{skill}"))
    while True:
        attempt = Attempt(fresh_exercise(skill, learner.place["seed"]), title)
        judgement = yield from learner.first_try(attempt, "practice")
        yield from feedback(attempt, judgement, [button("nextPuzzle")], [])


def linked(learner: Learner, exercise: Exercise) -> Flow[None]:
    attempt, began = Attempt(exercise, phrase("linkedTitle")), learner.response.now
    judgement = yield from learner.until_judged(attempt, [])
    if _is_new(exercise, learner.progress):
        learner.note_attempt(exercise, "link", judgement, began)
    yield from feedback(attempt, judgement, [button("nextPuzzle", activity("rated"))], [])


def own_mistakes(learner: Learner) -> Flow[None]:
    """Those that are due, each turned or mirrored another way than the last time."""
    progress = learner.progress
    position = PlainPosition.parse("9x9x10" + "\nHHHHHHHHH" * 9)
    while True:
        waiting = progress.waiting_mistakes(learner.response.date, learner.response.offset)
        if not (due := [one for rest, one in waiting if rest.is_over]):
            break
        name = due[0]["id"]
        symmetry = (3 * len(progress.attempts_at(name)) + 1) % SYMMETRIES
        try:
            exercise = checked_exercise(
                turned_position(PlainPosition.parse(due[0]["about"]), symmetry)
            )
        except InputError:
            progress.unplayable.add(name)
            continue
        position = exercise.board.position()
        attempt = Attempt(exercise, phrase("mistakesTitle", count=len(due)))
        judgement = yield from learner.first_try(attempt, name)
        rest = learner.rest_of(name)
        fate = phrase("comesBack", when=rest.in_words()) if rest else phrase("mastered")
        yield from feedback(attempt, judgement, [button("next")], [fate])
    buttons = [button("toTheGame", activity("game"))]
    text = [phrase("noneDue")]
    if waiting:
        text.append(phrase("nextComesBack", when=waiting[0][0].in_words()))
    yield from answer_to(card(position, phrase("yourMistakes"), text, buttons, "right"))


def mistakes_in_words(rests: list[Rest]) -> Phrase:
    """How many come back first, and when. The rests are in order."""
    if not rests:
        return phrase("mistakesNone")
    soonest, how_many = rests[0], rests.count(rests[0])
    if soonest.is_over:
        return phrase("mistakesDue", count=how_many)
    return phrase("mistakesResting", count=how_many, when=soonest.in_words())
