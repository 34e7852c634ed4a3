"""What a bot is asked to play, and what can come of it."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from ..bot.guess import first_click
from ..geometry.size import Size
from ..rules.record import Settings
from .advice import Guess, Hint
from .arguments import Cell, cell_from
from .game import Game
from .position import Position

Bot = Callable[[Position], Cell | Hint | Guess | Iterable[Cell]]

_MOST_GAMES_A_BATCH = 25
# Of a longer text, an error's message keeps this many characters at each end.
_KEPT = 1500


class BotError(RuntimeError):
    """A bot failed to make a move. `seed` and `position` say where, if that is known."""

    def __init__(
        self, message: str, seed: int | None = None, position: Position | None = None
    ) -> None:
        super().__init__(message)
        self.seed = seed
        self.position = position
        # What the bot did, without the seed and the link, and the error that it raised, if any.
        self.fault = message
        self.raised: BaseException | None = None

    @classmethod
    def at(cls, game: Game, fault: str, detail: str = "") -> Self:
        lines = [_shortened(f"With seed {game.seed}, the bot {fault}"), _shortened(detail.rstrip())]
        try:
            lines.append(f"The game so far: {game.link()}")
        except ValueError:
            lines.append("The game so far is too long for a link.")
        error = cls("\n".join(filter(None, lines)), game.seed, game.position)
        error.fault = _shortened(f"{fault}\n{detail}".rstrip())
        return error

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        """What the bot raised stays behind, since not every error can be copied."""
        return type(self), (str(self), self.seed, self.position)


class NoAnswerError(BotError):
    """A bot answered None, as one does that has no `return`."""


class UnsendableError(Exception):
    """A bot cannot be copied to another process."""


class Trial(NamedTuple):
    """What every game of a run has in common."""

    settings: Settings
    # The first click. It is the same for every bot, so that a seed gives them all one board.
    start: Cell

    @classmethod
    def of(cls, settings: Settings, start: Cell | None) -> Self:
        """By default, the first click is the built-in bot's."""
        size = settings.size
        first = (
            first_click(size, settings.opening) if start is None else cell_from(size.grid, start)
        )
        return cls(settings, divmod(first, size.grid.stride))

    def game_after(self, seed: int, moves: Iterable[int]) -> Game:
        size, opening = self.settings[:2]
        kind = self.settings.kind
        game = Game(size, kind=kind, seed=seed, opening=opening, grade=self.settings.asked_grade)
        game.open(*self.start)
        for cell in moves:
            game.open(*divmod(cell, size.grid.stride))
        return game


class Run(NamedTuple):
    """All the games of one call to `evaluate`."""

    trial: Trial
    seeds: range
    # Seconds for each move.
    time_limit: float

    @property
    def size(self) -> Size:
        return self.trial.settings.size

    @property
    def lateness(self) -> str:
        return f"took longer over a move than the time limit of {self.time_limit:g} s"

    def batches(self, jobs: int) -> Iterator[range]:
        """They are small enough that the jobs finish at nearly the same time."""
        games = max(1, min(_MOST_GAMES_A_BATCH, len(self.seeds) // (8 * jobs)))
        return (self.seeds[first : first + games] for first in range(0, len(self.seeds), games))


@dataclass(frozen=True, slots=True)
class Loss:
    """A game that the bot lost. Only its moves are kept, and it is played again when asked for."""

    seed: int
    _trial: Trial = field(repr=False)
    _moves: "array[int]" = field(repr=False)

    @property
    def game(self) -> Game:
        return self._trial.game_after(self.seed, self._moves)

    @property
    def link(self) -> str:
        """Opens the replay in the page. For another address than the local one, use `game.link`."""
        return self.game.link()


def _shortened(text: str) -> str:
    cut = len(text) - 2 * _KEPT
    return f"{text[:_KEPT]} [{cut} more characters] {text[-_KEPT:]}" if cut > _KEPT else text
