"""Which wins can set a best time."""

from ..rules.game import GameState


def why_unranked(game: GameState) -> str | None:
    """The reason that a win of this game would set no best time, or None if there is none."""
    if game.record.origin in ("given", "imported"):
        return game.record.origin
    if game.was_assisted:
        return "assisted"
    if game.board.lives_lost:
        return "lives"
    move = game.last_move
    return "one-click" if move and move.opened == game.view.opened else None


def is_own_play(origin: str, had_help: bool) -> bool:
    """Whether a game shows how its player plays. An imported one may be anybody's."""
    return origin != "imported" and not had_help


def is_ranked(game: GameState) -> bool:
    return game.board.outcome == "won" and not why_unranked(game)
