"""Searches an ending exactly: which guess wins in the most of the layouts that remain.

A set of layouts is one integer, so what a revealed number leaves of it is a single `and`.
"""

from ..rules.position import Position
from ..solver.budget import Budget
from ..solver.census import Census
from ..solver.singles import UNKNOWN

# A cell; the layouts in which it is safe; and those again, split by the number that it would show.
_Probe = tuple[int, int, list[int]]


def search_ending(position: Position, census: Census, budget: Budget) -> tuple[int, float]:
    """The best cell, and the chance to win by it.

    No covered cell may be certain. Raises `UndecidedError` past the budget.
    """
    kinds, groups = census.kinds, census.frontier.groups
    cells = [cell for group in groups for box in group.boxes for cell in box]
    cells += sorted({cell for cell, kind in enumerate(kinds) if kind == UNKNOWN} - set(cells))
    bit_of = {cell: 1 << index for index, cell in enumerate(cells)}
    layouts = _layouts(position.size.mines, census, bit_of, budget)
    budget.spend(len(layouts) * len(cells))
    probes = []
    for cell, bit in bit_of.items():
        around = sum(bit_of.get(near, 0) for near in position.size.grid.neighbours[cell])
        showing = [0] * 9
        for index, layout in enumerate(layouts):
            if not layout & bit:
                showing[(layout & around).bit_count()] |= 1 << index
        probes.append((cell, sum(showing), list(filter(None, showing))))
    wins, best = _Search(budget).best((1 << len(layouts)) - 1, probes)
    if best is None:  # No guess tells enough to win more than one layout.
        best = max(probes, key=lambda probe: probe[1].bit_count())[0]
    return best, wins / len(layouts)


def _layouts(mines: int, census: Census, bit_of: dict[int, int], budget: Budget) -> list[int]:
    groups, tallies = census.frontier.groups, census.frontier.tallies
    rules: dict[int, list[tuple[int, int]]] = {cell: [] for cell in bit_of}
    # The fewest mines that the groups after each cell's own must take.
    reserved, later = {}, sum(tally.least for tally in tallies)
    for group, tally in zip(groups, tallies, strict=True):
        later -= tally.least
        for _, need, cells in group.clues:
            for cell in cells:
                rules[cell].append((sum(map(bit_of.__getitem__, cells)), need))
                reserved[cell] = later
    layouts, undecided = [0], (1 << len(bit_of)) - 1
    for cell, bit in bit_of.items():
        undecided ^= bit
        budget.spend(2 * len(layouts))
        least, most = mines - undecided.bit_count(), mines - reserved.get(cell, 0)
        layouts = [x for old in layouts for x in (old, old | bit) if least <= x.bit_count() <= most]
        for around, need in rules[cell]:
            least = need - (around & undecided).bit_count()
            layouts = [x for x in layouts if least <= (x & around).bit_count() <= need]
    return layouts


class _Search:
    """Recurses once for each cell opened, and the caller bounds the cells."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._wins: dict[int, int] = {}

    def best(self, layouts: int, probes: list[_Probe]) -> tuple[int, int | None]:
        """How many of the layouts can be won, and by which cell."""
        self._budget.spend(8 + 2 * len(probes))
        telling, options = [], []
        for probe in probes:
            if safe := probe[1] & layouts:
                for showing in probe[2]:
                    if part := showing & safe:
                        if part != safe:
                            telling.append(probe)
                            options.append((safe.bit_count(), probe))
                        break
        options.sort(key=_safe_count, reverse=True)
        total, best, best_cell = layouts.bit_count(), 1, None
        for survivors, (cell, _, showings) in options:
            if survivors <= best:
                break
            wins = survivors
            for showing in showings:
                if (size := (part := showing & layouts).bit_count()) > 1:
                    if part not in self._wins:
                        self._wins[part] = self.best(part, telling)[0]
                    wins -= size - self._wins[part]
                    if wins <= best:
                        break
            if wins > best:
                best, best_cell = wins, cell
            if survivors == total:  # A safe cell costs nothing, so no other can do better.
                break
        return best, best_cell


def _safe_count(option: tuple[int, _Probe]) -> int:
    return option[0]
