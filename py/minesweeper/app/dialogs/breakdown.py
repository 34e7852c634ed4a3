"""Where a finished game's time and clicks went."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ...basics.errors import InputError
from ...basics.stages import Stages
from ...coach.time_spent import Spent, time_spent
from ...coach.waits import waits_in_stages
from ...messages import Phrase, phrase
from ...records.codec import decode
from ...records.figures import Figures
from ...records.pace import pace_in_stages
from ...records.path import path_length
from ...rules.game import GameState
from ...rules.record import CELL_UNITS, Record, without_path
from ...solver.odds import Solver
from ...store import games
from .. import comparing
from ..fewest_clicks import fewest_clicks
from ..opener import Shows
from ..page import Page
from ..questions import give_up_if_quick
from ..screen import Handler
from ..thinking import excuse, think
from ..view import BreakdownView, Figure, PaceLine, TimeSpent
from ..words import NO_VALUE, clicks, game_figures, game_time, optional_time, percent


class BreakdownDialog:
    def __init__(
        self, page: Page, game: GameState, record: Record, show_on_board: Callable[[Shows], None]
    ) -> None:
        self._page, self._browser, self._game = page, page.browser, game
        self._record, self._figures = without_path(record), Figures.of(game)
        self._show_on_board = show_on_board
        self._buttons: dict[str, Handler] = {}
        self._view: BreakdownView = {
            "figures": _figures(self._figures, record),
            "rank": [],
            "steps": [],
            "aboutSteps": [phrase("thinking")],
            "clicks": [phrase("thinking")],
            "buttons": [],
        }

    def open(self) -> None:
        self._show()
        self._page.display.show(paces=[])
        self._page.open_dialog("breakdown", lambda: self._buttons)
        for work in (self._compare_clicks(), self._compare_with_history(), self._split_time()):
            self._page.dialog_tasks.start(work)

    def _show(self) -> None:
        self._page.display.show(breakdown={**self._view, "buttons": list(self._buttons)})

    async def _compare_with_history(self) -> None:
        await self._browser.after_paint()
        loaded, in_slices = await self._page.history(), self._browser.in_slices
        self._view["rank"] = comparing.rank(loaded.history, self._game) if loaded.is_whole else []
        self._show()
        paces = [
            PaceLine(label=phrase("thisGame"), points=await in_slices(pace_in_stages(self._record)))
        ]
        if rival := comparing.rival(loaded.history, self._game):
            with suppress(InputError):  # A stored game may be damaged.
                record = without_path(decode(await games.record_text(self._page.store, rival[0])))
                paces.append(
                    PaceLine(label=rival[1], points=await in_slices(pace_in_stages(record)))
                )
        self._page.display.show(paces=paces)

    async def _split_time(self) -> None:
        await self._browser.after_paint()
        try:
            parts = await think(
                self._browser, self._record.settings.size, _time_spent, self._record
            )
        except InputError as error:
            self._view["aboutSteps"] = [excuse(error)]
            return self._show()
        total = sum(part.time_ms for part in parts) or 1
        self._view["steps"] = [
            TimeSpent(
                step=self._step_name(kind),
                share=percent(time / total),
                moves=moves,
                inAll=game_time(time),
                perMove=game_time(round(time / moves)),
            )
            for kind, moves, time in parts
        ]
        self._view["aboutSteps"] = [] if parts else [phrase("tooFewMoves")]
        return self._show()

    def _step_name(self, kind: str) -> Phrase:
        """The patterns have names only on a standard board."""
        is_any_pair = kind == "corners" and not self._game.grid.is_standard
        return phrase("patterns" if is_any_pair else f"skill.{kind}")

    async def _compare_clicks(self) -> None:
        await self._browser.after_paint()
        try:
            found = await fewest_clicks(self._browser, self._record)
        except InputError as error:
            self._view["clicks"] = [excuse(error)]
            return self._show()
        key = "fewestBeside" if self._figures.won else "fewestAlone"
        fewest = phrase(key, fewest=found.clicks, clicks=self._figures.clicks)
        self._view["clicks"] = [fewest, *(loss.in_words() for loss in found.losses)]
        self._buttons["watch-way"] = partial(self._show_on_board, "way")
        if found.losses:
            self._buttons["mark-lost"] = partial(self._show_on_board, "lost")
        return self._show()


def _time_spent(solver: Solver, record: Record) -> Stages[list[Spent]]:
    spent = time_spent((yield from waits_in_stages(record, solver)))
    if any(part.kind == "undecided" for part in spent):
        give_up_if_quick(solver)
    return spent


def _figures(figures: Figures, record: Record) -> list[Figure]:
    path = path_length(record)
    shown = [
        *game_figures(figures),
        clicks(figures),
        ("wasted", str(figures.wasted)),
        ("throughput", percent(figures.throughput)),
        ("path", NO_VALUE if path is None else phrase("cellCount", count=round(path / CELL_UNITS))),
    ]
    if record.grade:
        shown.append(("grade", phrase(record.grade)))
    if not figures.won:
        shown.append(("estimate", optional_time(figures.estimated_ms)))
    return shown
