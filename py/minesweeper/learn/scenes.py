"""Reads the boards and marks that the course draws."""

from ..coach.slides import Look
from ..geometry.grid import Place
from ..geometry.layout import Layout
from ..geometry.variants import STANDARD
from .boards import Midgame
from .course import LOOKS, Lesson, Show

_COVER_HEIGHT = 3
# A picture is too small for letters.
_UNPICTURED = ("a", "b")


def drawn_board(drawing: str, variant: str = STANDARD) -> Midgame:
    rows = drawing.split()
    layout = Layout.from_rows([row.translate(str.maketrans("F#", "*.")) for row in rows], variant)
    # A space follows each row, just where the grid has its spare column.
    opened, flags = (layout.grid.set_of(_cells_with(sign, drawing)) for sign in ".F")
    return Midgame(layout, opened, flags)


def drawn_marks(scene: Show) -> dict[Look, list[int]]:
    marks = {look: _cells_with(letter, scene.marks) for letter, look in LOOKS.items()}
    marks["clue"] += marks["a"] + marks["b"]  # A lettered number is ringed too.
    return {look: cells for look, cells in marks.items() if cells}


def cover_picture(lesson: Lesson) -> tuple[list[str], dict[str, list[Place]]]:
    """A few rows of one of its scenes, and the cells there that have each look."""
    at, top, left, width = lesson.cover
    scene = lesson.scenes[at]
    assert isinstance(scene, Show)
    position = drawn_board(scene.board, lesson.variant).position()
    rows = position.signs.decode().split()[top : top + _COVER_HEIGHT]

    def in_picture(cells: list[int]) -> list[Place]:
        places = ((row - top, col - left) for row, col in map(position.size.grid.place, cells))
        return [(row, col) for row, col in places if 0 < row <= len(rows) and 0 < col <= width]

    marks = drawn_marks(scene).items()
    lit = {str(look): in_picture(cells) for look, cells in marks if look not in _UNPICTURED}
    return [row[left : left + width] for row in rows], lit


def _cells_with(sign: str, drawing: str) -> list[int]:
    return [cell for cell, drawn in enumerate(drawing) if drawn == sign]
