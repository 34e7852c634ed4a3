"""Reads the boards and marks that the course draws."""

from ..coach.slides import Look
from ..geometry.layout import Layout
from .boards import Midgame
from .course import LOOKS, Show


def drawn_board(drawing: str) -> Midgame:
    rows = drawing.split()
    layout = Layout.from_rows([row.translate(str.maketrans("F#", "*.")) for row in rows])
    # A space follows each row, just where the grid has its spare column.
    opened, flags = (layout.grid.set_of(_cells_with(sign, drawing)) for sign in ".F")
    return Midgame(layout, opened, flags)


def drawn_marks(scene: Show) -> dict[Look, list[int]]:
    marks = {look: _cells_with(letter, scene.marks) for letter, look in LOOKS.items()}
    marks["clue"] += marks["a"] + marks["b"]  # A lettered number is ringed too.
    return {look: cells for look, cells in marks.items() if cells}


def _cells_with(sign: str, drawing: str) -> list[int]:
    return [cell for cell, drawn in enumerate(drawing) if drawn == sign]
