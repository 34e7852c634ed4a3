"""Opens what the address names, or what was on show before a reload."""

from typing import Any

from ..basics.errors import InputError
from ..records.link import Link, find_links, read_replay_link
from .daily import linked_day, open_daily
from .navigation import Navigation


async def open_address(navigation: Navigation, address: str) -> None:
    """If it holds several links, the last is the one that was just added."""
    page = navigation.page
    for link in find_links(address)[-1:]:
        # A link is used once, or it would replace the game again at each reload.
        if "replay" not in link:
            page.browser.forget_link()
        try:
            await open_link(navigation, link, address)
        except InputError as error:
            page.browser.forget_link()
            page.refuse(error)


async def open_link(navigation: Navigation, link: Link, address: str | None = None) -> None:
    page, live = navigation.page, navigation.live
    if "puzzle" in link:
        await page.go(navigation.open_learn({"name": "link", "about": link["puzzle"]}))
    elif "replay" in link:
        record = read_replay_link(link["replay"])
        await page.go_or_raise(navigation.open_record(record, "elsewhere", link=address))
    elif day := linked_day(live, link):
        await open_daily(live, day)
    else:
        live.start_link(link)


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
