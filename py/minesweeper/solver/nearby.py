"""Proves cells from the numbers round them, at a cost that does not grow with the board."""

from ..geometry.size import Size
from ..geometry.variants import VARIANTS
from ..rules.position import PlainPosition
from .numbers import certain_cells
from .odds import Solver

# A window is a square of the board, this many cells a side, that is solved as a board of its own.
# It is larger where neighbours lie further off.
_SIDE = 11
# On a board larger than this, a window round a move is tried before the whole board is counted.
WHOLE_SPAN = 1000
# The work charged for a window, apart from its count.
WINDOW_WORK = 200
_HIDE_NUMBERS = bytes.maketrans(b"012345678", b"." * 9)


def certain_nearby(position: PlainPosition, cell: int, solver: Solver) -> dict[int, bool]:
    """The cells that a window round this one proves, each with whether it is a mine."""
    grid = position.size.grid
    variant, (row, column) = VARIANTS[grid.variant], divmod(cell, grid.stride)
    reach = variant.reach
    side = _SIDE + 4 * (reach - 1)
    top, left = max(0, row - side // 2), max(0, column - side // 2)
    top -= top % len(set(variant.steps))  # Odd rows stay odd, if that matters.
    width, height = min(side, grid.width - left), min(side, grid.height - top)
    first, stride = top * grid.stride + left, width + 1
    starts = range(first, first + height * grid.stride, grid.stride)
    signs = bytearray(b"".join([position.signs[at : at + width] + b"\n" for at in starts]))
    # A number on the window's rim also counts cells outside it, so it is hidden.
    for depth in range(min(reach, width, height)):
        low = (height - 1 - depth) * stride
        for is_cut, rim in (
            (top, slice(depth * stride, (depth + 1) * stride)),
            (top + height < grid.height, slice(low, low + stride)),
            (left, slice(depth, None, stride)),
            (left + width < grid.width, slice(width - 1 - depth, None, stride)),
        ):
            if is_cut or variant.wraps:
                signs[rim] = signs[rim].translate(_HIDE_NUMBERS)
    window = PlainPosition(Size(width, height, 0, grid.variant), bytes(signs))
    certain = certain_cells(window, solver)
    # Turn the window's cells back into the board's.
    return {first + c // stride * grid.stride + c % stride: mine for c, mine in certain.items()}
