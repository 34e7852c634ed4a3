"""Positions as the analyser shows, reads and writes them."""

from contextlib import suppress

from ..basics.errors import InputError
from ..formats import mine
from ..geometry.size import Size
from ..rules.position import Position
from .describe import Json, describe_position


class Analyser:
    def take(self, size: str, cells: str) -> Json:
        """From the board on the screen, without the mines that the end of a game has shown."""
        return self.read(self.write(size, cells))

    def read(self, text: str) -> Json:
        return describe_position(Position.parse(text))

    def write(self, size: str, cells: str) -> str:
        return mine.write(Position(Size.parse(size), cells.encode())).decode()

    def mines_left(self, size: str, cells: str) -> int:
        """0 while the total that is being typed is not a possible one."""
        with suppress(InputError):
            return Size.parse(size).mines - cells.count("F")
        return 0


commands = Analyser()
