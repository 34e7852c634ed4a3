"""Figures over the games of one category, given oldest first."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import compress, pairwise
from operator import attrgetter, truediv
from typing import NamedTuple

from .listing import games_since, is_quick_restart
from .summary import Summary

_MOST_BARS = 24


class Statistics(NamedTuple):
    games: int
    helped_wins: int
    win_rate: float | None
    streak: int
    best_streak: int
    mean_speed: float | None
    best_speed: float | None
    efficiency: float | None
    mean_zini: float | None


class Day(NamedTuple):
    games: int
    wins: int
    restarts: int
    # In milliseconds: all that was played, and the best clean win.
    played: int
    best: int | None
    mean_speed: float | None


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
    return Statistics(
        games=len(games),
        helped_wins=len(games) - len(results),
        win_rate=_ratio(sum(streaks), len(results)),
        streak=streaks[-1],
        best_streak=max(streaks),
        mean_speed=_ratio(1000 * sum(per_ms), len(per_ms)),
        best_speed=1000 * max(per_ms) if per_ms else None,
        efficiency=_ratio(sum(bbbvs), sum(clicks)),
        mean_zini=_ratio(sum(zinis), len(zinis) - zinis.count(0)),
    )


def day(games: Sequence[Summary], midnight: int) -> Day:
    """The play since midnight."""
    today = games_since(games, midnight)
    clean = [game for game in today if game.ranked]
    return Day(
        games=len(today),
        wins=sum(game.won and not game.assisted for game in today),
        restarts=sum(map(is_quick_restart, today)),
        played=sum(game.time for game in today),
        best=min((game.time for game in clean), default=None),
        mean_speed=_mean_speed(clean),
    )


def _mean_speed(wins: Sequence[Summary]) -> float | None:
    speeds = [win.speed for win in wins if win.time]
    return _ratio(sum(speeds), len(speeds))


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def spread(rising: Sequence[int]) -> list[tuple[int, int]]:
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
