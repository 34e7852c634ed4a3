"""Chooses the guess that is most likely to win, where no cell is safe."""

from collections.abc import Iterator
from contextlib import suppress
from math import prod
from typing import Literal, NamedTuple

from ..errors import UndecidedError
from ..grid import Grid
from ..position import Position
from ..size import Size
from ..solver.budget import Budget
from ..solver.groups import Group
from ..solver.odds import Solver
from .ending import search_ending
from .lookahead import Lookahead, Outlook

ENDING_LAYOUTS = 2500
ENDING_CELLS = 100
ENDING_STEPS = 400_000
LOOKAHEAD_STEPS = 200_000
# Cells this much less safe than the safest are not worth a look.
MARGIN = 0.85
INTERIOR_TRIES = 6


class Guess(NamedTuple):
    cell: int
    risk: float
    # The least risk of any cell, which this guess may exceed.
    least_risk: float
    reason: Literal["searched", "toss", "ahead", "safest"]
    # When searched, the exact chance to win. When ahead, that of surviving to a safe cell.
    chance: float | None = None

    def as_data(self, grid: Grid) -> dict[str, object]:
        return {**self._asdict(), "cell": grid.place(self.cell)}


def first_click(size: Size, opening: bool) -> int:
    """A corner is likeliest to open an area. When that is promised, a larger one is better."""
    inset = (3 if min(size.width, size.height) > 9 else 2) * opening
    return min(inset, size.height // 2) * size.grid.stride + min(inset, size.width // 2)


def next_cell(position: Position, solver: Solver, near: int = 0) -> int:
    """The nearest safe cell, or else the best guess."""
    safe = [cell for cell, chance in enumerate(solver.chances(position)) if chance == 0]
    return position.size.grid.nearest(safe, near)[0] if safe else best_guess(position, solver).cell


def best_guess(position: Position, solver: Solver) -> Guess:
    """Some covered cell must be uncertain, and none safe."""
    chances = solver.chances(position)
    risks = {cell: chance for cell, chance in enumerate(chances) if chance and chance < 1}
    least = min(risks.values())
    position = position.with_mines([cell for cell, chance in enumerate(chances) if chance == 1])
    _, groups, tallies, weights = census = solver.census(position)
    layouts = weights.layouts(tallies)

    if layouts <= ENDING_LAYOUTS and len(risks) <= ENDING_CELLS:
        with suppress(UndecidedError):
            cell, wins = search_ending(position, census, Budget(ENDING_STEPS))
            return Guess(cell, risks[cell], least, "searched", wins)
    for cell in _tosses(position.size.grid, groups, risks):
        return Guess(cell, risks[cell], least, "toss")

    lookahead = Lookahead(position, layouts, solver, Budget(LOOKAHEAD_STEPS))
    best: Outlook | None = None
    with suppress(UndecidedError):
        for cell in _candidates(position.size.grid, groups, risks):
            if best and 1 - risks[cell] < MARGIN * (1 - risks[best.cell]):
                break
            best = lookahead.outlook(cell, 1 - risks[cell], best.score if best else 0) or best
    if best:
        return Guess(best.cell, risks[best.cell], least, "ahead", best.progress)
    return Guess(min(risks, key=risks.__getitem__), least, least, "safest")


def _tosses(grid: Grid, groups: list[Group], risks: dict[int, float]) -> Iterator[int]:
    """A cell of each pair that holds one mine at most, and that no other cell can tell apart.

    If it holds one, the guess can never be avoided; so it is best made while its number can help.
    """
    neighbours = grid.neighbours
    for group in groups:
        for pair in group.boxes:
            if len(pair) == 2 and any(need == 1 and pair[0] in c for _, need, c in group.clues):
                ends = {*neighbours[pair[0]]}.symmetric_difference(neighbours[pair[1]])
                if not any(end in risks and end not in pair for end in ends):
                    yield pair[0]


def _candidates(grid: Grid, groups: list[Group], risks: dict[int, float]) -> list[int]:
    """The frontier and the most telling cells of the interior, safest first."""
    frontier = {cell for group in groups for box in group.boxes for cell in box}
    neighbours, interior = grid.neighbours, risks.keys() - frontier
    # Deep inside, cells are all alike, and never better than those on the interior's rim.
    rim = [
        cell
        for cell in sorted(interior)
        if len(neighbours[cell]) < 8 or not interior.issuperset(neighbours[cell])
    ]

    def blank_chance(cell: int) -> float:
        return prod([1 - risks.get(near, 0) for near in neighbours[cell]])

    def strangers(cell: int) -> tuple[int, float]:
        """Its number says most about the frontier when few other cells share in it."""
        count = len(interior.intersection(neighbours[cell]))
        return count, -blank_chance(cell)

    likely_blank = sorted(rim, key=blank_chance, reverse=True)[:INTERIOR_TRIES]
    beside = [cell for cell in rim if not frontier.isdisjoint(neighbours[cell])]
    chosen = {*frontier, *likely_blank, *sorted(beside, key=strangers)[:INTERIOR_TRIES]}
    return sorted(chosen, key=lambda cell: (risks[cell], cell))
