"""Opens the board of a day or a race: any try that is under way, or else a new one."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ..basics.errors import InputError
from ..messages import phrase
from ..play.daily import daily_record, daily_size
from ..records.link import given_board
from ..rules.game import GameState
from ..rules.record import Record
from ..store import games
from .display import Offer
from .live import LiveGame

if TYPE_CHECKING:
    from ..race.race import Race


async def open_daily(live: LiveGame, day: str) -> None:
    await _open(live, daily_record(day, live.page.preferences.settings(daily_size(day))))


async def play_race(live: LiveGame, race: "Race") -> None:
    if race.daily:
        return await open_daily(live, race.daily)
    settings = live.page.preferences.settings(race.layout.size)
    return await _open(live, given_board(race.layout, race.start, settings))


async def _open(live: LiveGame, record: Record, if_begun: str = "tryInOtherTab") -> None:
    page, saver, layout = live.page, live.saver, record.layout
    assert layout
    history = (await page.history()).history
    waiting = await games.unfinished_heads(page.store, layout.size)
    if saver is not live.saver:  # The player has moved on.
        return None
    alike = {
        game_id: other
        for game_id, other in waiting.items()
        if other.layout and other.layout.mines == layout.mines
    }
    tries = [one for one, other in alike.items() if other.daily == record.daily]
    is_open_elsewhere = is_begun_elsewhere = False
    begun = history.tries_at(layout.fingerprint).begun
    # The first try comes first.
    for game_id in sorted(
        tries, key=lambda one: (alike[one].origin != "daily", one not in begun, one)
    ):
        if game_id == saver.id:
            return page.go_home()
        try:
            return await live.take_up(game_id)
        except InputError as error:
            is_open_elsewhere |= error.code == "inOtherTab"
            is_begun_elsewhere |= error.code == "inOtherTab" and game_id in begun
    new = record
    if record.daily and (
        history.knows(layout, record.daily)
        or any(other.begun is not None and other.daily != record.daily for other in alike.values())
    ):
        new = replace(record, origin="given")
    if is_begun_elsewhere:  # A chat opens each link in a new tab, and a try here would not rank.
        offers: list[Offer] = [
            (
                phrase("takeItUpHere"),
                lambda: page.browser.start(_open(live, record, "stillInOtherTab")),
            ),
            (phrase("beginLaterTry"), lambda: live.begin(GameState(new))),
        ]
        page.display.notify([phrase(if_begun), phrase("laterTryCosts")], offers)
        return None
    live.begin(GameState(new))
    if is_open_elsewhere:
        page.display.notify([phrase("boardInOtherTab")])
    return None
