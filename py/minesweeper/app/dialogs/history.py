"""The history's dialog. It lists every game, and can import, export and delete them."""

from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any, Literal

from ...basics.errors import InputError, PageError
from ...browser.database import StoreError
from ...browser.files import Source
from ...browser.tasks import Task
from ...history.history import History
from ...history.listing import Query, select
from ...history.streak import earned_days, streak
from ...history.summary import Summary
from ...messages import Text, phrase
from ...play.daily import DAILY_SIZES
from ...race.race import Race
from ...records.category import Category
from ...store import games
from ...store.import_notes import forget_imports, interrupted_imports
from ...store.races import delete_races
from ..live import LiveGame
from ..screen import Handler
from ..view import HistoryQuery, Label, Row
from ..words import category_name, decimal, game_time, level_name, percent
from .race_rows import RaceRows
from .rows import categories, caveats, daily_date, period_start

if TYPE_CHECKING:
    from .importing import FileImport

_ROWS_AT_A_TIME = 40

_EVERY_GAME = HistoryQuery(category="", outcome="", order="", days=0, showsRestarts=True)


class HistoryDialog:
    def __init__(self, live: LiveGame, on_change: Callable[[], None]) -> None:
        """`on_change` hears that games have been imported or deleted."""
        self._live, self._page, self._browser = live, live.page, live.page.browser
        self._store, self._on_change = live.page.store, on_change
        self._history, self._count = History(), _ROWS_AT_A_TIME
        self._query: HistoryQuery = {**_EVERY_GAME, "showsRestarts": False}
        self._unfinished: dict[str, Row] = {}
        self._races = RaceRows([])
        # Imports, exports and deletions. Each waits for the one before.
        self._working = self._browser.task_group()
        self._import: FileImport | None = None
        # The statistics next open on this category, which an import has just filled.
        self.fresh_category = ""

    async def open(self, focus: str | None = None) -> None:
        """With a game to `focus` on, the list is as it was left."""
        self._page.open_records("history")
        self._count = self._count if focus else _ROWS_AT_A_TIME
        if interrupted := await interrupted_imports(self._store):
            await forget_imports(self._store, list(interrupted))
        await self._refresh(
            [phrase("importInterrupted", name=name) for name in interrupted.values()], focus
        )

    async def catch_up(self) -> None:
        if (
            not self._working.is_busy
            and (await self._page.history()).history.games != self._history.games
        ):
            await self._refresh([])

    def is_unfinished(self, game_id: str) -> bool:
        return game_id in self._unfinished

    def race_in(self, row: str) -> Race | None:
        return self._races.race_in(row)

    def filter(self, query: HistoryQuery) -> None:
        self._query, self._count = query, _ROWS_AT_A_TIME
        self._list()

    def show_more(self) -> None:
        self._count += _ROWS_AT_A_TIME
        self._list()

    async def take_up(self, game_id: str) -> None:
        try:
            await self._live.take_up(game_id)
        except InputError:
            await self._refresh([])
            raise

    def import_buttons(self) -> dict[str, Handler]:
        return self._import.buttons() if self._import else {}

    def import_all(self, sources: list[Source]) -> Task[Text]:
        async def run() -> Text:
            await self._page.load("advice")  # The import's own code comes with that.
            from .importing import FileImport

            job = self._import = FileImport(self._page, sources)
            try:
                outcome = await job.run()
            finally:
                self._import = None
            self.fresh_category = job.category
            self._page.note_knows_the_rules()
            self._page.loader.beyond_repair.clear()
            await self._after_change(outcome)
            if not (self._page.is_behind_dialog or job.was_declined):
                self._page.display.notify([phrase("importEnded"), *outcome], is_passing=False)
            return outcome

        return self._work(run())

    def export(self, extension: Literal["jsonl", "csv"]) -> None:
        async def run() -> None:
            from ...history.spreadsheet import spreadsheet  # The csv module is slow to import.
            from ...store.exporting import export

            def show_progress(count: int) -> None:
                self._report([phrase("exporting", count=count)])

            browser, loaded = self._browser, await self._page.history()
            name, report = f"minesweeper-{browser.today}.{extension}", loaded.trouble
            if extension == "csv":
                browser.append_to_file(
                    name, await browser.in_slices(spreadsheet(loaded.history.games))
                )
            else:
                choices = self._page.preferences.chosen
                report = await export(self._store, loaded.history, choices, name, show_progress)
            browser.save_file(name)
            self._report(report)

        self._work(run())

    async def delete(self, game_id: str | None) -> None:
        """One game or race, or with None every finished game and every race."""
        if await self._browser.confirm(self._warning(game_id)):
            self._work(self._delete(game_id, self.is_unfinished(game_id or "")))

    def _report(self, text: Text) -> None:
        self._page.display.report("history", text)

    def _work(self, job: Coroutine[Any, None, Any]) -> Task[Any]:
        """The dialog's buttons are off meanwhile, so that a double click does the job once."""

        async def run() -> object:
            self._page.display.show(isHistoryBusy=True)
            try:
                return await job
            finally:
                self._page.display.show(isHistoryBusy=False)

        return self._working.start_last(run())

    def _warning(self, game_id: str | None) -> Text:
        """The question to ask before deleting. It names what else goes."""
        if self.race_in(game_id or ""):
            return [phrase("confirmDeleteRace")]
        history = self._history
        kept = [game for game in history.games if game_id not in (None, game.id)]
        warning = [phrase("confirmDelete" if game_id else "confirmDeleteAll")]
        if game_id and any(best.id == game_id for best in history.bests().values()):
            warning.append(phrase("deletesBest"))
        days, left = (
            streak(earned_days(some), self._browser.clock) for some in (history.games, kept)
        )
        if left < days:
            warning.append(phrase("shortensStreak" if left else "endsStreak", days=days, left=left))
        return warning

    async def _delete(self, game_id: str | None, is_unfinished: bool) -> None:
        news = []
        try:
            if not game_id:
                await games.delete_all_finished(self._store)
                await delete_races(self._store, None)
            elif race := self.race_in(game_id):
                await delete_races(self._store, str(race.layout.fingerprint))
            elif is_unfinished:
                await games.delete_unfinished(self._store, game_id)
            for game in [] if is_unfinished else self._history.games:
                if game.id == game_id:
                    await games.delete_finished(self._store, game.id, game.size, game.time)
        except StoreError:
            news = [phrase("notDeleted")]
        except PageError as error:
            news = [error.as_phrase()]
        await self._after_change(news)

    async def _after_change(self, news: Text) -> None:
        self._live.check_for_further_copy()
        await self._refresh(news)
        self._on_change()

    async def _refresh(self, news: Text, focus: str | None = None) -> None:
        is_detailed, loaded = self._page.is_detailed, await self._page.history()
        dailies = await games.unfinished_heads(self._store, *DAILY_SIZES)
        self._unfinished = {
            game["id"]: _unfinished_row(
                game, dailies[game["id"]].daily if game["id"] in dailies else None
            )
            for game in await games.headings(self._store)
            if game["id"] != self._live.saver.id
        }
        self._races = await RaceRows.read(self._store)
        self._history, names = loaded.history, loaded.history.categories()
        if self._query["category"] not in names:
            self._query["category"] = ""
        is_empty = not (self._list(focus) or (is_detailed and names))
        untold = [one for one in loaded.trouble if one not in news]
        text = news + untold + (loaded.outdated if is_detailed else [])
        if not self._import:  # That has the line for its question and its progress.
            self._report(text or [phrase("noGames")] * is_empty)

    def _list(self, focus: str | None = None) -> list[Row]:
        """Unfinished games head the list and races are in it, unless it is filtered or sorted."""
        chosen = self._query if self._page.is_detailed else _EVERY_GAME
        since = period_start(chosen["days"], self._browser.clock)
        query = Query(chosen["category"], chosen["outcome"], since, chosen["order"])
        found, restarts = select(self._history.games, query, not chosen["showsRestarts"])
        rows = list(map(self._finished_row, found[: self._count]))
        has_more = len(found) > self._count
        if not any(query):
            rows = self._races.among(rows, self._history, self._count)
            has_more = len(found) + len(self._races) > self._count
            rows = [*self._unfinished.values(), *rows]
        self._page.display.show(
            history={
                "categories": [
                    {"value": "", "label": [phrase("allBoards")]},
                    *categories(self._history),
                ],
                "category": self._query["category"],
                "rows": rows,
                "hasMore": has_more,
                "total": len(found),
                "restarts": restarts,
                "focus": focus,
            }
        )
        return rows

    def _finished_row(self, game: Summary) -> Row:
        category, is_detailed = Category.parse(game.category), self._page.is_detailed
        name: Label = (
            [level_name(category.size)] if game.kind == "daily" else category_name(category)
        )
        details = name + daily_date(game.daily) + caveats(game.paused, game.assisted)
        figures = [
            ("bbbv", str(game.bbbv)),
            ("cleared", percent(1 if game.won else min(0.99, game.cleared))),
            ("speed", decimal(game.speed or None)),
            ("efficiency", percent(game.efficiency or None)),
        ]
        return {
            "id": game.id,
            "title": [phrase("outcomeWon" if game.won else "outcomeLost"), game_time(game.time)],
            "details": details
            + [phrase("markNoFlag")] * (is_detailed and game.won and game.no_flag),
            "date": game.date,
            "figures": figures if is_detailed else [],
            "isWon": game.won,
            "canOpen": True,
        }


def _unfinished_row(heading: dict[str, Any], daily: str | None) -> Row:
    return {
        "id": heading["id"],
        "title": [phrase("unfinished")],
        "details": [level_name(str(heading.get("size"))), *daily_date(daily)],
        "date": games.date_of(heading),
        "figures": [],
        "isWon": False,
        "canOpen": True,
    }
