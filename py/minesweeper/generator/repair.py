"""Changes a layout where logic gets stuck, for boards on which drawing again would never end."""

from collections.abc import Generator
from random import Random

from ..geometry.grid import Grid, members
from ..geometry.scatter import below, scatter
from ..solver.odds import Solver
from .clearing import Clearing

_MOST_PASSES = 40


class Repair:
    """Flips one cell at each place where a pass gets stuck, leaning back towards the mine count.

    A flip can spoil what was deduced before it, so only a pass that needs none proves the board.
    """

    def __init__(self, grid: Grid, start: int, random: Random, solver: Solver) -> None:
        self._grid = grid
        self._start = start
        self._random = random
        self._solver = solver

    def run(
        self, mines: int, room: int, hardest: int
    ) -> Generator[int, None, tuple[int, int] | None]:
        """Yields the work done. Returns the mines and their grade; only `room` is changed."""
        wanted = mines.bit_count()
        for _ in range(_MOST_PASSES):
            clearing = Clearing(self._grid, mines, self._start, self._solver)
            flipped = 0
            while clearing.safe:
                if not clearing.advance(hardest) and clearing.safe:
                    missing = wanted - mines.bit_count()
                    if not (flip := self._unstick(clearing, room, mines, flipped, missing)):
                        return None
                    mines ^= flip
                    flipped |= flip
                yield clearing.sweeps
                clearing.sweeps = 0
            if not flipped:
                return mines, clearing.grade
            missing = wanted - mines.bit_count()
            pool = room & ~mines if missing > 0 else room & mines
            mines ^= scatter(self._random, pool, abs(missing))
        return None

    def _unstick(
        self, clearing: Clearing, room: int, mines: int, flipped: int, missing: int
    ) -> int:
        """Flips a cell in the clearing, and returns it."""
        grow = self._grid.grow
        clearing.sweeps += 3
        edge = grow(clearing.opened) & room
        if not edge & clearing.safe:
            return self._open_door(clearing, mines & room)
        fresh = edge & ~flipped
        adding = missing > 0 or (missing == 0 and self._random.getrandbits(1))
        pool = clearing.safe if adding else clearing.mines
        choices = pool & fresh
        # The last cell of its kind round a number frees that number at once. But always taking
        # it would herd the mines into clumps, which makes a board easier than its density.
        if not self._random.getrandbits(2):
            choices = grow(clearing.opened & self._beside_one(pool)) & choices or choices
        # No cell gains a mine twice in a pass, so the pass ends.
        flip = self._any(choices or clearing.mines & edge or clearing.safe & fresh)
        clearing.safe ^= flip
        clearing.mines ^= flip
        return flip

    def _open_door(self, clearing: Clearing, loose_mines: int) -> int:
        """The safe cells that are left are walled in, so a mine is taken out of the wall."""
        doors = loose_mines & self._grid.grow(clearing.safe)
        flip = self._any(doors & self._grid.grow(clearing.opened) or doors)
        clearing.mines &= ~flip
        clearing.opened |= flip
        return flip

    def _beside_one(self, cells: int) -> int:
        """The cells with exactly one of these in their three-by-three."""
        once = twice = 0
        stride = self._grid.stride
        for row in (cells << stride, cells, cells >> stride):
            for shifted in (row << 1, row, row >> 1):
                twice |= once & shifted
                once |= shifted
        return once ^ twice

    def _any(self, cells: int) -> int:
        """One of the cells, if there are any."""
        choices = members(cells)
        return cells and 1 << choices[below(self._random, len(choices))]
