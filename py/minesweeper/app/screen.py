"""What every screen has."""

from collections.abc import Callable, Mapping
from typing import ClassVar, Literal, NamedTuple

from ..geometry.grid import Grid, Place, members
from ..geometry.size import Size
from ..messages import phrase
from ..play.session import InputKind
from ..rules.game import GameState
from ..rules.position import PlainPosition
from .coach import Subject
from .view import ActionButton, BoardView, ScreenName
from .words import daily_name, day_name

Handler = Callable[[], object]


class Offered(NamedTuple):
    """An action that the screen offers just now. `view.ActionButton` says what these mean."""

    run: Handler
    shown: Literal["main", "always", "wide", "never"] = "never"
    is_on: bool | None = None


class Screen:
    name: ClassVar[ScreenName]
    # The button that each key presses, beside those of every screen.
    keys: ClassVar[Mapping[str, str]] = {}
    # Whether a hint stays though the coach has no subject. The screen then closes it itself.
    keeps_hint: ClassVar = False
    # Whether it is a lesson or a puzzle, and not the list of them.
    is_activity: ClassVar = False
    link: str | None = None
    # Goes back to the list or the screen that this one was opened from, once it has been closed.
    go_back: Handler | None = None

    def enter(self) -> None:
        """Hints and odds have been cleared by now."""

    def leave(self) -> None:
        pass

    def draw(self) -> BoardView:
        """Shows its own parts of the view, and gives the board."""
        raise NotImplementedError

    def buttons(self) -> Mapping[str, Handler]:
        """What each of its fixed buttons does just now, by name. Any other is off."""
        return {}

    def actions(self) -> Mapping[str, Offered]:
        return {}

    def take_input(self, kind: InputKind, x: int, y: int) -> None:
        pass

    def does_tap_flag(self, place: Place) -> bool:
        """Whether a tap there flags and a hold digs, and not the reverse."""
        return False

    def subject(self) -> Subject | None:
        return None

    def allow_coach(self, aid: Literal["hint", "odds"]) -> Subject | None:
        """The screen may note this as help, move to a position with something in it, or decline."""
        return self.subject()

    def cell_to_explain(self) -> Place | None:
        """For a hint, if that should not be about the simplest cell."""
        return None

    def step_away(self) -> None:
        """The page is hidden, and may be closed."""

    def catch_up(self) -> None:
        """An import, or another tab, may have changed what is stored."""

    # Each of the rest is for the controls of one screen. The others pass it over.

    def seek(self, time: float) -> None:
        pass

    def go_before(self, played: int) -> None:
        pass

    def fill_in(self, field: str, text: str) -> None:
        pass

    def paste(self, text: str) -> None:
        pass


def listed(actions: Mapping[str, Offered]) -> list[ActionButton]:
    return [{"name": name, "shown": one.shown, "isOn": one.is_on} for name, one in actions.items()]


def still_board(size: Size | str, cells: str, mines_left: int) -> BoardView:
    return {
        "size": str(size),
        "cells": cells,
        "marks": {},
        "dimmed": "",
        "last": None,
        "kind": [],
        "daily": None,
        "caption": None,
        "lives": None,
        "status": "ready",
        "minesLeft": mines_left,
        "time": 0,
        "timedAt": None,
    }


def board_of(game: GameState, sunk: int) -> BoardView:
    """`sunk` has the cells that look pressed."""
    board = still_board(game.record.settings.size, game.view.text(), game.mines_left)
    board["marks"]["sunk"] = places(game.grid, sunk)
    board["last"] = game.grid.place(game.last_move.cell) if game.last_move else None
    if daily := game.record.daily:
        named = daily_name(daily, game.record.settings.size)
        board["daily"], board["caption"] = daily, named or phrase("dailyOf", day=day_name(daily))
    if (lives := game.board.lives) > 1:
        board["lives"] = lives - game.board.lives_lost, lives
    return board


def subject_of(game: GameState) -> Subject | None:
    if not game.is_under_way:
        return None
    near = game.last_move.cell if game.last_move else 0
    return Subject(game.position(), game.record.settings.fair, near)


def without_mines(board: BoardView) -> PlainPosition:
    """The board as it is drawn, without the mines that the end of a game has shown."""
    return PlainPosition(
        Size.parse(board["size"]), board["cells"].translate(_AS_BEFORE_THE_END).encode()
    )


_AS_BEFORE_THE_END = str.maketrans("MXWQS", "HHHHF")


def places(grid: Grid, cells: int) -> list[Place]:
    return list(map(grid.place, members(cells)))
