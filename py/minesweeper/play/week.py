"""The shape of the daily's week: each day's board, and how much thought it must take."""

from datetime import date
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ..generator.clearing import CHAINS, COUNTING, PATTERNS, Clearing
from ..generator.deal import Deal
from ..geometry.layout import Layout
from ..geometry.scatter import below, mine_room, scatter
from ..geometry.size import Size
from ..rules.record import GRADES
from ..solver.odds import Solver

# The daily of this date is number 1. Earlier ones are all alike, and have one life.
FIRST_MONDAY = date(2027, 1, 18)
LIVES = 3
_SOLVER_WORK = 60_000


class DayPlan(NamedTuple):
    # The key of its name, and how hard it is, from 1 to 6.
    name: str
    level: int
    size: Size
    # How often two numbers must be put together, and how often a chain or the total is needed.
    pairs: range
    deep_steps: range


# From Monday. Sunday is a rest.
WEEK = (
    DayPlan("warm-up", 1, Size(8, 10, 11), range(1), range(1)),
    DayPlan("pairs", 2, Size(9, 12, 18), range(1, 3), range(1)),
    DayPlan("wrap", 3, Size(10, 13, 30, "wrap"), range(3, 4), range(1)),
    DayPlan("hex", 4, Size(10, 14, 28, "hex"), range(1, 3), range(1, 2)),
    DayPlan("cross", 5, Size(11, 14, 40, "cross"), range(3), range(2, 3)),
    DayPlan("deep", 6, Size(12, 14, 38), range(6, 99), range(1, 99)),
    DayPlan("knight", 2, Size(9, 12, 21, "knight"), range(1), range(1)),
)


def plan_of(day: date) -> DayPlan | None:
    return WEEK[day.weekday()] if day >= FIRST_MONDAY else None


def number_of(day: date) -> int:
    return (day - FIRST_MONDAY).days + 1


@lru_cache(4)
def planned_board(day: date) -> tuple[Deal, int]:
    """The board and its start. Boards are drawn until one takes the day's thought."""
    plan, random, solver = WEEK[day.weekday()], Random(day.toordinal()), Solver(_SOLVER_WORK)
    size, grid = plan.size, plan.size.grid
    start = grid.cell_of(*(3 + below(random, side - 4) for side in (size.height, size.width)))
    room = mine_room(size, start, opening=True)
    while True:
        layout = Layout(grid, scatter(random, room, size.mines))
        # The first click must leave most of the work.
        if (
            2 * grid.flood(1 << start, layout.zeros, layout.safe).bit_count()
            > layout.safe.bit_count()
        ):
            continue
        clearing = Clearing(grid, layout.mines, start, solver)
        while clearing.advance(COUNTING if plan.deep_steps[-1] else PATTERNS):
            pass
        pairs, deep_steps = clearing.stalls[PATTERNS], sum(clearing.stalls[CHAINS:])
        if not clearing.safe_left and pairs in plan.pairs and deep_steps in plan.deep_steps:
            return Deal(layout, GRADES[clearing.grade]), start
