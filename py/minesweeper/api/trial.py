"""Has a bot play seeded games. It is given the player's view and nothing else."""

import random
import traceback
from array import array
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from ..rules.record import Settings
from .advice import Guess, Hint
from .arguments import Cell, cell_from, shown
from .game import Game
from .position import Position

Bot = Callable[[Position], Cell | Hint | Guess | Iterable[Cell]]


class BotError(RuntimeError):
    """A bot raised an error or made no move. `seed` and `position` say where, if that is known."""

    def __init__(
        self, message: str, seed: int | None = None, position: Position | None = None
    ) -> None:
        super().__init__(message)
        self.seed = seed
        self.position = position


class Trial(NamedTuple):
    """What every game of a run has in common."""

    settings: Settings
    # The first click. It is the same for every bot, so that a seed gives them all one board.
    start: Cell

    def new_game(self, seed: int) -> Game:
        size, opening = self.settings[:2]
        kind = self.settings.kind
        game = Game(size, kind=kind, seed=seed, opening=opening, grade=self.settings.asked_grade)
        game.open(*self.start)
        return game


@dataclass(frozen=True, slots=True)
class Loss:
    """A game that the bot lost. Only its moves are kept, and it is played again when asked for."""

    seed: int
    _trial: Trial = field(repr=False)
    _moves: "array[int]" = field(repr=False)

    @property
    def game(self) -> Game:
        game = self._trial.new_game(self.seed)
        for cell in self._moves:
            game.open(*divmod(cell, game.size.grid.stride))
        return game

    @property
    def link(self) -> str:
        """Opens the replay in the page. For another address than the local one, use `game.link`."""
        return self.game.link()


def play(bot: Bot, trial: Trial, seeds: range) -> list[tuple[int, "array[int]"]]:
    """The seed and the moves of each game that is lost."""
    callers_state = random.getstate()
    try:
        played = ((seed, _moves_if_lost(bot, trial, seed)) for seed in seeds)
        return [(seed, moves) for seed, moves in played if moves]
    finally:
        random.setstate(callers_state)


def _moves_if_lost(bot: Bot, trial: Trial, seed: int) -> "array[int] | None":
    # A bot that uses `random` then plays a seed the same way every time. The text keeps its numbers
    # apart from those that placed the mines.
    random.seed(f"bot {seed}")
    game, moves = trial.new_game(seed), array("H")
    stride = game.size.grid.stride
    while not game.layout:  # It is there once the game is over.
        position, made = game.position, len(moves)
        cells = _ask(bot, game, position)
        for cell in cells:
            # An earlier cell of the same answer may have opened this one, or ended the game.
            if game.open(*divmod(cell, stride)):
                moves.append(cell)
            elif game.status == "lost":
                moves.append(cell)
                return moves
        if len(moves) == made:
            named = shown([divmod(cell, stride) for cell in cells])
            fault = f"chose only cells that are already open: {named}" if cells else "chose no cell"
            reminder = "A cell is (row, column), and both count from 0." if cells else ""
            raise _error(fault, game, reminder)
    return None


def _ask(bot: Bot, game: Game, position: Position) -> list[int]:
    grid = position.size.grid
    try:
        answer: Any = bot(position)
        if isinstance(answer, Hint | Guess):
            answer = answer.cell
        # An endless answer is cut off. Naming each neighbour of each cell would still fit.
        items = list(islice(answer, 9 * grid.span)) if isinstance(answer, Iterable) else None
    except (Exception, SystemExit) as error:
        # The frames are put into words here, since they cannot leave a worker's process.
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        trace = "".join(traceback.format_exception(type(error), error, own_frames))
        raise _error(f"raised {error!r}", game, trace) from None
    if items is None or isinstance(answer, str | bytes):
        raise _error(
            f"answered {shown(answer)}, where (row, column) or a list of those is wanted", game
        )
    is_one_cell = bool(items) and not isinstance(items[0], Iterable)
    try:
        return [cell_from(grid, cell) for cell in ([items] if is_one_cell else items)]
    except (TypeError, ValueError) as error:
        raise _error(f"made a bad move: {error}", game) from None


def _error(fault: str, game: Game, detail: str = "") -> BotError:
    lines = [f"With seed {game.seed}, the bot {fault}", detail.rstrip()]
    try:
        lines.append(f"The game so far: {game.link()}")
    except ValueError:
        lines.append("The game so far is too long for a link.")
    return BotError("\n".join(filter(None, lines)), game.seed, game.position)
