"""What every part of the application shares: the browser, the store, and the screen on show."""

from collections.abc import Callable, Coroutine, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..basics.errors import InputError, PageError
from ..browser.browser import Browser
from ..browser.database import StoreError
from ..browser.requests import BrowserError, Dialog, Effect, LatePart, succeeds
from ..browser.tasks import Awaited, Future, Task
from ..geometry.grid import Place
from ..geometry.variants import STANDARD
from ..messages import Text, phrase
from ..store.preferences import Preferences
from ..store.store import Store
from .coach import Coach
from .display import Display
from .screen import Handler, Screen
from .streak import DailyStreak
from .view import RecordsTab

if TYPE_CHECKING:
    from ..store.loading import Loaded, Loader

# In sessionStorage: the name of the screen to open again after a reload, and what it had on show.
BOOKMARK = "screen"


class Page:
    # The screen of the live game, and the one on show.
    home: Screen
    screen: Screen

    def __init__(self, browser: Browser, site: str) -> None:
        """`site` is the page's address, without any link."""
        self.browser, self.site, self.display = browser, site, Display()
        self.preferences = Preferences(browser.local)
        self.store = Store(browser, self._tell_trouble)
        self.coach = Coach(browser, self.display)
        self.streak = DailyStreak(browser, self.display)
        self.is_behind_dialog = self.is_hidden = False
        self._left_sight_at = self._time_away = 0.0
        # Whether the player has been shown what the visit begins with: a link, or a game.
        self.has_arrived = False
        # Where the keyboard acts, and what the controls of the replay and the analyser are set to.
        self.cursor: Place = (1, 1)
        self.playback_speed, self.brush = 1.0, "1"
        # Work that ends in another screen, for the screen on show, and for the open dialog.
        self._switching, self.screen_tasks = browser.task_group(), browser.task_group()
        self.dialog_tasks = browser.task_group()
        self.dialog_buttons: Callable[[], Mapping[str, Handler]] = dict
        # The tab on show, while the dialog of the records is open.
        self.records_tab: RecordsTab | None = None
        # Each is told the name of a choice that has changed.
        self.choice_listeners: list[Callable[[str], None]] = []
        self._withdraw_trouble: Callable[[], None] = lambda: None
        self._has_lost_a_choice = self.has_asked_to_persist = False

    @property
    def is_home(self) -> bool:
        return self.screen is self.home

    @property
    def is_in_sight(self) -> bool:
        return not (self.is_behind_dialog or self.is_hidden)

    @property
    def is_detailed(self) -> bool:
        return self.preferences.chosen["detailed"]

    @property
    def is_newcomer(self) -> bool:
        """Until they have won a game, looked at Learn or imported their history."""
        return not any(map(self.browser.local.read, ("knows-the-rules", "asked-to-persist")))

    @property
    def time_in_sight(self) -> float:
        """A clock that stands still in a hidden tab and behind a dialog."""
        return (self.browser.now if self.is_in_sight else self._left_sight_at) - self._time_away

    def set_sight(self, is_behind_dialog: bool, is_hidden: bool) -> None:
        time, self._left_sight_at = self.time_in_sight, self.browser.now
        self._time_away = self.browser.now - time
        self.is_behind_dialog, self.is_hidden = is_behind_dialog, is_hidden

    def refuse(self, error: InputError) -> None:
        if isinstance(error, MissingCodeError):
            self.browser.close_dialog()  # It would hide the notice.
            offer = phrase("reload"), self.browser.reload
            self.display.notify([error.as_phrase()], [offer], is_passing=False)
        else:
            self.display.notify([error.as_phrase()])

    def pass_on(self, text: Text, link: str) -> None:
        """Through the system's share sheet or, where there is none, the clipboard."""
        browser, url = self.browser, self.site + link
        message = [*text, phrase("link", link=url)]

        async def copy() -> None:
            is_copied = await succeeds(browser.copy(message))
            self.display.notify(
                [phrase("linkCopied")] if is_copied else [phrase("copyThis"), *message]
            )

        async def share() -> None:
            try:
                if not await browser.share(text, url):
                    await copy()
            except BrowserError:
                # The sheet may have failed or been closed, so copying is only offered.
                offer = phrase("copyLink"), lambda: browser.start(copy())
                self.display.notify([phrase("notShared")], [offer])

        browser.start(share())

    def note_knows_the_rules(self) -> None:
        self.browser.local.write("knows-the-rules", True)

    def knows(self, variant: str) -> bool:
        """Whether the player has won on it, or has opened its lesson."""
        return variant == STANDARD or bool(self.browser.local.read(f"knows-variant:{variant}"))

    def note_knows(self, variant: str) -> None:
        if not self.knows(variant):
            self.browser.local.write(f"knows-variant:{variant}", True)

    def choose(self, name: str, value: object) -> None:
        if self.preferences.chosen.get(name) == value:
            return
        if not (self.preferences.change(name, value) or self._has_lost_a_choice):
            self._has_lost_a_choice = True
            self.display.notify([phrase("settingsNotSaved")], is_passing=False)
        if name == "language":  # What was last said is in the old one.
            self.browser.say([])
        self.display.show(choices=self.preferences.chosen)
        self.display.redraw()
        for listener in self.choice_listeners:
            listener(name)

    def play_effect(self, effect: Effect, cell: Place | None) -> None:
        """The classic skin has none."""
        if self.is_home and not (self.is_detailed and self.preferences.chosen["skin"] == "classic"):
            self.browser.play_effect(effect, cell)

    def go(self, work: Coroutine[Any, None, Awaited]) -> Task[Awaited]:
        """Starts work that ends in another screen or game. Asking for yet another cancels it."""
        return self._switching.start_instead(work)

    async def go_or_raise(self, work: Coroutine[Any, None, object]) -> None:
        """Like `go`, but the caller gets any refusal."""
        errors = []

        async def attempt() -> None:
            try:
                await work
            except InputError as error:
                errors.append(error)

        await self.go(attempt())
        for error in errors:
            raise error

    def go_home(self) -> None:
        self._switching.cancel()
        if not self.is_home:
            self.switch_to(self.home)

    def switch_to(self, screen: Screen) -> None:
        self.browser.end_gestures()
        self.browser.say([])
        self.browser.session.write(BOOKMARK, None)
        self.coach.clear()
        self.screen_tasks.cancel()
        self.screen.leave()
        if screen is not self.home:
            self.display.hide_passing_notice()
        self.screen = screen
        screen.enter()
        self.display.redraw()

    def open_dialog(self, dialog: Dialog, buttons: Callable[[], Mapping[str, Handler]]) -> None:
        """For a dialog that is about one game, and so has buttons of its own."""
        self.dialog_tasks.cancel()
        self.dialog_buttons = buttons
        self.records_tab = None
        self.browser.open_dialog(dialog)

    def open_records(self, tab: RecordsTab) -> None:
        self.records_tab = tab
        self.display.show(recordsTab=tab)
        self.browser.open_dialog("records")

    def after_dialog(self, action: Callable[[], None]) -> None:
        """Does it once the dialog has closed, or another has taken its place."""

        async def wait() -> None:
            try:
                await Future[None]()
            finally:
                action()

        self.dialog_tasks.start(wait())

    def close_screen(self) -> None:
        """It also stops one from opening."""
        go_back, was_home = self.screen.go_back, self.is_home
        self.go_home()
        if not was_home:
            self.browser.focus_board()
        if go_back:
            go_back()

    async def load(self, part: LatePart) -> None:
        """Any part also brings the Python that is not in the game's own download."""
        try:
            await self.browser.load(part)
        except BrowserError as error:
            raise MissingCodeError(error.code == "Offline") from None

    @cached_property
    def loader(self) -> "Loader":
        from ..store.loading import Loader  # The page starts without it.

        return Loader(self.store)

    async def history(self) -> "Loaded":
        loaded = await self.loader.load()
        if loaded.is_whole:
            self.streak.recount(loaded.history)
        return loaded

    def _tell_trouble(self, error: StoreError | None) -> None:
        self._withdraw_trouble()
        if error:
            self._withdraw_trouble = self.display.notify([error.as_phrase()], is_passing=False)


class MissingCodeError(PageError):
    """A part of the page could not be fetched. Only a reload tries again."""

    def __init__(self, is_offline: bool) -> None:
        super().__init__("screenOffline" if is_offline else "screenFailed")
