"""The geometry of a board.

A cell is `row * stride + column`, counted from 0, and a set of cells is one integer with those
bits set. The stride leaves a spare column after each row, so a shifted set never wraps.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import TypeVar

from ..basics.errors import InputError
from ..basics.text import tidy

MAX_SIDE = 255

# A row and a column as people count them, from 1.
Place = tuple[int, int]

_ByCell = TypeVar("_ByCell", str, list[float | None])


class Grid:
    """The cells of a board. Get a grid from `grid_of`, which checks its sides and caches it."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = width + 1
        # How many bits a set can take up: every cell, and the spare column too.
        self.span = self.stride * height
        self.all = int(("0" + "1" * width) * height, 2)
        self.neighbours = _Neighbours(self)
        self._rows = [slice(at, at + width) for at in range(0, self.span, self.stride)]

    def cell(self, row: int, column: int) -> int | None:
        """The cell at a row and column counted from 0, or None off the board."""
        if 0 <= row < self.height and 0 <= column < self.width:
            return row * self.stride + column
        return None

    def place(self, cell: int) -> Place:
        """Row and column as people count them, from 1."""
        row, column = divmod(cell, self.stride)
        return row + 1, column + 1

    def parse_cell(self, text: str) -> int:
        """Reads `ROW,COL` or `ROW COL`, counted from 1."""
        match = re.fullmatch(r"(-?\d{1,99})[\s,]+(-?\d{1,99})", tidy(text))
        if not match:
            raise InputError("cell-form")
        return self.cell_of(int(match[1]), int(match[2]))

    def cell_of(self, row: int, column: int) -> int:
        """The cell at a row and column counted from 1. Refuses a place off the board."""
        cell = self.cell(row - 1, column - 1)
        if cell is None:
            raise InputError("cell-range", width=self.width, height=self.height)
        return cell

    def nearest(self, cells: Iterable[int], to: int) -> list[int]:
        """The cells, sorted by their distance from the cell `to`. Ties go in reading order."""
        stride = self.stride
        row, column = divmod(to, stride)
        return sorted(
            cells, key=lambda c: ((c // stride - row) ** 2 + (c % stride - column) ** 2, c)
        )

    def grow(self, cells: int) -> int:
        """The cells together with all their neighbours."""
        wide = cells | (cells << 1) | (cells >> 1)
        return (wide | (wide << self.stride) | (wide >> self.stride)) & self.all

    def counts(self, cells: int) -> bytes:
        """For each cell, how many of these are on or beside it, as an ASCII digit."""
        # Reading the binary digits as hexadecimal gives each cell four bits. A count is at most 9,
        # so it never carries, and adding shifted copies counts round every cell at once.
        spread, row_bits = int(f"{cells:b}", 16), 4 * self.stride
        wide = spread + (spread << 4) + (spread >> 4)
        counts = wide + (wide << row_bits) + (wide >> row_bits)
        return f"{counts:0{self.span}x}"[::-1][: self.span].encode()

    def flood(self, seeds: int, carriers: int, within: int) -> int:
        """The seeds, and every cell of `within` that a flood from them reaches.

        Only cells among the `carriers` pass the flood on to their neighbours, as the zeros of an
        opening do.
        """
        reached = wave = seeds
        while wave := self.grow(wave & carriers) & within:
            wave ^= wave & reached
            reached |= wave
        return reached

    def groups(self, cells: int) -> Iterator[int]:
        """Splits a set into its parts, connected in eight directions."""
        dropped = 0
        while cells:
            # Shifting away the empty rows above the group keeps the flood's integers short.
            first = lowest(cells)
            shift = first - first % self.stride
            cells >>= shift
            dropped += shift
            group = self.flood(1 << (first - shift), cells, cells)
            cells ^= group
            yield group << dropped

    def set_of(self, cells: Iterable[int]) -> int:
        """The set that holds these cells: the reverse of `members`."""
        # Setting the bits one by one would copy the whole integer for each cell.
        digits, one = bytearray(b"0" * self.span), ord("1")
        for cell in cells:
            digits[cell] = one
        return int(digits[::-1], 2)

    def edge(self) -> int:
        """The cells with fewer than eight neighbours."""
        cells, stride = self.all, self.stride
        inner = (cells << 1) & (cells >> 1) & (cells << stride) & (cells >> stride)
        return cells & ~inner

    def free_emptied_sets(self) -> None:
        """Call this between work on sets and making numbers that are kept, such as event times.

        A set that has become empty still holds its memory, 8 KB on the largest board. Python 3.14
        puts that block into a pool of 100 for reuse by small integers, so each number that is
        kept could hold on to 8 KB, and the replay of a long game to 180 MB. Making and dropping
        200 integers flushes the pool.
        """
        if self.span > 2000 and sys.version_info >= (3, 14):
            list(range(1000, 1200))

    def digits(self, cells: int) -> str:
        """A `1` or `0` for every cell and spare column, in cell order."""
        return f"{cells:0{self.span}b}"[::-1]

    def rows(self, by_cell: _ByCell) -> list[_ByCell]:
        """Cuts a text or list with one item a cell into rows without the spare column."""
        return [by_cell[row] for row in self._rows]


class _Neighbours(dict[int, tuple[int, ...]]):
    """Each cell's neighbours, worked out when first asked for."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        # Taking every neighbour from this list shares the int objects, which halves the memory.
        self._cells = list(range(grid.span))

    def __missing__(self, cell: int) -> tuple[int, ...]:
        stride, cells = self._grid.stride, self._cells
        column = cell % stride
        # The slice of this row that touches the cell. The last column is `stride - 2`.
        left, right = cell - (column > 0), cell + 1 + (column < stride - 2)
        rows = (step for step in (-stride, 0, stride) if cell + step >= 0)
        near = [other for step in rows for other in cells[left + step : right + step]]
        near.remove(cell)
        self[cell] = tuple(near)
        return self[cell]


@lru_cache(maxsize=16)
def grid_of(width: int, height: int) -> Grid:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise InputError("side-range", limit=MAX_SIDE)
    return Grid(width, height)


def lowest(cells: int) -> int:
    """The first cell of a set that is not empty."""
    # Subtracting 1 flips the lowest set bit and every bit below it, and no others.
    return (cells ^ (cells - 1)).bit_length() - 1


def members(cells: int) -> list[int]:
    """The cells of a set, in rising order."""
    if cells.bit_count() >= 24:
        # Clearing bits one by one would copy a large set once for each member. So each member ends
        # a line of the binary digits, and the lines' lengths are added up.
        lines = f"{cells:b}"[::-1].replace("1", "\n").splitlines(keepends=True)
        return list(accumulate(map(len, lines), initial=-1))[1:]
    found = []
    while cells:
        found.append(last := cells.bit_length() - 1)
        if cells == (bit := 1 << last):
            break  # This spares the caller `free_emptied_sets`.
        cells ^= bit
    found.reverse()
    return found
