"""The three things that can be done to a board, and how a game ends."""

from typing import Literal

from ..geometry.grid import Grid
from ..geometry.layout import Layout
from .view import COVERED, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG, View

Action = Literal["reveal", "mark", "chord"]
Outcome = Literal["won", "lost"]


class Board:
    """Joins a layout to the player's view. Cells can be marked before there is a layout."""

    def __init__(self, grid: Grid, lives: int = 1) -> None:
        self.grid = grid
        self.lives, self.lives_lost = lives, 0
        self.view = View(grid)
        self.outcome: Outcome | None = None
        # The mines that ended the game.
        self.exploded = 0

    def targets(self, action: Action, cell: int) -> int:
        """The cells that a reveal or a chord would uncover, before any opening spreads."""
        view = self.view
        if action != "chord":
            return 1 << cell if view.signs[cell] in (COVERED, QUESTION) else 0
        cells = self.grid.grow(1 << cell)
        # A covered cell's sign is a letter, which matches no possible count of flags.
        if view.signs[cell] - ord("0") != (cells & view.flags).bit_count():
            return 0
        return cells ^ (cells & (view.opened | view.flags))

    def uncover(self, layout: Layout, targets: int) -> int:
        """Opens the targets and whatever spreads from them. Returns the safe cells opened."""
        view = self.view
        opened = targets & layout.safe
        if mines := targets ^ opened:
            self.lives_lost = min(self.lives, self.lives_lost + mines.bit_count())
            if self.lives_lost < self.lives:
                view.strike(mines)
            else:
                self.exploded = mines
        if opened & layout.zeros:
            openable = layout.safe & ~(view.opened | view.flags)
            opened = self.grid.flood(opened, layout.zeros, openable)
        view.open(opened, layout.numbers)
        if self.exploded:
            self.lose(layout)
        elif view.opened == layout.safe:
            self.outcome = "won"
            view.show(layout.mines ^ view.struck, FLAG)
        return opened

    def lose(self, layout: Layout) -> None:
        self.outcome = "lost"
        self.view.show(layout.mines & ~self.view.flags, MINE)
        self.view.show(self.view.flags & layout.safe, WRONG_FLAG)
        self.view.show(self.exploded, EXPLODED)
