"""Judges one move on what could be seen when it was made."""

from typing import Literal, NamedTuple

from ..game import Move
from ..grid import Grid, members
from ..position import Position
from ..solver.odds import Chances, Solver


class Verdict(NamedTuple):
    kind: Literal["safe", "forced", "needless", "mine", "undecided"]
    # The chance that the move would hit a mine, and the least chance on offer.
    risk: float | None = 0.0
    best: float | None = 0.0
    # The nearest cell with that least chance; for a provable mine, that mine.
    instead: int | None = None
    mine: int | None = None

    def as_data(self, grid: Grid) -> dict[str, object]:
        cells = {"instead": self.instead, "mine": self.mine}
        places = {name: None if cell is None else grid.place(cell) for name, cell in cells.items()}
        return {"verdict": self.kind, "risk": self.risk, "best": self.best, **places}


UNDECIDED = Verdict("undecided", None, None)


def judge(position: Position, chances: Chances, move: Move, solver: Solver) -> Verdict:
    """Raises `UndecidedError` past the solver's budget."""
    if not (doubtful := [cell for cell in members(move.targets) if chances[cell]]):
        return Verdict("safe")
    risk = _risk(position, chances, doubtful, solver)
    best = min(chance for chance in chances if chance is not None)
    safest = [cell for cell, chance in enumerate(chances) if chance == best]
    instead = position.size.grid.nearest(safest, move.cell)[0]
    if risk == 1:
        mine = next((cell for cell in doubtful if chances[cell] == 1), None)
        return Verdict("mine", risk, best, instead, mine)
    return Verdict("forced" if best else "needless", risk, best, instead)


def _risk(position: Position, chances: Chances, cells: list[int], solver: Solver) -> float:
    """The chance that any of the cells is a mine: each in turn, given that those before are not."""
    risk = 0.0
    for cell in cells:
        if (chance := chances[cell] or 0.0) == 1:
            return 1.0
        risk += (1 - risk) * chance
        if cell != cells[-1]:
            position = position.with_signs({cell: ord(".")})
            chances = solver.chances(position)
    return risk
