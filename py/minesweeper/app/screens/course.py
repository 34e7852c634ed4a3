"""The list that Learn opens on: the way onward, the puzzles, the lessons, and each skill."""

from collections.abc import Mapping
from contextlib import suppress

from ...basics.errors import InputError, PageError
from ...basics.stages import Stages
from ...browser.database import StoreError
from ...learn.course import Lesson
from ...learn.drills import mistakes_in_words
from ...learn.entries import Entry
from ...learn.lessons import lesson_to_continue, place_in
from ...learn.mistakes import games_to_examine, mistakes_in
from ...learn.progress import Progress, SkillRecord
from ...learn.rests import Rest
from ...learn.scenes import cover_picture
from ...learn.variant_lessons import ALL_LESSONS
from ...messages import phrase
from ...records.codec import decode
from ...records.replay import Replay
from ...rules.record import without_path
from ...solver.odds import Solver
from ...store import games
from ...store.progress import delete_progress, save_progress
from .. import questions
from ..opener import Opener
from ..page import BOOKMARK, Page
from ..screen import Handler, still_board
from ..thinking import MOST_REVIEWED_CELLS, think
from ..view import BoardView, Label, Tile
from .learn import LearnScreen

# The list says in how many minutes a mistake comes back.
_TICK_MS = 10_000


class CourseScreen(LearnScreen):
    def __init__(self, page: Page, opener: Opener, progress: Progress, behind: BoardView) -> None:
        super().__init__(page, progress, None)
        self._opener, self._is_examining = opener, False
        self._board = still_board(behind["size"], behind["cells"], behind["minesLeft"])

    def enter(self) -> None:
        self._browser.session.write(BOOKMARK, ["learn", {"name": "home"}])
        self._page.screen_tasks.start(self._examine_games())
        self._page.screen_tasks.start(self._tick())

    def leave(self) -> None:
        self._page.display.show(course=None)

    def buttons(self) -> Mapping[str, Handler]:
        return {
            **super().buttons(),
            "own-mistakes": self._practise_mistakes,
            "reset-progress": self._reset,
        }

    def draw(self) -> BoardView:
        progress, best_run = self._progress, self._progress.best_run()
        onward, weakest = lesson_to_continue(progress), progress.weakest()
        lessons = [
            _lesson_tile(lesson, progress, lesson is onward) for lesson in ALL_LESSONS.values()
        ]
        rated = phrase("puzzlesMeans")
        if progress.attempts_at("rated"):
            rated = phrase("yourRating", rating=progress.rating())
        self._page.display.show_changed(
            course={
                "onward": _onward(lessons, weakest),
                "rated": rated,
                "run": phrase("bestScore", score=best_run) if best_run else phrase("runMeans"),
                "lessons": lessons,
                "skills": [_skill_tile(skill, weakest) for skill in progress.skills()],
            },
            mistakes=(mistakes_in_words(self._rests()), self._is_examining),
        )
        return self._board

    def _rests(self) -> list[Rest]:
        return [rest for rest, _ in self._progress.waiting_mistakes(*self._browser.clock)]

    def _practise_mistakes(self) -> None:
        if any(rest.is_over for rest in self._rests()):
            self._opener.learn({"name": "mistakes", "about": ""})
        else:
            self._page.display.notify([phrase("noneDue")])

    async def _reset(self) -> None:
        if await self._browser.confirm([phrase("confirmReset")]):
            try:
                await delete_progress(self._page.store)
            except StoreError:
                raise PageError("notDeleted") from None
            self._opener.list_course()

    async def _tick(self) -> None:
        while True:
            await self._browser.sleep(_TICK_MS)
            self._page.display.redraw()

    async def _examine_games(self) -> None:
        """Looks through the latest games for mistakes and long pauses. Each is looked at once."""
        page, local = self._page, self._browser.local
        latest, stored = (
            games_to_examine((await page.history()).history.games),
            local.read("examined-games"),
        )
        examined = [game.id for game in latest if isinstance(stored, list) and game.id in stored]
        for game in latest:
            if game.id in examined or game.size.grid.span > MOST_REVIEWED_CELLS:
                continue
            if not self._is_examining:
                self._is_examining = True
                page.display.redraw()
            with suppress(InputError):  # It is tried again when Learn next opens.
                text = await games.record_text(page.store, game.id)
                entries = await think(self._browser, game.size, find_mistakes, text, game.date)
                save_progress(page.store, entries)
                examined.append(game.id)
                local.write("examined-games", examined)
                if entries:
                    await self._read_again()
        self._is_examining = False
        page.display.redraw()


def find_mistakes(solver: Solver, text: str, date: int) -> Stages[list[Entry]]:
    record = without_path(decode(text))
    review = yield from questions.review(solver, record)
    return mistakes_in(review, Replay(record), date, solver)


def _lesson_tile(lesson: Lesson, progress: Progress, is_next: bool) -> Tile:
    is_done, scene = lesson.name in progress.lessons_done(), place_in(lesson, progress)
    rows, marks = cover_picture(lesson)
    left_at: Label = [phrase("leftAt", at=scene + 1, total=lesson.length)] if scene else []
    return {
        "opens": ("lesson", lesson.name),
        "title": phrase(f"lesson.{lesson.name}"),
        "detail": [phrase("isDone")] if is_done else left_at,
        "picture": {"variant": lesson.variant, "rows": rows, "marks": marks},
        "share": 1 if is_done else scene / lesson.length,
        "isNext": is_next,
    }


def _skill_tile(record: SkillRecord, weakest: str | None) -> Tile:
    skill, tried, solved, time = record["skill"], record["tried"], record["solved"], record["time"]
    detail: Label = [
        phrase("solvedOf", solved=solved, tried=tried) if tried else phrase("notTried")
    ]
    if time is not None:
        detail.append(phrase("usualTime", time=f"{time / 1000:.1f}"))
    return {
        "opens": ("practice", skill),
        "title": phrase(f"skill.{skill}"),
        "detail": detail,
        "picture": None,
        "share": solved / (tried or 1),
        "isNext": skill == weakest,
    }


def _onward(lessons: list[Tile], weakest: str | None) -> Tile | None:
    """The lesson to go on with or, after the course, the weakest skill."""
    for lesson in lessons:
        if lesson["isNext"]:
            is_begun = any(one["share"] for one in lessons)
            return {**lesson, "detail": [phrase("continueCourse" if is_begun else "startCourse")]}
    if not weakest:
        return None
    return {
        **_lesson_of(weakest, lessons),
        "opens": ("practice", weakest),
        "title": phrase(f"skill.{weakest}"),
        "detail": [phrase("practiseWeakest")],
    }


def _lesson_of(skill: str, lessons: list[Tile]) -> Tile:
    return next((tile for tile in lessons if tile["opens"][1] == skill), lessons[0])
