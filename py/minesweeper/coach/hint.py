"""The simplest deduction on the board, with a proof from which no number can be dropped."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..basics.errors import UndecidedError
from ..rules.position import PlainPosition
from ..rules.view import FLAG, STRUCK
from ..solver.budget import Budget
from ..solver.census import Chances
from ..solver.numbers import is_certain
from ..solver.odds import Solver
from .difficulty import difficulty
from .fewest import enough, trimmed
from .reasoner import Reasoner
from .rules import Number
from .steps import ProofStep, flattened, steps_as_data

# How many of the nearest cells are compared when each needs a search of its own.
_RIVALS = 3
# How many are compared when the simple rules have already proved them.
_SIMPLE_RIVALS = 24
# The work that is allowed for telling a chain by adding up. Past it, the supposition is told.
_ADDING_WORK = 40_000
_MARKED = FLAG, STRUCK


class Deduction(NamedTuple):
    cell: int
    mine: bool
    clues: list[int]
    uses_total: bool
    steps: list[ProofStep]

    def as_data(self, position: PlainPosition) -> dict[str, object]:
        place = position.size.grid.place
        return {
            "cell": place(self.cell),
            "mine": self.mine,
            "clues": [place(clue) for clue in self.clues],
            "uses_total": self.uses_total,
            "wrong_flag": not self.mine and position.signs[self.cell] == FLAG,
            "steps": steps_as_data(self.steps, position),
        }


def find_hint(
    position: PlainPosition,
    chances: Chances,
    solver: Solver,
    near: int = 0,
    about: int | None = None,
) -> Deduction | None:
    """Proves a cell safe, or returns None if none is. A wrongly flagged cell comes first.

    Among equally simple hints, the one nearest the cell `near` is given.
    With `about`, explains that cell instead if it is certain, even if it is a mine.
    """
    safe = [cell for cell, chance in enumerate(chances) if chance == 0]
    cells = [cell for cell in safe if position.signs[cell] == FLAG] or safe
    if about is not None and chances[about] in (0, 1) and position.signs[about] != STRUCK:
        cells = [about]
    if not cells:
        return None
    evidence = _Evidence(position, chances, solver, about)
    return evidence.hint(position.size.grid.nearest(cells, near), is_mine=chances[cells[0]] == 1)


def retold(hint: Deduction, position: PlainPosition, chances: Chances, solver: Solver) -> Deduction:
    """The hint as the lessons teach it: by adding up, wherever that can replace a supposition.

    Difficulty is measured before this, so how a proof is told never changes a puzzle or a rating.
    """
    if any(step.inner for step in hint.steps):
        with suppress(UndecidedError):
            return _Evidence(position, chances, solver, hint.cell).added_up(hint, chances)
    return hint


class _Evidence:
    """The numbers, once the flags that are provably right are taken as mines."""

    def __init__(
        self, position: PlainPosition, chances: Chances, solver: Solver, about: int | None
    ) -> None:
        size, signs = position.size, position.signs
        givens = {c for c, sign in enumerate(signs) if sign in _MARKED and chances[c] == 1} - {
            about
        }
        self._grid, self._total, self._solver = size.grid, size.mines, solver
        self._budget = solver.budget(solver.work)
        self._unknown = frozenset(c for c, sign in enumerate(signs) if sign >= ord("A")) - givens
        self._numbers = {}
        neighbours = self._grid.neighbours
        for place, sign in enumerate(signs):
            if ord("0") <= sign <= ord("8") and (
                cells := self._unknown.intersection(neighbours[place])
            ):
                shown = sign - ord("0")
                need = shown - len(givens.intersection(neighbours[place]))
                self._numbers[place] = Number(shown, need, cells)
        # The position with its numbers hidden. `_proves` puts a few of them back.
        bare = PlainPosition(size.with_mines(size.mines - len(givens)), b"." * len(signs))
        self._bare = bare.with_signs(dict.fromkeys(self._unknown, ord("H")))

    def hint(self, cells: list[int], is_mine: bool) -> Deduction:
        """The simplest hint for one of these certain cells, which are given nearest first."""
        # First try the rules for one number and for two.
        reasoner, wanted = self._reasoner(self._numbers, False), frozenset(cells)
        reasoner.deduce(wanted)
        if reached := [cell for cell in cells if cell in reasoner.reasons][:_SIMPLE_RIVALS]:
            proofs = {cell: reasoner.support([cell]) for cell in reached}
            cell = min(reached, key=lambda cell: difficulty(proofs[cell]))
            return self._trimmed(cell, is_mine, _clues_of(proofs[cell]), False)

        # Then look for cells that the numbers prove by a longer argument.
        everything = list(self._numbers)
        on_frontier = set().union(*(number.cells for number in self._numbers.values()))
        hints = []
        for cell in cells:
            if cell in on_frontier and self._proves(everything, cell, False):
                hints.append(self._trimmed(cell, is_mine, self._enough_round(cell), False))
                if len(hints) == _RIVALS:
                    break
        if hints:
            return min(hints, key=lambda hint: difficulty(hint.steps))

        # The numbers alone prove none of the cells, so the mine total is needed.
        reasoner = self._reasoner(self._numbers, True)
        reasoner.deduce(wanted)
        cell = next((cell for cell in cells if cell in reasoner.reasons), cells[0])
        return self._trimmed(cell, is_mine, _clues_of(reasoner.prove(cell, is_mine)), True)

    def added_up(self, hint: Deduction, chances: Chances) -> Deduction:
        self._budget = Budget(_ADDING_WORK)
        steps = self._reasoner(hint.clues, hint.uses_total).prove_by_adding(hint.cell, chances)
        return hint._replace(steps=steps or hint.steps)

    def _enough_round(self, cell: int) -> list[int]:
        """Enough of the numbers nearest the cell to prove it."""
        nearest = self._grid.nearest(self._numbers, cell)
        return enough(nearest, lambda clues: self._proves(clues, cell, False), count=6)

    def _trimmed(
        self, cell: int, is_mine: bool, clues: Iterable[int], uses_total: bool
    ) -> Deduction:
        """Drops the clues that the cell does not need, and writes the proof from the rest."""

        def suffice(fewer: list[int]) -> bool:
            return bool(fewer or uses_total) and self._proves(fewer, cell, uses_total)

        kept = trimmed(self._grid.nearest(clues, cell), suffice)
        steps = self._reasoner(kept, uses_total).prove(cell, is_mine)
        return Deduction(cell, is_mine, kept, uses_total, steps)

    def _proves(self, clues: Sequence[int], cell: int, uses_total: bool) -> bool:
        """Asks the solver whether these numbers alone make the cell certain."""
        # This pays for setting the position up. The solver charges for the count.
        self._budget.spend(self._grid.span // 4 + 5 * len(clues))
        position = self._bare.with_signs({c: ord("0") + self._numbers[c].need for c in clues})
        if uses_total:
            return self._solver.chances(position)[cell] in (0, 1)
        return is_certain(position, cell, self._solver)

    def _reasoner(self, clues: Iterable[int], uses_total: bool) -> Reasoner:
        reasoner = Reasoner(self._numbers, clues, self._grid, self._budget)
        if uses_total:
            reasoner.know_total(self._unknown, self._bare.size.mines, self._total)
        return reasoner


def _clues_of(steps: list[ProofStep]) -> set[int]:
    return {clue for _, step in flattened(steps) for clue in step.clues}
