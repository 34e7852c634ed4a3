"""The statistics of one category at a time."""

from ...history import statistics as figures
from ...history.facts import BestTime
from ...history.history import History
from ...history.listing import games_since
from ...history.summary import Summary
from ...messages import phrase
from ...training.trend import Fit
from ...training.wording import trend_in_words
from ..live import LiveGame
from ..opener import Opener
from ..screen import Handler
from ..view import ChartsView, Figure, Label, Row, StatisticsQuery
from ..words import decimal, game_time, optional_time, percent
from .advice import AdvicePanel
from .rows import categories, caveats, period_start

_BEST_TIMES = 5
# Among many wins, this share of the slowest does not stretch the chart's scale.
_OUTLIERS = 0.01
# More wins than this are drawn as an even sample. The curve still takes in every one.
_MOST_POINTS = 1000


class StatisticsDialog:
    def __init__(self, live: LiveGame, opener: Opener) -> None:
        self._live, self._page, self._browser = live, live.page, live.page.browser
        self._advice = AdvicePanel(
            live.page, opener, lambda: self._browser.start(self.open(self.query["category"]))
        )
        self._history, self._charting = History(), self._browser.task_group()
        self.query: StatisticsQuery = {"category": "", "days": 0}

    @property
    def buttons(self) -> dict[str, Handler]:
        return self._advice.buttons

    async def open(self, category: str, focus: str | None = None) -> None:
        self._page.display.show(recordsTab="statistics")
        self._browser.open_dialog("records")
        await self.read(category, focus)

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
            ("ziniEfficiency", percent(totals.zini_efficiency)),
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
        self._advice.clear()
        if len(wins) < 2:
            page.display.show(charts=None)
        if not games:
            return
        if len(wins) > 1:
            since = period_start(self.query["days"], self._browser.clock) if is_detailed else 0
            page.display.show(charts=_charts(list(games_since(wins, since)), is_detailed))
        if games[0].kind != "imported":
            self._advice.show(self._history, games[0].size)


def _charts(wins: list[Summary], has_spread: bool) -> ChartsView:
    fit, count = Fit([(win.time, win.bbbv) for win in wins]), len(wins)
    points = range(count - 1, -1, -(count // _MOST_POINTS + 1))[::-1] if count > 1 else range(0)
    trend, curve = fit.trend(), fit.curve(points)
    rising = sorted(curve.times) or [0]
    ends = [rising[0], rising[-1 - int(_OUTLIERS * len(rising))], *curve.low, *curve.high]
    spread = figures.spread(sorted([win.time for win in wins])) if has_spread else []
    times, means, low, high = ([round(value, 3) for value in line] for line in curve)
    return {
        "title": phrase("correctedTimes", bbbv=trend.bbbv)
        if trend.bbbv
        else phrase("winningTimes"),
        "change": trend_in_words(trend),
        "numbers": [at + 1 for at in points],
        "dates": [wins[at].date for at in points],
        "times": times,
        "means": means,
        "low": low,
        "high": high,
        "scale": (min(ends), max(ends)),
        "spread": [(start / 1000, count) for start, count in spread],
    }
