"""What the player finds once Python runs: a link's game, the last game, or a new one."""

from contextlib import suppress

from ..basics.errors import InputError
from ..browser.tasks import Future
from ..messages import phrase
from ..play.early import playable
from ..records.link import find_links
from ..store import games
from ..store.import_notes import interrupted_imports
from ..store.store import QUEUED_GAME
from ..store.tables import StoredGame
from .links import open_address, open_bookmark
from .lists import Lists
from .live import LiveGame
from .navigation import Navigation
from .page import BOOKMARK, Page

# A store that never answers must not keep the game from starting.
_STORE_PATIENCE_MS = 4000


async def arrive(navigation: Navigation, lists: Lists, is_new_app: bool) -> None:
    """Apple gives an app on the Home Screen storage of its own, so `is_new_app` may be empty."""
    page, browser, live = navigation.page, navigation.page.browser, navigation.live
    candidates = await _games_to_resume(page)
    page.preferences.read()  # The page has stored any choice that was made meanwhile.
    await _resume_one_of(live, candidates)
    if not live.has_begun:
        live.start_new()
    opened = None
    while (address := await browser.address()) != opened:  # It may change meanwhile.
        if find_links(address):
            await open_address(navigation, address)
        elif opened is None:
            await open_bookmark(navigation, browser.session.read(BOOKMARK))
        opened = address
    stand_in, early_input = await browser.take_early_input()
    page.has_arrived = True
    page.display.show(choices=page.preferences.chosen)
    page.display.redraw()
    # The wait for Python is not on the player's clock.
    for kind, x, y in playable(early_input, stand_in, live.session) if page.is_home else []:
        page.screen.take_input(kind, x, y)
    await browser.after_paint()
    # A player from before the earned days were kept may have a streak.
    if not (page.streak.is_known or page.is_newcomer):
        await page.history()
    names = list((await interrupted_imports(page.store)).values())
    if names or (is_new_app and page.is_newcomer):
        told = phrase("importInterrupted", name=names[0]) if names else phrase("ownStorage")
        offer = phrase("history"), lambda: browser.start(lists.open_history())
        lists.withdraw_import_offer = page.display.notify([told], [offer])


async def _games_to_resume(page: Page) -> list[StoredGame]:
    """This tab's own comes first, and then the newest."""
    browser, store, found = page.browser, page.store, Future[list[StoredGame]]()

    async def read() -> None:
        if store.queued(QUEUED_GAME):  # The last visit could not save these.
            await store.flush()
        own, candidates = browser.session.read("current-game"), []
        for heading in sorted(await games.headings(store), key=lambda one: one["id"] != own):
            with suppress(InputError):
                if not heading.get("aside"):
                    candidates.append(await games.unfinished(store, heading["id"]))
        found.finish(candidates)

    async def give_up() -> None:
        await browser.sleep(_STORE_PATIENCE_MS)
        found.finish([])

    browser.start(read())
    browser.start(give_up())
    return await found


async def _resume_one_of(live: LiveGame, candidates: list[StoredGame]) -> None:
    page = live.page
    for game in candidates:
        try:
            return await live.resume_stored(game)
        except InputError as error:
            if error.code != "inOtherTab":
                page.display.notify(
                    [phrase("notRestored", cause=error.as_phrase())], is_passing=False
                )
                with suppress(InputError):  # It is then reported again at the next visit.
                    await games.set_aside(page.store, game["id"])
    return None
