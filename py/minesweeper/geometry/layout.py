"""Where the mines are, and the figures that follow from that alone."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from functools import cached_property
from zlib import crc32

from ..basics.errors import InputError
from .grid import Grid, grid_of
from .size import Size
from .variants import STANDARD, read_variant, variant_suffix

_MINE_SIGNS = str.maketrans("01", ".*")
_MINE_DIGITS = str.maketrans(".*", "01")
_PTTACG_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}


class Layout:
    def __init__(self, grid: Grid, mines: int) -> None:
        self.grid = grid
        self.mines = mines
        self.size = Size(grid.width, grid.height, mines.bit_count(), grid.variant)
        self.safe = grid.all ^ mines
        self.zeros = grid.all ^ grid.grow(mines)

    @cached_property
    def numbers(self) -> bytes:
        """For each safe cell, the digit that it shows, as ASCII."""
        return self.grid.counts(self.mines)

    @cached_property
    def lone(self) -> int:
        """The safe cells that no opening uncovers."""
        return self.safe & ~self.grid.grow(self.zeros)

    @cached_property
    def _last_zeros(self) -> int:
        """One cell of each opening."""
        return sum(1 << (group.bit_length() - 1) for group in self.grid.groups(self.zeros))

    @property
    def openings(self) -> int:
        return self._last_zeros.bit_count()

    @property
    def islands(self) -> int:
        return sum(1 for _ in self.grid.groups(self.lone))

    @cached_property
    def bbbv(self) -> int:
        """3BV: the fewest reveals that clear the board."""
        return self.openings + self.lone.bit_count()

    def solved_bbbv(self, opened: int) -> int:
        """The 3BV solved so far: the open lone cells, and the openings with every zero open."""
        unfinished = self.grid.flood(self.zeros & ~opened, self.zeros, self.zeros)
        return (self._last_zeros & ~unfinished).bit_count() + (self.lone & opened).bit_count()

    def rows(self) -> list[str]:
        """One string a row: `*` for a mine and `.` for none."""
        return self.grid.rows(self.grid.digits(self.mines).translate(_MINE_SIGNS))

    @staticmethod
    def from_rows(rows: Sequence[str], variant: str = STANDARD) -> "Layout":
        grid = grid_of(len(rows[0]), len(rows), variant)
        return Layout(grid, int(".".join(rows).translate(_MINE_DIGITS)[::-1], 2))

    def bitmap(self) -> bytes:
        """One bit a cell, row by row, highest bit first, the last byte filled with zeros."""
        digits = "".join(self.grid.rows(self.grid.digits(self.mines)))
        padding = -len(digits) % 8
        return (int(digits, 2) << padding).to_bytes((len(digits) + 7) // 8)

    @staticmethod
    def from_bitmap(grid: Grid, bitmap: bytes) -> "Layout":
        digits = f"{int.from_bytes(bitmap):0{8 * len(bitmap)}b}"
        starts = range(0, grid.width * grid.height, grid.width)
        return Layout.from_rows([digits[at : at + grid.width] for at in starts], grid.variant)

    def code(self) -> str:
        """`WxH.BITS` or `WxH-VARIANT.BITS`, as links carry it."""
        bits = urlsafe_b64encode(self.bitmap()).decode().rstrip("=")
        return f"{self.grid.width}x{self.grid.height}{variant_suffix(self.grid.variant)}.{bits}"

    @property
    def fingerprint(self) -> int:
        """A checksum by which the history recognises the layout. Never 0, which means unknown."""
        return crc32(self.code().encode()) + 1

    @staticmethod
    def from_code(code: str) -> "Layout":
        form = r"(\d{1,99})[xX](\d{1,99})(?:-(\w+))?\.([\w-]*)=*"
        match = re.fullmatch(form, code.strip(), re.ASCII)
        if not match:
            raise InputError("board-form")
        grid = grid_of(int(match[1]), int(match[2]), read_variant(match[3] or STANDARD))
        byte_count = (grid.width * grid.height + 7) // 8
        if len(match[4]) != (4 * byte_count + 2) // 3:  # Base64 takes 4/3 as many, rounded up.
            raise InputError("board-form")
        return Layout.from_bitmap(grid, urlsafe_b64decode(match[4] + "=="))

    @staticmethod
    def from_pttacg(sides: str, mines: str) -> "Layout":
        """Reads the board of a PTTACG link.

        `sides` is a level's number, or the width and the height run together. In `mines`, each
        base-32 digit holds five cells.
        """
        if not (re.fullmatch(r"[1-3]|[0-9]{2,6}", sides) and re.fullmatch(r"[0-9a-vA-V]+", mines)):
            raise InputError("board-form")
        # PTTACG pads both sides to two digits. LlamaSweeper pads the height to the width's length.
        half = len(sides) // 2
        width, height = _PTTACG_LEVELS.get(sides) or (int(sides[:half]), int(sides[half:]))
        grid = grid_of(width, height, STANDARD)
        if len(mines) != (grid.width * grid.height + 4) // 5:
            raise InputError("board-form")
        bits = 5 * len(mines)
        padding = -bits % 8
        return Layout.from_bitmap(grid, (int(mines, 32) << padding).to_bytes((bits + 7) // 8))
