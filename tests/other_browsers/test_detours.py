"""Fingers, the store and the back/forward cache, as far as each driver can drive them."""

import pytest

from tests.browser.player import board_link
from tests.browser.site import serving
from tests.other_browsers.drivers import firefox, webkit
from tooling.workspace import DIST

ROWS = ("*...*", ".....", "....*", "*....")
BEGUN = ["HHHHH", "1HHHH", "HHHHH", "HHHHH"]
NOTE_POINTERS = (
    "void addEventListener('pointerdown', (e) => (window.pointer = e.pointerType), true)"
)
CLOSE_CONNECTIONS = """void (IDBDatabase.prototype.transaction = new Proxy(
    IDBDatabase.prototype.transaction,
    { apply(real, database, given) {
        if (window.drops-- > 0) database.close();
        return real.apply(database, given);
    } },
))"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as page:
        yield page


@pytest.fixture
def page(browser):
    """A game under way, at an address of its own and so with an empty store."""
    with serving(DIST) as address:
        browser.address = address
        browser.go_to(address + board_link(ROWS))
        browser.wait_for_status("ready")
        browser.click(2, 1)
        yield browser


def finish(page):
    for row, line in enumerate(ROWS, 1):
        for column, sign in enumerate(line, 1):
            if sign == "." and page.rows()[row - 1][column - 1] == "H":
                page.click(row, column)
    page.wait_for_status("won")


def history(page):
    page.push("#menu")
    page.push("#open-history")
    page.wait_for("Boolean(document.querySelector('#games li'))")
    return page.run("[...document.querySelectorAll('.game strong')].map((e) => e.textContent[0])")


@pytest.mark.parametrize("pointer", ["mouse", "touch"])
def test_a_double_press_on_paused_digs_nothing(page, pointer):
    at = page.point(1, 1)
    page.press("p")
    page.run(NOTE_POINTERS)
    page.gesture(pointer, [at, "down", "up", 80, "down", "up"])
    if page.run("window.pointer") != pointer:
        pytest.skip(f"this driver makes no {pointer} events")
    page.wait_for_status("playing")
    assert page.rows() == BEGUN


def test_clumsy_fingers_change_nothing_and_a_tap_and_a_hold_do(page):
    mine, beside, safe = page.point(1, 1), page.point(2, 3), page.point(1, 2)
    page.run(NOTE_POINTERS)
    page.gesture("touch", [mine, "down", 400, beside, "up"])
    if page.run("window.pointer") != "touch":
        pytest.skip("this driver makes no touch events")
    page.gesture("touch", [(4, 300), "down", 0, 0, "up"], [mine, 0, "down", "up", 0])
    assert page.rows() == BEGUN
    page.gesture("touch", [mine, "down", 400, "up", safe, "down", "up"])
    page.wait_for("document.querySelectorAll('[data-state=covered]').length === 17")
    assert page.rows()[0] == "F1HHH"


def test_a_dropped_connection_loses_no_win(page):
    page.run(CLOSE_CONNECTIONS)
    page.run("window.drops = 1000")
    finish(page)
    page.wait_for_text("notice", "not saving your games")
    page.reload()
    page.wait_for_status("ready")
    page.wait_for("!Object.keys(localStorage).join().includes('owed')")
    assert history(page) == ["W"]


def test_back_and_forward_keep_the_game_and_its_claim(page):
    page.run("window.isSamePage = true")
    page.go_to(page.address + "THIRD-PARTY-NOTICES.txt")
    page.back()
    page.wait_for_status("paused")
    print("came back from the cache:", page.run("Boolean(window.isSamePage)"))
    page.run("void setInterval(async () => (window.locks = await navigator.locks.query()), 50)")
    page.wait_for("JSON.stringify(window.locks?.held ?? []).includes('claim')")
    page.push("#resume")
    assert page.rows() == BEGUN
    finish(page)
    assert history(page) == ["W"]
