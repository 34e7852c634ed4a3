"""A board part of the way through a game, with its mines known."""

import re
from typing import NamedTuple
from zlib import crc32

from ..geometry.grid import grid_of
from ..geometry.layout import Layout
from ..geometry.size import Size
from ..rules.position import PlainPosition
from ..rules.view import FLAG, View

# A board can be turned and mirrored in this many ways, of which 0 leaves it as it is. Any
# other would change a hex board's numbers.
SYMMETRIES = 8


class Midgame(NamedTuple):
    layout: Layout
    opened: int
    flags: int = 0
    struck: int = 0

    def view(self) -> View:
        view = View(self.layout.grid)
        view.open(self.opened, self.layout.numbers)
        view.flags = self.flags
        view.show(self.flags, FLAG)
        view.strike(self.struck)
        return view

    def position(self) -> PlainPosition:
        return PlainPosition(self.layout.size, bytes(self.view().signs))

    def turned(self, symmetry: int) -> "Midgame":
        grid = self.layout.grid
        rows = (
            turned_rows(grid.rows(grid.digits(cells)), symmetry)
            for cells in (self.layout.mines, self.opened, self.flags)
        )
        mines, opened, flags = rows
        new = grid_of(len(mines[0]), len(mines), grid.variant)
        return Midgame(Layout(new, _set_from(mines)), _set_from(opened), _set_from(flags))

    def cropped(self, rows: range, columns: range) -> "Midgame":
        """The mines outside are gone, so the numbers along a cut edge change."""
        old, new = self.layout.grid, grid_of(len(columns), len(rows), self.layout.grid.variant)

        def part(cells: int) -> int:
            lines = old.rows(old.digits(cells))[rows.start : rows.stop]
            return _set_from([line[columns.start : columns.stop] for line in lines])

        layout = Layout(new, part(self.layout.mines))
        # A number that has become a 0 opens its neighbours, as it would have in a game.
        opened = new.flood(part(self.opened), layout.zeros, layout.safe)
        return Midgame(layout, opened, part(self.flags) & layout.mines)


def turned_rows(rows: list[str], symmetry: int) -> list[str]:
    """The three bits of `symmetry` mirror it sideways, mirror it upright, and swap the two."""
    rows = [row[::-1] for row in rows] if symmetry & 1 else rows
    rows = rows[::-1] if symmetry & 2 else rows
    return list(map("".join, zip(*rows, strict=True))) if symmetry & 4 else rows


def turned_position(position: PlainPosition, symmetry: int) -> PlainPosition:
    rows = turned_rows(position.signs.decode().split(), symmetry)
    size = Size(len(rows[0]), len(rows), position.size.mines, position.size.variant)
    return PlainPosition(size, "".join(f"{row}\n" for row in rows).encode())


def fingerprint(position: PlainPosition) -> int:
    """The same for a position however it is turned or flagged."""
    rows = re.sub(r"[A-Z]", "H", position.signs.decode()).split()
    least = min("-".join(turned_rows(rows, symmetry)) for symmetry in range(SYMMETRIES))
    return crc32(f"{position.size.mines} {least}".encode())


def cells_showing(position: PlainPosition, signs: bytes) -> int:
    grid = position.size.grid
    return grid.set_of(cell for cell, sign in enumerate(position.signs) if sign in signs)


def _set_from(rows: list[str]) -> int:
    """The rows are of 0 and 1."""
    return int("0".join(rows)[::-1], 2)
