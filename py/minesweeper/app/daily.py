"""The ways to a daily board: its button, its calendar and its links."""

from ..play.daily import recent_day_of
from ..records.link import Link, has_board, read_link
from .live import LiveGame
from .shared_boards import open_daily


def linked_day(live: LiveGame, link: Link) -> str | None:
    """The daily board that a link opens, whether it gives the date or the mines."""
    browser = live.page.browser
    if "daily" in link:
        return link["daily"] or browser.today
    layout = read_link(link).layout if has_board(link) else None
    return recent_day_of(layout, browser.clock) if layout else None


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
