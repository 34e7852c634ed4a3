"""Clears a board whose layout is known, using only what a player could deduce.

Knowing the layout turns the arithmetic of the two simplest rules into questions about sets, which
are asked of every number at once. Neither learns anything that the numbers would not tell.
"""

from ..basics.errors import UndecidedError
from ..geometry.grid import Grid, members
from ..solver.census import take_census
from ..solver.groups import Clue, split
from ..solver.odds import Solver
from ..solver.singles import kinds_from_unknown
from .pairs import pair_deductions

# Indexes into `record.GRADES`.
BASIC, PATTERNS, CHAINS, COUNTING = range(4)


class Clearing:
    def __init__(self, grid: Grid, mines: int, start: int, solver: Solver) -> None:
        self.grid = grid
        self._solver = solver
        self.opened = 1 << start
        # The safe cells and the mines that are not known yet.
        self.safe = grid.all ^ mines ^ self.opened
        self.mines = mines
        # The hardest kind of step that was needed.
        self.grade = BASIC
        # Roughly, passes over the board.
        self.sweeps = 0

    def advance(self, hardest: int) -> bool:
        """Takes every basic step, then the simplest other one. False once cleared or stuck."""
        self._basic_steps()
        if not self.safe or hardest == BASIC:
            return False
        self.sweeps += 3
        grade, known = PATTERNS, pair_deductions(self.grid, self.opened, self.safe, self.mines)
        if not known and hardest > PATTERNS:
            grade, known = self._counted_deductions(hardest)
        if not known:
            return False
        self.grade = max(self.grade, grade)
        self.opened |= known & self.safe
        self.safe ^= known & self.safe
        self.mines ^= known & self.mines
        return True

    def _basic_steps(self) -> None:
        """A number with no unknown mine left frees its cells; one with no safe cell fills them."""
        grow, opened, safe, mines = self.grid.grow, self.opened, self.safe, self.mines
        while True:
            self.sweeps += 1
            freed = grow(opened ^ opened & grow(mines)) & safe
            opened |= freed
            safe ^= freed
            filled = grow(opened ^ opened & grow(safe)) & mines
            mines ^= filled
            if not (freed or filled):
                break
        self.opened, self.safe, self.mines = opened, safe, mines

    def _counted_deductions(self, hardest: int) -> tuple[int, int]:
        """What all the numbers prove together, or failing that, with the mine total."""
        grid, solver = self.grid, self._solver
        budget = solver.budget(solver.work)
        try:
            groups = split(self._clues())
            self.sweeps += len(groups)
            frontier = solver.frontier(groups, budget)
            assert frontier  # The real layout fits, so there is no contradiction.
            if (certain := frontier.certain()) or hardest == CHAINS:
                return CHAINS, grid.set_of(certain)

            # The total says nothing while the interior could make up for any count on the frontier.
            mines, frontier_size = self.mines.bit_count(), sum(group.size for group in groups)
            if min(mines, self.safe.bit_count()) > frontier_size:
                return COUNTING, 0
            kinds = kinds_from_unknown(grid, self.safe | self.mines)
            census = take_census(kinds, frontier, mines, budget)
            assert census
            return COUNTING, grid.set_of(census.certain())
        except UndecidedError:
            return CHAINS, 0
        finally:
            self.sweeps += 5 + (solver.work - budget.left) // 10

    def _clues(self) -> list[Clue]:
        grid, unknown = self.grid, self.safe | self.mines
        is_unknown, is_mine = grid.digits(unknown), grid.digits(self.mines)
        clues = []
        for number in members(self.opened & grid.grow(unknown)):
            cells = [cell for cell in grid.neighbours[number] if is_unknown[cell] == "1"]
            clues.append((number, [is_mine[cell] for cell in cells].count("1"), cells))
        return clues
