"""Names the simplest reasoning behind each move of one game, from what the player could see."""

from ..basics.errors import UndecidedError
from ..rules.position import PlainPosition
from ..rules.view import STRUCK
from ..solver.budget import Budget
from ..solver.numbers import is_certain
from ..solver.odds import Solver
from ..solver.total_budget import BudgetedSolver
from .difficulty import SKILLS, skill_of
from .reasoner import Reasoner
from .rules import Number
from .steps import flattened

# A move that nothing proved is `guessing`, and one that the budget could not settle `undecided`.
STEP_KINDS = (*SKILLS, "guessing", "undecided")

# How many steps away numbers are looked at: first as a player would, then more widely.
_NEAR, _FAR = 3, 15
_TOTAL_WORK = 8_000_000
_ZERO, _EIGHT = b"08"


class StepNamer:
    """A cell that an earlier move has proved is remembered, so a pattern is counted only once."""

    def __init__(self, solver: Solver) -> None:
        self._solver = BudgetedSolver(solver, _TOTAL_WORK)
        # For each proved cell, whether it is a mine.
        self._proved: dict[int, bool] = {}

    def has_proved(self, cells: list[int]) -> bool:
        return all(cell in self._proved for cell in cells)

    def name(self, position: PlainPosition, cells: list[int], as_mines: bool) -> str:
        """The hardest step that it takes to prove these cells to be mines, or else safe."""
        if STRUCK in position.signs:
            self._proved |= {at: True for at, sign in enumerate(position.signs) if sign == STRUCK}
        try:
            return max((self._name(position, c, as_mines) for c in cells), key=STEP_KINDS.index)
        except UndecidedError:
            return "undecided"

    def _name(self, position: PlainPosition, cell: int, as_mine: bool) -> str:
        skill = "basic" if cell in self._proved else self._by_simple_rules(position, cell)
        if not skill:
            self._solver.total_budget.spend(position.size.grid.span)
            if (chance := self._solver.chances(position)[cell]) not in (0, 1):
                return "guessing"
            if not (skill := self._reason(position, cell, _FAR, self._solver.total_budget)):
                skill = "chains" if is_certain(position, cell, self._solver) else "counting"
                self._proved[cell] = chance == 1
        return skill if self._proved[cell] == as_mine else "guessing"

    def _by_simple_rules(self, position: PlainPosition, cell: int) -> str | None:
        for place in position.size.grid.neighbours[cell]:
            number = self._number_at(position, place)
            if number and number.need in (0, len(number.cells)):
                self._proved |= dict.fromkeys(number.cells, number.need > 0)
                return "basic"
        return self._reason(position, cell, _NEAR, Budget())

    def _reason(self, position: PlainPosition, cell: int, reach: int, budget: Budget) -> str | None:
        """The skill that proves the cell from one number or two at a time, if any does."""
        grid = position.size.grid
        places = grid.within(cell, reach)
        numbers = {at: number for at in places if (number := self._number_at(position, at))}
        reasoner = Reasoner(numbers, numbers, grid, budget)
        reasoner.deduce(frozenset([cell]))
        if cell not in reasoner.reasons:
            return None
        steps = reasoner.support([cell])
        for _, step in flattened(steps):
            self._proved |= dict.fromkeys(step.safe, False) | dict.fromkeys(step.mines, True)
        return skill_of(steps, grid.stride)

    def _number_at(self, position: PlainPosition, place: int) -> Number | None:
        """None unless there is a number here with a neighbour that is still unknown."""
        signs, proved = position.signs, self._proved
        if signs[place] > _EIGHT:
            return None
        covered = [near for near in position.size.grid.neighbours[place] if signs[near] > _EIGHT]
        if not (unknown := [near for near in covered if near not in proved]):
            return None
        shown, found = signs[place] - _ZERO, [*map(proved.get, covered)].count(True)
        return Number(shown, shown - found, frozenset(unknown))
