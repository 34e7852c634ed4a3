"""Finds a board for a first click. One seed, start and VERSION give one board everywhere."""

from collections.abc import Generator
from random import Random
from typing import NamedTuple

from ..basics.errors import InputError
from ..basics.stages import Stages, at_share, finish
from ..geometry.grid import Grid
from ..geometry.layout import Layout
from ..geometry.scatter import mine_room, scatter
from ..rules.record import GRADES, Settings
from ..solver.odds import Solver
from .clearing import COUNTING, PATTERNS, Clearing
from .coin_toss import has_coin_toss
from .evenness import even_draws
from .repair import Repair

# Raise this with any change that gives a seed another board.
VERSION = 2

# Logic cannot pick its way through mines much thicker than this.
PLAYABLE_DENSITY = 0.42
# A position that takes the solver more work than this counts as stuck.
_SOLVER_WORK = 60_000
# The search gives up after this many sweeps, which clearing.py defines. A larger board needs more
# of them, but each takes longer, so there is a ceiling.
_SWEEPS_A_CELL = 2000
_MOST_SWEEPS = 500_000
_SWEEPS_WITHOUT_OPENING = 20_000
# In the search for a range of 3BV, so many cells are drawn in all, in no more than so many boards.
_RANGE_CELLS, _RANGE_DRAWS = 10_000_000, 40_000
# A board that has to be repaired costs about as much as this many plain draws.
_DRAWS_A_REPAIR = 100


class Deal(NamedTuple):
    layout: Layout
    # None for a classic board, which nobody has checked.
    grade: str | None


# One try at a board. It yields the sweeps made, and returns the mines and their grade, or None.
_Attempt = Generator[int, None, tuple[int, int] | None]


def deal(settings: Settings, start: int, seed: int) -> Deal:
    return finish(deal_in_stages(settings, start, seed))


def deal_in_stages(settings: Settings, start: int, seed: int) -> Stages[Deal]:
    """Often yields the share of its sweeps that it has used. Raises `InputError` at the last."""
    size, random = settings.size, Random(seed)
    grid = size.grid
    room = mine_room(size, start, settings.opening or settings.no_guess)
    if settings.bbbv_range:
        return (yield from _deal_in_range(settings, start, room, random))
    if not settings.no_guess:
        return Deal(Layout(grid, scatter(random, room, size.mines)), None)

    search = _Search(settings, start, room, random)
    grades_met = set()
    # Drawing until a board can be cleared favours no board, so it comes first where affordable.
    for _ in range(0 if search.lacks_opening else even_draws(size, settings.asked_grade)):
        if drawn := finish(search.draw()):
            mines, grade = drawn
            if settings.asked_grade in (None, GRADES[grade]):
                return Deal(Layout(grid, mines), GRADES[grade])
            grades_met.add(grade)
        yield 0

    allowed = min(_MOST_SWEEPS, _SWEEPS_A_CELL * grid.span)
    if search.lacks_opening:
        allowed = _SWEEPS_WITHOUT_OPENING
    left = allowed
    attempt = search.attempt()
    while left > 0:
        try:
            left -= next(attempt)
        except StopIteration as finished:
            # Setting up is charged too, so that attempts which fail at once cannot go on for ever.
            left -= 3 + grid.span // 200
            attempt = search.attempt()
            if finished.value:
                mines, grade = finished.value
                if settings.asked_grade in (None, GRADES[grade]):
                    return Deal(Layout(grid, mines), GRADES[grade])
                grades_met.add(grade)
        yield 1 - max(0, left) / allowed
    if grades_met and settings.asked_grade:
        possible = ", ".join(GRADES[grade] for grade in sorted(grades_met))
        raise InputError("no-grade", grade=settings.asked_grade, possible=possible)
    raise InputError("no-board")


def _deal_in_range(settings: Settings, start: int, room: int, random: Random) -> Stages[Deal]:
    """Draws boards until one has such a 3BV, which favours none of those that do."""
    assert settings.bbbv_range
    size, (least, most) = settings.size, settings.bbbv_range
    search = _Search(settings, start, room, random)
    needs_repair = settings.no_guess and not even_draws(size, settings.asked_grade)
    draws = min(_RANGE_DRAWS, _RANGE_CELLS // size.grid.span)
    draws = max(1, draws // _DRAWS_A_REPAIR) if needs_repair else draws
    met, any_bbbv = set(), settings._replace(bbbv_range=None)
    for done in range(draws):
        if needs_repair:
            stages = deal_in_stages(any_bbbv, start, random.getrandbits(64))
            layout, grade = yield from at_share(stages, done / draws)
        else:
            layout, grade = Layout(size.grid, scatter(random, room, size.mines)), None
        met.add(layout.bbbv)
        if least <= layout.bbbv <= most:
            if needs_repair or not settings.no_guess:
                return Deal(layout, grade)
            cleared = finish(search.clear(layout.mines))
            if cleared and settings.asked_grade in (None, GRADES[cleared[1]]):
                return Deal(layout, GRADES[cleared[1]])
        yield done / draws
    # Some boards may have had such a 3BV, and been refused for another reason.
    code = "rare-range" if min(met) <= most and least <= max(met) else "no-range"
    raise InputError(code, least=least, most=most, lowest=min(met), highest=max(met))


class _Search:
    def __init__(self, settings: Settings, start: int, room: int, random: Random) -> None:
        size = settings.size
        self._grid, self._count = size.grid, size.mines
        self._start, self._room, self._random = start, room, random
        self._solver = Solver(_SOLVER_WORK)
        self._hardest = GRADES.index(settings.asked_grade) if settings.asked_grade else PATTERNS
        self._full_density = min(PLAYABLE_DENSITY, size.mines / max(1, room.bit_count()))
        self._density = self._full_density
        # With no room for an opening, the first number and the total must settle everything.
        self.lacks_opening = bool(room & self._grid.grow(1 << start))

    def attempt(self) -> _Attempt:
        return self.draw() if self.lacks_opening else self._repair()

    def draw(self) -> _Attempt:
        """Scatters the mines at random, and keeps the board only if logic clears it."""
        return self.clear(scatter(self._random, self._room, self._count))

    def clear(self, mines: int) -> _Attempt:
        if self._grid.is_standard and has_coin_toss(self._grid, mines, self._start):
            return None
        clearing = Clearing(self._grid, mines, self._start, self._solver)
        while clearing.advance(COUNTING):
            pass
        yield clearing.sweeps
        return None if clearing.safe_left else (mines, clearing.grade)

    def _repair(self) -> _Attempt:
        """Scatters the mines at random, and repairs the board until logic clears it.

        The safe cells are kept near enough to the start for a playable density. All the rest is
        solid mines.
        """
        safe_cells = self._room.bit_count() - self._count
        cells = round(safe_cells / (1 - self._density))
        playable = _nearest(self._grid, self._start, self._room, cells, self._random)
        mines = self._room ^ scatter(self._random, playable, safe_cells)
        repair = Repair(self._grid, self._start, self._random, self._solver)
        found = yield from repair.run(mines, playable, self._hardest)
        # Thin boards can fail at any density but none, so each failure lowers it by a tenth.
        self._density = self._full_density if found else 0.9 * self._density
        return found


def _nearest(grid: Grid, start: int, room: int, count: int, random: Random) -> int:
    """That many cells of the room: all within some steps of the start, and some of the next."""
    if count >= room.bit_count():
        return room
    inner = 1 << start
    while ((outer := grid.grow(inner)) & room).bit_count() < count:
        inner = outer
    square, ring = inner & room, (outer ^ inner) & room
    return square | scatter(random, ring, count - square.bit_count())
