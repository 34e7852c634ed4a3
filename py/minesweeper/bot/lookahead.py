"""Scores a guess by looking one move ahead, at each number that its cell could show.

A number is ideal if it leaves plenty of safe cells. Any other has a cost, which estimates the share
of wins that it loses. docs/reasoning.md says how the constants were fitted.
"""

from math import prod
from operator import itemgetter, mul
from typing import NamedTuple

from ..geometry.grid import Grid
from ..solver.budget import Budget
from .supposing import Consequence, Supposer

# The risk of the next guess is a blend of the lowest few, since the safest may tell little.
NEXT_RISK_BLEND = (0.46, 0.18, 0.18, 0.18)
# That risk is multiplied by the sum of two factors. The first is halved for each safe cell that can
# be opened before guessing again. The second is scaled by the chance that none of those shows a 0.
STUCK_FACTOR = 0.78
NO_ZERO_FACTOR = 0.39
# This many safe cells are ideal, and each one fewer adds the shortage cost.
PLENTY = 8
SHORTAGE_COST = 0.004
# A chance this small is only what rounding has left over.
_ROUNDING = 1e-10


class Outlook(NamedTuple):
    score: float
    cell: int
    # The chance of surviving and then having a safe cell.
    progress: float


class Lookahead:
    def __init__(
        self, grid: Grid, risks: dict[int, float], region: set[int], supposer: Supposer
    ) -> None:
        """`risks` has every covered cell. The next guess is looked for in the region."""
        self._neighbours = grid.neighbours
        self._risks = risks
        self._region = region
        self._supposer = supposer

    def outlook(self, cell: int, promise: float, to_beat: float, budget: Budget) -> Outlook | None:
        """Takes the cost of each number, times its chance, off the cell's `promise`.

        Returns None if the score is no more than `to_beat`, or if the cell can show only one number
        and so tells nothing.
        """
        around = [near for near in self._neighbours[cell] if near in self._risks]
        # `unseen` is the chance of the numbers that have not been tried yet.
        unseen, score, progress, outcomes = 1 - self._risks[cell], promise, 0.0, 0
        for number in range(len(around) + 1):
            if not (outcome := self._supposer.reveal((cell, number, around), budget)):
                continue
            outcomes += 1
            score -= outcome.chance * self._cost(cell, outcome)
            if score <= to_beat:
                return None
            is_interior_safe = outcome.interior_cells and not outcome.interior_risk
            if is_interior_safe or 0 in outcome.risks.values():
                progress += outcome.chance
            if (unseen := unseen - outcome.chance) < _ROUNDING:
                break
        return Outlook(score, cell, progress) if outcomes > 1 else None

    def _cost(self, opened: int, outcome: Consequence) -> float:
        """The share of wins that this outcome loses, compared with an ideal one."""
        risks, interior_risk = outcome.risks, outcome.interior_risk
        if outcome.interior_cells and not interior_risk:
            return 0.0

        def doubts(cell: int) -> list[float]:
            """The risks of the cell's uncertain neighbours. With none, its number tells nothing."""
            return [
                risk
                for near in self._neighbours[cell]
                if near in self._risks and near != opened
                if 0 < (risk := risks.get(near, interior_risk)) < 1
            ]

        # From the safest up, count the safe cells and gather the lowest risks of the rest. Only
        # cells that would tell something count.
        safe, no_zero = 0, 1.0
        lowest = [interior_risk] * min(outcome.interior_cells, len(NEXT_RISK_BLEND))
        wanted = len(NEXT_RISK_BLEND)
        for cell, risk in sorted(risks.items(), key=itemgetter(1)):
            if risk == 1 or not wanted:
                break
            if cell in self._region and (near := doubts(cell)):
                if risk:
                    lowest.append(risk)
                    wanted -= 1
                elif (safe := safe + 1) == PLENTY:
                    return 0.0
                else:
                    no_zero *= 1 - prod([1 - other for other in near])
        if not (lowest := sorted([risk for risk in lowest if risk < 1])):
            return 0.0
        padded = lowest + [lowest[-1]] * len(NEXT_RISK_BLEND)
        next_risk: float = sum(map(mul, NEXT_RISK_BLEND, padded))
        stuck = STUCK_FACTOR / (1 << safe) + NO_ZERO_FACTOR * no_zero
        return next_risk * stuck + SHORTAGE_COST * (PLENTY - safe)
