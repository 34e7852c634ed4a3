"""Takes the player through one lesson: its scenes, and then fresh puzzles."""

from collections.abc import Callable

from ..coach.difficulty import SKILLS
from ..messages import Phrase, phrase
from .attempt import Attempt, Judgement
from .cards import Button, Card, Flow, activity, answer_to, button, card, leaf_through
from .course import COURSE, LESSONS, Ask, Lesson, Show
from .exercises import Exercise, drill_exercise, guess_exercise, puzzle_exercise, toss_exercise
from .learner import Learner, feedback
from .progress import Progress
from .reasons import lit_card
from .scenes import drawn_board, drawn_marks

_MAKERS: dict[str, Callable[[int], Exercise]] = {
    "toss": toss_exercise,
    "guessing": guess_exercise,
    "mines": lambda seed: drill_exercise("mines", seed),
    "chord": lambda seed: drill_exercise("chord", seed),
    "best-chord": lambda seed: drill_exercise("best-chord", seed),
}


def fresh_exercise(kind: str, seed: int) -> Exercise:
    return puzzle_exercise(kind, seed) if kind in SKILLS else _MAKERS[kind](seed)


def teach(learner: Learner, lesson: Lesson) -> Flow[None]:
    place, scenes, total = learner.place, lesson.scenes, lesson.length
    # Only one who has done the lesson comes back to its closing card.
    furthest = total if lesson.name in learner.progress.lessons_done() else total - 1
    resumed_at = place.get("scene", place_in(lesson, learner.progress))
    place["scene"] = resumed_at = max(0, min(resumed_at, furthest))
    while (at := place["scene"]) < total:
        title = phrase("lessonTitle", name=phrase(f"lesson.{lesson.name}"), at=at + 1, total=total)
        scene = scenes[at] if at < len(scenes) else None
        if isinstance(scene, Show):
            back = [button("back")] if at else []
            shown = shown_scene(lesson, at, title)
            response = yield from answer_to({**shown, "buttons": [button("next"), *back]})
            _move_to(learner, lesson, at - 1 if response.answer == "back" else at + 1)
            continue
        if isinstance(scene, Ask):
            exercise = tried_scene(scene, lesson.variant)
        else:
            exercise = fresh_exercise(lesson.puzzles[at - len(scenes)], place["seed"])
        # One who comes back to a puzzle may have forgotten what it is about.
        restart = button("fromTheStart", {**activity("lesson", lesson.name), "scene": 0})
        attempt = Attempt(exercise, title, can_share=False)
        judgement = yield from _until_solved(learner, attempt, [restart] * (at == resumed_at))
        _move_to(learner, lesson, at + 1)
        yield from feedback(attempt, judgement, [button("next")], [])
    yield from answer_to(_closing_card(lesson))


def place_in(lesson: Lesson, progress: Progress) -> int:
    """How many scenes were done when it was left. After its end it begins anew."""
    scene = progress.places().get(lesson.name, 0)
    return scene if scene < lesson.length else 0


def lesson_to_continue(progress: Progress) -> Lesson | None:
    """The one that was last left half way, or else the next after it that is not done."""
    last = next((one["about"] for one in reversed(progress.of_kind("place"))), None)
    at = COURSE.index(LESSONS[last]) if last in LESSONS else 0
    if place_in(COURSE[at], progress):
        return COURSE[at]
    done = progress.lessons_done()
    return next((one for one in COURSE[at:] + COURSE[:at] if one.name not in done), None)


def _move_to(learner: Learner, lesson: Lesson, scene: int) -> None:
    learner.place["scene"] = scene
    learner.progress.add({**learner.entry("place", lesson.name), "scene": scene})
    if scene == lesson.length:
        learner.progress.add(learner.entry("lesson", lesson.name, f"lesson-{lesson.name}"))


def _until_solved(
    learner: Learner, attempt: Attempt, more_buttons: list[Button]
) -> Flow[Judgement]:
    """A wrong try is explained and then tried again."""
    judgement = yield from learner.first_try(attempt, "lesson", more_buttons=more_buttons)
    while judgement.kind != "solved":
        yield from leaf_through(attempt.explanation(judgement), [button("yourTurn")])
        judgement = yield from learner.until_judged(attempt, [], more_buttons=more_buttons)
    return judgement


def shown_scene(lesson: Lesson, at: int, title: Phrase) -> Card:
    scene = lesson.scenes[at]
    assert isinstance(scene, Show)
    text = [phrase(f"lesson.{lesson.name}.{at + 1}")]
    shown = lit_card(
        drawn_board(scene.board, lesson.variant).position(), title, text, drawn_marks(scene)
    )
    return {**shown, "showsOdds": scene.shows_odds}


def tried_scene(scene: Ask, variant: str) -> Exercise:
    return Exercise(drawn_board(scene.board, variant).turned(scene.symmetry), scene.task)


def _closing_card(lesson: Lesson) -> Card:
    buttons = [button("toTheGame", activity("game")), button("allLessons", activity("home"))]
    if lesson in COURSE:
        later = COURSE[COURSE.index(lesson) + 1 :]
        onward = activity("lesson", later[0].name) if later else activity("rated")
        buttons = [button("nextLesson" if later else "puzzles", onward), *reversed(buttons)]
    title, text = phrase(f"lesson.{lesson.name}"), phrase(f"lesson.{lesson.name}.end")
    position = drawn_board(lesson.scenes[0].board, lesson.variant).position()
    return card(position, title, [phrase("lessonDone"), text], buttons, "right")
