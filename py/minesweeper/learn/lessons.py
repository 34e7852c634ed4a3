"""Takes the player through one lesson: its scenes, and then fresh puzzles."""

from collections.abc import Callable

from ..coach.difficulty import SKILLS
from ..messages import Phrase, phrase
from .cards import Activity, Card, Flow, activity, answer_to, button, card
from .course import COURSE, Lesson, Show, Try
from .exercises import Exercise, drill_exercise, guess_exercise, puzzle_exercise, toss_exercise
from .learner import Learner, until_solved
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


def teach(learner: Learner, lesson: Lesson, place: Activity) -> Flow[None]:
    """`place` is kept up to date, so that a reload comes back to the same scene."""
    scenes, total = lesson.scenes, len(lesson.scenes) + len(lesson.puzzles)
    place["scene"] = max(0, min(place["scene"], total - 1))
    while (at := place["scene"]) < total:
        title = phrase("lessonTitle", name=phrase(f"lesson.{lesson.name}"), at=at + 1, total=total)
        scene = scenes[at] if at < len(scenes) else None
        if isinstance(scene, Show):
            back = [button("back")] if at else []
            shown = shown_scene(lesson, at, title)
            event = yield from answer_to({**shown, "buttons": [button("next"), *back]})
            place["scene"] += -1 if event.answer == "back" else 1
            continue
        if isinstance(scene, Try):
            exercise, about = tried_scene(scene), None
        else:
            kind = lesson.puzzles[at - len(scenes)]
            exercise, about = fresh_exercise(kind, learner.new_seed()), "lesson"
        yield from until_solved(learner, exercise, title, about)
        place["scene"] += 1
    learner.note_lesson(lesson.name)
    place["scene"] = 0
    yield from answer_to(_farewell(lesson))


def shown_scene(lesson: Lesson, at: int, title: Phrase) -> Card:
    scene = lesson.scenes[at]
    assert isinstance(scene, Show)
    text = [phrase(f"lesson.{lesson.name}.{at + 1}")]
    shown = lit_card(drawn_board(scene.board).position(), title, text, drawn_marks(scene))
    return {**shown, "showsOdds": scene.shows_odds}


def tried_scene(scene: Try) -> Exercise:
    return Exercise(drawn_board(scene.board).turned(scene.symmetry), scene.task)


def _farewell(lesson: Lesson) -> Card:
    later = COURSE[COURSE.index(lesson) + 1 :]
    onward = activity("lesson", later[0].name) if later else activity("rated")
    buttons = [
        button("nextLesson" if later else "puzzles", onward),
        button("allLessons", activity("home")),
        button("toTheGame", activity("game")),
    ]
    title, text = phrase(f"lesson.{lesson.name}"), phrase(f"lesson.{lesson.name}.end")
    position = drawn_board(lesson.scenes[0].board).position()
    return card(position, title, [phrase("lessonDone"), text], buttons, "right")
