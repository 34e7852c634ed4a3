"""Everything that follows from one number at a time, found for the whole board at once.

Here a cell is a byte of one long integer, so a few shifts and additions count every neighbourhood.
"""

from functools import lru_cache
from typing import NamedTuple

from ..errors import InputError
from ..grid import Grid, lowest
from ..position import Position
from .groups import Clue

OPEN, SAFE, UNKNOWN, MINE = range(4)

_NUMBER = bytes(sign - 48 if 48 <= sign <= 56 else 0 for sign in range(256))
_SHOWN = bytes(48 <= sign <= 56 for sign in range(256))
_COVERED = bytes(sign >= 65 for sign in range(256))
_NONZERO = b"\0" + b"\1" * 255


class Settled(NamedTuple):
    # One of OPEN, SAFE, UNKNOWN and MINE for each cell.
    kinds: bytes
    # The numbers that still touch unknown cells.
    clues: list[Clue]


@lru_cache(maxsize=16)
def _top_bits(grid: Grid) -> int:
    """The top bit, which stops borrows, of every byte that a sum can reach."""
    return int.from_bytes(b"\x80" * (grid.span + grid.stride + 1))


def settle(position: Position) -> Settled:
    grid = position.size.grid
    tops = _top_bits(grid)
    row = 8 * grid.stride

    def around(cells: int) -> int:
        wide = cells + (cells << 8) + (cells >> 8)
        return wide + (wide << row) + (wide >> row)

    numbers = int.from_bytes(position.signs.translate(_NUMBER), "little")
    covered = possible = int.from_bytes(position.signs.translate(_COVERED), "little")
    opened = int.from_bytes(position.signs.translate(_SHOWN), "little")
    raised, lowered, sevens = tops + numbers, tops - numbers, tops - (tops >> 7)
    mines = -1
    while True:
        # A byte keeps its top bit where its difference is 0 or more.
        reach = around(possible)
        full = raised - reach >> 7 & opened
        if (forced := around(full) + sevens >> 7 & possible) == mines:
            break
        mines = forced
        found = around(mines)
        done = lowered + found >> 7 & opened
        if not (safe := around(done) + sevens >> 7 & (possible ^ mines)):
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
