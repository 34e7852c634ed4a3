"""Finds everything that follows from one number at a time, for the whole board at once.

There are two rules. A number with only as many possible cells as it shows has a mine in each. A
number that has all its mines has no other, so the rest of its cells are safe.

Here each cell is a byte of one long integer, and a set of cells has 1 in their bytes. A few shifts
and additions then count every cell's neighbours. To compare two counts in every byte at once, their
difference is added to 128: the byte keeps its top bit just where the difference is 0 or more.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from ..basics.errors import InputError
from ..geometry.grid import Grid, lowest, members
from ..rules.position import PlainPosition
from ..rules.view import STRUCK
from .groups import Clue

# The kinds of cell. OPEN stands for anything that is not a covered cell.
OPEN, SAFE, UNKNOWN, MINE = range(4)

# A sign becomes a byte with its number in the low four bits, and these bits above them.
_SHOWS_NUMBER_BIT, _COVERED_BIT, _STRUCK_BIT = 4, 5, 6
_TOP_BIT = 7


def _meaning(sign: int) -> int:
    """Any letter counts as covered, even a flag. A `.` or a line feed has no meaning."""
    if ord("0") <= sign <= ord("8"):
        return (sign - ord("0")) | (1 << _SHOWS_NUMBER_BIT)
    if sign == STRUCK:
        return (1 << _COVERED_BIT) | (1 << _STRUCK_BIT)
    return (1 << _COVERED_BIT) if sign >= ord("A") else 0


# These are tables for `bytes.translate`.
_MEANING = bytes(map(_meaning, range(256)))
_NONZERO = b"\0" + b"\1" * 255
_DIGIT_IF_KIND = [b"0" * kind + b"1" + b"0" * (255 - kind) for kind in range(4)]
_UNKNOWN_IF_DIGIT = bytes.maketrans(b"01", bytes([OPEN, UNKNOWN]))


class Settled(NamedTuple):
    # One of OPEN, SAFE, UNKNOWN and MINE for each cell.
    kinds: bytes
    # The numbers that still touch unknown cells.
    clues: list[Clue]
    # The rest lets a later position start from this one. It is named as in `settle`.
    grid: Grid
    meaning: int
    changeable: int
    possible: int
    unknown: int
    unmet: int


@lru_cache(maxsize=16)
def _tools(grid: Grid) -> tuple[Callable[[int], int], int, int, int, int]:
    """What counts a set's cells on and beside each cell. Then 1, 15, 127 and 128, each repeated in
    every byte up to the last cell's last neighbour."""
    ones = int.from_bytes(b"\1" * (grid.span + grid.stride + 1))
    return grid.counter(8), ones, 15 * ones, 127 * ones, 128 * ones


def settle(position: PlainPosition, earlier: Settled | None = None) -> Settled:
    """Applies the two rules until they find nothing new. Raises `InputError` on a contradiction.

    It is quicker if the position only adds numbers to the `earlier` one. The answer is the same.
    """
    grid = position.size.grid
    around, ones, all_15, all_127, all_128 = _tools(grid)
    meaning = int.from_bytes(position.signs.translate(_MEANING), "little")
    shown, numbers = meaning & all_15, (meaning >> _SHOWS_NUMBER_BIT) & ones
    # The possible cells are those that may be mines, including those that must be.
    covered = possible = (meaning >> _COVERED_BIT) & ones
    struck = (meaning >> _STRUCK_BIT) & ones if STRUCK in position.signs else 0
    if earlier and earlier.grid is not grid:
        earlier = None
    if earlier and (changed := meaning ^ earlier.meaning) == changed & (earlier.changeable * 255):
        # Only covered cells have changed, so what was safe still is.
        possible &= earlier.possible | struck if struck else earlier.possible
    plus_shown, minus_shown = all_128 + shown, all_128 - shown
    mines = -1  # No set equals this, so the first round runs to its end.
    while True:
        possible_near = around(possible)
        full = ((plus_shown - possible_near) >> _TOP_BIT) & numbers
        # Adding 127 sets the top bit wherever a count is 1 or more.
        beside_full = ((around(full) + all_127) >> _TOP_BIT) & possible
        if struck:
            beside_full |= struck
        if beside_full == mines:
            break
        mines = beside_full
        mines_near = around(mines)
        satisfied = ((minus_shown + mines_near) >> _TOP_BIT) & numbers
        safe = ((around(satisfied) + all_127) >> _TOP_BIT) & (possible ^ mines)
        if not safe:
            break
        possible ^= safe

    # A sound number has no more mines than it shows, and no fewer possible cells.
    needs = plus_shown - mines_near
    sound = ((needs & (minus_shown + possible_near)) >> _TOP_BIT) & numbers
    if broken := numbers ^ sound:
        if earlier:  # Which number is blamed must not depend on what came before.
            return settle(position)
        # If a number shows more than its covered cells, blame it and not one that it misled.
        has_cells_enough = ((minus_shown + around(covered)) >> _TOP_BIT) & numbers
        raise contradiction(grid, lowest((numbers ^ has_cells_enough) or broken) // 8)
    # A safe cell is in one of these sets, an unknown one in two and a mine in all three, so their
    # sum is each cell's kind.
    kinds = (covered + possible + mines).to_bytes(grid.span, "little")
    unmet_numbers, unknown = numbers ^ satisfied, possible ^ mines
    unmet = needs & (unmet_numbers * 15)
    if (
        earlier
        and unmet == earlier.unmet
        and not around(unmet_numbers) & ((unknown ^ earlier.unknown) * 15)
    ):
        clues = earlier.clues  # Nearly half of a game's moves change no clue.
    else:
        clues = _clues(grid, kinds, unmet.to_bytes(grid.span, "little"))
    # A later position may not take back a struck mine, as what it proved would no longer hold.
    changeable = covered ^ struck if struck else covered
    return Settled(kinds, clues, grid, meaning, changeable, possible, unknown, unmet)


def _clues(grid: Grid, kinds: bytes, unmet: bytes) -> list[Clue]:
    """`unmet` has the mines that each number still needs."""
    neighbours, has_need = grid.neighbours, unmet.translate(_NONZERO)
    clues, cell = [], -1
    while (cell := has_need.find(1, cell + 1)) >= 0:
        unknown = [other for other in neighbours[cell] if kinds[other] == UNKNOWN]
        clues.append((cell, unmet[cell], unknown))
    return clues


def cells_of_kind(kinds: bytes, kind: int) -> int:
    """An ordinary set of cells, with a bit for each."""
    return int(kinds.translate(_DIGIT_IF_KIND[kind])[::-1], 2)


def kinds_from_unknown(grid: Grid, unknown: int) -> bytes:
    """The kinds of a board on which only this set of cells is left to decide."""
    return grid.digits(unknown).encode().translate(_UNKNOWN_IF_DIGIT)


def settled_cells(kinds: bytes) -> dict[int, bool]:
    """The cells marked SAFE or MINE, each with whether it is a mine."""
    safe, mines = members(cells_of_kind(kinds, SAFE)), members(cells_of_kind(kinds, MINE))
    return dict.fromkeys(safe, False) | dict.fromkeys(mines, True)


def contradiction(grid: Grid, cell: int) -> InputError:
    row, column = grid.place(cell)
    return InputError("contradiction", row=row, column=column)
