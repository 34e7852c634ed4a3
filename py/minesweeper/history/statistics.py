"""Figures over the games of one category, given oldest first."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import compress, pairwise
from operator import attrgetter, truediv
from typing import TypedDict

from .summary import Summary

_MOST_POINTS = 100
_MOST_BARS = 24


class Statistics(TypedDict):
    games: int
    wins: int
    helpedWins: int
    winRate: float | None
    streak: int
    bestStreak: int
    meanSpeed: float | None
    bestSpeed: float | None
    efficiency: float | None
    meanZini: float | None
    ziniEfficiency: float | None
    progress: list[tuple[int, float, int]]
    spread: list[tuple[int, int]]


def statistics(games: Sequence[Summary]) -> Statistics:
    # A win with help is counted apart: it neither lengthens a streak nor ends one.
    results = bytes([game.won for game in games if not (game.won and game.assisted)])
    streaks = list(map(len, results.split(b"\0")))
    clean = [game for game in games if game.ranked]
    times, bbbvs, clicks, zinis = (
        list(map(attrgetter(name), clean)) for name in ("time", "bbbv", "clicks", "zini")
    )
    # The 3BV per millisecond of each win, leaving out those with a time of 0.
    per_ms = list(map(truediv, compress(bbbvs, times), filter(None, times)))
    return {
        "games": len(games),
        "wins": sum(streaks),
        "helpedWins": len(games) - len(results),
        "winRate": _ratio(sum(streaks), len(results)),
        "streak": streaks[-1],
        "bestStreak": max(streaks),
        "meanSpeed": _ratio(1000 * sum(per_ms), len(per_ms)),
        "bestSpeed": 1000 * max(per_ms) if per_ms else None,
        "efficiency": _ratio(sum(bbbvs), sum(clicks)),
        "meanZini": _ratio(sum(zinis), len(zinis) - zinis.count(0)),
        "ziniEfficiency": _ratio(sum(zinis), sum(compress(clicks, zinis))),
        "progress": _progress(clean, times),
        "spread": _spread(sorted(times)),
    }


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def _progress(wins: Sequence[Summary], times: list[int]) -> list[tuple[int, float, int]]:
    """The points of the progress chart, each standing for a batch of consecutive wins.

    A point is the batch's last date, its mean time, and the best time up to then.
    """
    size, points = len(wins) // _MOST_POINTS + 1, []
    best = times[0] if wins else 0
    for first in range(0, len(wins), size):
        run = times[first : first + size]
        best = min(best, *run)
        points.append((wins[first + len(run) - 1].date, sum(run) / len(run), best))
    return points


def _spread(rising: Sequence[int]) -> list[tuple[int, int]]:
    """A histogram of sorted times: the time at which each bar begins, and its count of wins.

    The bars' width is a round number. The slowest 2% do not stretch the scale: any that lie past
    the last bar are counted in it.
    """
    if not rising:
        return []
    least, most = rising[0], rising[len(rising) * 49 // 50]
    widths = (step * 10**power for power in range(2, 20) for step in (1, 2, 5))
    width = next(width for width in widths if most - least < width * _MOST_BARS)
    starts = range(least - least % width, most + 1, width)
    edges = [*(bisect_left(rising, start) for start in starts), len(rising)]
    return [
        (start, end - first) for start, (first, end) in zip(starts, pairwise(edges), strict=True)
    ]
