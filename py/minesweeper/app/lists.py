"""The dialogs that list games, and opening a game from one. Each is imported when it is wanted."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Literal

from ..basics.errors import InputError
from ..browser.files import Source
from ..messages import Text
from ..records.category import Category
from ..records.codec import decode
from ..rules.position import PlainPosition
from ..store import games
from .links import open_link
from .navigation import Navigation
from .page import MissingCodeError
from .screen import Handler

if TYPE_CHECKING:
    from .dialogs.files import FilesDialog, Openable
    from .dialogs.history import HistoryDialog
    from .dialogs.statistics import StatisticsDialog

ListName = Literal["history", "statistics", "files"]


class Lists:
    def __init__(self, navigation: Navigation) -> None:
        self._navigation, self._page, self._live = navigation, navigation.page, navigation.live
        self.withdraw_import_offer: Handler = lambda: None

    @cached_property
    def statistics(self) -> "StatisticsDialog":
        from .dialogs.statistics import StatisticsDialog

        return StatisticsDialog(self._live, self._navigation)

    @cached_property
    def history(self) -> "HistoryDialog":
        from .dialogs.history import HistoryDialog

        def compare_again() -> None:
            self._navigation.play.contest.forget_bests()
            if result := self._navigation.play.result:
                result.compare_again()
            # The player may have turned to the statistics while an import was running.
            if self._page.records_tab == "statistics":
                category = self.history.fresh_category or self.statistics.query["category"]
                self._page.browser.start(self.statistics.read(category))

        return HistoryDialog(self._live, compare_again)

    @cached_property
    def files(self) -> "FilesDialog":
        from .dialogs.files import FilesDialog

        return FilesDialog(self._page, self._show_file, self.import_all)

    async def import_all(self, sources: list[Source], opens_history: bool = True) -> Text:
        if opens_history:
            await self.open_history()
        return await self.history.import_all(sources)

    def buttons(self) -> dict[str, Handler]:
        """Those that come and go. A dialog that has never been opened has none."""
        history, statistics = map(vars(self).get, ("history", "statistics"))
        return (history.import_buttons() if history else {}) | (
            statistics.buttons if statistics else {}
        )

    def catch_up(self) -> None:
        """With the games that another tab has finished, imported or deleted."""
        if tab := self._page.records_tab:
            dialog = self.history if tab == "history" else self.statistics
            self._page.browser.start(dialog.catch_up())

    async def open_statistics(self) -> None:
        category = str(Category.of(self._live.game.record))
        if history := vars(self).get("history"):
            category, history.fresh_category = history.fresh_category or category, ""
        await self.statistics.open(category)

    async def open_history(self) -> None:
        self.withdraw_import_offer()
        await self.history.open()

    async def open_row(self, where: ListName, row: str) -> None:
        """The list closes, or else says why the game cannot be opened."""
        try:
            if where == "history" and (race := self.history.race_in(row)):
                from .race_links import open_race

                return await open_race(self._navigation, race)
            if where == "files":
                return await self.files.open_listed(row)
            if where == "history" and self.history.is_unfinished(row):
                await self.history.take_up(row)
            else:
                await self._watch_stored(where, row)
            self._page.browser.close_dialog()
        except MissingCodeError:
            raise
        except InputError as error:
            self._page.display.report(where, [error.as_phrase()])
            self._page.browser.scroll_to_report(where)
        return None

    async def _watch_stored(self, where: ListName, game_id: str) -> None:
        page, reopen = self._page, partial(self.history.open, game_id)
        if where == "statistics":
            reopen = partial(self.statistics.open, self.statistics.query["category"], game_id)
        record = decode(await games.record_text(page.store, game_id))
        await page.go_or_raise(
            self._navigation.open_record(
                record, "history", go_back=lambda: page.browser.start(reopen())
            )
        )

    async def _show_file(self, found: "Openable", go_back: Handler | None) -> None:
        from .screens.replay import Watched
        from .screens.sketchbook import Drawing

        navigation = self._navigation
        if isinstance(found, dict):
            await open_link(navigation, found)
        elif isinstance(found, PlainPosition):
            await self._page.go(navigation.open_analyser(Drawing.of(found), go_back, is_file=True))
        else:
            watched = Watched(found.replay, "elsewhere", file_mode=found.mode)
            await self._page.go(navigation.open_replay(watched, go_back))
