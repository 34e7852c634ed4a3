"""The browser's own Back, which unlike Playwright's skips entries that no click or key asked for.

Playwright's `evaluate` and locators count as a click, so nothing here looks at the page with them.
"""

import time

import pytest
from playwright.sync_api import Error

from minesweeper.records.link import replay_link
from tests.browser.player import Player, board_link
from tests.browser.site import SHORT_VISITS, launch_options
from tests.engine.playing import humanlike_record
from tests.engine.sample_files import OTHERS, REPLAYS

EARLIER_PAGE = "THIRD-PARTY-NOTICES.txt"
SHOWN = """[document.body?.dataset.screen, document.querySelector("dialog[open]")?.id]
    .filter(Boolean).join(" ")"""


@pytest.fixture(scope="module")
def whole_browser(chromium):
    """The headless shell has no Back of its own."""
    with chromium.launch(**launch_options(*SHORT_VISITS)) as browser:
        yield browser


@pytest.fixture
def earlier_page(whole_browser, address):
    with whole_browser.new_context(service_workers="block", reduced_motion="reduce") as context:
        faults = []
        context.on("weberror", lambda error: faults.append(error.error.stack))
        page = context.new_page()
        page.goto(address + EARLIER_PAGE)
        yield page
    assert not faults


@pytest.fixture
def player(earlier_page, address):
    return Player(earlier_page, address).visit()


def press(player, key):
    code = {"BrowserBack": 166, "BrowserForward": 167}[key]
    codes = {"code": key, "windowsVirtualKeyCode": code, "nativeVirtualKeyCode": code}
    for kind in ("rawKeyDown", "keyUp"):
        player.devtools("Input.dispatchKeyEvent", type=kind, key="Alt", **codes)


def expect_value(player, expression, wanted):
    deadline, found = time.monotonic() + 10, None
    while found != wanted and time.monotonic() < deadline:
        player.page.wait_for_timeout(20)
        try:
            found = player.devtools("Runtime.evaluate", expression=expression)["result"].get(
                "value"
            )
        except Error as error:  # One page is giving way to another.
            found = error
    assert found == wanted


def expect_entries_behind(player, count):
    expect_value(player, "navigation.transition ?? navigation.currentEntry.index", count)


def back_to(player, shown):
    press(player, "BrowserBack")
    expect_value(player, SHOWN, shown)


def back_out(player):
    press(player, "BrowserBack")
    expect_value(player, "location.href", player.address + EARLIER_PAGE)


def test_back_closes_one_thing_at_a_time_and_never_does_nothing(player):
    player.pick({"a.avf": REPLAYS["game.avf"], **OTHERS})
    player.page.locator("#file-list button").first.click()
    expect_value(player, SHOWN, "replay")
    player.page.click("#menu")
    for shown in ("replay", "play files-dialog", "play"):
        back_to(player, shown)

    player.menu("#analyse")
    player.do("asText")
    player.reload()
    expect_value(player, SHOWN, "analyser")
    back_to(player, "play")
    player.page.click("#menu")
    player.press("Escape")
    back_out(player)


def test_a_pasted_link_is_in_the_address_for_as_long_as_its_replay_is_shown(player):
    link = replay_link(humanlike_record("beginner", 1))
    player.page.goto(player.address + link)
    expect_value(player, f"{SHOWN} + location.hash", f"play spoiler-dialog{link}")
    back_to(player, "play")
    expect_value(player, "location.hash", "")
    player.watch(link)
    expect_value(player, f"{SHOWN} + location.hash", f"replay{link}")
    back_to(player, "play")
    player.page.click("#menu")
    player.page.goto(player.address + link)
    expect_value(player, SHOWN, "replay menu-dialog")
    back_to(player, "replay")
    expect_value(player, "location.hash", link)
    back_to(player, "play")
    expect_value(player, "location.hash", "")
    press(player, "BrowserForward")
    expect_value(player, SHOWN, "replay")

    player.page.goto(player.address + board_link([".*."]))
    expect_value(player, f"{SHOWN} + location.hash", "play")
    back_out(player)


def test_as_a_tabs_first_page_it_drops_spare_entries_but_has_one_for_a_late_screen(
    earlier_page, address
):
    held = []
    earlier_page.context.route("**/screen-*.js", lambda route: held.append(route))
    with earlier_page.context.expect_page() as opened:
        earlier_page.evaluate("(address) => open(address, '', 'noopener')", address)
    player = Player(opened.value, address).loaded()
    player.menu("#analyse")
    expect_entries_behind(player, 0)
    for route in held:
        route.continue_()
    expect_value(player, SHOWN, "analyser")
    expect_entries_behind(player, 1)
    back_to(player, "play")
