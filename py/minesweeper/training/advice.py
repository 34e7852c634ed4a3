"""Ranks what a player could gain, and tells later whether they have gained it."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import Literal, NamedTuple

from .costs import Charge, Habit, charges
from .doubt import LEAST_GAMES, Estimate, rate
from .studies import Study

# A smaller gain would be shown as 0.0 seconds.
_LEAST_SECONDS = 0.05
# The moment to show is costlier than this share of the others. The very worst may be a tea break.
_MOMENT_SHARE = 0.95
# It is chosen among the latest of them, which the player may still remember.
_LATEST_SHARE = 0.25


class Gain(NamedTuple):
    habit: Habit
    # These are for a whole board. A lost game counts as the share of one that it cleared.
    seconds: float
    times: float
    # A telling example from the games.
    moment: Charge
    # For `patterns`, the kind of step that cost most.
    skill: str


class DrillResult(NamedTuple):
    verdict: Literal["better", "worse", "unclear"]
    # How much less the habit now costs, in seconds for a whole board.
    saved: float


def gains(studies: Sequence[Study]) -> list[Gain]:
    """The greatest comes first. One that may be chance is left out."""
    found = []
    for habit, charged in charges(studies).items() if len(studies) >= LEAST_GAMES else ():
        cost = _cost(charged, studies, range(len(studies)))
        if cost.is_clear and cost.value >= _LEAST_SECONDS:
            found.append(
                _gain(habit, cost.value, charged, sum(one.cleared for one in studies) or 1)
            )
    return sorted(found, key=lambda gain: -gain.seconds)


def outcome(habit: Habit, before: Sequence[Study], after: Sequence[Study]) -> DrillResult | None:
    """None with too few games. Both sides are measured against the same usual moves."""
    if min(len(before), len(after)) < LEAST_GAMES:
        return None
    studies = [*before, *after]
    charged = charges(studies)[habit]
    sides = range(len(before)), range(len(before), len(studies))
    earlier, later = (_cost(charged, studies, side) for side in sides)
    saved = earlier.less(later)
    if not saved.is_clear:
        return DrillResult("unclear", saved.value)
    return DrillResult("better" if saved.value > 0 else "worse", saved.value)


def _cost(charged: list[Charge], studies: Sequence[Study], games: range) -> Estimate:
    seconds = [0.0] * len(studies)
    for charge in charged:
        seconds[charge.game] += charge.time_ms / 1000
    return rate([seconds[game] for game in games], [studies[game].cleared for game in games])


def _gain(habit: Habit, seconds: float, charged: list[Charge], boards: float) -> Gain:
    skill, examples = "", charged
    if habit == "patterns":
        by_skill = Counter[str]()
        for charge in charged:
            by_skill[charge.wait.step] += round(charge.time_ms)
        [(skill, _)] = by_skill.most_common(1)
        examples = [charge for charge in charged if charge.wait.step == skill]
    examples = sorted(examples, key=lambda charge: charge.game)[
        -ceil(len(examples) * _LATEST_SHARE) :
    ]
    moment = sorted(examples)[int(_MOMENT_SHARE * len(examples))]
    is_clicks = habit == "wasted-clicks"
    times = sum(charge.wait.idle_clicks for charge in charged) if is_clicks else len(charged)
    return Gain(habit, seconds, times / boards, moment, skill)
