"""Opens the screens, and the dialogs about one game. Each is imported when it is first wanted."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from ..basics.errors import InputError
from ..geometry.grid import Place
from ..messages import phrase
from ..records.replay import Replay
from ..rules.game import GameState
from ..rules.position import PlainPosition
from ..rules.record import Record
from ..store.progress import read_progress
from .autoplay import Autoplay
from .dealing import Dealer
from .live import LiveGame
from .opener import Moment, Shows
from .page import Page
from .screen import Handler
from .screens.play import PlayScreen

if TYPE_CHECKING:
    from ..learn.cards import Activity
    from .screens.replay import ReplayScreen, Watched
    from .screens.sketchbook import Drawing


class Navigation:
    """It is the screens' `Opener`. The methods that are coroutines are to be given to `Page.go`."""

    def __init__(self, page: Page) -> None:
        self.page, self._browser = page, page.browser
        live = self.live = LiveGame(page)
        dealer = Dealer(live)
        self._bot = Autoplay(live, dealer)
        page.home = page.screen = self.play = PlayScreen(live, dealer, self._bot, self)

    def watch_live(self, shows: Shows = "game", explains: Place | None = None) -> None:
        async def watch() -> None:
            screen = await self.open_record(self.live.game.record, "live")
            if explains and (subject := screen.allow_coach("hint")):
                self.page.coach.open_hint(subject, explains, from_proof=True)
            if shows != "game":
                screen.turn_to(shows)

        self.page.go(watch())

    def watch_moment(self, record: Record, moment: Moment, go_back: Handler) -> None:
        self.page.go(self.open_record(record, "history", go_back, moment))

    async def open_record(
        self,
        record: Record,
        source: Literal["live", "history"],
        go_back: Handler | None = None,
        moment: Moment | None = None,
    ) -> "ReplayScreen":
        from .screens.replay import Watched

        replay = await self._browser.in_slices(Replay.in_stages(record))
        return await self.open_replay(Watched(replay, source, moment=moment), go_back)

    async def open_replay(self, watched: "Watched", go_back: Handler | None) -> "ReplayScreen":
        from .screens.replay import ReplayScreen

        await self.page.load("replay")
        screen = ReplayScreen(self.live, self._bot, self, watched, go_back)
        self.page.switch_to(screen)
        return screen

    def analyse(self, position: PlainPosition, go_back: Handler | None = None) -> None:
        from .screens.sketchbook import Drawing

        self.page.go(self.open_analyser(Drawing.of(position), go_back))

    async def open_analyser(
        self, source: "Drawing", go_back: Handler | None = None, is_file: bool = False
    ) -> None:
        from .screens.analyser import AnalyserScreen

        await self.page.load("analyser")
        self.page.switch_to(AnalyserScreen(self.page, source, is_file, go_back))

    def learn(self, activity: "Activity", go_back: Handler | None = None) -> None:
        """For as long as one activity leads to the next, Close goes to where the first began."""
        screen = self.page.screen
        if screen.name == "learn":
            go_back = screen.go_back if screen.is_activity else self.list_course
        self.page.go(self.open_learn(activity, go_back))

    def list_course(self) -> None:
        self.learn({"name": "home", "about": ""})

    async def open_learn(self, activity: "Activity", go_back: Handler | None = None) -> None:
        await self.page.load("learn")
        from ..learn.progress import Progress
        from .screens.course import CourseScreen
        from .screens.learn import CardScreen

        page, result, screen = self.page, self.play.result, None
        # It is read each time, since another tab or an import may have added to it.
        entries, is_whole = await read_progress(page.store)
        progress, notice = Progress(entries), [] if is_whole else [phrase("progressUnread")]
        if activity["name"] != "home":
            loss = self.live.game, result.verdict if result else None
            try:
                screen = CardScreen(page, self, progress, activity, loss, go_back)
            except InputError as error:
                notice = [error.as_phrase()]
        page.note_knows_the_rules()
        page.switch_to(screen or CourseScreen(page, self, progress, page.screen.draw()))
        if notice:
            page.display.notify(notice)

    async def open_workshop(self, link: str = "") -> None:
        await self.page.load("workshop")  # This also fetches its Python.
        from .workshop.screen import WorkshopScreen

        await WorkshopScreen.open(self.page, self, link)

    def share(self, game: GameState, record: Record, file_mode: int | None, is_own: bool) -> None:
        from .dialogs.share import ShareDialog

        self.page.go(ShareDialog(self.live, game, record, file_mode).open(is_own))

    def break_down(
        self, game: GameState, record: Record, show_on_board: Callable[[Shows], None]
    ) -> None:
        async def open_it() -> None:
            from .dialogs.breakdown import BreakdownDialog

            await self.page.load("breakdown")
            BreakdownDialog(self.page, game, record, show_on_board).open()

        self.page.go(open_it())
