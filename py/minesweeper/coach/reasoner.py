"""Finds proofs that a person can follow: the simplest rule first, and suppositions last."""

from collections import Counter
from collections.abc import Iterable
from copy import copy

from ..basics.errors import UndecidedError
from ..geometry.grid import Grid
from ..solver.budget import Budget
from ..solver.census import Chances
from .adding import adding_step
from .counting import counting_step
from .rules import Number, Numbers, pair_steps, single_steps
from .steps import NO_CELLS, Cells, ProofStep

# Nobody could follow more suppositions inside each other than this. It also bounds the recursion.
_DEEPEST = 12
# How many cells are tried in the search for the next thing to suppose.
_MOST_TRIED = 16


class Reasoner:
    """Reasons from the numbers at `clues`. The rest of the `board` only helps to name patterns."""

    def __init__(self, board: Numbers, clues: Iterable[int], grid: Grid, budget: Budget) -> None:
        self._board = board
        self._numbers = {clue: board[clue] for clue in clues}
        self._grid = grid
        self._budget = budget
        # The step that settled each cell, and all the steps in the order that they were taken.
        self.reasons: dict[int, ProofStep] = {}
        self._taken: list[ProofStep] = []
        self._total: int | None = None

    def know_total(self, unknown: Cells, left: int, total: int) -> None:
        """Allows steps that use the total, of which `left` mines are in the `unknown` cells."""
        self._unknown, self._left, self._total = unknown, left, total

    def deduce(self, wanted: Cells = NO_CELLS) -> ProofStep | None:
        """Takes steps until a wanted cell is settled, or none is left to take.

        Returns the step that meets a contradiction, if one does.
        """
        while wanted.isdisjoint(self.reasons) and (steps := self._simplest_steps()):
            for step in steps:
                if not (step.safe or step.mines):
                    return step
            self._take(sorted(steps, key=lambda step: wanted.isdisjoint(step.safe | step.mines)))
        return None

    def prove(self, cell: int, is_mine: bool) -> list[ProofStep]:
        """The steps that prove the cell, which must follow from what this reasoner knows."""
        self.deduce(frozenset([cell]))
        if cell not in self.reasons:
            self._take([self._refutation(cell, not is_mine, 1)])
        return self.support([cell])

    def prove_by_adding(self, cell: int, chances: Chances) -> list[ProofStep] | None:
        """The steps that prove the cell with no supposition, if adding up groups is enough."""
        self.deduce(frozenset([cell]))
        while cell not in self.reasons:
            if not (step := adding_step(self._numbers, cell, chances, self._budget)):
                return None
            self._take([step])
            self.deduce(frozenset([cell]))
        return self.support([cell])

    def support(self, cells: Iterable[int], since: int = 0) -> list[ProofStep]:
        """The steps that these cells rest on, leaving out the first `since` that were taken."""
        wanted, needed = set(cells), []
        for step in reversed(self._taken[since:]):
            if any(self.reasons[cell] is step for cell in wanted & (step.safe | step.mines)):
                needed.append(step)
                wanted |= step.premises
        return needed[::-1]

    def _simplest_steps(self) -> list[ProofStep]:
        """The steps of the simplest kind that has any. Each kind is charged before it is tried."""
        self._budget.spend(10 + 3 * len(self._numbers))
        if steps := list(single_steps(self._numbers)):
            return steps
        self._budget.spend(20 * len(self._numbers))
        if steps := list(pair_steps(self._numbers, self._grid, self._board)):
            return steps
        if self._total is None:
            return []
        self._budget.spend(len(self._numbers) * (40 + len(self._numbers)))
        settled = frozenset(self.reasons)
        step = counting_step(self._numbers, self._unknown, self._left, self._total, settled)
        return [step] if step else []

    def _take(self, steps: list[ProofStep]) -> None:
        """Records one round of steps, and takes the cells that they settle out of the numbers."""
        mines: set[int] = set()
        safe: set[int] = set()
        for step in steps:
            fresh = [cell for cell in step.safe | step.mines if cell not in self.reasons]
            # A step about cells that this round has changed waits, as its sentence is out of date.
            if step.area and (step.area | step.safe | step.mines) & (mines | safe):
                continue
            # A step that disagrees with this round waits too, and then shows as a contradiction.
            if fresh and step.safe.isdisjoint(mines) and step.mines.isdisjoint(safe):
                self._taken.append(step)
                self.reasons |= dict.fromkeys(fresh, step)
                mines |= step.mines.intersection(fresh)
                safe |= step.safe.intersection(fresh)
        settled, numbers = mines | safe, {}
        for place, number in self._numbers.items():
            if not settled.isdisjoint(number.cells):
                found = number.cells & mines
                number = Number(
                    number.shown,
                    number.need - len(found),
                    number.cells - settled,
                    number.mines | found,
                    number.safe | (number.cells & safe),
                )
            if number.need or number.cells:
                numbers[place] = number
        self._numbers = numbers
        if self._total is not None:
            self._unknown -= settled
            self._left -= len(mines)

    def _supposing(self, cell: int, is_mine: bool) -> "Reasoner":
        """A copy of this reasoner that takes the supposition as true."""
        branch, cells = copy(self), frozenset([cell])
        branch.reasons, branch._taken = dict(self.reasons), list(self._taken)
        if is_mine:
            branch._take([ProofStep("suppose-mine", mines=cells)])
        else:
            branch._take([ProofStep("suppose-safe", safe=cells)])
        return branch

    def _refutation(self, cell: int, is_mine: bool, depth: int) -> ProofStep:
        """Supposes this of the cell, which must be false, and follows it to a contradiction.

        Where the rules run dry on the way, a further supposition is refuted inside this one.
        """
        if depth > _DEEPEST:
            raise UndecidedError
        branch = self._supposing(cell, is_mine)
        while not (conflict := branch.deduce()):
            branch._take([branch._refutation(*branch._weakest_point(), depth + 1)])
        supposition = branch._taken[len(self._taken)]
        inner = (supposition, *branch.support(conflict.premises, len(self._taken) + 1), conflict)
        premises = NO_CELLS.union(*(step.premises for step in inner)).intersection(self.reasons)
        if is_mine:
            return ProofStep("so-safe", safe=supposition.mines, premises=premises, inner=inner)
        return ProofStep("so-mine", mines=supposition.safe, premises=premises, inner=inner)

    def _weakest_point(self) -> tuple[int, bool]:
        """The next thing to suppose: one that fails at once, or else the one that settles most."""
        touches = Counter(cell for number in self._numbers.values() for cell in number.cells)
        reach = {}
        for cell in sorted(touches, key=lambda cell: (-touches[cell], cell))[:_MOST_TRIED]:
            for is_mine in (True, False):
                branch = self._supposing(cell, is_mine)
                if branch.deduce():
                    return cell, is_mine
                reach[cell, is_mine] = len(branch.reasons)
        return max(reach, key=reach.__getitem__)
