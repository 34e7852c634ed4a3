"""The one thing to practise, above the statistics, and whether the last drill has worked."""

from contextlib import suppress
from functools import partial
from typing import get_args

from ...basics.errors import InputError
from ...basics.stages import Stages
from ...geometry.size import Size
from ...history.history import History
from ...history.summary import Summary
from ...learn.entries import VERSION, Entry
from ...learn.progress import Progress
from ...messages import Text, phrase
from ...records.codec import decode
from ...solver.odds import Solver
from ...store import games
from ...store.progress import read_progress, save_progress
from ...store.studies import cache_study, cached_study
from ...training import wording
from ...training.advice import Gain, gains, outcome
from ...training.costs import Habit
from ...training.doubt import LEAST_GAMES
from ...training.studies import Study, is_telling, recent, study_in_stages
from ..opener import Moment, Opener
from ..page import Page
from ..questions import give_up_if_quick
from ..screen import Handler
from ..thinking import MOST_REVIEWED_CELLS, think


class AdvicePanel:
    def __init__(self, page: Page, opener: Opener, go_back: Handler) -> None:
        """`go_back` opens the statistics again, after the moment or the drill."""
        self._page, self._opener, self._go_back = page, opener, go_back
        self.buttons: dict[str, Handler] = {}

    def clear(self) -> None:
        self._page.dialog_tasks.cancel()
        self.buttons = {}
        self._page.display.show_changed(advice=None)

    def show(self, history: History, size: Size) -> None:
        """It pools every kind of board of this size."""
        if size.grid.span <= MOST_REVIEWED_CELLS and self._page.is_behind_dialog:
            self._page.dialog_tasks.start(self._advise(history, size))

    def _say(self, text: Text, result: Text) -> None:
        self._page.display.show(
            advice={"text": text, "outcome": result, "hasButtons": bool(self.buttons)}
        )

    async def _advise(self, history: History, size: Size) -> None:
        self._say([phrase("studying", done=0)], [])
        level = f"{size}/"
        own = [
            game for game in history.games if game.category.startswith(level) and game.is_own_play
        ]
        habit, since = await self._latest_drill(size)
        later = [game for game in own if game.order > since]
        # Once enough has been played since a drill, the games before it no longer speak.
        is_enough = sum(map(is_telling, later)) >= 2 * LEAST_GAMES
        studied = await self._study(later if is_enough else own, size)
        if found := gains([study for _, study in studied]):
            first = found[0]
            text = [wording.gain_in_words(first)]
            self.buttons = {
                "show-moment": partial(self._show_moment, studied[first.moment.game][0], first),
                "drill": partial(self._drill, size, first),
            }
        else:
            text = [wording.why_no_advice(len(studied))]
        self._say(text, [])
        if habit:
            earlier = [game for game in own if game.order <= since]
            self._say(text, await self._follow_up(habit, earlier, later, size))

    async def _latest_drill(self, size: Size) -> tuple[Habit | None, int]:
        """Its habit, and when it was taken up."""
        entries, _ = await read_progress(self._page.store)
        habits: dict[str, Habit] = {f"{size} {habit}": habit for habit in get_args(Habit)}
        taken = [one for one in Progress(entries).of_kind("drill") if one["about"] in habits]
        if not taken:
            return None, 0
        taken.sort(key=lambda entry: entry["date"])
        # Taking the same drill again does not begin the count again.
        while len(taken) > 1 and taken[-2]["about"] == taken[-1]["about"]:
            taken.pop()
        return habits[taken[-1]["about"]], taken[-1]["date"]

    async def _follow_up(
        self, habit: Habit, earlier: list[Summary], later: list[Summary], size: Size
    ) -> Text:
        after = await self._study(later, size, is_quiet=True)
        before = (
            await self._study(earlier, size, is_quiet=True) if len(after) >= LEAST_GAMES else []
        )
        result = outcome(habit, *([study for _, study in side] for side in (before, after)))
        # The games from before may have been deleted, and then there is nothing to wait for.
        is_told = result or len(after) < LEAST_GAMES
        return wording.outcome_in_words(habit, result, len(after)) if is_told else []

    async def _study(
        self, own: list[Summary], size: Size, is_quiet: bool = False
    ) -> list[tuple[Summary, Study]]:
        """The recent ones among these games."""
        store, browser, studied = self._page.store, self._page.browser, []
        chosen = recent(reversed(own), size.width * size.height)
        for done, game in enumerate(chosen):
            with suppress(InputError):  # It may be damaged, or have just been deleted.
                if not (study := await cached_study(store, game)):
                    if not is_quiet:
                        self._say([phrase("studying", done=100 * done // len(chosen))], [])
                    study = await think(
                        browser, size, _study, await games.record_text(store, game.id)
                    )
                    await cache_study(store, game, study)
                studied.append((game, study))
        return studied

    async def _show_moment(self, game: Summary, gain: Gain) -> None:
        page, wait = self._page, gain.moment.wait
        moment = Moment(wait.played, game.size.grid.place(wait.cell), wording.moment_in_words(gain))
        record = decode(await games.record_text(page.store, game.id))
        self._opener.watch_moment(record, moment, self._go_back)

    def _drill(self, size: Size, gain: Gain) -> None:
        from ...learn.habits import drill_for

        page, date = self._page, self._page.browser.next_order()
        about = f"{size} {gain.habit}"
        entry = Entry(version=VERSION, id=f"drill-{date:x}", date=date, kind="drill", about=about)
        save_progress(page.store, [entry])
        self._opener.learn(drill_for(gain), self._go_back)


def _study(solver: Solver, text: str) -> Stages[Study]:
    study = yield from study_in_stages(decode(text), solver)
    if any(wait.step == "undecided" for wait in study.waits):
        give_up_if_quick(solver)
    return study
