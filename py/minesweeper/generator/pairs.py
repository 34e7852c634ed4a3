"""Deductions from two overlapping numbers. A standard board has all its pairs tried at once.

Call the numbers A and B, and call the unknown cells that only one of them touches its own. If A's
need less B's equals the number of A's own cells, those are all mines and B's own cells are all
safe. In the 1-2 pattern, the 2 is A. No other case of two numbers proves anything new.

The two are equal exactly when A's own cells really are all mines and B's are all safe. So with the
layout in hand no arithmetic is needed: it is enough to look.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import permutations

from ..geometry.grid import Grid, members

_AROUND = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]

# One way for B to lie from A: its rows down, its columns right, its offset, the set of cells where
# A may be, and the offsets of the cells that only one of the two touches. An offset is a cell less
# A, plus a margin that keeps it from being negative, since a shift cannot be.
_Pair = tuple[int, int, int, int, list[int]]


@lru_cache(maxsize=16)
def _pairs(grid: Grid) -> tuple[int, list[list[_Pair]]]:
    """The margin and two batches. The pairs that share a side prove most, so they come first."""
    # B is up to two rows and columns from A, so its neighbours are up to three.
    margin = 3 * grid.stride + 3
    near: list[_Pair] = []
    far: list[_Pair] = []
    for down in range(-2, 3):
        for right in range(-2, 3):
            own = set(_AROUND) ^ {(row + down, column + right) for row, column in _AROUND}
            # From the board's side, two columns would cross the spare one and reach another row.
            places = grid.all
            if right:
                places &= (grid.all >> 1) if right > 0 else (grid.all << 1)
            cells = [margin + row * grid.stride + column for row, column in sorted(own)]
            if own:
                pair = (down, right, margin + down * grid.stride + right, places, cells)
                (near if abs(down) + abs(right) == 1 else far).append(pair)
    return margin, [near, far]


def pair_deductions(grid: Grid, opened: int, safe: int, mines: int) -> int:
    """Some of the unknown cells that pairs prove. The set is empty only if no pair proves any."""
    if not grid.is_standard:
        return each_pair_deductions(grid, opened, safe, mines)
    stride, unknown = grid.stride, safe | mines
    numbers = opened & grid.grow(unknown)
    safe_rows, safe_columns = _clear_sides(numbers, safe, stride)
    mine_rows, mine_columns = _clear_sides(numbers, mines, stride)
    margin, batches = _pairs(grid)
    for pairs in batches:
        known = 0
        for down, right, b_offset, places, own_offsets in pairs:
            if could_be_a := safe_rows[down] & safe_columns[right]:
                could_be_b = mine_rows[-down] & mine_columns[-right]
                if is_a := could_be_a & ((could_be_b << margin) >> b_offset) & places:
                    for offset in own_offsets:
                        known |= is_a << offset
        if known := (known >> margin) & unknown:
            return known
    return 0


def each_pair_deductions(grid: Grid, opened: int, safe: int, mines: int) -> int:
    """The same for any variant, a pair at a time."""
    unknown, mine_cells = set(members(safe | mines)), set(members(mines))
    numbers = members(opened & grid.grow(safe | mines))
    # A pair has a mine in common, or one of the two would have been enough alone.
    by_mine = defaultdict(list)
    for cells in (unknown.intersection(grid.neighbours[number]) for number in numbers):
        for mine in (its_mines := cells & mine_cells):
            by_mine[mine].append((its_mines, cells - its_mines))
    known = set[int]()
    for pairs in by_mine.values():
        for (a_mines, a_safe), (b_mines, b_safe) in permutations(pairs, 2):
            if b_mines <= a_mines and a_safe <= b_safe:
                known |= (a_mines - b_mines) | (b_safe - a_safe)
    return grid.set_of(known)


def _clear_sides(numbers: int, cells: int, stride: int) -> tuple[list[int], list[int]]:
    """The numbers that have none of these cells on the side away from the other number.

    The first list is for rows and the second for columns. Each is indexed by how far on the other
    number is, from -2 to 2. At 1 it misses the line before this number, and at 2 this number's own
    line as well. The negative indexes, at the end of the list, are the mirror image.
    """
    sides = []
    for offset, across in ((stride, 1), (1, stride)):
        # The middle of each line of three that has one of the cells in it.
        lines = cells | (cells << across) | (cells >> across)
        before = numbers ^ (numbers & (lines << offset))
        after = numbers ^ (numbers & (lines >> offset))
        level = numbers ^ (numbers & lines)
        sides.append([numbers, before, before & level, after & level, after])
    return sides[0], sides[1]
