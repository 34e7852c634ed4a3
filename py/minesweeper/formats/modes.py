"""How a game's board was made and played, by EVF's numbers. RMV uses the same."""

from ..basics.errors import InputError
from ..rules.game import GameState

STANDARD, KNOWN_BOARD, ASSISTED, DENSITY, OPENING, NO_GUESS = range(6)
# In both of these a forced guess never loses.
FAIR, LUCKY = 7, 8
# The modes after this one change what a click does.
_LAST_PLAIN = 10


def check_mode(mode: int) -> None:
    if mode > _LAST_PLAIN:
        raise InputError("file-mode", mode=mode)


def mode_of(game: GameState) -> int:
    """The mode that a game's record implies.

    An imported record does not keep its file's mode. It counts as played on a known board, so that
    it cannot pass for a standard game.
    """
    record = game.record
    if game.was_assisted or record.has_auto_flags:
        return ASSISTED
    if record.origin in ("given", "imported", "archive"):
        return KNOWN_BOARD
    if record.settings.fair:
        return FAIR
    if record.settings.no_guess:
        return NO_GUESS
    if record.settings.bbbv_range:  # EVF has no mode for a chosen board, and it is not standard.
        return KNOWN_BOARD
    return OPENING if record.settings.opening else STANDARD
