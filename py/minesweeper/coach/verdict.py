"""Judges one move on what could be seen when it was made."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from ..geometry.grid import Grid, members
from ..rules.game import GameState, Move, Ruling
from ..rules.position import PlainPosition
from ..rules.view import FLAG
from ..solver.census import Chances, safest_near
from ..solver.odds import Solver

if TYPE_CHECKING:
    from ..bot.guess import BestGuess


class Verdict(NamedTuple):
    kind: Literal["safe", "forced", "needless", "mine", "undecided"]
    # The chance that the move would hit a mine, and the least risk of any covered cell.
    risk: float | None = 0.0
    best: float | None = 0.0
    # The nearest cell with that least risk, and a provable mine that the move opened, if any.
    instead: int | None = None
    mine: int | None = None
    # The cell whose proof would have spared this mistake, if there is one.
    proof: int | None = None
    # Where nothing was safe: the best guess, and whether this move was it.
    guess: "BestGuess | None" = None
    is_best_guess: bool = False
    # On a Fair board, how the move was settled.
    ruling: Ruling | None = None

    @property
    def was_avoidable(self) -> bool:
        """Whether the move took a risk while some cell was provably safe."""
        return self.kind in ("needless", "mine") and self.best == 0

    def as_data(self, grid: Grid) -> dict[str, object]:
        cells = {"instead": self.instead, "mine": self.mine, "proof": self.proof}
        return {
            "verdict": self.kind,
            "risk": self.risk,
            "best": self.best,
            **{name: None if cell is None else grid.place(cell) for name, cell in cells.items()},
            "guess": self.guess and self.guess.as_data(grid),
            "is_best_guess": self.is_best_guess,
            "ruling": self.ruling,
        }


UNDECIDED = Verdict("undecided", None, None)


def first_move(game: GameState) -> Verdict:
    """Judges the first move, just after it is made. It is safe if the mines were placed later."""
    record, size = game.record, game.record.settings.size
    # A file does not always say that its board was fixed beforehand, but a mine here shows it.
    is_fixed = record.origin in ("given", "daily") or game.board.exploded
    is_fixed = is_fixed and not record.settings.fair
    if not (is_fixed and size.mines) or game.first_cell == record.start:
        return Verdict("safe")
    cells = size.width * size.height
    if record.start is None:
        return Verdict("forced", size.mines / cells, size.mines / cells, game.first_cell)
    risk = size.mines / (cells - 1)
    return Verdict("mine" if risk == 1 else "needless", risk, 0.0, record.start)


def judge(position: PlainPosition, chances: Chances, move: Move, solver: Solver) -> Verdict:
    """Raises `UndecidedError` past the solver's budget."""
    verdict = _by_the_odds(position, chances, move, solver)._replace(ruling=move.ruling)
    if move.ruling == "fair":  # There a forced guess never loses, and a needless one always does.
        return verdict._replace(risk=float(verdict.kind in ("needless", "mine")))
    return verdict


def _by_the_odds(position: PlainPosition, chances: Chances, move: Move, solver: Solver) -> Verdict:
    if not (doubtful := [cell for cell in members(move.targets) if chances[cell]]):
        return Verdict("safe")
    grid, risk = position.size.grid, _risk(position, chances, doubtful, solver)
    instead, best = safest_near(grid, chances, move.cell)
    if best and risk < 1:
        return Verdict("forced", risk, best, instead)
    mines = [cell for cell in doubtful if chances[cell] == 1]
    chorded = grid.neighbours[move.cell] if move.action == "chord" else ()
    wrong_flags = [cell for cell in chorded if position.signs[cell] == FLAG and chances[cell] == 0]
    proof = next(iter(wrong_flags + mines), None if best else instead)
    kind: Literal["mine", "needless"] = "mine" if risk == 1 else "needless"
    return Verdict(kind, risk, best, instead, next(iter(mines), None), proof)


def with_best_guess(
    verdict: Verdict, position: PlainPosition, chances: Chances, move: Move, solver: Solver
) -> Verdict:
    """Adds the best guess if nothing was safe. That takes far longer than the verdict itself."""
    if not verdict.best or verdict.ruling == "fair":
        return verdict
    from ..bot.guess import best_guess  # A losing click should not wait for the bot's modules.

    guess = best_guess(position, chances, solver)
    return verdict._replace(guess=guess, is_best_guess=move.targets == (1 << guess.cell))


def _risk(position: PlainPosition, chances: Chances, cells: list[int], solver: Solver) -> float:
    """The chance that any of the cells is a mine. Each is asked with those before taken as safe."""
    risk = 0.0
    for cell in cells:
        if (chance := chances[cell] or 0.0) == 1:
            return 1.0
        risk += (1 - risk) * chance
        if cell != cells[-1]:
            position = position.with_signs({cell: ord(".")})
            chances = solver.chances(position)
    return risk
