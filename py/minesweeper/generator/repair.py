"""Changes a layout where logic gets stuck, for boards on which drawing again would never end."""

from collections.abc import Generator
from random import Random

from ..geometry.grid import Grid, members
from ..geometry.scatter import below, scatter
from ..solver.odds import Solver
from .clearing import Clearing

_MOST_PLAYS = 40
# What choosing a cell to flip is charged, in the sweeps of clearing.py.
_FLIP_SWEEPS = 3


class Repair:
    """Plays the board through, and wherever logic is stuck flips a cell between mine and safe.

    Flips add a mine while there are too few and remove one while there are too many. A flip can
    spoil what was deduced before it, so only a play that needs none proves the board.
    """

    def __init__(self, grid: Grid, start: int, random: Random, solver: Solver) -> None:
        self._grid = grid
        self._start = start
        self._random = random
        self._solver = solver

    def run(
        self, mines: int, room: int, hardest: int
    ) -> Generator[int, None, tuple[int, int] | None]:
        """Yields the sweeps made. Returns the mines and their grade, or None on giving up.

        Only cells in `room` are changed.
        """
        wanted = mines.bit_count()
        for _ in range(_MOST_PLAYS):
            clearing = Clearing(self._grid, mines, self._start, self._solver)
            flipped = 0
            while clearing.safe_left:
                if not clearing.advance(hardest) and clearing.safe_left:
                    missing = wanted - mines.bit_count()
                    if not (flip := self._unstick(clearing, room, mines, flipped, missing)):
                        return None
                    mines ^= flip
                    flipped |= flip
                yield clearing.sweeps
                clearing.sweeps = 0
            if not flipped:
                return mines, clearing.grade
            # Put the mine total right at random, and play again.
            missing = wanted - mines.bit_count()
            pool = (room & ~mines) if missing > 0 else (room & mines)
            mines ^= scatter(self._random, pool, abs(missing))
        return None

    def _unstick(
        self, clearing: Clearing, room: int, mines: int, flipped: int, missing: int
    ) -> int:
        """Flips a cell in the clearing. Returns it as a set, which is empty if none can be."""
        grow = self._grid.grow
        clearing.sweeps += _FLIP_SWEEPS
        reached = grow(clearing.opened) & room
        if not (reached & clearing.safe_left):
            return self._open_door(clearing, mines & room)
        fresh = reached & ~flipped
        adding = missing > 0 or (missing == 0 and self._random.getrandbits(1))
        pool = clearing.safe_left if adding else clearing.mines_left
        choices = pool & fresh
        # Flipping a number's last unknown mine, or its last safe cell, settles it at once. That is
        # preferred only one time in four, because it herds mines into clumps and makes boards easy.
        if not self._random.getrandbits(2):
            last_of_kind = grow(clearing.opened & self._grid.beside_one(pool))
            choices = (last_of_kind & choices) or choices
        # Only a fresh cell can gain a mine, so the flips cannot go round in a circle.
        flip = self._any(choices or (clearing.mines_left & reached) or (clearing.safe_left & fresh))
        clearing.safe_left ^= flip
        clearing.mines_left ^= flip
        return flip

    def _open_door(self, clearing: Clearing, loose_mines: int) -> int:
        """The safe cells that are left are walled in, so a mine is taken out of the wall."""
        doors = loose_mines & self._grid.grow(clearing.safe_left)
        flip = self._any((doors & self._grid.grow(clearing.opened)) or doors)
        clearing.mines_left &= ~flip
        clearing.opened |= flip
        return flip

    def _any(self, cells: int) -> int:
        """A set of one of these cells, chosen at random. It is empty if there are none."""
        choices = members(cells)
        return (1 << choices[below(self._random, len(choices))]) if choices else 0
