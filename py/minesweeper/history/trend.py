"""One figure of the clean wins, game by game, with rolling averages."""

from collections.abc import Sequence
from itertools import accumulate
from operator import attrgetter
from typing import Literal, NamedTuple

from .summary import Summary

Measure = Literal["time", "speed", "efficiency"]

# More games than this are drawn as an even sample. The averages still take in every one.
_MOST_POINTS = 1000
# The long average is over about a tenth of the wins, and the short one over a fifth of that.
_WINDOWS = (3, 5, 10, 25, 50, 100, 250, 500)


class Improvement(NamedTuple):
    """The means of the first and of the last so many wins."""

    wins: int
    first: float
    last: float
    # The difference as a share of the first. It is above 0 if the player has got better.
    gain: float


class Trend(NamedTuple):
    # For each point: which win it is, counted from 1, its date, its figure, and the best so far.
    numbers: list[int]
    dates: list[int]
    values: list[float]
    bests: list[float]
    # By how many wins each is over, the shorter first. It is None until that many have been won.
    averages: dict[int, list[float | None]]
    change: Improvement | None


def trend(wins: Sequence[Summary], measure: Measure) -> Trend:
    values: list[float] = list(map(attrgetter(measure), wins))
    sums, count = [0.0, *accumulate(values)], len(wins)
    bests = list(accumulate(values, min if measure == "time" else max))
    points = range(count - 1, -1, -(count // _MOST_POINTS + 1))[::-1]
    long = max(window for window in _WINDOWS if window <= max(_WINDOWS[0], count // 10))

    def mean(end: int, window: int) -> float:
        return round((sums[end] - sums[end - window]) / window, 4)

    def rolling(window: int) -> list[float | None]:
        return [mean(at + 1, window) if at + 1 >= window else None for at in points]

    change = None
    if count >= 2 * long and (first := mean(long, long)):
        last = mean(count, long)
        gain = (first - last if measure == "time" else last - first) / first
        change = Improvement(wins=long, first=first, last=last, gain=gain)
    return Trend(
        numbers=[at + 1 for at in points],
        dates=[wins[at].date for at in points],
        values=[round(values[at], 4) for at in points],
        bests=[round(bests[at], 4) for at in points],
        averages={window: rolling(window) for window in (long // 5, long) if 3 <= window <= count},
        change=change,
    )
