"""Positions as the analyser shows, reads and writes them."""

from contextlib import suppress
from typing import TypedDict

from ..basics.errors import InputError
from ..formats import mine
from ..geometry.size import Size
from ..messages import Phrase
from ..rules.position import Position
from . import levels
from .describe import Drawing, describe_position, position_of


class Total(TypedDict):
    size: str
    minesLeft: int
    fault: Phrase | None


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
        width, height, typed = stored["size"].split("x", 2)
        position = Position.parse(f"{width}x{height}x0\n{stored['cells']}")
        size = f"{position.size.width}x{position.size.height}x{typed}"
        return {"size": size, "cells": position.signs.decode()}
    return None


def write(drawing: Drawing) -> str:
    return mine.write(position_of(drawing)).decode()


def total(drawing: Drawing) -> Total:
    """While the total that is being typed is not a possible one, the board counts as having 0."""
    width, height, typed = drawing["size"].split("x", 2)
    if fault := levels.custom(width, height, typed):
        return {"size": f"{width}x{height}x0", "minesLeft": 0, "fault": fault["cause"]}
    size = Size.parse(drawing["size"])
    return {"size": str(size), "minesLeft": size.mines - drawing["cells"].count("F"), "fault": None}
