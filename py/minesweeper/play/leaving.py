"""What becomes of a game when the player starts another."""

from typing import Literal, NamedTuple

from ..rules.record import Record
from .session import Session

# To restart is to ask for a new board or a retry from the game itself. Anything else that replaces
# the game, such as a link or a change of level, is a switch.
Departure = Literal["restart", "restart-by-tap", "switch"]

# What has happened to a game.
#   ended: it is over, which includes being given up by a restart.
#   set-aside: it waits in the history, unfinished.
#   left: it waits too, but counts as lost once another game has ended or been left.
#   dropped: it was not under way, so there is nothing to keep.
#   resumed: the player has gone back to it.
Fate = Literal["ended", "left", "set-aside", "dropped", "resumed"]


def leave(session: Session, now: float, departure: Departure, next_game: Record) -> Fate:
    if not session.is_under_way:
        return "dropped"
    # A daily or a race has only one first try, so New game does not end it.
    layout, next_layout = session.game.record.layout, next_game.layout
    if session.begins_at_mark and not (
        layout and next_layout and layout.mines == next_layout.mines
    ):
        departure = "switch"
    if departure == "restart":
        session.resign(now)
        return "ended"
    session.pause(now)
    # New game is close to the board, so a finger may have tapped it by accident.
    return "left" if departure == "restart-by-tap" else "set-aside"


class LeftGame(NamedTuple):
    # The id of the game that can still be gone back to.
    waiting: str | None
    # The id of the game that has just lost that chance.
    forfeited: str | None = None


def left_game_after(waiting: str | None, game_id: str, fate: Fate) -> LeftGame:
    """Which game can still be gone back to, now that `game_id` has met this fate.

    `waiting` is the one that could be until now. There is never more than one.
    """
    if game_id == waiting and fate in ("resumed", "ended"):
        return LeftGame(None)
    if fate == "left":
        return LeftGame(game_id, forfeited=None if waiting == game_id else waiting)
    if fate == "ended":
        return LeftGame(None, forfeited=waiting)
    return LeftGame(waiting)
