"""Opens screens, dialogs and links. The code of each is imported only when it is first wanted."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Literal

from ..basics.errors import InputError
from ..browser.files import File
from ..geometry.grid import Place
from ..messages import Text, phrase
from ..records.category import Category
from ..records.codec import decode
from ..records.link import Link, find_links, read_replay_link
from ..records.replay import Replay
from ..rules.game import GameState
from ..rules.position import PlainPosition
from ..rules.record import Record
from ..store import games
from ..store.progress import read_progress
from .autoplay import Autoplay
from .daily import linked_day, open_daily
from .dealing import Dealer
from .live import LiveGame
from .opener import Shows
from .page import MissingCodeError, Page
from .screen import Handler
from .screens.play import PlayScreen

if TYPE_CHECKING:
    from ..learn.cards import Activity
    from .dialogs.files import FilesDialog, Openable
    from .dialogs.history import HistoryDialog
    from .dialogs.statistics import StatisticsDialog
    from .screens.replay import ReplayScreen, Watched
    from .screens.sketchbook import Drawing

RowList = Literal["history", "statistics", "files"]


class Navigation:
    """It is the screens' `Opener`."""

    def __init__(self, page: Page) -> None:
        self._page, self._browser = page, page.browser
        live = self.live = LiveGame(page)
        dealer = Dealer(live)
        self._bot = Autoplay(live, dealer)
        page.home = page.screen = self._play = PlayScreen(live, dealer, self._bot, self)
        self._learn_caller: Handler | None = None
        self._is_from_course = False
        self.withdraw_import_offer: Handler = lambda: None

    # Links

    async def open_address(self, address: str) -> None:
        """If it holds several links, the last is the one that was just added."""
        for link in find_links(address)[-1:]:
            # A link is used once, or it would replace the game again at each reload.
            if "replay" not in link:
                self._browser.forget_link()
            try:
                await self._open_link(link, address)
            except InputError as error:
                self._browser.forget_link()
                self._page.refuse(error)

    async def _open_link(self, link: Link, address: str | None) -> None:
        if "puzzle" in link:
            self._learn_caller = None
            await self._page.go(self._learn({"name": "link", "about": link["puzzle"]}))
        elif "replay" in link:
            record = read_replay_link(link["replay"])
            await self._page.go_or_raise(self._watch(record, "elsewhere", link=address))
        elif day := linked_day(self.live, link):
            await open_daily(self.live, day)
        else:
            self.live.start_link(link)

    async def open_bookmark(self, stored: Any) -> None:
        """It comes from the browser's storage, so it may be anything."""
        match stored:
            case ["analyser", {"source": source}]:
                from .screens.sketchbook import Drawing

                if drawing := Drawing.recall(source):
                    await self._page.go(self._analyse(drawing, False, None))
            case ["learn", dict(given)]:
                from ..learn.cards import read_activity

                self._is_from_course = given.get("isFromList") is True
                await self._page.go(self._learn(read_activity(given), keeps_way_back=True))

    # Screens

    def watch_live(self, shows: Shows = "game", explains: Place | None = None) -> None:
        async def watch() -> None:
            screen = await self._watch(self.live.game.record, "live")
            if explains and (subject := screen.allow_coach("hint")):
                self._page.coach.open_hint(subject, explains, from_proof=True)
            if shows != "game":
                screen.turn_to(shows)

        self._page.go(watch())

    async def _watch(
        self,
        record: Record,
        source: Literal["live", "history", "elsewhere"],
        link: str | None = None,
        go_back: Handler | None = None,
    ) -> "ReplayScreen":
        from .screens.replay import Watched

        replay = await self._browser.in_slices(Replay.in_stages(record))
        return await self._show_replay(Watched(replay, source, link), go_back)

    async def _show_replay(self, watched: "Watched", go_back: Handler | None) -> "ReplayScreen":
        from .screens.replay import ReplayScreen

        await self._page.load("replay")
        screen = ReplayScreen(self.live, self._bot, self, watched, go_back)
        self._page.switch_to(screen)
        return screen

    def analyse(self, position: PlainPosition, go_back: Handler | None = None) -> None:
        from .screens.sketchbook import Drawing

        self._page.go(self._analyse(Drawing.of(position), False, go_back))

    async def _analyse(self, source: "Drawing", is_file: bool, go_back: Handler | None) -> None:
        from .screens.analyser import AnalyserScreen

        await self._page.load("analyser")
        self._page.switch_to(AnalyserScreen(self._page, source, is_file, go_back))

    def learn(self, activity: "Activity", go_back: Handler | None = None) -> None:
        # For as long as one activity leads to the next, Close goes to where the first was opened.
        keeps_way_back = self._page.screen.name == "learn" and not go_back
        self._learn_caller = self._learn_caller if keeps_way_back else go_back
        self._page.go(self._learn(activity, keeps_way_back))

    async def _learn(self, activity: "Activity", keeps_way_back: bool = False) -> None:
        from ..learn.progress import Progress
        from .screens.course import CourseScreen
        from .screens.learn import CardScreen

        page, result = self._page, self._play.result
        await page.load("learn")
        # It is read each time, since another tab or an import may have added to it.
        entries, is_whole = await read_progress(page.store)
        progress, notice = Progress(entries), [] if is_whole else [phrase("progressUnread")]
        is_on_course = isinstance(page.screen, CourseScreen)
        self._is_from_course = keeps_way_back and (is_on_course or self._is_from_course)
        to_course = partial(self.learn, {"name": "home", "about": ""})
        go_back = to_course if self._is_from_course else self._learn_caller
        page.note_knows_the_rules()
        screen = None
        if activity["name"] != "home":
            loss = self.live.game, result.verdict if result else None
            try:
                screen = CardScreen(
                    page, self, progress, activity, loss, go_back, self._is_from_course
                )
            except InputError as error:
                notice = [error.as_phrase()]
        page.switch_to(screen or CourseScreen(page, self, progress, page.screen.draw()))
        if notice:
            page.display.notify(notice)

    # The daily board

    async def press_daily(self) -> None:
        """Today's board if that is still to be played, and otherwise the calendar."""
        page, today = self._page, self._browser.today
        is_on_it = page.is_home and self.live.game.record.daily == today and not self._play.result
        if page.streak.refresh()["isTodayWon"] or is_on_it:
            await self.open_calendar()
        else:
            await open_daily(self.live, today)
            self._browser.focus_board()

    async def open_calendar(self) -> None:
        from .dialogs.calendar import show_month

        shown, today = self._page.screen.draw()["daily"] or "", self._browser.today
        await self._page.load("calendar")
        await show_month(self.live, shown if "2000" < shown < today else today)
        self._browser.open_dialog("calendar")

    # Dialogs

    def share_live(self) -> None:
        async def share() -> None:
            from .dialogs.share import ShareDialog

            game, result = self.live.game, self._play.result
            if result and game.record.daily:
                await result.comparing
            daily_result = result.comparison.daily_result if result and result.comparison else None
            await ShareDialog(self._page, game, game.record, None).open(False, daily_result)

        self._browser.start(share())

    def share_replay(self, game: GameState, record: Record, file_mode: int | None) -> None:
        from .dialogs.share import ShareDialog

        self._browser.start(ShareDialog(self._page, game, record, file_mode).open(is_watched=True))

    def break_down(
        self,
        game: GameState,
        record: Record,
        show_on_board: Callable[[Shows], None],
        go_back: Handler | None = None,
    ) -> None:
        def practise(skill: str) -> None:
            self.learn({"name": "practice", "about": skill}, go_back)

        async def open_it() -> None:
            from .dialogs.breakdown import BreakdownDialog

            await self._page.load("breakdown")
            BreakdownDialog(self._page, game, record, show_on_board, practise).open()

        self._page.go(open_it())

    @cached_property
    def statistics(self) -> "StatisticsDialog":
        from .dialogs.statistics import StatisticsDialog

        return StatisticsDialog(self.live)

    async def open_statistics(self) -> None:
        await self.statistics.open(str(Category.of(self.live.game.record)))

    @cached_property
    def history(self) -> "HistoryDialog":
        from .dialogs.history import HistoryDialog

        def compare_again() -> None:
            if self._play.result:
                self._play.result.compare_again()

        return HistoryDialog(self.live, compare_again)

    async def open_history(self) -> None:
        self.withdraw_import_offer()
        await self.history.open()

    @cached_property
    def files(self) -> "FilesDialog":
        from .dialogs.files import FilesDialog

        async def import_file(file: File, opens_history: bool) -> Text:
            if opens_history:
                await self.history.open()
            return await self.history.import_file(file)

        return FilesDialog(self._page, self._show_file, import_file)

    async def _show_file(self, found: "Openable", go_back: Handler | None) -> None:
        from .screens.replay import Watched
        from .screens.sketchbook import Drawing

        if isinstance(found, dict):
            await self._open_link(found, None)
        elif isinstance(found, PlainPosition):
            await self._page.go(self._analyse(Drawing.of(found), True, go_back))
        else:
            watched = Watched(found.replay, "elsewhere", file_mode=found.mode)
            await self._page.go(self._show_replay(watched, go_back))

    async def open_row(self, where: RowList, row: str) -> None:
        """The list closes, or else says why the game cannot be opened."""
        start, category = self._browser.start, self.statistics.query["category"]
        reopen = (
            partial(self.statistics.open, category) if where == "statistics" else self.history.open
        )
        try:
            if where == "files":
                await self.files.open_listed(row)
            elif where == "history" and self.history.is_unfinished(row):
                await self.history.take_up(row)
            else:
                record = decode(await games.record_text(self._page.store, row))
                watch = self._watch(record, "history", go_back=lambda: start(reopen(row)))
                await self._page.go_or_raise(watch)
            self._browser.close_dialog()
        except MissingCodeError:
            raise
        except InputError as error:
            self._page.display.report(where, [error.as_phrase()])
