"""The sandbox's end of the conversation with `app/workshop/sandbox.py`.

Each message is JSON: a verb and its values. The bot plays through the library's own `Player`, so a
file does here what it does under `minesweeper bot`.
"""

import json
import linecache
import sys
from array import array
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from math import inf
from time import monotonic
from types import ModuleType
from typing import Any

from ..api.game import Game, settings_from, state_of
from ..api.player import RESERVE_BYTES, Player, refuse_input
from ..api.trial import BotError, NoAnswerError, Run, Trial
from ..api.watch import GameSoFar
from .faults import FILE, Fault, own_fault
from .printing import Printer
from .taking_away import take_solver_away

# A measurement reports after so many seconds, which shows that the bot has not hung.
_REPORT_SECONDS = 0.1


class Runner:
    def __init__(self, send: Callable[[str], object]) -> None:
        self._send = send
        self._printer = Printer(lambda text: send(json.dumps(["printed", text])))
        self._seed: int | None = None
        self._reports: Iterator[list[object]] = iter(())

    def answer(self, message: str) -> None:
        """Whatever the bot prints is sent first."""
        verb, *values = json.loads(message)
        if verb != "go-on":
            self._reports = self._work(verb, *values)
        with redirect_stdout(self._printer), redirect_stderr(self._printer):
            try:
                report = next(self._reports)
            except BaseException as error:
                report = ["fault", *_fault(error), self._seed]
        self._printer.end_report()
        self._send(json.dumps(report))

    def _work(
        self, verb: str, code: str, has_solver: bool, size: str, start: Any, seeds: Any
    ) -> Iterator[list[object]]:
        self._seed, self._printer.is_muted = None, False
        if not has_solver:
            take_solver_away()
        if not callable(bot := _loaded(code).get("bot")):
            yield ["fault", *Fault("noFunction", "", None), None]
            return
        run = Run(
            Trial(settings_from(size, "classic", False, None), tuple(start)), range(*seeds), inf
        )
        so_far = GameSoFar(bytearray(GameSoFar.bytes_for(run.size)), run.seeds.start)
        player = Player(bot, run, so_far)
        yield from self._watch(player, run) if verb == "watch" else self._measure(player, run)

    def _watch(self, player: Player, run: Run) -> Iterator[list[object]]:
        """The game after the first click, and then after each of the bot's answers."""
        self._seed = run.seeds.start
        for game, moves in player.turns(self._seed):
            self._printer.begin_turn()
            yield ["game", *_so_far(game, moves)]

    def _measure(self, player: Player, run: Run) -> Iterator[list[object]]:
        """How many games are done and won so far, and the losses since the last report."""
        wins, losses, due = 0, list[object](), monotonic() + _REPORT_SECONDS
        for done, self._seed in enumerate(run.seeds):
            self._printer.is_muted = done > 0  # A thousand games of printing would help nobody.
            for game, moves in player.turns(self._seed):  # noqa: B007
                self._printer.begin_turn()
                if monotonic() > due:
                    yield ["score", done, wins, losses]
                    losses, due = [], monotonic() + _REPORT_SECONDS
            if game.status == "won":
                wins += 1
            else:
                losses.append([self._seed, *_so_far(game, moves)])
        yield ["score", len(run.seeds), wins, losses]


def _fault(error: BaseException) -> Fault:
    if not isinstance(error, BotError):  # It came while the file itself was being run.
        return own_fault(error)
    if error.raised:
        return own_fault(error.raised)
    if isinstance(error, NoAnswerError):
        return Fault("noReturn", "", None)
    return Fault("badMove", f"The bot {error.fault}", None)


def _loaded(code: str) -> dict[str, Any]:
    """As a module, so that dataclasses work and a part under `__main__` is not run."""
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
    module = sys.modules["bot"] = ModuleType("bot")
    vars(module)["input"] = refuse_input
    # If the file uses up the memory, giving this back leaves enough to say so.
    _reserve = bytes(RESERVE_BYTES)
    exec(compile(code, FILE, "exec"), vars(module))
    return vars(module)


def _so_far(game: Game, moves: "array[int]") -> tuple[str, list[int]]:
    layout = state_of(game).record.layout
    assert layout
    return layout.code(), list(moves)
