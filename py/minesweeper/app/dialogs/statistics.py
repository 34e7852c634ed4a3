"""The statistics of one category at a time."""

from typing import TYPE_CHECKING

from ...history import statistics as figures
from ...history.facts import BestTime
from ...history.history import History
from ...history.listing import games_since
from ...history.summary import Summary
from ...messages import phrase
from ..live import LiveGame
from ..opener import Opener
from ..page import MissingCodeError
from ..screen import Handler
from ..view import Figure, Label, Row, StatisticsQuery
from ..words import decimal, game_time, optional_time, percent
from .rows import categories, caveats, period_start

if TYPE_CHECKING:
    from .advice import AdvicePanel

_BEST_TIMES = 5


class StatisticsDialog:
    def __init__(self, live: LiveGame, opener: Opener) -> None:
        self._live, self._page, self._browser = live, live.page, live.page.browser
        self._opener = opener
        self._advice: AdvicePanel | None = None
        self._history, self._charting = History(), self._browser.task_group()
        self.query: StatisticsQuery = {"category": "", "days": 0}

    @property
    def buttons(self) -> dict[str, Handler]:
        return self._advice.buttons if self._advice else {}

    async def open(self, category: str, focus: str | None = None) -> None:
        self._page.open_records("statistics")
        self._browser.load("advice")  # It comes while the history is read.
        await self.read(category, focus)

    async def catch_up(self) -> None:
        if (await self._page.history()).history.games != self._history.games:
            await self.read(self.query["category"])

    async def read(self, category: str, focus: str | None = None) -> None:
        page = self._page
        loaded = await page.history()
        self._history, names = loaded.history, loaded.history.categories()
        news = loaded.trouble + (loaded.outdated if page.is_detailed else [])
        page.display.report("statistics", news or ([] if names else [phrase("noGames")]))
        shown = category if category in names else next(iter(names), "")
        self.choose({**self.query, "category": shown}, focus)

    def choose(self, query: StatisticsQuery, focus: str | None = None) -> None:
        history, category, self.query = self._history, query["category"], query
        games = [game for game in history.games if game.category == category]
        totals, best = figures.statistics(games), history.best_times(category, _BEST_TIMES)
        helped = totals.helped_wins
        self._page.display.show(
            statistics={
                "categories": categories(history),
                "category": category,
                "hasGames": bool(games),
                "totals": self._totals(totals),
                "today": self._today(games),
                "helpedWins": [phrase("helpedWins", count=helped)] if helped else [],
                "best": list(map(self._row, best)),
                "noFlagBest": list(map(self._row, history.no_flag_times(category, _BEST_TIMES))),
                "focus": focus,
            }
        )
        self._charting.cancel()
        self._charting.start(self._assess(games))

    def _totals(self, totals: figures.Statistics) -> list[Figure]:
        plain: list[Figure] = [
            ("games", str(totals.games)),
            ("winRate", percent(totals.win_rate)),
            ("streak", str(totals.streak)),
            ("bestStreak", str(totals.best_streak)),
        ]
        detailed: list[Figure] = [
            ("meanSpeed", decimal(totals.mean_speed)),
            ("bestSpeed", decimal(totals.best_speed)),
            ("efficiency", percent(totals.efficiency)),
            ("meanZini", decimal(totals.mean_zini)),
        ]
        return plain + detailed if self._page.is_detailed else plain

    def _today(self, games: list[Summary]) -> list[Figure]:
        day = figures.day(games, period_start(1, self._browser.clock))
        if not day.games:
            return []
        return [
            ("games", str(day.games)),
            ("wins", str(day.wins)),
            ("quickRestarts", str(day.restarts)),
            ("played", phrase("clockTime", ms=day.played)),
            ("visit", phrase("clockTime", ms=self._live.visit_time)),
            ("best", optional_time(day.best)),
            ("meanSpeed", decimal(day.mean_speed)),
        ]

    def _row(self, best: BestTime) -> Row:
        shows_bbbv = self._page.is_detailed and best.bbbv
        board: Label = [phrase("withBbbv", bbbv=best.bbbv)] if shows_bbbv else []
        return {
            "id": best.id,
            "title": [game_time(best.time)],
            "details": board + caveats(best.paused),
            "date": best.date,
            "figures": [],
            "isWon": False,
            "canOpen": bool(best.id),
        }

    async def _assess(self, games: list[Summary]) -> None:
        page, is_detailed = self._page, self._page.is_detailed
        wins = [game for game in games if game.ranked]
        if self._advice:
            self._advice.clear()
        if len(wins) < 2:
            page.display.show(charts=None)
        if not games:
            return
        try:
            await page.load("advice")
        except MissingCodeError as error:
            page.display.report("statistics", [error.as_phrase()])
            return
        from .trend_charts import trend_charts

        if len(wins) > 1:
            since = period_start(self.query["days"], self._browser.clock) if is_detailed else 0
            page.display.show(charts=trend_charts(list(games_since(wins, since)), is_detailed))
        if games[0].kind != "imported":
            await self._browser.after_paint()
            from .advice import AdvicePanel

            self._advice = self._advice or AdvicePanel(page, self._opener, self._reopen)
            self._advice.show(self._history, games[0].size)

    def _reopen(self) -> None:
        self._browser.start(self.open(self.query["category"]))
