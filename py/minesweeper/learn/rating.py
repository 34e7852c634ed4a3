"""The player's rating, on the scale of difficulty, and the puzzle that suits it."""

from bisect import bisect_left
from math import log
from random import Random

from ..coach.difficulty import PATTERNS
from ..geometry.scatter import below
from .exercises import Exercise, maybe_exercise, puzzle_exercise

# As in chess ratings, a player who is 400 points above a puzzle solves it ten times in eleven.
_SLOPE = log(10) / 400
# What is believed of a player before any answer: a normal curve with this mean and deviation.
_FIRST_RATING, _FIRST_DOUBT = 900, 600
# Each answer counts this much less than the next, so that the rating follows a player who improves.
_FADING = 0.98
# Older answers than these have faded to almost nothing.
_REMEMBERED = 200
# The next puzzle is aimed up to this far from the rating, either way, for variety.
_SPREAD = 200

# Each kind of puzzle: its usual difficulty, its skills, and whether all safe cells are wanted.
_KINDS: tuple[tuple[int, tuple[str, ...], bool], ...] = (
    (760, ("basic",), False),
    (880, ("basic",), True),
    (1180, PATTERNS, False),
    (1290, PATTERNS, True),
    (1400, (), False),  # These ask whether anything is safe at all.
    (1670, ("chains",), False),
    (2000, ("counting",), False),
)


def rating_from(answers: list[tuple[int, bool]]) -> int:
    """The likeliest rating. An answer is a difficulty and whether it was solved, oldest first."""
    weighted = [(_FADING**age, *one) for age, one in enumerate(answers[: -_REMEMBERED - 1 : -1])]

    def is_too_high(points: int) -> bool:
        surprise = sum(
            weight * (is_solved - 1 / (1 + 10 ** ((difficulty - points) / 400)))
            for weight, difficulty, is_solved in weighted
        )
        return bool(_SLOPE * surprise <= (points - _FIRST_RATING) / _FIRST_DOUBT**2)

    return bisect_left(range(4000), True, key=is_too_high)


def exercise_near(difficulty: float, seed: int) -> Exercise:
    random = Random(f"near {seed}")
    aim = difficulty - _SPREAD + below(random, 2 * _SPREAD)
    _, skills, wants_all = min(_KINDS, key=lambda kind: abs(kind[0] - aim))
    if not skills:
        return maybe_exercise(seed)
    return puzzle_exercise(skills[below(random, len(skills))], seed, wants_all)
