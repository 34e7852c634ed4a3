"""Opens a daily board: the try that is under way if there is one, or else a new try."""

from contextlib import suppress
from dataclasses import replace

from ..basics.errors import InputError
from ..messages import phrase
from ..play.daily import DAILY_SIZE, daily_record, recent_day_of
from ..records.codec import decode
from ..records.link import Link, has_board, read_link
from ..rules.game import GameState
from ..rules.record import Record, Settings
from ..store import games
from ..store.store import Store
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
    waiting = await unfinished_records(page.store)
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


async def unfinished_records(store: Store) -> dict[str, Record]:
    """Those that could be of a daily board, without their moves, by id."""
    records = {}
    for heading in await games.headings(store):
        with suppress(InputError):
            if heading.get("size") == str(DAILY_SIZE):
                records[heading["id"]] = decode(heading.get("head", ""))
    return records
