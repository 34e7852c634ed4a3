"""Opens a daily board: the try that is under way if there is one, or else a new try."""

from dataclasses import replace

from ..basics.errors import InputError
from ..messages import phrase
from ..play.daily import DAILY_SIZE, daily_record, recent_day_of
from ..records.link import Link, has_board, read_link
from ..rules.game import GameState
from ..rules.record import Settings
from ..store import games
from .live import LiveGame


def linked_day(live: LiveGame, link: Link) -> str | None:
    """The daily board that a link opens, whether it gives the date or the mines."""
    browser = live.page.browser
    if "daily" in link:
        return link["daily"] or browser.today
    layout = read_link(link, Settings(DAILY_SIZE)).layout if has_board(link) else None
    return recent_day_of(layout, browser.clock) if layout else None


async def open_daily(live: LiveGame, day: str) -> None:
    page, saver = live.page, live.saver
    record = daily_record(day, page.preferences.settings(DAILY_SIZE))
    history = (await page.history()).history
    waiting = await games.unfinished_heads(page.store, DAILY_SIZE)
    if saver is not live.saver:  # The player has moved on.
        return None
    assert record.layout
    assert record.daily
    tries = [one for one, other in waiting.items() if other.daily == record.daily]
    is_open_elsewhere = False
    # The first try comes first.
    for game_id in sorted(tries, key=lambda one: (waiting[one].origin != "daily", one)):
        if game_id == saver.id:
            return page.go_home()
        try:
            return await live.take_up(game_id)
        except InputError as error:
            is_open_elsewhere |= error.code == "inOtherTab"
    code = record.layout.code()
    is_known = history.knows(record.layout.fingerprint, record.daily) or any(
        other.layout and other.layout.code() == code and other.begun is not None
        for other in waiting.values()
        if other.daily != record.daily
    )
    live.begin(GameState(replace(record, origin="given") if is_known else record))
    if is_open_elsewhere:
        page.display.notify([phrase("dailyInOtherTab")])
    return None


async def press_daily(live: LiveGame) -> None:
    """Today's board if that is still to be played, and otherwise the calendar."""
    page, game, today = live.page, live.game, live.page.browser.today
    is_on_it = page.is_home and game.record.daily == today and not game.board.outcome
    if page.streak.refresh()["isTodayWon"] or is_on_it:
        await open_calendar(live)
    else:
        await open_daily(live, today)
        page.browser.focus_board()


async def open_calendar(live: LiveGame, day: str | None = None) -> None:
    """At the month of this day, or else of the daily board on show."""
    from .dialogs.calendar import show_month  # The page starts without it.

    page, today = live.page, live.page.browser.today
    shown = page.screen.draw()["daily"] or ""
    await page.load("calendar")
    await show_month(live, day or (shown if "2000" < shown < today else today))
    if not day:
        page.browser.open_dialog("calendar")
