"""The figures by which players compare games."""

from typing import NamedTuple

from ..rules.game import GameState


class Figures(NamedTuple):
    won: bool
    time_ms: int
    bbbv: int
    bbbv_solved: int
    left: int
    right: int
    double: int
    # The clicks that opened something, or put the first flag on a mine.
    effective: int

    @staticmethod
    def of(game: GameState) -> "Figures":
        """A game's figures so far. Its mines must have been placed."""
        layout, buttons = game.record.layout, game.buttons
        assert layout
        won = game.board.outcome == "won"
        solved = layout.bbbv if won else layout.solved_bbbv(game.view.opened)
        flags = game.flagging_clicks + (game.flagged_by_hand & layout.mines).bit_count()
        effective = game.opening_clicks + flags
        clicks = buttons.left, buttons.right, buttons.double
        return Figures(won, game.time, layout.bbbv, solved, *clicks, effective)

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.double

    @property
    def wasted(self) -> int:
        return self.clicks - self.effective

    @property
    def speed(self) -> float | None:
        """Solved 3BV per second."""
        return 1000 * self.bbbv_solved / self.time_ms if self.time_ms else None

    @property
    def efficiency(self) -> float | None:
        """Solved 3BV per click."""
        return self.bbbv_solved / self.clicks if self.clicks else None

    @property
    def throughput(self) -> float | None:
        """Solved 3BV per effective click."""
        return self.bbbv_solved / self.effective if self.effective else None

    @property
    def estimated_ms(self) -> int | None:
        """How long the whole board would have taken at this pace."""
        return round(self.time_ms * self.bbbv / self.bbbv_solved) if self.bbbv_solved else None


def is_no_flag(game: GameState) -> bool:
    """As ranking sites have it, the right button was never used by itself. Nor did a flag come
    from a click on a number."""
    return not (game.buttons.right or game.record.has_auto_flags)
