"""Chooses the guess that is most likely to win, where no cell is safe."""

from contextlib import suppress
from typing import Literal, NamedTuple

from ..basics.errors import UndecidedError
from ..geometry.grid import Grid
from ..geometry.size import Size
from ..rules.position import PlainPosition
from ..solver.census import Chances, safest_near
from ..solver.odds import Solver
from ..solver.singles import UNKNOWN, cells_of_kind
from .candidates import Advantage, best_candidate
from .ending import search_ending
from .supposing import Supposer
from .tosses import assess_tosses, possible_tosses

# An ending is searched exactly up to this many layouts and uncertain cells. The limit on cells also
# bounds the search's recursion.
ENDING_LAYOUTS = 2000
ENDING_CELLS = 100
# Each method has a budget of its own, so one that runs out leaves the next its turn.
ENDING_WORK = 300_000
TOSS_WORK = 60_000
LOOKAHEAD_WORK = 200_000


class BestGuess(NamedTuple):
    cell: int
    risk: float
    # The least risk of any cell, which this guess may exceed.
    least_risk: float
    reason: Literal["searched", "toss", "ahead", "safest", "fair"]
    # For "searched", the exact chance to win. For "ahead", the chance to survive this guess and
    # then have a safe cell.
    chance: float | None = None
    advantage: Advantage = None

    def as_data(self, grid: Grid) -> dict[str, object]:
        return {**self._asdict(), "cell": grid.place(self.cell)}


def first_click(size: Size, opening: bool) -> int:
    """A corner is the likeliest cell to be a 0. If a 0 is promised, one further in opens more."""
    inset = 0
    if opening:
        inset = 3 if min(size.width, size.height) > 9 else 2
    return min(inset, size.height // 2) * size.grid.stride + min(inset, size.width // 2)


def next_cell(position: PlainPosition, solver: Solver, near: int = 0) -> int:
    """The nearest safe cell, or else the best guess."""
    chances = solver.chances(position)
    if 0 not in chances:
        return best_guess(position, chances, solver).cell
    return safest_near(position.size.grid, chances, near)[0]


def fair_guess(position: PlainPosition, chances: Chances, near: int) -> BestGuess:
    """On a Fair board with no safe cell, any uncertain one will do. This is a likely one nearby."""
    return BestGuess(safest_near(position.size.grid, chances, near)[0], 0.0, 0.0, "fair")


def best_guess(position: PlainPosition, chances: Chances, solver: Solver) -> BestGuess:
    """Some cell must be uncertain, and none safe. The first method that gives an answer is used.

    1. Search a small ending exactly (ending.py).
    2. Take a 50/50 that cannot be avoided (tosses.py).
    3. Look one move ahead from the most promising cells (candidates.py).
    4. Open the safest cell.
    """
    grid = position.size.grid
    risks = {cell: chance for cell, chance in enumerate(chances) if chance and chance < 1}
    least = min(risks.values())
    # With the certain mines taken off the board, every covered cell is uncertain.
    position = position.with_mines([cell for cell, chance in enumerate(chances) if chance == 1])
    census = solver.census(position)

    if len(risks) <= ENDING_CELLS and census.layout_count() <= ENDING_LAYOUTS:
        with suppress(UndecidedError):
            cell, wins = search_ending(position, census, solver.budget(ENDING_WORK))
            return BestGuess(cell, risks[cell], least, "searched", wins)

    supposer = Supposer(census, position.size.mines, solver)
    numbers = grid.set_of(cell for group in census.frontier.groups for cell, _, _ in group.clues)
    uncertain = cells_of_kind(census.kinds, UNKNOWN)
    tosses = possible_tosses(grid, numbers, uncertain, risks)
    unavoidable, relief = assess_tosses(tosses, risks, supposer, solver.budget(TOSS_WORK))
    if unavoidable is not None:
        return BestGuess(unavoidable, risks[unavoidable], least, "toss")

    budget = solver.budget(LOOKAHEAD_WORK)
    if found := best_candidate(grid, numbers, uncertain, risks, relief, supposer, budget):
        best, advantage = found
        return BestGuess(best.cell, risks[best.cell], least, "ahead", best.progress, advantage)
    return BestGuess(min(risks, key=risks.__getitem__), least, least, "safest")
