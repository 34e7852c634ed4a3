"""What each button does just now, by its name. Keys press buttons too."""

from collections.abc import Mapping
from functools import partial

from ..geometry.size import Size
from ..messages import phrase
from .daily import open_calendar, press_daily
from .lists import Lists
from .navigation import Navigation
from .page import Page
from .screen import Handler

# On every screen, unless it has its own use for the key.
KEYS = {"n": "new-game", "f2": "new-game", "f3": "retry", "h": "hint", "o": "odds"}
KEYS |= {"escape": "escape", "a": "read-around", "j": "next-unfinished"}
# The buttons of the menu that not every screen has.
MENU = ("analyse", "bot", "give-up")


def buttons_of(navigation: Navigation, lists: Lists) -> Mapping[str, Handler]:
    """A button that takes time gives a coroutine."""
    page, live = navigation.page, navigation.live
    coach, own = page.coach, page.screen.buttons()
    close = own.get("close", page.close_screen)
    return {
        "close": close,
        "escape": coach.close_hint if coach.has_hint else close,
        # The live game is out of sight on another screen, so it is set aside and not given up.
        "new-game": live.start_new,
        "hint": partial(_give_hint, page),
        "hint-back": partial(coach.turn, -1),
        "hint-close": coach.close_hint,
        "odds": partial(_toggle_odds, page),
        "notice-close": page.display.hide_notice,
        "read-around": partial(_look_around, page, jumps=False),
        "next-unfinished": partial(_look_around, page, jumps=True),
        "learn": navigation.list_course,
        "workshop": lambda: page.go(navigation.open_workshop()),
        "daily": partial(press_daily, live),
        "calendar": partial(open_calendar, live),
        "statistics": lists.open_statistics,
        "history": lists.open_history,
        "more-games": lambda: lists.history.show_more(),
        "export": lambda: lists.history.export("jsonl"),
        "export-csv": lambda: lists.history.export("csv"),
        "delete-all": lambda: lists.history.delete(None),
        "keep-files": lambda: lists.files.add_all(),
        **lists.buttons(),
        **page.dialog_buttons(),
        **own,
    }


def _give_hint(page: Page) -> None:
    """Or goes on with the one that is open."""
    if page.coach.has_hint:
        page.coach.turn(1)
    elif subject := page.screen.allow_coach("hint"):
        page.coach.open_hint(subject, page.screen.cell_to_explain())


def _toggle_odds(page: Page) -> None:
    subject = None if page.coach.shows_odds else page.screen.allow_coach("odds")
    page.coach.switch_odds(bool(subject))
    page.browser.say([phrase("sayOddsOn" if subject else "sayOddsOff")])
    if subject and (subject.is_fair or page.is_newcomer):
        page.display.notify([phrase("oddsOnFair" if subject.is_fair else "oddsMean")])


def _look_around(page: Page, jumps: bool) -> None:
    from . import surroundings  # The page starts without it.

    browser, board = page.browser, page.screen.draw()
    if board["status"] == "paused":
        return
    grid = Size.parse(board["size"]).grid
    if not jumps:
        browser.say([surroundings.around(grid, board["cells"], page.cursor)])
    elif place := surroundings.next_unfinished(grid, board["cells"], page.cursor):
        browser.move_cursor(place, takes_focus=True)
        browser.scroll_to(place)
    else:
        browser.say([phrase("noUnfinished")])
