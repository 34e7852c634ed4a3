"""What the readers of all the formats return, and the checks that they share."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from ..basics.errors import InputError
from ..geometry.layout import Layout
from ..geometry.size import Size
from ..rules.board import Board, Outcome
from ..rules.game import GameState
from ..rules.position import PlainPosition
from ..rules.record import Record
from .recording import Recording, Stated

Version = str | int | None
# The most games that one file may hold.
MOST_GAMES = 10_000
_Part = TypeVar("_Part")


class MarkedBoard(NamedTuple):
    """A board from a link, which may mark the cell to begin at."""

    layout: Layout
    start: int | None


# What each format's `read` returns.
Parsed = tuple[Version, Recording | Record | MarkedBoard | Layout | PlainPosition]


class Reading(NamedTuple):
    format: str
    version: Version
    # A replay, a board to play, or a position to analyse.
    content: Record | Layout | PlainPosition
    # What a replay's file says of its result and its mode, if anything.
    stated: Stated | None = None
    mode: int | None = None
    # The cell at which a link says to begin its board.
    start: int | None = None

    def doubt(self, outcome: Outcome | None) -> InputError | None:
        """A warning if the file states another result than `outcome`, which its moves gave."""
        agrees = outcome != "won" if self.stated == "not-won" else self.stated in (None, outcome)
        return None if agrees else InputError(f"stated-{self.stated}")

    def position(self) -> PlainPosition:
        """What could be seen before a replay's last move, or after opening a board's start cell."""
        content = self.content
        if isinstance(content, Layout):
            board = Board(content.grid)
            if self.start is not None:
                board.uncover(content, 1 << self.start)
            return PlainPosition(content.size, bytes(board.view.signs))
        return content if isinstance(content, PlainPosition) else GameState(content).position()


def damaged(name: str) -> InputError:
    return InputError("file-damaged", format=name.upper())


def check_standard(name: str, size: Size) -> None:
    """Another program would take any board for a standard one."""
    if not size.grid.is_standard:
        raise InputError("format-variant", format=name, variant=size.variant)


def only(parts: Sequence[_Part]) -> _Part:
    if len(parts) > 1:
        raise InputError("file-set", count=len(parts))
    return parts[0]


def layout_from(name: str, size: Size, mines: Iterable[tuple[int, int]]) -> Layout:
    """Makes a layout from each mine's row and column, counted from 0.

    The mines must be distinct, on the board, and as many as the size says.
    """
    grid = size.grid
    found = [grid.cell(row, column) for row, column in mines]
    cells = {cell for cell in found if cell is not None}
    if not len(found) == len(cells) == size.mines:
        raise damaged(name)
    return Layout(grid, grid.set_of(cells))
