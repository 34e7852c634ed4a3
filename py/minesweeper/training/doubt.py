"""How far a figure from a few games may be from the truth."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

# Advice needs so many games, and so does each side of a comparison.
LEAST_GAMES = 5
# Chance alone passes for a finding this often. It is half the usual 5%, since a player looks again
# after every few games.
FALSE_ALARMS = 0.025
_Z = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2)


class Estimate(NamedTuple):
    value: float
    # Its standard error, and the degrees of freedom that this rests on.
    error: float
    freedom: float

    @property
    def margin(self) -> float:
        """The truth lies within this much of the value, but for the false alarms."""
        if self.freedom < 3:
            return inf
        # The standard library has no Student's t, so this is its Cornish-Fisher series.
        z, n = _Z, self.freedom
        first = (z**3 + z) / 4
        second = (5 * z**5 + 16 * z**3 + 3 * z) / 96
        third = (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384
        return self.error * (z + first / n + second / n**2 + third / n**3)

    @property
    def is_clear(self) -> bool:
        """Whether it is too far from 0 to be chance. A rounding error never is."""
        return abs(self.value) > max(self.margin, 1e-9)

    def less(self, other: "Estimate") -> "Estimate":
        """The difference from an independent one, by Welch's method."""
        variance = self.error**2 + other.error**2
        spread = sum(one.error**4 / max(1, one.freedom) for one in (self, other))
        freedom = variance**2 / spread if spread else min(self.freedom, other.freedom)
        return Estimate(self.value - other.value, sqrt(variance), freedom)


def rate(amounts: Sequence[float], weights: Sequence[float]) -> Estimate:
    """The sum of the amounts over that of the weights, where each game gives one of both."""
    count, weight = len(amounts), sum(weights) or 1
    value = sum(amounts) / weight
    scatter = sum((a - value * w) ** 2 for a, w in zip(amounts, weights, strict=True))
    return Estimate(value, sqrt(scatter * count / max(1, count - 1)) / weight, count - 1)
