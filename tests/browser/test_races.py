"""Three people with a browser each, one of them a phone, pass links back and forth."""

import re

import pytest
from playwright.sync_api import expect

from minesweeper.geometry.layout import Layout
from tests.browser import records
from tests.browser.conftest import PHONE
from tests.engine.racing import scripted_link

ROWS = (".*...", ".....", "*.*.*")
LAYOUT = Layout.from_rows(ROWS)
HOSTILE = "<img src=x>&amp;"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
FILLED = """(id) => 1 + new DOMMatrix(getComputedStyle(document.getElementById(id)).transform).e
    / document.getElementById(id).offsetWidth"""


def send(player, name=None):
    """From the open dialog. Answers with the link in what was copied."""
    expect(player.page.locator("#send")).to_be_visible()
    if name:
        player.page.locator("#nickname").press_sequentially(name)
    player.look().page.click("#send")
    player.expect_text("#notice", "copied")
    return "#" + player.page.evaluate("navigator.clipboard.readText()").split("#")[-1]


def standings(player):
    expect(player.page.locator("#racers")).to_be_visible()
    return player.page.locator("#racers bdi").all_text_contents()


def test_a_group_passes_links_back_and_forth(new_player):
    ann, bob, cy = (new_player(**CLIPBOARD | device) for device in ({}, {}, PHONE))
    ann.page.clock.install()
    ann.visit().board(*ROWS).click(1, 1)
    records.win(ann.skip(60_000), LAYOUT)
    ann.do("share")
    challenge = send(ann, "Ann")

    bob.visit(challenge + ").").expect_text("#challenge", "Ann cleared this 5×3 · 4 board in 1:0")
    records.win(bob, LAYOUT, (1, 1))
    bob.expect_text("#race-result", "You beat Ann by")
    bob.do("results")
    assert standings(bob) == ["You", "Ann"]
    expect(bob.page.locator("#gains-chart canvas")).to_be_visible()
    from_bob = send(bob, HOSTILE)

    cy.visit(challenge.replace(",", "%2C")).look()
    for place in ((1, 1), (2, 1), (1, 2)):
        cy.page.touchscreen.tap(*cy.point(*place))
    cy.expect_text("#race-result", "Ann cleared it, and you got 10% of the way.")
    cy.look().page.tap("main [data-does=results]")
    from_cy = send(cy, "王芳")

    for link in (from_cy, from_bob, from_cy):
        ann.follow(link)
    expect(ann.page.locator("#racers tr")).to_have_count(3)
    assert standings(ann) == [HOSTILE, "You", "王芳"]
    expect(ann.page.locator("#nickname")).to_have_value("Ann")
    assert standings(cy.follow(send(ann))) == [HOSTILE, "Ann", "You"]
    assert records.history(cy.reload())[1] == f"Race: 5×3 · 4 · {HOSTILE} · Ann"


@pytest.mark.parametrize(("name", "wins"), [("Александра", True), ("王芳王芳王芳王芳", False)])
def test_the_challenge_is_shown_before_python_and_then_stays_the_same(new_player, name, wins):
    player, held = new_player(), []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(player.address + scripted_link(name, wins))
    player.expect_text("#challenge", name)
    early = player.text("#challenge")
    assert re.search(r"Expert board in [\d.:]+" if wins else r"got \d+% of the way", early)
    assert (player.status, player.rows()) == ("loading", ["H" * 30] * 16)
    expect(player.cell(9, 16)).to_have_class("start")
    held[0].continue_()
    player.loaded().next_frame()
    assert player.text("#challenge") == early


def test_the_pace_bar_follows_the_clock_and_can_be_hidden(player):
    player.follow(scripted_link("Ann", True))
    player.expect_text("#challenge", "Ann")
    player.look().click(9, 16)
    board = player.page.locator("#board").bounding_box()
    left, layout = "".join(player.rows()).count("H") - 99, records.layout_of(player)
    for place in records.shut_cells(player, layout, layout.lone)[:3]:
        player.click(*place)
    assert player.page.evaluate(FILLED, "own-lane") == pytest.approx(3 / left, abs=0.002)
    early = player.page.evaluate(FILLED, "pacer-lane")
    assert player.look().page.evaluate(FILLED, "pacer-lane") > early
    player.press("p")
    player.next_frame()
    paused = player.page.evaluate(FILLED, "pacer-lane")
    assert player.look().page.evaluate(FILLED, "pacer-lane") == paused
    player.press("p")
    player.page.click("#pace-switch")
    expect(player.page.locator("#lanes")).to_be_hidden()
    assert player.page.locator("#board").bounding_box() == board
    player.reload().expect_text("#pace-switch", "Show the pace")
