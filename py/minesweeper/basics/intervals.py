"""How far a measured win rate, or a difference of two, may be from the true one."""

from math import sqrt

# 95% of a normal distribution lies within this many standard deviations.
_Z = 1.959964


def win_rate_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    reach = _Z * sqrt(wins * (games - wins) / games + _Z * _Z / 4)
    low, high = ((wins + _Z * _Z / 2 + side * reach) / (games + _Z * _Z) for side in (-1, 1))
    return max(0.0, low), min(1.0, high)


def paired_interval(only_first: int, only_second: int, games: int) -> tuple[float, float]:
    """A 95% interval for the first win rate less the second, when both played the same boards.

    Only the games that just one of them won tell them apart. Half a game is added to each of the
    four outcomes, or the interval would have no width while the two have always agreed.
    """
    lead, differing, total = only_first - only_second, only_first + only_second + 1, games + 2
    reach = _Z * sqrt(differing - lead * lead / total)
    return max(-1.0, (lead - reach) / total), min(1.0, (lead + reach) / total)
