"""What a measurement shows: beside the last try and our own bots, and on the ladder."""

from ...basics.intervals import win_rate_interval
from ...learn.entries import VERSION, Entry
from ...learn.progress import Progress
from ...messages import Phrase, Text, phrase
from ...store.progress import read_progress, save_progress
from ..page import Page
from ..view import ScoreRow, TaskView
from .ladder import SEEDS, TASK_LEVEL, TASKS, passed_by

# In localStorage, with a level's name after it: the wins of the latest two measurements.
_TRIES = "bot-tries:"


def note_try(page: Page, level: str, wins: int) -> None:
    page.browser.local.write(_TRIES + level, [wins, *_tries(page, level)[:1]])


def score_rows(page: Page, level: str, rivals: dict[str, int]) -> list[ScoreRow]:
    """Empty until the player has measured a bot at this level."""
    own = dict(zip(("thisTry", "lastTry"), _tries(page, level), strict=False))
    rows, games = [], len(SEEDS[level])
    for name, wins in (own | rivals).items() if own else ():
        low, high = win_rate_interval(wins, games)
        rows.append(
            ScoreRow(
                name=phrase(f"score.{name}"),
                rate=f"{wins / games:.1%}",
                interval=phrase("scoreInterval", low=f"{100 * low:.1f}", high=f"{high:.1%}"),
                isOwn=name == "thisTry",
            )
        )
    return rows


def _tries(page: Page, level: str) -> list[int]:
    stored = page.browser.local.read(_TRIES + level)
    tries = stored if isinstance(stored, list) else []
    return [wins for wins in tries if type(wins) is int and 0 <= wins <= len(SEEDS[level])]


class Ladder:
    """The tasks that have been passed are in Learn's log, and so in the export."""

    def __init__(self, page: Page) -> None:
        self._page, self._passed = page, set[str]()
        self.shown = next(iter(TASKS))

    async def load(self) -> None:
        entries, _ = await read_progress(self._page.store)
        passed = {one["about"] for one in Progress(entries).of_kind("task")}
        if not passed <= self._passed:
            self._passed |= passed
            self._show_next()

    def take(self, level: str, wins: int, has_solver: bool, is_own: bool) -> Text:
        """Answers with what the measurement means for the tasks."""
        if not is_own or self._passed.issuperset(TASKS):
            return []
        if level != TASK_LEVEL:
            return [phrase("tasksAreBeginner")]
        if not (new := [task for task in passed_by(wins) if task not in self._passed]):
            following = next(task for task in TASKS if task not in self._passed)
            return [phrase("taskNeeds", task=_title(following), goal=TASKS[following])]
        if has_solver:
            return [phrase("taskNeedsSwitch", task=_title(new[-1]))]
        date = self._page.browser.clock[0]
        entries = [
            Entry(version=VERSION, id=f"task-{t}", date=date, kind="task", about=t) for t in new
        ]
        save_progress(self._page.store, entries)
        self._passed.update(new)
        self._show_next()
        ending = [phrase("ladderDone")] * self._passed.issuperset(TASKS)
        return [phrase("taskPassed", task=_title(new[-1])), *ending]

    def tasks(self) -> list[TaskView]:
        return [
            TaskView(
                name=task,
                title=_title(task),
                text=[phrase(f"botTask.{task}.text", goal=goal)],
                hint=phrase(f"botTask.{task}.hint"),
                isPassed=task in self._passed,
                isShown=task == self.shown,
            )
            for task, goal in TASKS.items()
        ]

    def _show_next(self) -> None:
        self.shown = next((task for task in TASKS if task not in self._passed), list(TASKS)[-1])


def _title(task: str) -> Phrase:
    return phrase(f"botTask.{task}")
