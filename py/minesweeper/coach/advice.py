"""What to do next: open a cell that is proved safe, or else make the best guess."""

from ..bot.guess import BestGuess, best_guess, fair_guess
from ..rules.position import PlainPosition
from ..solver.census import Chances
from ..solver.odds import Solver
from ..solver.total_budget import BudgetedSolver
from .hint import Deduction, find_hint, retold

# Finding a proof means solving many positions. This limits the work of them all together.
_TOTAL_WORK = 9_000_000


def advise(
    position: PlainPosition,
    chances: Chances,
    solver: Solver,
    near: int = 0,
    about: int | None = None,
    is_fair: bool = False,
) -> Deduction | BestGuess | None:
    """Returns None if only mines are left. `near` and `about` are as for `find_hint`."""
    solver = BudgetedSolver(solver, _TOTAL_WORK)
    if hint := find_hint(position, chances, solver, near, about):
        return retold(hint, position, chances, solver)
    if any(chance and chance < 1 for chance in chances):
        return (
            fair_guess(position, chances, near)
            if is_fair
            else best_guess(position, chances, solver)
        )
    return None
