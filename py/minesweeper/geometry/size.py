"""Board sizes and the named levels."""

import re
from dataclasses import dataclass
from functools import cache

from ..basics.errors import InputError
from ..basics.text import tidy
from .grid import Grid, grid_of
from .variants import STANDARD, VARIANTS, read_variant, variant_suffix

_LEVEL_SIDES = {"beginner": (9, 9), "intermediate": (16, 16), "expert": (30, 16)}


@dataclass(frozen=True)
class Size:
    """Every instance is playable: making an impossible one raises `InputError`."""

    width: int
    height: int
    mines: int
    variant: str = STANDARD

    def __post_init__(self) -> None:
        limit = self.grid.all.bit_count() - 1
        if not 0 <= self.mines <= limit:
            raise InputError("mine-range", width=self.width, height=self.height, limit=limit)

    def __str__(self) -> str:
        return f"{self.width}x{self.height}x{self.mines}{variant_suffix(self.variant)}"

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height, self.variant)

    @property
    def level(self) -> str | None:
        return next((name for name, size in levels_of(self.variant).items() if size == self), None)

    def with_mines(self, mines: int) -> "Size":
        return Size(self.width, self.height, mines, self.variant)

    @staticmethod
    def parse(text: str, variant: str | None = None) -> "Size":
        """Reads `WIDTHxHEIGHTxMINES` or a level's name, and any variant, as in `expert-hex`."""
        text, variant = tidy(text), None if variant is None else read_variant(variant)
        if named := re.fullmatch(rf"(.+)[ -]({'|'.join(VARIANTS)})", text):
            text, asked, variant = named[1].strip(), variant, named[2]
            if asked not in (None, variant):
                raise InputError("variant-twice", named=variant, asked=str(asked))
        variant = variant or STANDARD
        if text in LEVELS:
            return levels_of(variant)[text]
        parts = re.split(r"[x\u00d7*,]", text)
        are_numbers = [bool(re.fullmatch(r"-?\d{1,99}", part.strip())) for part in parts]
        if are_numbers != [True] * 3 and not (are_numbers[:2] == [True] * 2 and parts[2:] == [""]):
            raise InputError("size-form")
        # If only the mines are left out, the refusal says how many such a board takes.
        mines = int(parts[2]) if all(are_numbers) else -1
        return Size(int(parts[0]), int(parts[1]), mines, variant)


@cache
def levels_of(variant: str) -> dict[str, Size]:
    levels = zip(_LEVEL_SIDES.items(), VARIANTS[variant].level_mines, strict=True)
    return {name: Size(*sides, mines, variant) for (name, sides), mines in levels}


LEVELS = levels_of(STANDARD)
PRESETS = (Size(8, 8, 10), Size(9, 9, 20), Size(9, 9, 35), Size(30, 20, 130))
