"""What can be seen of a game: all that the solver is ever given."""

import re
from collections.abc import Collection
from itertools import islice

from ..basics.errors import InputError
from ..basics.text import plain, tidy
from ..geometry.grid import MAX_SIDE
from ..geometry.size import Size
from ..geometry.variants import VARIANTS

# These limits are far above what the largest position needs. Text past them is ignored.
MAX_TEXT = 1_000_000
_MAX_LINE = 2000
_MAX_TITLE_LINES = 10
_SIZE_LINE = rf"\d+(?: *[x\u00d7] *\d+){{2}}(?:[ -](?:{'|'.join(VARIANTS)}))?"
# Emoji keycaps, shapes and pictures, or a chat's names for them, such as :one:.
_EMOJI = r"[\u20e3\ufe0f\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]|:[A-Za-z_]+:"
# Other programs' signs for covered cells and flags. A mine that they know of is only covered here.
_SIGNS = str.maketrans("hIi?Mm" "fOo", "HHHHHH" "FFF")  # fmt: skip


class PlainPosition:
    """It is never changed once it is made."""

    __slots__ = ("signs", "size")

    def __init__(self, size: Size, signs: bytes) -> None:
        self.size = size
        # One byte a cell, as in a `View`: a digit if it is open and a letter if it is covered. A
        # line feed ends each row. A dot, which `with_mines` leaves, has no mine and no number.
        self.signs = signs

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PlainPosition) and (self.size, self.signs) == (
            other.size,
            other.signs,
        )

    def __hash__(self) -> int:
        return hash(self.signs)

    def with_signs(self, changes: dict[int, int]) -> "PlainPosition":
        signs = bytearray(self.signs)
        for cell, sign in changes.items():
            signs[cell] = sign
        return PlainPosition(self.size, bytes(signs))

    def with_mines(self, mines: Collection[int]) -> "PlainPosition":
        """The position with these covered cells taken out as mines.

        The numbers round them and the mine total go down to match. Raises `InputError` if a number
        would fall below 0.
        """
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
        return PlainPosition(size.with_mines(size.mines - len(mines)), bytes(signs))

    @classmethod
    def parse(cls, text: str, variant: str | None = None) -> "PlainPosition":
        """Reads the `.mine` form: a size, then the rows. Prose may come before and after."""
        found = re.finditer(r"\S[^\r\n\v\f\x85\u2028\u2029]*", text[:MAX_TEXT].lstrip("\ufeff"))
        lines = [line[0].rstrip() for line in islice(found, _MAX_TITLE_LINES + MAX_SIDE + 1)]
        size, first = _find_size(lines, variant)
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
        return PlainPosition(size, "\n".join([*rows, ""]).encode())


def _find_size(lines: list[str], variant: str | None) -> tuple[Size, int]:
    """Finds the size among the first lines. Returns it with the index of the board's first row."""
    heads = [tidy(line[:_MAX_LINE]) for line in lines[:_MAX_TITLE_LINES]] or [""]
    sizes = (at for at, line in enumerate(heads) if re.fullmatch(_SIZE_LINE, line))
    at = next(sizes, 0)
    try:
        return Size.parse(heads[at], variant), at + 1
    except InputError as error:
        if error.code != "size-form":
            raise
    has_emoji = any(re.search(_EMOJI, line) for line in heads)
    raise InputError("position-emoji" if has_emoji else "position-header")


def _as_row(line: str, width: int) -> str:
    """Puts a line into our own signs, without the spaces between cells.

    If the row would then be too short, the spaces stay, so that the refusal points at them: some
    notations draw a 0 as a space.
    """
    row = plain(line[:_MAX_LINE]).translate(_SIGNS)
    joined = "".join(row.split())
    return joined if len(joined) >= width else row


def _is_row(line: str, width: int) -> bool:
    """Whether a line after the board is one row too many, and not prose.

    A word such as "Hi", or a year, is also made of cells' signs. So a line that is not as wide as
    the board counts only if it is already in our own signs, and is not all digits.
    """
    row = _as_row(line, width)
    is_in_our_signs = row == line and not row.isdigit()
    return bool(re.fullmatch(r"[0-8HF]+", row)) and (len(row) == width or is_in_our_signs)
