"""Figures over the games of one category, given oldest first."""

from collections import Counter
from collections.abc import Sequence
from heapq import nsmallest
from itertools import groupby
from operator import attrgetter

from .summary import Summary

_BEST_TIMES = 5
_MOST_POINTS = 100
_MOST_BARS = 24


def statistics(games: Sequence[Summary]) -> dict[str, object]:
    runs = [(won, len(list(run))) for won, run in groupby(games, attrgetter("won"))]
    wins = sum(length for won, length in runs if won)
    clean = [game for game in games if game.ranked]
    speeds = [1000 * game.bbbv / game.time for game in clean if game.time]
    clicks = sum([game.clicks for game in clean])
    with_zini = [game for game in clean if game.zini]
    zini, zini_clicks = sum([g.zini for g in with_zini]), sum([g.clicks for g in with_zini])
    return {
        "games": len(games),
        "wins": wins,
        "winRate": _ratio(wins, len(games)),
        "streak": runs[-1][1] if runs and runs[-1][0] else 0,
        "bestStreak": max((length for won, length in runs if won), default=0),
        "best": [game._asdict() for game in nsmallest(_BEST_TIMES, clean, attrgetter("time"))],
        "meanSpeed": _ratio(sum(speeds), len(speeds)),
        "bestSpeed": max(speeds, default=None),
        "efficiency": _ratio(sum([game.bbbv for game in clean]), clicks),
        "meanZini": _ratio(zini, len(with_zini)),
        "ziniEfficiency": _ratio(zini, zini_clicks),
        "progress": _progress(clean),
        "spread": _spread(sorted([game.time for game in clean])),
    }


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def _progress(wins: Sequence[Summary]) -> list[tuple[int, float, int]]:
    """For each run of wins: its last date, its mean time, and the best time up to then."""
    size, points = len(wins) // _MOST_POINTS + 1, []
    best = wins[0].time if wins else 0
    for first in range(0, len(wins), size):
        run = wins[first : first + size]
        times = [game.time for game in run]
        best = min(best, *times)
        points.append((run[-1].date, sum(times) / len(times), best))
    return points


def _spread(times: Sequence[int]) -> list[tuple[int, int]]:
    """Bars of a round width: where each begins, and its wins. The slowest 2% join the last."""
    if not times:
        return []
    least, most = times[0], times[len(times) * 49 // 50]
    widths = (step * 10**power for power in range(2, 20) for step in (1, 2, 5))
    width = next(width for width in widths if most - least < width * _MOST_BARS)
    bars = Counter([min(time, most) // width for time in times])
    return [(bar * width, bars[bar]) for bar in range(least // width, most // width + 1)]
