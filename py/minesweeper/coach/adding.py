"""Proves a cell by adding up groups of cells, and carrying the count from number to number.

If some of a number's cells hold at least so many mines, the rest hold at most what it still needs,
and the other way round. The chain ends at a number whose last cells are left no mine, or no room.
Where numbers form a loop, two that share no cell are taken together, as one larger number.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from ..solver.budget import Budget
from ..solver.census import Chances
from .rules import Numbers
from .steps import NO_CELLS, Cells, ProofStep

# Nobody could carry a count through more numbers in a row than this. It also bounds the recursion.
_LONGEST = 12
# Teams of two are many, and a loop that needs them is short.
_LONGEST_WITH_PAIRS = 4


class _Team(NamedTuple):
    """One number, or two that share no cell."""

    clues: tuple[int, ...]
    need: int
    cells: Cells


class _Group(NamedTuple):
    """Some cells of a team, which hold at most `held` mines, or else at least that many."""

    team: _Team
    cells: Cells
    is_most: bool
    held: int
    is_exact: bool
    # The groups among the number's other cells that this count comes from.
    sources: tuple["_Group", ...]
    # How many steps it takes to tell.
    length: int


def adding_step(numbers: Numbers, cell: int, chances: Chances, budget: Budget) -> ProofStep | None:
    """Settles the cell if adding up can, or else some other cell, which may open the way to it."""
    budget.spend(len(numbers) ** 2)
    alone = [_Team((clue,), number.need, number.cells) for clue, number in numbers.items()]
    paired = [
        _Team(first.clues + second.clues, first.need + second.need, first.cells | second.cells)
        for first, second in combinations(alone, 2)
        if first.cells.isdisjoint(second.cells)
    ]
    others = {other for team in alone for other in team.cells if chances[other] in (0, 1)} - {cell}
    for teams, longest in (
        (alone, min(len(alone), _LONGEST)),
        (alone + paired, _LONGEST_WITH_PAIRS),
    ):
        search = _Search(teams, chances, budget)
        if last := search.shortest([cell], longest) or search.shortest(sorted(others), longest):
            return _last_step(numbers, last)
    return None


class _Search:
    """A bound can settle a cell only if every layout just meets it, so the chances show the way."""

    def __init__(self, teams: list[_Team], chances: Chances, budget: Budget) -> None:
        self._chances, self._budget = chances, budget
        self._touching: dict[int, list[_Team]] = {}
        for team in teams:
            for cell in team.cells:
                self._touching.setdefault(cell, []).append(team)
        self._known: dict[tuple[_Team, Cells, bool, int], _Group | None] = {}

    def shortest(self, cells: list[int], longest: int) -> _Group | None:
        """A group of just one of these certain cells, whose count settles it."""
        for reach in range(1, longest):
            found = [
                group
                for cell in cells
                for team in self._touching.get(cell, ())
                if (group := self._group(team, frozenset([cell]), self._chances[cell] == 0, reach))
            ]
            if found:
                return min(found, key=lambda group: group.length)
        return None

    def _group(self, team: _Team, cells: Cells, is_most: bool, reach: int) -> _Group | None:
        key = team, cells, is_most, reach
        if key not in self._known:
            self._known[key] = self._new_group(*key)
        return self._known[key]

    def _new_group(self, team: _Team, cells: Cells, is_most: bool, reach: int) -> _Group | None:
        """Splits the team's other cells into groups, each counted by a neighbouring team."""
        found = []
        # "At most" takes an uncounted cell as safe, and "at least" takes it as a mine.
        assumed = 0 if is_most else 1
        splits: list[tuple[Cells, tuple[_Group, ...]]] = [(team.cells - cells, ())]
        for rest, sources in splits:
            self._budget.spend(10)
            if not (doubtful := sorted(cell for cell in rest if self._chances[cell] != assumed)):
                held = team.need - sum(source.held for source in sources) - assumed * len(rest)
                is_exact = not rest and all(source.is_exact for source in sources)
                length = 1 + sum(source.length for source in sources)
                found.append(_Group(team, cells, is_most, held, is_exact, sources, length))
            elif reach:
                # Two teams may touch one cell, so each must have its turn at being first.
                for other in dict.fromkeys(t for cell in doubtful for t in self._touching[cell]):
                    self._budget.spend(3)
                    if source := self._group(other, rest & other.cells, not is_most, reach - 1):
                        splits.append((rest - other.cells, (*sources, source)))
        return min(found, key=lambda group: group.length, default=None)


def _last_step(numbers: Numbers, last: _Group) -> ProofStep:
    """What the sources leave of the last team is all safe, or all mines."""
    lead = tuple(_group_step(numbers, group) for group in _leading_to(last))
    area = _cells_of(last.sources)
    rest = last.team.cells - area
    used = [numbers[clue] for group in (*_leading_to(last), last) for clue in group.team.clues]
    premises = NO_CELLS.union(*(number.mines | number.safe for number in used))
    values = _values(numbers, last)
    step = ProofStep("", last.team.clues, area=area, premises=premises, values=values, lead=lead)
    if last.is_most:
        return step._replace(rule="sum-safe", safe=rest)
    return step._replace(rule="sum-mines", mines=rest)


def _leading_to(group: _Group) -> list[_Group]:
    return [earlier for source in group.sources for earlier in (*_leading_to(source), source)]


def _group_step(numbers: Numbers, group: _Group) -> ProofStep:
    counted = _cells_of(group.sources)
    spare = len(group.team.cells - group.cells - counted)
    bound = _bound(group.is_exact, group.is_most)
    values = _values(numbers, group)
    values.update(held=group.held, bound=bound, spare=spare)
    return ProofStep("group", group.team.clues, area=group.cells, values=values, counted=counted)


def _values(numbers: Numbers, group: _Group) -> dict[str, int | str]:
    own = [numbers[clue] for clue in group.team.clues]
    values: dict[str, int | str] = {
        "shown": sum(number.shown for number in own),
        "need": group.team.need,
        "needs": _written_sum([number.need for number in own]),
    }
    if counts := [source.held for source in group.sources]:
        is_exact = all(source.is_exact for source in group.sources)
        values["carried"] = _written_sum(counts)
        values["carriedBound"] = _bound(is_exact, not group.is_most)
    return values


def _written_sum(counts: list[int]) -> str:
    terms = " + ".join(map(str, counts))
    return f"{terms} = {sum(counts)}" if len(counts) > 1 else terms


def _bound(is_exact: bool, is_most: bool) -> str:
    return "exactly" if is_exact else "most" if is_most else "least"


def _cells_of(groups: Sequence[_Group]) -> Cells:
    return NO_CELLS.union(*(group.cells for group in groups))
