"""The ways to count neighbours. A variant changes nothing else."""

from typing import NamedTuple

from ..basics.errors import InputError
from ..basics.text import tidy

# Rows down and columns right, in reading order. So the last step undoes the first, and so on.
Neighbourhood = tuple[tuple[int, int], ...]

_AROUND = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))
_HEX_FROM_EVEN = ((-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0))
_HEX_FROM_ODD = ((-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (1, 1))
_KNIGHT = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))
_CROSS = ((-2, 0), (-1, 0), (0, -2), (0, -1), (0, 1), (0, 2), (1, 0), (2, 0))


class Variant(NamedTuple):
    # To a cell's neighbours, from an even row and from an odd one, counted from 0.
    steps: tuple[Neighbourhood, Neighbourhood]
    # The mines of Beginner, Intermediate and Expert. docs/variants.md says how they were tuned.
    level_mines: tuple[int, int, int]
    # Whether opposite edges are joined.
    wraps: bool = False
    # The least that the shorter and the longer side may be.
    least_sides: tuple[int, int] = 1, 1

    @property
    def reach(self) -> int:
        """How many rows or columns away a neighbour can be."""
        return max(map(max, self.steps[0]))


STANDARD = "standard"
VARIANTS = {
    STANDARD: Variant((_AROUND, _AROUND), (10, 40, 99)),
    "hex": Variant((_HEX_FROM_EVEN, _HEX_FROM_ODD), (13, 48, 99), least_sides=(2, 2)),
    "wrap": Variant((_AROUND, _AROUND), (13, 46, 110), wraps=True, least_sides=(3, 3)),
    "knight": Variant((_KNIGHT, _KNIGHT), (14, 48, 100), least_sides=(3, 4)),
    "cross": Variant((_CROSS, _CROSS), (15, 52, 120)),
}


def read_variant(text: str) -> str:
    if (name := tidy(text)) not in VARIANTS:
        raise InputError("variant-name", names=", ".join(VARIANTS))
    return name


def variant_suffix(variant: str) -> str:
    """What follows a size or a board's sides, as in `9x9x10-hex`."""
    return "" if variant == STANDARD else f"-{variant}"
