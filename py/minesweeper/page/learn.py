"""The learning screen's commands. The page hands over the stored progress with `load` first."""

from typing import TypedDict

from ..basics.errors import InputError
from ..basics.stages import Stages
from ..learn import drills
from ..learn.boards import Midgame, cells_showing
from ..learn.cards import Activity, Card, Event, Flow
from ..learn.course import COURSE, LESSONS
from ..learn.learner import Learner
from ..learn.lessons import teach
from ..learn.links import linked_exercise
from ..learn.mistakes import mistake_at, mistakes_in
from ..learn.progress import TRACKED, Entry, SkillRecord, is_entry
from ..learn.run import run
from ..play.session import Intent
from ..records.codec import decode
from ..records.replay import Replay
from ..rules.record import Kind
from ..solver.odds import Solver
from .coach import review_or_give_up
from .hurried import solver_for
from .state import Page


class LessonListing(TypedDict):
    name: str
    isDone: bool


class Overview(TypedDict):
    lessons: list[LessonListing]
    # The first that is not done.
    nextLesson: str | None
    # None until a rated puzzle has been tried.
    rating: int | None
    bestRun: int
    # How many of the player's mistakes are due, and how many will come back later.
    due: int
    resting: int
    skills: list[SkillRecord]
    weakest: str | None


class Turn(TypedDict):
    card: Card
    # What the page must store, and what to open after a reload.
    entries: list[Entry]
    place: Activity


def load(page: Page, stored: list[object]) -> None:
    page.progress.load(stored)


def sound_entries(given: object) -> list[Entry]:
    """Those of an export's entries that are worth storing."""
    return list(filter(is_entry, given)) if isinstance(given, list) else []


def overview(page: Page, date: int) -> Overview:
    progress = page.progress
    done, dates = progress.lessons_done(), [due for due, _ in progress.mistakes_by_due_date()]
    due = sum(one <= date for one in dates)
    return {
        "lessons": [{"name": lesson.name, "isDone": lesson.name in done} for lesson in COURSE],
        "nextLesson": next((lesson.name for lesson in COURSE if lesson.name not in done), None),
        "rating": progress.rating() if progress.attempts_at("rated") else None,
        "bestRun": progress.best_run(),
        "due": due,
        "resting": len(dates) - due,
        "skills": progress.skills(),
        "weakest": progress.weakest(),
    }


def begin(page: Page, activity: Activity, seed: int, now: float, date: int) -> Turn:
    learner = Learner(page.progress, seed, Event(now, date))
    flow = _flow(page, learner, activity)
    card = next(flow)
    page.learning = learner, flow, activity
    return _turn(page, card)


def answer(page: Page, now: float, date: int, button: str) -> Turn:
    return _advance(page, Event(now, date, button))


def send(page: Page, now: float, date: int, kind: Kind | Intent, x: int, y: int) -> Turn:
    return _advance(page, Event(now, date, "", kind, x, y))


def mistakes(page: Page, hurried: bool, record: str, date: int) -> Stages[list[Entry]]:
    """The positions to practise from one stored game. Either interpreter can answer."""
    decoded = decode(record)
    review = yield from review_or_give_up(page, hurried, decoded)
    yield None
    return mistakes_in(review, Replay(decoded), date, solver_for(page, hurried))


def _advance(page: Page, event: Event) -> Turn:
    learner, flow, _ = page.learning
    learner.event = event
    return _turn(page, flow.send(event))


def _turn(page: Page, card: Card) -> Turn:
    learner, _, place = page.learning
    entries, learner.progress.unsaved = learner.progress.unsaved, []
    return {"card": card, "entries": entries, "place": place}


def _flow(page: Page, learner: Learner, activity: Activity) -> Flow[None]:
    name, about = activity["name"], activity["about"]
    if name == "lesson" and about in LESSONS:
        return teach(learner, LESSONS[about], activity)
    if name == "practice" and about in TRACKED:
        return drills.practice(learner, about)
    if name == "link":
        return drills.linked(learner, linked_exercise(about))
    if name == "loss":
        return _after_loss(page, learner)
    if name == "run":
        return run(learner, is_another=about == "again")
    flows = {"rated": drills.rated, "mistakes": drills.own_mistakes}
    if name not in flows:
        raise InputError("puzzle-form")
    return flows[name](learner)


def _after_loss(page: Page, learner: Learner) -> Flow[None]:
    game = page.session.game
    position, layout, move = game.position(), game.record.layout, game.last_move
    if not (game.board.exploded and layout and move):
        raise InputError("puzzle-form")
    board = Midgame(layout, cells_showing(position, b"012345678"), game.view.flags)
    mistake = mistake_at(board, move.cell, learner.event.date, Solver())
    return drills.after_loss(learner, position, game.grid.place(move.cell), mistake)
