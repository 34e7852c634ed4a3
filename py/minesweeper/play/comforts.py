"""What a player may have done for them. None of it looks at a hidden mine."""

from ..geometry.grid import members
from ..rules.view import View

_ONE_IF_ZERO = b"1" + b"0" * 255


def finished_numbers(view: View) -> int:
    """The numbers with just as many flags round them as they say, and no other covered cell."""
    grid = view.grid
    differences = int.from_bytes(grid.counts(view.flags)) ^ int.from_bytes(view.signs)
    matching = int(differences.to_bytes(grid.span).translate(_ONE_IF_ZERO)[::-1], 2)
    return matching & grid.grow(view.flags) & ~grid.grow(grid.all ^ view.opened ^ view.flags)


def plain_mines(view: View, cell: int) -> list[int]:
    """The unflagged cells round a number that has only as many covered cells as it says."""
    covered = view.grid.grow(1 << cell) & ~view.opened
    is_full = view.signs[cell] - ord("0") == covered.bit_count()
    return members(covered & ~view.flags) if is_full else []
