"""The geometry of a board.

A cell is `row * stride + column`, counted from 0, and a set of cells is one integer with those
bits set. The stride leaves a spare column after each row.

All that depends on what a neighbour is asks the grid. `Grid` answers for any variant, from its
steps. `StandardGrid` gives the same answers sooner for the usual eight.
"""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import TypeVar

from ..basics.errors import InputError
from ..basics.text import tidy
from .variants import STANDARD, VARIANTS

MAX_SIDE = 255

# A row and a column as people count them, from 1.
Place = tuple[int, int]

_ByCell = TypeVar("_ByCell", str, list[float | None])


class Grid:
    """The cells of a board. Get a grid from `grid_of`, which checks its sides and caches it."""

    def __init__(self, width: int, height: int, variant: str) -> None:
        self.width = width
        self.height = height
        self.variant, self.is_standard = variant, variant == STANDARD
        self.stride = width + 1
        # How many bits a set can take up: every cell, and the spare column too.
        self.span = self.stride * height
        self.all = int(("0" + "1" * width) * height, 2)
        self.neighbours = _Neighbours(self._find_neighbours)
        # Taking every neighbour from this list shares the int objects, which halves the memory.
        self._cells = list(range(self.span))
        steps, _, wraps, _ = VARIANTS[variant]
        # A set keeps its shape when it is moved up by a multiple of this.
        self._period = self.span if wraps else self.stride * len(set(steps))
        self._rows = [slice(at, at + width) for at in range(0, self.span, self.stride)]
        # A `cached_property` here would slow down every attribute, and so every sweep.
        self._shifts = self._find_shifts()
        self._count_in_nibbles = self.counter(4)

    def __reduce__(self) -> tuple[object, ...]:
        """A copy, as for the worker, is the cached grid there. Its tables are not sent along."""
        return grid_of, (self.width, self.height, self.variant)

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

    def offsets(self, cell: int) -> tuple[int | None, ...]:
        """What each of the variant's steps adds to this cell, or None if it leaves the board."""
        steps, _, wraps, _ = VARIANTS[self.variant]
        row, column = divmod(cell, self.stride)
        places = ((row + down, column + right) for down, right in steps[row % 2])
        if wraps:
            places = ((down % self.height, across % self.width) for down, across in places)
        return tuple(None if (near := self.cell(*at)) is None else near - cell for at in places)

    def cells_by_offsets(self) -> dict[tuple[int | None, ...], int]:
        """The cells, sorted into the few sets whose neighbours lie alike."""
        reach, found = VARIANTS[self.variant].reach, dict[tuple[int | None, ...], int]()
        # Away from the sides, all of a row's cells are alike.
        starts = sorted(
            {*range(reach + 1), *range(self.width - reach, self.width)} & {*range(self.width)}
        )
        for row in range(0, self.span, self.stride):
            for start, end in zip(starts, [*starts[1:], self.width], strict=True):
                alike = self.offsets(row + start)
                found[alike] = found.get(alike, 0) | ((1 << (end - start)) - 1) << (row + start)
        return found

    def _find_shifts(self) -> list[tuple[int, int]]:
        """Each distance up to a neighbour, with the cells that have one there.

        Being neighbours is mutual, so the same shifts lead back down.
        """
        found = dict[int, int]()
        for offsets, cells in self.cells_by_offsets().items():
            for offset in offsets:
                if offset and offset > 0:
                    found[offset] = found.get(offset, 0) | cells
        return list(found.items())

    def beside_one(self, cells: int) -> int:
        """The cells that have exactly one of these on or beside them."""
        once, twice = cells, 0
        for offset, movable in self._shifts:
            for moved in ((cells & movable) << offset, (cells >> offset) & movable):
                twice |= once & moved
                once |= moved
        return once ^ twice

    def grow(self, cells: int) -> int:
        """The cells together with all their neighbours."""
        grown = cells
        for offset, movable in self._shifts:
            grown |= ((cells & movable) << offset) | ((cells >> offset) & movable)
        return grown

    def counter(self, bits: int) -> Callable[[int], int]:
        """For sets in which a cell has a field of 4 or 8 bits, and is a member if that holds 1.

        The function fills each field with how many members are on or beside that cell.
        """
        gap = "0" * (bits // 4 - 1)
        shifts = [(bits * by, int(gap.join(f"{cells:b}"), 16)) for by, cells in self._shifts]

        def count(cells: int) -> int:
            total = cells
            for offset, movable in shifts:
                total += ((cells & movable) << offset) + ((cells >> offset) & movable)
            return total

        return count

    def counts(self, cells: int) -> bytes:
        """For each cell, how many of these are on or beside it, as an ASCII digit."""
        # Reading the binary digits as hexadecimal gives each cell four bits. A count is at most 9,
        # so it never carries, and adding shifted copies counts round every cell at once.
        counts = self._count_in_nibbles(int(f"{cells:b}", 16))
        return f"{counts:0{self.span}x}"[::-1][: self.span].encode()

    def within(self, cell: int, steps: int) -> list[int]:
        """The cells that so many steps from neighbour to neighbour can reach, in reading order."""
        reached = wave = {cell}
        for _ in range(steps):
            wave = {near for one in wave for near in self.neighbours[one]} - reached
            reached = reached | wave
        return sorted(reached)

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
        """Splits a set into its parts, within which neighbours connect all the cells."""
        dropped = 0
        while cells:
            # Shifting away the empty rows above the group keeps the flood's integers short.
            first = lowest(cells)
            shift = first - first % self._period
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
        """The cells that the board's sides leave with fewer neighbours."""
        return sum(cells for offsets, cells in self.cells_by_offsets().items() if None in offsets)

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

    def _find_neighbours(self, cell: int) -> list[int]:
        return sorted(self._cells[cell + offset] for offset in self.offsets(cell) if offset)


class StandardGrid(Grid):
    """Its neighbours are a row of three, moved up and down. The spare column takes what spills."""

    def _find_shifts(self) -> list[tuple[int, int]]:
        return []

    def beside_one(self, cells: int) -> int:
        once = twice = 0
        for row in (cells << self.stride, cells, cells >> self.stride):
            for moved in (row << 1, row, row >> 1):
                twice |= once & moved
                once |= moved
        return (once ^ twice) & self.all

    def edge(self) -> int:
        cells, stride = self.all, self.stride
        inner = (cells << 1) & (cells >> 1) & (cells << stride) & (cells >> stride)
        return cells & ~inner

    def grow(self, cells: int) -> int:
        wide = cells | (cells << 1) | (cells >> 1)
        return (wide | (wide << self.stride) | (wide >> self.stride)) & self.all

    def counter(self, bits: int) -> Callable[[int], int]:
        three, row = 1 | (1 << bits) | (1 << 2 * bits), bits * self.stride

        def count(cells: int) -> int:
            wide = (cells * three) >> bits  # One product adds each field to both its neighbours.
            return wide + (wide << row) + (wide >> row)

        return count

    def within(self, cell: int, steps: int) -> list[int]:
        row, column = divmod(cell, self.stride)
        rows = range(max(0, row - steps), min(self.height, row + steps + 1))
        columns = range(max(0, column - steps), min(self.width, column + steps + 1))
        return [self.stride * down + right for down in rows for right in columns]

    def _find_neighbours(self, cell: int) -> list[int]:
        stride, cells = self.stride, self._cells
        column = cell % stride
        # The slice of this row that touches the cell. The last column is `stride - 2`.
        left, right = cell - (column > 0), cell + 1 + (column < stride - 2)
        rows = (step for step in (-stride, 0, stride) if cell + step >= 0)
        near = [other for step in rows for other in cells[left + step : right + step]]
        near.remove(cell)
        return near


class _Neighbours(dict[int, tuple[int, ...]]):
    """Each cell's neighbours in reading order, worked out when first asked for."""

    def __init__(self, find: Callable[[int], list[int]]) -> None:
        self._find = find

    def __missing__(self, cell: int) -> tuple[int, ...]:
        found = self[cell] = tuple(self._find(cell))
        return found


@lru_cache(maxsize=16)
def grid_of(width: int, height: int, variant: str, /) -> Grid:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise InputError("side-range", limit=MAX_SIDE)
    shorter, longer = VARIANTS[variant].least_sides
    if min(width, height) < shorter or max(width, height) < longer:
        raise InputError(f"too-small-{variant}", shorter=shorter, longer=longer)
    return (StandardGrid if variant == STANDARD else Grid)(width, height, variant)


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
