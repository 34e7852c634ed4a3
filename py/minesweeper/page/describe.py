"""Boards and figures as the page is told of them. They show no mine until the game is over."""

from typing import NotRequired, TypedDict

from ..geometry.grid import Grid, Place, members
from ..geometry.size import Size
from ..messages import Phrase, phrase
from ..records.figures import Figures
from ..rules.game import GameState
from ..rules.position import Position


class Drawing(TypedDict):
    """A position as it is drawn. No layout of mines need fit it."""

    size: str
    # One sign a cell, and a line feed after each row.
    cells: str


class Shown(Drawing):
    # Where the latest move was made.
    last: Place | None
    # Whether the coach may look: some cell is open, and the game is neither over nor paused.
    isAdvisable: bool
    isFair: NotRequired[bool]
    # The date of a daily board.
    daily: NotRequired[str | None]


class ShownGame(Shown):
    minesLeft: int
    # The cells that look pressed.
    sunk: list[Place]


class GameFigures(TypedDict):
    time: int
    bbbv: int
    solved: int
    # Left, right and double.
    clicks: tuple[int, int, int]
    speed: float | None
    efficiency: float | None
    throughput: float | None
    wasted: int
    estimate: int | None


def game_time(milliseconds: int) -> Phrase:
    """The page words it as its clock reads."""
    return phrase("gameTime", ms=milliseconds)


def places(grid: Grid, cells: int) -> list[Place]:
    return [grid.place(cell) for cell in members(cells)]


def describe_game(game: GameState, sunk: int) -> ShownGame:
    return {
        "size": str(game.record.settings.size),
        "cells": game.view.text(),
        "last": game.grid.place(game.last_move.cell) if game.last_move else None,
        "isAdvisable": game.is_under_way,
        "isFair": game.record.settings.fair,
        "daily": game.record.daily,
        "minesLeft": game.mines_left,
        "sunk": places(game.grid, sunk),
    }


def describe_position(position: Position) -> Drawing:
    return {"size": str(position.size), "cells": position.signs.decode()}


def position_of(drawing: Drawing) -> Position:
    return Position(Size.parse(drawing["size"]), drawing["cells"].encode())


def describe_figures(game: GameState) -> GameFigures:
    figures = Figures.of(game)
    return {
        "time": figures.time_ms,
        "bbbv": figures.bbbv,
        "solved": figures.bbbv_solved,
        "clicks": (figures.left, figures.right, figures.double),
        "speed": figures.speed,
        "efficiency": figures.efficiency,
        "throughput": figures.throughput,
        "wasted": figures.wasted,
        "estimate": figures.estimated_ms,
    }
