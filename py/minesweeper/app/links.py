"""Opens what the address names, or what was on show before a reload."""

from functools import partial
from typing import Any

from ..basics.errors import InputError
from ..records.link import Link, find_links, read_replay_link
from ..records.replay import Replay
from .daily import linked_day
from .navigation import Navigation
from .shared_boards import open_daily


async def open_address(navigation: Navigation, address: str) -> None:
    """If it holds several links, the last is the one that was just added."""
    page = navigation.page
    for link in find_links(address)[-1:]:
        # A link is used once, or it would replace the game again at each reload.
        if not ("replay" in link or "bot" in link):
            page.browser.forget_link()
        try:
            await open_link(navigation, link, address)
        except InputError as error:
            page.browser.forget_link()
            page.refuse(error)


async def open_link(navigation: Navigation, link: Link, address: str | None = None) -> None:
    page, live = navigation.page, navigation.live
    if "bot" in link:
        await page.go_or_raise(navigation.open_workshop(link["bot"]))
    elif "puzzle" in link:
        await page.go(navigation.open_learn({"name": "link", "about": link["puzzle"]}))
    elif "replay" in link:
        await page.go_or_raise(_open_replay(navigation, link["replay"], address))
    elif "race" in link:
        from ..race.link import read_race  # The page starts without these.
        from .race_links import join

        await join(navigation, read_race(link))
    elif day := linked_day(live, link):
        await open_daily(live, day)
    else:
        live.start_link(link)


async def _open_replay(navigation: Navigation, text: str, address: str | None) -> None:
    from .race_links import warn, would_spoil
    from .screens.replay import Watched

    page = navigation.page
    replay = await page.browser.in_slices(Replay.in_stages(read_replay_link(text)))
    watch = partial(navigation.open_replay, Watched(replay, "elsewhere", address), None)
    if await would_spoil(page, replay.record):
        await warn(navigation, replay, lambda: page.go(watch()))
    else:
        await watch()


async def open_bookmark(navigation: Navigation, stored: Any) -> None:
    """It comes from the browser's storage, so it may be anything."""
    match stored:
        case ["analyser", {"source": source}]:
            from .screens.sketchbook import Drawing  # The page starts without it.

            if drawing := Drawing.recall(source):
                await navigation.page.go(navigation.open_analyser(drawing))
        case ["learn", dict(given)]:
            from ..learn.cards import read_activity

            go_back = navigation.list_course if given.get("isFromList") else None
            await navigation.page.go(navigation.open_learn(read_activity(given), go_back))
