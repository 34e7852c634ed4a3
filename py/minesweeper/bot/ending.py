"""Searches an ending exactly, to find the guess that wins in the most of the layouts that remain.

The layouts are listed first. A set of them is then one integer with a bit for each, so the ones
that are still possible after a cell shows its number are found by a single `&`.
"""

from operator import itemgetter

from ..rules.position import PlainPosition
from ..solver.budget import Budget
from ..solver.census import Census
from ..solver.singles import UNKNOWN

# A cell that could be opened, the set of layouts in which it is safe, and that set split up by the
# number that the cell would show.
_Option = tuple[int, int, list[int]]
_SURVIVORS = itemgetter(0)


def search_ending(position: PlainPosition, census: Census, budget: Budget) -> tuple[int, float]:
    """The best cell, and the chance to win by opening it and playing perfectly from there.

    No covered cell may be certain. Raises `UndecidedError` past the budget.
    """
    # The frontier comes first, a group at a time, so that its numbers rule layouts out early.
    cells = [cell for group in census.frontier.groups for box in group.boxes for cell in box]
    unknown = {cell for cell, kind in enumerate(census.kinds) if kind == UNKNOWN}
    cells += sorted(unknown - set(cells))
    bit_of = {cell: 1 << index for index, cell in enumerate(cells)}
    layouts = _layouts(position.size.mines, census, bit_of, budget)
    budget.spend(len(layouts) * len(cells))
    options = []
    for cell, bit in bit_of.items():
        around = sum(bit_of.get(near, 0) for near in position.size.grid.neighbours[cell])
        by_number = [0] * 9
        for index, layout in enumerate(layouts):
            if not (layout & bit):
                by_number[(layout & around).bit_count()] |= 1 << index
        options.append((cell, sum(by_number), list(filter(None, by_number))))
    every_layout = (1 << len(layouts)) - 1
    wins, best = _Search(budget).best(every_layout, options)
    if best is None:  # No guess wins in more than one layout, so take the safest.
        best, _, _ = max(options, key=lambda option: option[1].bit_count())
    return best, wins / len(layouts)


def _layouts(mines: int, census: Census, bit_of: dict[int, int], budget: Budget) -> list[int]:
    """Lists every layout, as the sum of its mines' bits, by deciding one cell at a time."""
    groups, tallies = census.frontier.groups, census.frontier.tallies
    # For each cell, the numbers that it touches: each one's cells as bits, and its need.
    numbers_of: dict[int, list[tuple[int, int]]] = {cell: [] for cell in bit_of}
    # For each cell, the fewest mines that must be kept for the groups after its own.
    reserved, later = {}, sum(tally.least for tally in tallies)
    for group, tally in zip(groups, tallies, strict=True):
        later -= tally.least
        for _, need, cells in group.clues:
            for cell in cells:
                numbers_of[cell].append((sum(map(bit_of.__getitem__, cells)), need))
                reserved[cell] = later
    layouts, to_come = [0], (1 << len(bit_of)) - 1
    for cell, bit in bit_of.items():
        to_come ^= bit
        budget.spend(2 * len(layouts))
        # Try the cell both ways, and keep what can still meet the mine total and each number.
        least, most = mines - to_come.bit_count(), mines - reserved.get(cell, 0)
        layouts = [x for old in layouts for x in (old, old | bit) if least <= x.bit_count() <= most]
        for around, need in numbers_of[cell]:
            least = need - (around & to_come).bit_count()
            layouts = [x for x in layouts if least <= (x & around).bit_count() <= need]
    return layouts


class _Search:
    """It recurses once for each cell opened, so the caller must limit the number of cells."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        # For each set of layouts searched so far, how many of them can be won.
        self._wins: dict[int, int] = {}

    def best(self, layouts: int, options: list[_Option]) -> tuple[int, int | None]:
        """How many of these layouts can be won, and the cell to open if that is more than one."""
        self._budget.spend(8 + 2 * len(options))
        # A cell that can show only one number tells nothing, here or later, and so is dropped.
        telling, ranked = [], []
        for option in options:
            if safe := option[1] & layouts:
                for showing in option[2]:
                    if part := showing & safe:
                        if part != safe:
                            telling.append(option)
                            ranked.append((safe.bit_count(), option))
                        break
        ranked.sort(key=_SURVIVORS, reverse=True)
        # One layout can always be won, by playing as if it were the true one.
        total, best, best_cell = layouts.bit_count(), 1, None
        for survivors, (cell, _, by_number) in ranked:
            if survivors <= best:
                break
            # Start from every layout that survives this cell, and take off those lost later.
            wins = survivors
            for showing in by_number:
                part = showing & layouts
                if (size := part.bit_count()) > 1:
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
