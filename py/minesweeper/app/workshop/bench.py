"""What the bot is doing just now: playing a game to be watched, or being measured."""

from collections.abc import Callable, Coroutine
from typing import Any

from ...browser.tasks import Future
from ...geometry.size import Size
from ...messages import Text, phrase
from ..page import Page
from ..screen import board_of, still_board
from ..view import BotStatus
from ..words import percent
from .playing import BotGame, Entrant, Score, first_turn, measure, next_turn
from .sandbox import BotFault, Sandbox

# The end of the output is kept, up to so many characters.
_OUTPUT = 20_000
# The wait after each move at each speed, in milliseconds.
PAUSES = (2000, 1000, 400, 150, 50, 0)
# A bot that takes longer than this over a move is said to be thinking.
_PATIENCE_MS = 1000


class Bench:
    def __init__(self, page: Page) -> None:
        self._page, self._browser, self._display = page, page.browser, page.display
        self.sandbox = Sandbox(page.browser, self._print)
        self._working = page.browser.task_group()
        self.speed, self._output = 2, ""
        # What is being watched. While it goes a step at a time, it waits for `_go_on`.
        self._watched: Entrant | None = None
        self._is_stepping, self._go_on = False, Future[None]()
        # After a fault, the next game is on the same board, so that the cure can be seen to work.
        self._seed_of_fault: int | None = None

    @property
    def is_busy(self) -> bool:
        return self._working.is_busy

    def clear(self, size: Size, text: Text) -> None:
        self.stop()
        self._seed_of_fault = None
        self._cover(size)
        self.say(text)

    def _cover(self, size: Size) -> None:
        self._output = ""
        cells = ("H" * size.width + "\n") * size.height
        self._display.show(botBoard=still_board(size, cells, size.mines), botOutput="")

    def say(self, text: Text, progress: float | None = None, fault: BotFault | None = None) -> None:
        status = BotStatus(
            text=text,
            progress=progress,
            isFault=bool(fault),
            detail=fault.detail if fault else "",
            line=fault.line if fault else None,
        )
        self._display.show_changed(botStatus=status)

    def stop(self) -> None:
        if self.is_busy:
            self._working.cancel()
            self.say([phrase("botStopped")])
        self._watched = None
        self.sandbox.interrupt()

    def watch(self, entrant: Entrant, is_stepping: bool) -> None:
        """It goes on with the game that is under way, unless the bot has changed since."""
        was_stepping, self._is_stepping = self._is_stepping, is_stepping
        if not (self.is_busy and entrant == self._watched):
            self._start(entrant, self._play(entrant))
            self._watched = entrant
        elif was_stepping:
            self._go_on.finish()

    def measure(self, entrant: Entrant, seeds: range, on_score: Callable[[Score], Text]) -> None:
        def show(share: float) -> None:
            self.say([phrase("botMeasuring", share=percent(share), games=len(seeds))], share)

        async def run() -> None:
            show(0)
            self.say(on_score(await measure(self.sandbox, entrant, seeds, show)))

        self._start(entrant, run())

    def _start(self, entrant: Entrant, work: Coroutine[Any, None, None]) -> None:
        async def run() -> None:
            try:
                self.say([phrase("botStarting")])
                await self.sandbox.get_ready(entrant.has_solver)
                await work
            except BotFault as fault:
                self._seed_of_fault = fault.seed
                self.sandbox.interrupt()
                where = [phrase("botFaultLine", line=fault.line)] if fault.line else []
                again = [phrase("botFaultAgain")] * (fault.seed is not None and not self._watched)
                self.say([fault.as_phrase(), *where, *again], fault=fault)
            finally:
                work.close()  # Its turn may never have come.

        self.stop()
        self._cover(entrant.size)
        self._display.hide_passing_notice()
        self._working.start(run())

    async def _play(self, entrant: Entrant) -> None:
        seed, self._seed_of_fault = self._seed_of_fault, None
        seed = self._browser.random.getrandbits(32) if seed is None else seed
        self.say([phrase("botThinking")])
        game, shown = await first_turn(self.sandbox, entrant, seed), 1
        while not self._draw(game, shown):
            self._go_on = Future[None]()
            if not self._is_stepping:
                await self._browser.sleep(PAUSES[self.speed])
            if self._is_stepping:
                await self._go_on
            if shown == len(game.cells):
                game = await self._next_turn(entrant.size)
            shown += 1
            if shown > len(game.cells):
                raise BotFault("crashed")

    async def _next_turn(self, size: Size) -> BotGame:
        async def say_so() -> None:
            await self._browser.sleep(_PATIENCE_MS)
            self.say([phrase("botThinking")])

        patience = self._browser.start(say_so())
        try:
            return await next_turn(self.sandbox, size)
        finally:
            patience.cancel()

    def _draw(self, game: BotGame, moves: int) -> bool:
        """Answers whether the game is over."""
        state, cell = game.after(moves), game.cells[moves - 1]
        board, (row, column) = board_of(state, 0), divmod(cell, state.grid.stride)
        board["marks"] = {"coming": [state.grid.place(cell)]}
        self._display.show(botBoard=board)
        outcome = state.board.outcome or ("first" if moves == 1 else "move")
        self.say([phrase(f"botGame.{outcome}", row=row, column=column, count=moves - 1)])
        return bool(state.board.outcome)

    def _print(self, text: str) -> None:
        self._output = (self._output + text)[-_OUTPUT:]
        self._display.show(botOutput=self._output)
