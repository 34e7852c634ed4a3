"""Everything that follows from one number at a time, found for the whole board at once.

Here a cell is a byte of one long integer, so a few shifts and additions count every neighbourhood.
"""

from functools import lru_cache
from typing import NamedTuple

from ..basics.errors import InputError
from ..geometry.grid import Grid, lowest
from ..rules.position import Position
from .groups import Clue

OPEN, SAFE, UNKNOWN, MINE = range(4)

# A sign's number, with one bit above it if the cell shows a number and another if it is covered.
_SHOWN, _COVERED = 4, 5
_MEANING = bytes(
    sign - 48 | 1 << _SHOWN if 48 <= sign <= 56 else (sign >= 65) << _COVERED for sign in range(256)
)
_NONZERO = b"\0" + b"\1" * 255


class Settled(NamedTuple):
    # One of OPEN, SAFE, UNKNOWN and MINE for each cell.
    kinds: bytes
    # The numbers that still touch unknown cells.
    clues: list[Clue]


@lru_cache(maxsize=16)
def _repeated(grid: Grid) -> tuple[int, ...]:
    """1, 15, 127 and the top bit, which stops borrows, in every byte that a sum can reach."""
    ones = int.from_bytes(b"\1" * (grid.span + grid.stride + 1))
    return ones, 15 * ones, 127 * ones, 128 * ones


def settle(position: Position) -> Settled:
    grid = position.size.grid
    ones, fifteens, below_tops, tops = _repeated(grid)
    row = 8 * grid.stride

    def around(cells: int) -> int:
        wide = cells + (cells << 8) + (cells >> 8)
        return wide + (wide << row) + (wide >> row)

    meaning = int.from_bytes(position.signs.translate(_MEANING), "little")
    numbers, opened = meaning & fifteens, meaning >> _SHOWN & ones
    covered = possible = meaning >> _COVERED & ones
    raised, lowered = tops + numbers, tops - numbers
    mines = -1
    while True:
        # A byte keeps its top bit where its difference is 0 or more.
        reach = around(possible)
        full = raised - reach >> 7 & opened
        if (forced := around(full) + below_tops >> 7 & possible) == mines:
            break
        mines = forced
        found = around(mines)
        done = lowered + found >> 7 & opened
        if not (safe := around(done) + below_tops >> 7 & (possible ^ mines)):
            break
        possible ^= safe

    needs = raised - found
    if broken := (needs & lowered + reach) >> 7 & opened ^ opened:
        # A number that is impossible by itself is the cause, rather than one that it misled.
        alone = lowered + around(covered) >> 7 & opened ^ opened
        raise contradiction(grid, lowest(alone or broken) // 8)
    kinds = (covered + possible + mines).to_bytes(grid.span, "little")
    unmet = (needs & (opened ^ done) * 15).to_bytes(grid.span, "little")
    neighbours = grid.neighbours
    clues, cell = [], -1
    for gap in unmet.translate(_NONZERO).split(b"\1")[:-1]:
        cell += len(gap) + 1
        unknown = [other for other in neighbours[cell] if kinds[other] == UNKNOWN]
        clues.append((cell, unmet[cell], unknown))
    return Settled(kinds, clues)


def contradiction(grid: Grid, cell: int) -> InputError:
    row, column = grid.place(cell)
    return InputError("contradiction", row=row, column=column)
