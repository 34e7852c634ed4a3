"""Whether a player's wins are getting faster, once each time is corrected for its board's 3BV.

A time grows as some power of the 3BV. That power differs between players, so it is fitted to these
wins, within each half of them. The verdict is a t-test of the later half against the earlier, on
the logarithms of the times: an analysis of covariance.
"""

from collections.abc import Sequence
from itertools import accumulate, chain, repeat
from math import ceil, exp, log, sqrt
from operator import mul, sub
from statistics import fmean
from typing import Literal, NamedTuple

from .doubt import Estimate

LEAST_WINS = 8
# The curve is the mean of about a fifth of the wins, but of no fewer or more than these.
_WINDOW = 5, 100

Direction = Literal["faster", "slower", "unclear"]


class Trend(NamedTuple):
    verdict: Direction
    wins: int
    # The usual seconds of each half on a board of the usual 3BV, and that 3BV. 0 with too few wins.
    earlier: float = 0
    later: float = 0
    bbbv: int = 0
    # While it is unclear: so many more wins could show a change of so many seconds.
    wins_needed: int = 0
    visible_change: float = 0


class Curve(NamedTuple):
    """For each win, in seconds. The mean of the wins round it lies between `low` and `high`."""

    times: list[float]
    means: list[float]
    low: list[float]
    high: list[float]


class Fit:
    def __init__(self, wins: Sequence[tuple[int, int]]) -> None:
        """Each is a time in milliseconds and a 3BV, and the oldest comes first."""
        self._count, self._half = len(wins), len(wins) // 2
        times = [log((time or 1) / 1000) for time, _ in wins]
        sizes = [log(bbbv or 1) for _, bbbv in wins]
        self._logs, self._size, self._deviation = times, fmean(sizes or [0]), 0.0
        if self._count < LEAST_WINS:
            return
        own_times, own_sizes = self._within_halves(times), self._within_halves(sizes)
        variety = _dot(own_sizes, own_sizes)
        if variety < 1e-9:  # The boards within each half have the same 3BV.
            variety = float("inf")
        power = _dot(own_sizes, own_times) / variety
        self._logs = [t - power * (s - self._size) for t, s in zip(times, sizes, strict=True)]
        left = self._within_halves(self._logs)
        self._deviation = sqrt(_dot(left, left) / (self._count - 3))
        # The power is itself in doubt, which matters more the more the halves' boards differ.
        self._imbalance = sub(*self._halves(sizes)) ** 2 / variety

    def trend(self) -> Trend:
        count, half = self._count, self._half
        if count < LEAST_WINS:
            return Trend("unclear", count, wins_needed=LEAST_WINS - count)
        earlier, later = self._halves(self._logs)
        error = self._deviation * sqrt(1 / half + 1 / (count - half) + self._imbalance)
        change = Estimate(later - earlier, error, count - 3)
        found = Trend("unclear", count, exp(earlier), exp(later), round(exp(self._size)))
        if change.is_clear:
            return found._replace(verdict="faster" if later < earlier else "slower")
        # Showing a change of nearly 0 would take games without end, so it asks about a larger one.
        visible = max(abs(change.value), change.margin / 2)
        needed = ceil(count * (change.margin / visible) ** 2) - count if visible else count
        return found._replace(wins_needed=max(1, needed), visible_change=exp(earlier) * visible)

    def curve(self, points: Sequence[int]) -> Curve:
        """At these wins, counted from 0. With too few wins it has only their plain times."""
        count, sums = self._count, [0.0, *accumulate(self._logs)]
        curve = Curve([exp(self._logs[at]) for at in points], [], [], [])
        reach = min(max(_WINDOW[0], count // 5), _WINDOW[1]) // 2
        margin = Estimate(0, self._deviation, count - 3).margin
        for at in points if count >= LEAST_WINS else ():
            first, end = max(0, at - reach), min(count, at + reach + 1)
            mean, doubt = (sums[end] - sums[first]) / (end - first), margin / sqrt(end - first)
            curve.means.append(exp(mean))
            curve.low.append(exp(mean - doubt))
            curve.high.append(exp(mean + doubt))
        return curve

    def _halves(self, values: list[float]) -> tuple[float, float]:
        return fmean(values[: self._half]), fmean(values[self._half :])

    def _within_halves(self, values: list[float]) -> list[float]:
        """Each value less the mean of its own half."""
        (earlier, later), half = self._halves(values), self._half
        return list(map(sub, values, chain(repeat(earlier, half), repeat(later))))


def _dot(first: list[float], second: list[float]) -> float:
    return float(sum(map(mul, first, second)))
