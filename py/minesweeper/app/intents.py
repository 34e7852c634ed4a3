"""All that the page can pass on. The build makes the page's types from these methods.

Most give nothing back: what follows from them comes as changes to the view. Those that do are
queries, for a gesture or a form that is under way.
"""

from collections.abc import Coroutine
from typing import TYPE_CHECKING, Literal, cast

from ..basics.errors import InputError
from ..browser.database import StoreError
from ..browser.files import File, Source
from ..geometry.grid import Place
from ..geometry.size import Size
from ..messages import Phrase
from ..play.session import InputKind
from .arrival import arrive
from .buttons import KEYS, buttons_of
from .daily import open_calendar
from .levels import CustomSize, RangeAdvice, RangeField, custom_size
from .links import open_address
from .lists import ListName, Lists
from .navigation import Navigation
from .page import MissingCodeError
from .shared_boards import open_daily
from .view import HistoryQuery, StatisticsQuery

if TYPE_CHECKING:
    from ..learn.cards import Activity

Sight = Literal["hidden", "closing", "shown", "restored", "dialog-open", "dialog-closed"]
News = Literal["store-blocked", "store-free", "progress-elsewhere", "code-missing", "code-offline"]


class Intents:
    def __init__(self, navigation: Navigation) -> None:
        self._navigation, self._page, self._live = navigation, navigation.page, navigation.live
        self._browser, self._lists = self._page.browser, Lists(navigation)
        self._range = RangeField(self._page)

    # The tab

    def start(self, is_new_app: bool) -> None:
        # These may still show what an interpreter that has failed last said.
        self._page.display.show(hint=None, odds={"isOn": False, "percents": []}, notice=None)
        self._page.streak.refresh()
        self._browser.start(arrive(self._navigation, self._lists, is_new_app))

    def open_address(self, address: str) -> None:
        self._browser.start(open_address(self._navigation, address))

    def change_sight(self, sight: Sight) -> None:
        """The page has gone out of sight, or has come back."""
        page, live = self._page, self._live
        if sight in ("dialog-open", "dialog-closed"):
            page.set_sight(is_behind_dialog=sight == "dialog-open", is_hidden=page.is_hidden)
        else:
            page.set_sight(page.is_behind_dialog, is_hidden=sight in ("hidden", "closing"))
            page.streak.refresh()  # Another tab may have won meanwhile.
        match sight:
            case "dialog-open":
                live.pause(resumes_by_itself=True)
            case "dialog-closed":
                page.dialog_tasks.cancel()
                page.records_tab = None
                self._range.close()
                live.carry_on()
                page.display.redraw()
                page.screen.catch_up()
            case "hidden" | "closing":
                live.step_away(is_closing=sight == "closing")
                page.screen.step_away()
            case "shown":
                live.check_for_further_copy()
                page.store.flush()
                page.screen.catch_up()
                self._lists.catch_up()
            case "restored":
                self._browser.start(live.reclaim())

    def hear(self, news: News) -> None:
        match news:
            case "store-blocked" | "store-free":
                is_blocked = news == "store-blocked"
                self._page.store.report(StoreError("BlockedError") if is_blocked else None)
            case "progress-elsewhere":
                self._page.screen.catch_up()
            case "code-missing" | "code-offline":
                raise MissingCodeError(is_offline=news == "code-offline")

    def choose(self, name: str, value: object) -> None:
        """One of the settings."""
        self._page.choose(name, value)

    # The board, buttons and keys

    def input(self, time: float, kind: InputKind, x: int, y: int) -> None:
        """`time` is the event's own, and `x` and `y` are in sixteenths of a cell."""
        self._browser.now = time
        self._page.screen.take_input(kind, x, y)

    def does_tap_flag(self, place: Place) -> bool:
        return self._page.screen.does_tap_flag((place[0], place[1]))

    def neighbours_of(self, place: Place) -> list[Place]:
        """On the board that is on show."""
        grid = Size.parse(self._page.display.board["size"]).grid
        return list(map(grid.place, grid.neighbours[grid.cell_of(*place)]))

    def press(self, button: str) -> None:
        """A button that is off, or has gone since it was drawn, does nothing."""
        outcome = buttons_of(self._navigation, self._lists).get(button, lambda: None)()
        if isinstance(outcome, Coroutine):
            self._browser.start(outcome)

    def act(self, action: str) -> None:
        """One of the screen's actions, unless a link has replaced the screen meanwhile."""
        if offered := self._page.screen.actions().get(action):
            offered.run()

    def press_key(self, key: str, cursor: Place) -> None:
        self._page.cursor = cursor[0], cursor[1]
        self.press({**KEYS, **self._page.screen.keys}.get(key, ""))

    def take_offer(self, index: int) -> None:
        """One of the notice's buttons."""
        self._page.display.take_offer(index)

    # The level dialog

    def choose_level(self, size: str) -> None:
        self._live.choose_level(Size.parse(size))

    def check_size(self, width: str, height: str, mines: str, variant: str) -> CustomSize:
        return custom_size(width, height, mines, variant)

    def edit_range(self, size: str, text: str | None) -> RangeAdvice:
        return self._range.edit(Size.parse(size), text)

    # The other screens

    def seek(self, time: float) -> None:
        self._page.screen.seek(time)

    def go_before(self, played: int) -> None:
        """To just before one of a replay's moves."""
        self._page.screen.go_before(played)

    def set_speed(self, speed: float) -> None:
        self._page.playback_speed = speed

    def pick_brush(self, sign: str) -> None:
        self._page.brush = sign
        self._page.display.redraw()

    def fill_in(self, field: str, text: str) -> None:
        """One of the screen's fields, by name."""
        self._page.screen.fill_in(field, text)

    def paste(self, text: str, is_in_dialog: bool) -> Phrase | None:
        """In its dialog, a position that is refused gets the reason as an answer."""
        try:
            self._page.screen.paste(text)
        except InputError as error:
            if not is_in_dialog:
                raise
            return error.as_phrase()
        return None

    def learn(self, name: str, about: str) -> None:
        self._navigation.learn(cast("Activity", {"name": name, "about": about}))

    # The other dialogs

    def play_daily(self, day: str) -> None:
        self._browser.start(open_daily(self._live, day))

    def show_month(self, day: str) -> None:
        self._browser.start(open_calendar(self._live, day))

    def filter_statistics(self, query: StatisticsQuery) -> None:
        self._lists.statistics.choose(query)

    def filter_history(self, query: HistoryQuery) -> None:
        self._lists.history.filter(query)

    def open_row(self, where: ListName, row: str) -> None:
        self._browser.start(self._lists.open_row(where, row))

    def delete_game(self, row: str) -> None:
        self._browser.start(self._lists.history.delete(row))

    def import_files(self, files: list[File]) -> None:
        self._browser.start(self._lists.import_all([Source(file["name"], file) for file in files]))

    def open_files(self, files: list[File]) -> None:
        if self._page.records_tab == "history":
            self.import_files(files)
        else:
            self._lists.files.take(files)
