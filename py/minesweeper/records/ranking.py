"""Which games compete with each other for a best time."""

from ..rules.game import GameState
from ..rules.record import Record


def kind_of_board(record: Record) -> str:
    """For a dealt board, its kind or the grade asked for. For others, the origin.

    A range of 3BV is added to it, as in `classic+3bv100-130`.
    """
    settings = record.settings
    if record.origin != "dealt":
        return record.origin
    kind = (settings.no_guess and settings.asked_grade) or settings.kind
    return "{}+3bv{}-{}".format(kind, *settings.bbbv_range) if settings.bbbv_range else kind


def category(record: Record) -> str:
    """Size, first-click rule and kind of board. Best times are kept for each category.

    A game in which a tap on a number has placed flags gets `+auto` after its first-click rule.
    """
    size, opening = record.settings[:2]
    rules = ("opening" if opening else "safe") + "+auto" * record.has_auto_flags
    return f"{size}/{rules}/{kind_of_board(record)}"


def why_unranked(game: GameState) -> str | None:
    """The reason that a win of this game would set no best time, or None if there is none."""
    if game.record.origin in ("given", "imported"):
        return game.record.origin
    if game.was_assisted:
        return "assisted"
    move = game.last_move
    return "one-click" if move and move.opened == game.view.opened else None


def is_ranked(game: GameState) -> bool:
    return game.board.outcome == "won" and not why_unranked(game)
