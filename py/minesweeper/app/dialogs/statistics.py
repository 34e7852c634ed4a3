"""The statistics of one category at a time."""

from collections.abc import Callable, Sequence

from ...history import statistics as figures
from ...history.facts import BestTime
from ...history.history import History
from ...history.listing import games_since
from ...history.summary import Summary
from ...history.trend import Improvement, Measure, trend
from ...messages import Phrase, Text, phrase
from ..live import LiveGame
from ..view import ChartsView, Figure, Label, Row, Series, StatisticsQuery
from ..words import NO_VALUE, decimal, game_time, optional_time, percent
from .rows import categories, caveats, period_start

_BEST_TIMES = 5
# Among many games, this share at the bad end does not stretch a chart's scale.
_OUTLIERS = 0.01
# For each measure, what its values are multiplied by on a chart, and how one is written.
_MEASURES: dict[Measure, tuple[float, Callable[[float], Phrase | str]]] = {
    "time": (0.001, lambda time: game_time(int(time))),
    "speed": (1, decimal),
    "efficiency": (100, percent),
}


class StatisticsDialog:
    def __init__(self, live: LiveGame) -> None:
        self._live, self._page, self._browser = live, live.page, live.page.browser
        self._history, self._charting = History(), self._browser.task_group()
        self.query: StatisticsQuery = {"category": "", "measure": "time", "days": 0}

    async def open(self, category: str, focus: str | None = None) -> None:
        page = self._page
        page.display.show(recordsTab="statistics")
        self._browser.open_dialog("records")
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
        if sum(bool(time.id) for time in best) < 2:
            self._page.display.show(charts=None)
        else:
            self._charting.start(self._draw_charts(games))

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
        against_usual = NO_VALUE
        if day.mean_speed and day.usual_speed:
            gain = round(100 * (day.mean_speed / day.usual_speed - 1))
            against_usual = f"{gain:+}%" if gain else "0%"
        return [
            ("games", str(day.games)),
            ("wins", str(day.wins)),
            ("quickRestarts", str(day.restarts)),
            ("played", phrase("clockTime", ms=day.played)),
            ("visit", phrase("clockTime", ms=self._live.visit_time)),
            ("best", optional_time(day.best)),
            ("meanSpeed", decimal(day.mean_speed)),
            ("againstUsual", against_usual),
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

    async def _draw_charts(self, games: list[Summary]) -> None:
        await self._browser.next_task()  # The figures need not wait for the charts.
        is_detailed = self._page.is_detailed
        measure = self.query["measure"] if is_detailed else "time"
        since = period_start(self.query["days"], self._browser.clock) if is_detailed else 0
        wins = [game for game in games_since(games, since) if game.ranked]
        self._page.display.show(charts=_charts(wins, measure, is_detailed))


def _charts(wins: list[Summary], measure: Measure, has_spread: bool) -> ChartsView:
    found, (unit, _) = trend(wins, measure), _MEASURES[measure]
    lines: list[tuple[Phrase, Sequence[float | None]]] = [
        (phrase("eachWin"), found.values),
        (phrase("best"), found.bests),
        *((phrase("meanOf", wins=window), means) for window, means in found.averages.items()),
    ]
    rising, has_wins = sorted(found.values) or [0], len(wins) > 1
    cut = int(_OUTLIERS * len(rising))
    ends = rising[-1 - cut if measure == "time" else cut], found.bests[-1] if wins else 0
    spread = figures.spread(sorted([win.time for win in wins])) if has_spread else []
    return {
        "title": phrase(f"trend.{measure}"),
        "change": _change(found.change, measure) if has_wins else [phrase("tooFewWins")],
        "numbers": found.numbers if has_wins else [],
        "dates": found.dates,
        "series": [
            Series(label=label, values=[value and value * unit for value in values])
            for label, values in lines
        ],
        "scale": (min(ends) * unit, max(ends) * unit),
        "spread": [(start / 1000, count) for start, count in spread],
    }


def _change(change: Improvement | None, measure: Measure) -> Text:
    if not change:
        return []
    share, (_, written) = percent(abs(change.gain)), _MEASURES[measure]
    verdict = "noChange" if share == percent(0) else "worse" if change.gain < 0 else "better"
    first, last = written(change.first), written(change.last)
    told = phrase(verdict, share=share)
    return [phrase("trendChange", first=first, last=last, wins=change.wins, change=told)]
