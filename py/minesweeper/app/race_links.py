"""Opens a race, or first warns of a replay that would spoil one."""

from functools import partial

from ..messages import phrase
from ..play.daily import recent_day_of
from ..race.race import Race, Racer, id_of_replay
from ..race.tries import try_in_stages
from ..records.replay import Replay
from ..rules.record import Record
from ..store.races import save_race
from .dialogs.share import ShareDialog
from .navigation import Navigation
from .page import Page
from .racing.table import table_of
from .racing.wording import board_name
from .screen import Handler
from .shared_boards import play_race


async def join(navigation: Navigation, race: Race) -> None:
    page = navigation.page
    race = race._replace(daily=race.daily or recent_day_of(race.layout, page.browser.clock))
    if race.racers:
        save_race(page.store, race)
    await open_race(navigation, race)


async def open_race(navigation: Navigation, race: Race) -> None:
    """Its table if the player has finished a try, and otherwise its board."""
    page, contest = navigation.page, navigation.play.contest
    table = await table_of(page, race)
    contest.refresh()  # The live game may be on this board.
    if table.game:
        await ShareDialog(navigation.live, table.game, table.game.record).open_race(table)
    else:
        page.browser.close_dialog()
        await play_race(navigation.live, table.race)
        await contest.settled()


async def would_spoil(page: Page, record: Record) -> bool:
    """Whether its replay shows a board that the player could still race."""
    if not record.layout or record.settings.fair:
        return False
    return not (await page.history()).history.tries_at(record.layout.fingerprint).is_shown


async def warn(navigation: Navigation, replay: Replay, watch: Handler) -> None:
    page, record, is_watched = navigation.page, replay.record, False
    race = Race.on_board_of(replay.final)
    race = race._replace(daily=recent_day_of(race.layout, page.browser.clock))
    if replay.final.board.outcome:
        # A replay does not say which try it was.
        result = await page.browser.in_slices(try_in_stages(record, is_first=True))
        race = race.joined_by(Racer(id_of_replay(result), "", result))

    def watch_anyway() -> None:
        nonlocal is_watched
        is_watched = True
        watch()

    await page.load("share")
    page.display.show(spoiler=phrase("spoiler", level=board_name(race)))
    buttons: dict[str, Handler] = {
        "race-first": partial(join, navigation, race),
        "watch-anyway": watch_anyway,
    }
    page.open_dialog("spoiler", lambda: buttons)
    # Until then the link stays in the address, so that a reload asks again.
    page.after_dialog(lambda: None if is_watched else page.browser.forget_link())
