"""Which games compete with each other for a best time."""

from .game import Game
from .record import Settings


def kind_of_board(settings: Settings) -> str:
    """`classic`, `no-guess`, or the grade that was asked for."""
    return (settings.grade or "no-guess") if settings.no_guess else "classic"


def category(settings: Settings) -> str:
    """Size, first-click rule and kind of board. Stored best times are filed under this."""
    return f"{settings.size}/{'opening' if settings.opening else 'safe'}/{kind_of_board(settings)}"


def is_ranked(game: Game) -> bool:
    """A win on a board not known beforehand, which took more than its first click."""
    move = game.last_move
    in_one_click = move is not None and move.opened == game.view.opened
    return game.board.outcome == "won" and not game.record.known and not in_one_click
