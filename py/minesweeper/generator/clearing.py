"""Clears a board whose layout is known, using only what a player could deduce.

Knowing the layout is only a short cut. "This number has all its mines" becomes "no unknown mine
touches it", which a few shifts can ask of every number at once. The rules for one number and for
two work this way, and find nothing that the numbers would not tell. The rest go to the solver.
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

# The generator measures its effort in sweeps, a sweep being one round of the one-number rules over
# the board. These are rough rates for the rest. Changing one can change where a search gives up.
_PAIR_SWEEPS = 3
_SOLVER_SWEEPS = 5
_WORK_A_SWEEP = 10


class Clearing:
    def __init__(self, grid: Grid, mines: int, start: int, solver: Solver) -> None:
        self.grid = grid
        self._solver = solver
        self.opened = 1 << start
        # The safe cells and the mines that have not been deduced yet.
        self.safe_left = grid.all ^ mines ^ self.opened
        self.mines_left = mines
        # The hardest kind of deduction that has been needed so far.
        self.grade = BASIC
        # How often one number at a time has not been enough, by the grade that then helped.
        self.stalls = [0] * (COUNTING + 1)
        self.sweeps = 0

    def advance(self, hardest: int) -> bool:
        """Makes every basic deduction, and then one round of the simplest other kind that helps.

        Returns False if the board is cleared, or if nothing up to the `hardest` grade helps.
        """
        self._basic_deductions()
        if not self.safe_left or hardest == BASIC:
            return False
        self.sweeps += _PAIR_SWEEPS
        grade = PATTERNS
        known = pair_deductions(self.grid, self.opened, self.safe_left, self.mines_left)
        if not known and hardest > PATTERNS:
            grade, known = self._counted_deductions(hardest)
        if not known:
            return False
        self.grade = max(self.grade, grade)
        self.stalls[grade] += 1
        self.learn(known)
        return True

    def learn(self, known: int) -> None:
        """Opens the safe cells among these, and takes the others as found."""
        self.opened |= known & self.safe_left
        self.safe_left ^= known & self.safe_left
        self.mines_left ^= known & self.mines_left

    def _basic_deductions(self) -> None:
        """Applies the two rules for a single number until they find nothing new."""
        grow, opened, safe, mines = self.grid.grow, self.opened, self.safe_left, self.mines_left
        while True:
            self.sweeps += 1
            satisfied = opened ^ (opened & grow(mines))
            freed = grow(satisfied) & safe
            opened |= freed
            safe ^= freed
            full = opened ^ (opened & grow(safe))
            filled = grow(full) & mines
            mines ^= filled
            if not (freed or filled):
                break
        self.opened, self.safe_left, self.mines_left = opened, safe, mines

    def _counted_deductions(self, hardest: int) -> tuple[int, int]:
        """A grade and the cells that all the numbers prove, if need be with the mine total."""
        grid, solver = self.grid, self._solver
        budget = solver.budget(solver.work)
        try:
            groups = split(self.clues())
            self.sweeps += len(groups)
            frontier = solver.frontier(groups, budget)
            assert frontier  # The real layout fits, so there is no contradiction.
            if (certain := frontier.certain()) or hardest == CHAINS:
                return CHAINS, sum(1 << cell for cell in certain)

            # The total says nothing while the interior could make up for any count on the frontier.
            mines, frontier_size = self.mines_left.bit_count(), sum(group.size for group in groups)
            if min(mines, self.safe_left.bit_count()) > frontier_size:
                return COUNTING, 0
            kinds = kinds_from_unknown(grid, self.safe_left | self.mines_left)
            census = take_census(kinds, frontier, mines, budget)
            assert census
            return COUNTING, grid.set_of(census.certain())
        except UndecidedError:
            return CHAINS, 0
        finally:
            self.sweeps += _SOLVER_SWEEPS + (solver.work - budget.left) // _WORK_A_SWEEP

    def clues(self) -> list[Clue]:
        grid, unknown = self.grid, self.safe_left | self.mines_left
        is_unknown, is_mine = grid.digits(unknown), grid.digits(self.mines_left)
        clues = []
        for number in members(self.opened & grid.grow(unknown)):
            need, cells = 0, []
            for cell in grid.neighbours[number]:
                if is_unknown[cell] == "1":
                    cells.append(cell)
                    need += is_mine[cell] == "1"
            clues.append((number, need, cells))
        return clues
