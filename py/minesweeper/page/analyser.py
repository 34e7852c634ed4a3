"""Positions as the analyser shows, reads and writes them."""

from contextlib import suppress

from ..basics.errors import InputError
from ..formats import mine
from ..geometry.size import Size
from ..rules.position import Position
from .describe import Drawing, describe_position, position_of


def take(shown: Drawing) -> Drawing:
    """The board on the screen, without the mines that the end of a game has shown."""
    return read(write(shown))


def read(text: str) -> Drawing:
    return describe_position(Position.parse(text))


def recall(stored: Drawing) -> Drawing | None:
    """A drawing from the browser's storage, unless it is damaged.

    Its total of mines is kept as it was typed, even if that is not a possible one.
    """
    with suppress(InputError, TypeError, KeyError, AttributeError, ValueError):
        width, height, total = stored["size"].split("x", 2)
        position = Position.parse(f"{width}x{height}x0\n{stored['cells']}")
        size = f"{position.size.width}x{position.size.height}x{total}"
        return {"size": size, "cells": position.signs.decode()}
    return None


def write(drawing: Drawing) -> str:
    return mine.write(position_of(drawing)).decode()


def mines_left(drawing: Drawing) -> int:
    """0 while the total that is being typed is not a possible one."""
    with suppress(InputError):
        return Size.parse(drawing["size"]).mines - drawing["cells"].count("F")
    return 0
