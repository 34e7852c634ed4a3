"""Has a bot play seeded games in this process. It is given the player's view and nothing else."""

import random
import traceback
from array import array
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NoReturn

from .advice import Guess, Hint
from .arguments import cell_from, shown
from .game import Game
from .position import Position
from .trial import Bot, BotError, NoAnswerError, Run
from .watch import GameSoFar, TimeIsUp

# The seed and the moves of a game that was lost.
LostGame = tuple[int, "array[int]"]

RESERVE_BYTES = 16 << 20


class Player:
    def __init__(self, bot: Bot, run: Run, so_far: GameSoFar) -> None:
        self._bot, self._run, self._so_far = bot, run, so_far
        # If the bot uses up the memory, giving this back leaves enough to say so.
        self._reserve = bytes(RESERVE_BYTES)

    def play(self, seeds: range) -> list[LostGame]:
        callers_state = random.getstate()
        try:
            return [(seed, moves) for seed in seeds if (moves := self._moves_if_lost(seed))]
        except MemoryError:  # The bot has kept so much that the engine found none.
            self._reserve = b""
            game = self._run.trial.game_after(*self._so_far.seed_and_moves())
            raise BotError.at(game, "ran out of memory") from None
        finally:
            random.setstate(callers_state)

    def _moves_if_lost(self, seed: int) -> "array[int] | None":
        *_, (game, moves) = self.turns(seed)
        return moves if game.status == "lost" else None

    def turns(self, seed: int) -> Iterator[tuple[Game, "array[int]"]]:
        """One game and its moves: after the first click, and after each of the bot's answers."""
        # A bot that uses `random` then plays a seed the same way every time. With the bare seed,
        # it would draw the very numbers that placed the mines.
        random.seed(f"bot {seed}")
        game, moves = self._run.trial.game_after(seed, ()), array("H")
        stride = game.size.grid.stride
        yield game, moves
        while not game.layout:  # It is there once the game is over.
            made, cells = len(moves), self._ask(game, seed, moves)
            for cell in cells:
                # An earlier cell of the same answer may have opened this one, or ended the game.
                if game.open(*divmod(cell, stride)):
                    moves.append(cell)
                elif game.status == "lost":
                    moves.append(cell)
                    break
            if not cells:
                raise BotError.at(game, "chose no cell")
            if len(moves) == made:
                named = shown([divmod(cell, stride) for cell in cells])
                reminder = "A cell is (row, column), and both count from 0."
                raise BotError.at(
                    game, f"chose only cells that are already open: {named}", reminder
                )
            yield game, moves

    def _ask(self, game: Game, seed: int, moves: "array[int]") -> list[int]:
        try:
            answer = self._answer(game.position, seed, moves)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            failure = BotError.at(game, self._fault(error), _trace(error))
            failure.raised = error
            raise failure from None
        if not isinstance(answer, list):
            wanted = "where (row, column) or a list of those is wanted"
            kind = NoAnswerError if answer is None else BotError
            raise kind.at(game, f"answered {shown(answer)}, {wanted}")
        is_one_cell = bool(answer) and not isinstance(answer[0], Iterable)
        grid = game.size.grid
        try:
            return [cell_from(grid, cell) for cell in ([answer] if is_one_cell else answer)]
        except (TypeError, ValueError) as error:
            raise BotError.at(game, f"made a bad move: {error}") from None

    def _answer(self, position: Position, seed: int, moves: "array[int]") -> Any:
        try:
            self._so_far.begin_turn(seed, moves)
            return _as_list(self._bot(position), position)
        except MemoryError:
            self._reserve = b""
            raise
        finally:
            self._so_far.end_turn()

    def _fault(self, error: BaseException) -> str:
        if isinstance(error, TimeIsUp):
            return self._run.lateness
        return "ran out of memory" if isinstance(error, MemoryError) else f"raised {error!r}"


def refuse_input(prompt: object = "") -> NoReturn:
    """Takes the place of `input` for a bot that has no keyboard."""
    raise EOFError("nobody is there to answer input()")


def _as_list(answer: Any, position: Position) -> Any:
    """Anything that is not a cell or several cells is returned as it is, for `_ask` to refuse."""
    if isinstance(answer, Hint | Guess):
        answer = answer.cell
    if isinstance(answer, str | bytes) or not isinstance(answer, Iterable):
        return answer
    # An endless iterator is cut off, at a length that allows each cell to be named nine times.
    return list(islice(answer, 9 * position.size.grid.span))


def _trace(error: BaseException) -> str:
    """The bot's own part of the traceback, as text, since frames cannot leave a worker."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.clear_frames(frames)  # Their variables may hold all the memory that there is.
    if isinstance(error, TimeIsUp):  # The last frame is the one that interrupted the bot.
        return "It was here:\n" + "".join(traceback.format_tb(frames)[:-1])
    return "".join(traceback.format_exception(type(error), error, frames))
