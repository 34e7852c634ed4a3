"""Scores a guess by what it would show. docs/coach.md says how the weights were fitted."""

from math import prod
from operator import itemgetter, mul
from typing import NamedTuple

from ..geometry.grid import Grid
from ..solver.budget import Budget
from .supposing import Outcome, Supposer

# The risk of the next guess is a blend of the lowest few, since the safest may tell little.
NEXT_RISK_SHARES = (0.46, 0.18, 0.18, 0.18)
# That guess counts in full with no safe cell to open first. Each safe cell halves one part of it,
# and a blank among them would remove the other.
STUCK_WEIGHT = 0.78
NO_BLANK_WEIGHT = 0.39
# What is lost for each safe cell short of plenty.
PLENTY = 8
SHORTAGE_COST = 0.004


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
        """`promise` is the score if every number were ideal.

        None if the cell cannot beat that score, or tells nothing because its number is known.
        """
        around = [near for near in self._neighbours[cell] if near in self._risks]
        unseen, score, progress, outcomes = 1 - self._risks[cell], promise, 0.0, 0
        for number in range(len(around) + 1):
            if not (outcome := self._supposer.reveal((cell, number, around), budget)):
                continue
            risks = outcome.risks
            outcomes += 1
            score -= outcome.chance * self._cost(cell, risks, outcome)
            if score <= to_beat:
                return None
            if 0 in risks.values() or (outcome.interior_cells and not outcome.interior_risk):
                progress += outcome.chance
            if (unseen := unseen - outcome.chance) < 1e-10:
                break
        return Outlook(score, cell, progress) if outcomes > 1 else None

    def _cost(self, opened: int, risks: dict[int, float], outcome: Outcome) -> float:
        """The share of wins that this outcome loses, beside an ideal one."""
        interior_risk = outcome.interior_risk
        if outcome.interior_cells and not interior_risk:
            return 0.0

        def doubts(cell: int) -> list[float]:
            """The risks of its uncertain neighbours. With none, its number tells nothing."""
            return [
                risk
                for near in self._neighbours[cell]
                if near in self._risks and near != opened
                if 0 < (risk := risks.get(near, interior_risk)) < 1
            ]

        safe, no_blank = 0, 1.0
        lowest = [interior_risk] * min(outcome.interior_cells, len(NEXT_RISK_SHARES))
        wanted = len(NEXT_RISK_SHARES)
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
                    no_blank *= 1 - prod([1 - other for other in near])
        if not (lowest := sorted([risk for risk in lowest if risk < 1])):
            return 0.0
        next_risk: float = sum(map(mul, NEXT_RISK_SHARES, lowest + lowest[-1:] * 3))
        stuck = STUCK_WEIGHT / (1 << safe) + NO_BLANK_WEIGHT * no_blank
        return next_risk * stuck + SHORTAGE_COST * (PLENTY - safe)
