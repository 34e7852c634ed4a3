"""Deductions from two overlapping numbers, for every pair on the board at once.

Call the numbers A and B. They prove something exactly when A needs as many more mines than B as it
has cells to itself. With the layout in hand, that reads: A's own cells hold no unknown safe cell,
and B's own cells hold no unknown mine. All of those cells are then known.
"""

from functools import lru_cache

from ..geometry.grid import Grid

_AROUND = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]

# B's rows and columns from A; its distance in cells; the cells that A can be; and the distances
# from A of the cells that only one of the two touches. Distances are raised by a margin.
_Pair = tuple[int, int, int, int, list[int]]


@lru_cache(maxsize=16)
def _pairs(grid: Grid) -> tuple[int, list[list[_Pair]]]:
    """The margin, then the pairs that are side by side and give most, then all the rest."""
    margin = 3 * grid.stride + 3
    near: list[_Pair] = []
    far: list[_Pair] = []
    for down in range(-2, 3):
        for right in range(-2, 3):
            own = set(_AROUND) ^ {(row + down, column + right) for row, column in _AROUND}
            # One spare column is too little for an offset of two, which would wrap.
            room = grid.all & (grid.all >> 1 if right > 0 else grid.all << 1 if right else -1)
            cells = [margin + row * grid.stride + column for row, column in sorted(own)]
            if own:
                pair = (down, right, margin + down * grid.stride + right, room, cells)
                (near if abs(down) + abs(right) == 1 else far).append(pair)
    return margin, [near, far]


def pair_deductions(grid: Grid, opened: int, safe: int, mines: int) -> int:
    """Some of the unknown cells that pairs decide; none only if no pair decides any."""
    stride, unknown = grid.stride, safe | mines
    numbers = opened & grid.grow(unknown)
    safe_rows, safe_columns = _clear_sides(numbers, safe, stride)
    mine_rows, mine_columns = _clear_sides(numbers, mines, stride)
    margin, stages = _pairs(grid)
    for pairs in stages:
        known = 0
        for down, right, distance, room, cells in pairs:
            if firsts := safe_rows[down] & safe_columns[right]:
                seconds = mine_rows[-down] & mine_columns[-right]
                if firsts := firsts & seconds << margin >> distance & room:
                    for cell in cells:
                        known |= firsts << cell
        if known := known >> margin & unknown:
            return known
    return 0


def _clear_sides(numbers: int, cells: int, stride: int) -> tuple[list[int], list[int]]:
    """Indexed by how far away the other number is, from -2 to 2: the numbers that have none of the
    cells in the rows which that one does not reach. Then the same for columns."""
    sides = []
    for offset, across in ((stride, 1), (1, stride)):
        band = cells | cells << across | cells >> across
        before = numbers ^ numbers & band << offset
        after = numbers ^ numbers & band >> offset
        level = numbers ^ numbers & band
        sides.append([numbers, before, before & level, after & level, after])
    return sides[0], sides[1]
