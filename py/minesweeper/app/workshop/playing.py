"""Has the sandbox play: one game to watch, or many to measure."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from ...bot.guess import first_click
from ...geometry.layout import Layout
from ...geometry.size import Size
from ...records.codec import DAMAGE
from ...rules.game import GameState
from ...rules.record import Record, Settings
from .sandbox import BotFault, Sandbox

_KEPT_LOSSES = 6
# On the clock of a bot's replay.
_MOVE_MS = 300


class Entrant(NamedTuple):
    code: str
    has_solver: bool
    size: Size


class BotGame(NamedTuple):
    layout: Layout
    # The cells that have been opened, the first click among them.
    cells: list[int]

    def after(self, moves: int) -> GameState:
        """Its origin says that it is not the player's, so it can never set a record."""
        record = Record(Settings(self.layout.size, opening=False), self.layout, origin="imported")
        record.events = [
            (_MOVE_MS * at, "reveal", *record.centre_of(cell))
            for at, cell in enumerate(self.cells[:moves])
        ]
        return GameState(record)


class Score(NamedTuple):
    wins: int
    # The first few, by seed.
    losses: dict[int, BotGame]


async def first_turn(sandbox: Sandbox, entrant: Entrant, seed: int) -> BotGame:
    return _game(entrant.size, await _begin(sandbox, "watch", entrant, range(seed, seed + 1)))


async def next_turn(sandbox: Sandbox, size: Size) -> BotGame:
    return _game(size, await sandbox.ask("go-on"))


async def measure(
    sandbox: Sandbox, entrant: Entrant, seeds: range, on_progress: Callable[[float], None]
) -> Score:
    losses: dict[int, BotGame] = {}
    report = await _begin(sandbox, "measure", entrant, seeds)
    while True:
        match report:
            case [int(done), int(wins), list(lost)] if 0 <= wins <= done <= len(seeds):
                for one in lost[: _KEPT_LOSSES - len(losses)]:
                    match one:
                        case [int(seed), *values]:
                            losses[seed] = _game(entrant.size, values)
            case _:
                raise BotFault("crashed")
        if done == len(seeds):
            return Score(wins, losses)
        on_progress(done / len(seeds))
        report = await sandbox.ask("go-on")


async def _begin(sandbox: Sandbox, verb: str, entrant: Entrant, seeds: range) -> list[Any]:
    code, has_solver, size = entrant
    start = divmod(first_click(size, opening=False), size.grid.stride)
    return await sandbox.ask(verb, code, has_solver, str(size), start, [seeds.start, seeds.stop])


def _game(size: Size, values: list[Any]) -> BotGame:
    with suppress(*DAMAGE):
        code, moves = values
        layout, cells = Layout.from_code(code), [first_click(size, opening=False), *moves]
        on_board = all(type(cell) is int and size.grid.all >> cell & 1 for cell in cells)
        if layout.size == size and on_board and len(cells) <= size.grid.span:
            return BotGame(layout, cells)
    raise BotFault("crashed")
