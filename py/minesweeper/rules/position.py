"""What can be seen of a game: all that the solver is ever given."""

import re
from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from ..basics.errors import InputError
from ..basics.text import plain, tidy
from ..geometry.grid import MAX_SIDE
from ..geometry.size import Size

# Far more than the largest position takes. Nothing past these is looked at.
MAX_TEXT = 1_000_000
_MAX_LINE = 2000
_MAX_TITLE_LINES = 10
_SIZE_LINE = r"\d+(?: *[x\u00d7] *\d+){2}"
# Keycaps, shapes and pictures, or a chat's names for them.
_EMOJI = r"[\u20e3\ufe0f\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]|:[A-Za-z_]+:"
# Other programs also write the mines that they know of. Here those are merely covered.
_SIGNS = str.maketrans("hIi?Mm" "fOo", "HHHHHH" "FFF")  # fmt: skip


class Position(NamedTuple):
    size: Size
    # As in a view: a digit for an open cell, any letter for a covered one, a line feed a row.
    # A dot is a cell that holds no mine and shows no number.
    signs: bytes

    def with_signs(self, changes: dict[int, int]) -> "Position":
        signs = bytearray(self.signs)
        for cell, sign in changes.items():
            signs[cell] = sign
        return Position(self.size, bytes(signs))

    def with_mines(self, mines: Collection[int]) -> "Position":
        """What is left to decide once these covered cells are taken as mines, if they can be."""
        size, signs = self.size, bytearray(self.signs)
        neighbours = size.grid.neighbours
        blank, zero, eight = b".08"
        for mine in mines:
            signs[mine] = blank
            for cell in neighbours[mine]:
                if zero < (sign := signs[cell]) <= eight:
                    signs[cell] = sign - 1
                elif sign == zero:
                    row, column = size.grid.place(cell)
                    raise InputError("contradiction", row=row, column=column)
        return Position(Size(size.width, size.height, size.mines - len(mines)), bytes(signs))

    @staticmethod
    def parse(text: str) -> "Position":
        """Reads the `.mine` form: a size, then the rows. Prose may come before and after."""
        found = re.finditer(r"\S[^\r\n\v\f\x85\u2028\u2029]*", text[:MAX_TEXT].lstrip("\ufeff"))
        lines = [line[0].rstrip() for line in islice(found, _MAX_TITLE_LINES + MAX_SIDE + 1)]
        size, first = _find_size(lines)
        rows = [_as_row(line, size.width) for line in lines[first : first + size.height]]
        for number, row in enumerate(rows, 1):
            if stray := re.search(r"[^0-8HF]", row):
                if re.search(_EMOJI, row):
                    raise InputError("position-emoji")
                sign = f"'{stray[0]}'" if stray[0].isprintable() else f"U+{ord(stray[0]):04X}"
                raise InputError("position-sign", row=number, column=stray.end(), sign=sign)
            if len(row) != size.width:
                raise InputError("position-width", row=number, width=size.width, found=len(row))
        if len(rows) < size.height:
            raise InputError("position-rows", height=size.height, found=len(rows))
        if any(_is_row(line, size.width) for line in lines[first + size.height :][:1]):
            raise InputError("position-extra", height=size.height, row=size.height + 1)
        return Position(size, "\n".join([*rows, ""]).encode())


def _find_size(lines: list[str]) -> tuple[Size, int]:
    """Also gives the index of the line after it."""
    heads = [tidy(line[:_MAX_LINE]) for line in lines[:_MAX_TITLE_LINES]] or [""]
    sizes = (at for at, line in enumerate(heads) if re.fullmatch(_SIZE_LINE, line))
    at = next(sizes, 0)
    try:
        return Size.parse(heads[at]), at + 1
    except InputError as error:
        if error.code != "size-form":
            raise
    has_emoji = any(re.search(_EMOJI, line) for line in heads)
    raise InputError("position-emoji" if has_emoji else "position-header")


def _as_row(line: str, width: int) -> str:
    """Some notations draw a 0 as a space, so spaces only part cells if no cell is then missing."""
    row = plain(line[:_MAX_LINE]).translate(_SIGNS)
    joined = "".join(row.split())
    return joined if len(joined) >= width else row


def _is_row(line: str, width: int) -> bool:
    """Words such as "Hi" are made of cells' signs too, and so is a year."""
    row = _as_row(line, width)
    is_written_as_one = row == line and not row.isdigit()
    return bool(re.fullmatch(r"[0-8HF]+", row)) and (len(row) == width or is_written_as_one)
