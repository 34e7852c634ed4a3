"""Plays a few boards unseen while the page waits for its first input.

Chromium keeps the interpreter's machine code for the next visit only once enough of it has been
busy, and starting up is not quite enough. docs/performance.md has what this gains.
"""

from ..basics.stages import Stages
from ..browser.browser import Browser
from ..generator.deal import deal_in_stages
from ..geometry.size import LEVELS
from ..rules.game import GameState
from ..rules.record import Record, Settings
from ..solver.odds import Solver

_IDLE_MS = 400
_BOARDS = 8


async def rehearse(browser: Browser) -> None:
    await browser.sleep(_IDLE_MS)
    await browser.in_slices(_play())


def _play() -> Stages[None]:
    settings = Settings(LEVELS["expert"], no_guess=True)
    for seed in range(_BOARDS):
        layout, _ = yield from deal_in_stages(settings, 0, seed)
        Solver().chances(GameState(Record(settings, layout, [(0, "reveal", 0, 0)])).position())
        yield None
