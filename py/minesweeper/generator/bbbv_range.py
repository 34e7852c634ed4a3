"""The 3BV that a player may ask a new board to have."""

import re
from random import Random

from ..basics.errors import InputError
from ..basics.text import tidy
from ..geometry.layout import Layout
from ..geometry.scatter import scatter
from ..geometry.size import Size

# The least and the most 3BV, both included.
Range = tuple[int, int]

# So many cells are drawn in all, to show what 3BV a size usually has.
_SAMPLED_CELLS = 50_000
_LEAST_SAMPLES, _MOST_SAMPLES = 20, 200


def read_range(text: str, size: Size) -> Range | None:
    """Reads `LEAST-MOST`, where either end may be left out. None if both are."""
    if not (ends := re.fullmatch(r"(\d{0,9})\s*(?:[-\u2013~,\s]|to|$)\s*(\d{0,9})", tidy(text))):
        raise InputError("range-form")
    if not (ends[1] or ends[2]):
        return None
    safe_cells = size.width * size.height - size.mines
    least, most = int(ends[1] or 1), int(ends[2] or safe_cells)
    if tidy(text).isdecimal():
        most = least
    if max(1, least) > min(most, safe_cells):
        raise InputError("range-empty", limit=safe_cells)
    return max(1, least), min(most, safe_cells)


def usual_range(size: Size) -> Range | None:
    """Where about nine boards in ten lie. None for a board too large to sample in a moment."""
    grid, random = size.grid, Random(0)
    if (count := min(_MOST_SAMPLES, _SAMPLED_CELLS // grid.span)) < _LEAST_SAMPLES:
        return None
    found = sorted(Layout(grid, scatter(random, grid.all, size.mines)).bbbv for _ in range(count))
    return found[count // 20], found[-1 - count // 20]
