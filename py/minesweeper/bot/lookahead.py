"""Scores a guess by what it would show: the chance to survive it and the move after."""

from typing import NamedTuple

from ..errors import InputError, UndecidedError
from ..position import Position
from ..solver.budget import Budget
from ..solver.odds import Solver
from ..solver.singles import SAFE

# How much a guess gains by leading to a safe cell, beyond surviving the next move.
PROGRESS_WEIGHT = 0.04
# The runner-up's share in the worth of the next guess, since the safest may tell nothing.
SECOND_WEIGHT = 0.3
# How much of the risk that is lost anyway, to a 50/50 that may lie there, is forgiven.
TOSS_WEIGHT = 0.9


class Outlook(NamedTuple):
    score: float
    cell: int
    # The chance of surviving and then having a safe cell.
    progress: float


class Lookahead:
    """For a position in which no covered cell is certain."""

    def __init__(self, position: Position, layouts: int, solver: Solver, budget: Budget) -> None:
        self._position = position
        self._layouts = layouts
        self._solver = solver
        self._budget = budget
        self._grid = position.size.grid

    def outlook(self, cell: int, safety: float, to_beat: float) -> Outlook | None:
        """None if the cell cannot beat that score, or tells nothing because its number is known."""
        bonus = 1 + TOSS_WEIGHT * self._toss_share(cell) / safety
        covered = sum(self._is_covered(near) for near in self._grid.neighbours[cell])
        unseen, survival, progress, outcomes = safety, 0.0, 0.0, 0
        for number in range(covered + 1):
            if unseen < 1e-12:
                break
            if bonus * (survival + unseen) * (1 + PROGRESS_WEIGHT * (progress + unseen)) <= to_beat:
                return None
            share, next_safety = self._after(self._position.with_signs({cell: ord("0") + number}))
            outcomes += share > 0
            unseen -= share
            survival += share * next_safety
            progress += share * (next_safety == 1)
        score = bonus * survival * (1 + PROGRESS_WEIGHT * progress)
        return Outlook(score, cell, progress) if outcomes > 1 and score > to_beat else None

    def _after(self, position: Position) -> tuple[float, float]:
        """The share of the layouts that lead here, and how safe the next move is."""
        self._budget.spend(300 + self._grid.span // 2)
        try:
            kinds, _, tallies, weights = self._solver.census(position)
        except UndecidedError:
            raise
        except InputError:
            return 0.0, 0.0
        share = weights.layouts(tallies) / self._layouts
        if SAFE in kinds:
            return share, 1.0
        risks = [weights.interior_mines / weights.interior_all] * min(2, weights.unit[0])
        for tally, weight in zip(tallies, weights.groups, strict=True):
            risks += [part / whole for part, whole in tally.shares(weight)]
        risks = sorted(risk for risk in risks if risk < 1)[:2]
        if not risks or not risks[0]:
            return share, 1.0
        return share, 1 - (1 - SECOND_WEIGHT) * risks[0] - SECOND_WEIGHT * risks[-1]

    def _toss_share(self, cell: int) -> float:
        """The chance that the cell is the mine of a pair that nothing could ever tell apart."""
        neighbours, stride, most = self._grid.neighbours, self._grid.stride, 0
        for other in (cell - 1, cell + 1, cell - stride, cell + stride):
            if other not in neighbours[cell] or not self._is_covered(other):
                continue
            ends = {*neighbours[cell]}.symmetric_difference(neighbours[other]) - {cell, other}
            missing = [end for end in ends if self._position.signs[end] != ord(".")]
            if len(missing) <= 2 and all(map(self._is_covered, missing)):
                try:
                    tossed = self._position.with_mines([cell, *missing])
                    _, _, tallies, weights = self._solver.census(
                        tossed.with_signs({other: ord(".")})
                    )
                except InputError:
                    continue
                most = max(most, weights.layouts(tallies))
        return most / self._layouts

    def _is_covered(self, cell: int) -> bool:
        return self._position.signs[cell] >= ord("A")
