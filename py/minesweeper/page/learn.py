"""The learning screen's commands. The page hands over the stored progress with `load` first."""

from typing import TypedDict

from ..basics.errors import InputError
from ..basics.stages import Stages
from ..learn import drills
from ..learn.cards import Activity, Card, Flow, Response
from ..learn.course import COURSE, LESSONS
from ..learn.entries import Entry, is_entry
from ..learn.learner import Learner
from ..learn.lessons import lesson_to_continue, place_in, teach
from ..learn.links import linked_exercise
from ..learn.loss import after_loss
from ..learn.mistakes import games_to_examine, mistakes_in
from ..learn.progress import TRACKED, SkillRecord
from ..learn.run import runs
from ..learn.scenes import Picture, cover_picture
from ..messages import Phrase
from ..play.session import Intent
from ..records.codec import decode
from ..records.replay import Replay
from ..rules.record import Kind
from .coach import review_or_give_up
from .hurried import solver_for
from .state import Page


class LessonListing(TypedDict):
    name: str
    picture: Picture
    isDone: bool
    # How many of its scenes were done when it was left half way, and how many it has.
    scene: int
    length: int


class Overview(TypedDict):
    lessons: list[LessonListing]
    # The one to go on with. After the course, the `weakest` skill takes its place.
    nextLesson: str | None
    # None until a rated puzzle has been tried.
    rating: int | None
    bestRun: int
    # How many of the player's mistakes are due, and what to say of them.
    due: int
    mistakes: Phrase
    skills: list[SkillRecord]
    weakest: str | None


class Turn(TypedDict):
    card: Card
    # What the page must store, and what to open after a reload.
    entries: list[Entry]
    place: Activity


class GameToExamine(TypedDict):
    id: str
    date: int
    category: str


def load(page: Page, stored: list[object]) -> None:
    page.progress.load(stored)


def sound_entries(given: object) -> list[Entry]:
    """Those of an export's entries that are worth storing."""
    return list(filter(is_entry, given)) if isinstance(given, list) else []


def overview(page: Page, date: int, offset: int) -> Overview:
    progress = page.progress
    done, onward = progress.lessons_done(), lesson_to_continue(progress)
    waits = [wait for wait, _ in progress.waiting_mistakes(date, offset)]
    return {
        "lessons": [
            {
                "name": lesson.name,
                "picture": cover_picture(lesson),
                "isDone": lesson.name in done,
                "scene": place_in(lesson, progress),
                "length": lesson.length,
            }
            for lesson in COURSE
        ],
        "nextLesson": onward.name if onward else None,
        "rating": progress.rating() if progress.attempts_at("rated") else None,
        "bestRun": progress.best_run(),
        "due": sum(wait.is_over for wait in waits),
        "mistakes": drills.mistakes_in_words(waits),
        "skills": progress.skills(),
        "weakest": progress.weakest(),
    }


def begin(page: Page, activity: Activity, seed: int, now: float, date: int, offset: int) -> Turn:
    learner = Learner(page.progress, _sound_place(activity), seed, Response(now, date, offset))
    flow = _flow(page, learner)
    card = next(flow)
    page.learning = learner, flow, learner.place
    return _turn(page, card)


def answer(page: Page, now: float, date: int, offset: int, button: str) -> Turn:
    return _advance(page, Response(now, date, offset, button))


def send(
    page: Page, now: float, date: int, offset: int, kind: Kind | Intent, x: int, y: int
) -> Turn:
    return _advance(page, Response(now, date, offset, "", kind, x, y))


def own_games(page: Page) -> list[GameToExamine]:
    """The games to look through for mistakes. The history must have been loaded."""
    games = games_to_examine(page.history.games)
    return [{"id": game.id, "date": game.date, "category": game.category} for game in games]


def mistakes(page: Page, hurried: bool, record: str, date: int) -> Stages[list[Entry]]:
    """The positions to practise from one stored game. Either interpreter can answer."""
    decoded = decode(record)
    review = yield from review_or_give_up(page, hurried, decoded)
    yield None
    return mistakes_in(review, Replay(decoded), date, solver_for(page, hurried))


def _sound_place(given: Activity) -> Activity:
    """After a reload it comes from the browser's storage, where it may have been damaged."""
    place: Activity = {"name": given["name"], "about": str(given["about"])}
    for key in ("scene", "seed", "spent"):
        if type(given.get(key)) is int:
            place[key] = given[key]
    return place


def _advance(page: Page, response: Response) -> Turn:
    learner, flow, _ = page.learning
    learner.response = response
    return _turn(page, flow.send(response))


def _turn(page: Page, card: Card) -> Turn:
    learner, _, place = page.learning
    entries, learner.progress.unsaved = learner.progress.unsaved, []
    return {"card": card, "entries": entries, "place": place}


def _flow(page: Page, learner: Learner) -> Flow[None]:
    name, about = str(learner.place["name"]), learner.place["about"]
    if name == "lesson" and about in LESSONS:
        return teach(learner, LESSONS[about])
    if name == "practice" and about in TRACKED:
        return drills.practice(learner, about)
    if name == "link":
        return drills.linked(learner, linked_exercise(about))
    if name == "loss":
        return after_loss(learner, page.session.game)
    flows = {"rated": drills.rated, "mistakes": drills.own_mistakes, "run": runs}
    if name not in flows:
        raise InputError("puzzle-form")
    return flows[name](learner)
