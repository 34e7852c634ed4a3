"""Screens do not trip over each other."""

import pytest
from playwright.sync_api import expect

from minesweeper.records.link import replay_link
from minesweeper.records.replay import Replay
from tests.browser.test_coach import next_hint
from tests.engine.playing import humanlike_record

ROWS = ("*..*...", ".......")
# Each button that is on show, and whose middle lies under the notice.
COVERED = """() => [...document.querySelectorAll("button")].filter((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const top = width && document.elementFromPoint(x + width / 2, y + height / 2);
    return top && top.closest("#notice") && !button.closest("#notice");
}).map((button) => button.id || button.textContent)"""
IS_IN_SIGHT = """(cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === cell;
}"""


def expect_screen(player, name):
    expect(player.page.locator("body")).to_have_attribute("data-screen", name)


def analyse(player):
    player.menu("#analyse")
    expect_screen(player, "analyser")


def paste(player, text):
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    player.press("ControlOrMeta+v")


def test_the_menu_offers_only_what_acts_on_the_screen_in_sight(desktop):
    def offered():
        desktop.page.click("#menu")
        items = [item for item in ("start-bot", "give-up") if desktop.page.is_enabled(f"#{item}")]
        desktop.close_dialog()
        return items

    assert offered() == ["start-bot"]
    desktop.board(*ROWS).click(2, 2)
    assert offered() == ["start-bot", "give-up"]
    analyse(desktop)
    assert offered() == []
    desktop.press("Escape")
    assert (desktop.status, desktop.rows()) == ("paused", ["HHHHHHH", "H1HHHHH"])


def test_the_analyser_draws_the_picked_sign_takes_a_paste_and_says_what_flags_are_worth(mobile):
    mobile.page.tap("#flag-mode")
    analyse(mobile)
    mobile.page.get_by_role("radio", name="2").tap()
    mobile.cell(3, 3).tap()
    assert mobile.rows()[2] == "HH2HHHHHH"
    mobile.page.get_by_role("radio", name="3").focus()
    paste(mobile, "4x1x1\nF1FH")
    mobile.expect_text("#fault", "Flags are not trusted")
    assert mobile.rows() == ["F1FH"]
    paste(mobile, "4x1x1\n1FHH")
    mobile.expect_text("#fault", "Pick a sign")
    paste(mobile, "4x1x1\n2HHH")
    mobile.expect_text("#fault", "No layout")
    assert "No layout" in next_hint(mobile)
    mobile.press("Escape")
    mobile.page.fill("#total", "1.5")
    mobile.expect_text("#fault", "this board takes from 0 to 3 mines")
    mobile.page.fill("#total", "２")
    mobile.expect_text("#level-name", "4×1 · 2")


@pytest.mark.parametrize("gap", [0, 250])
def test_a_double_click_on_close_does_not_reach_new_game(desktop, gap):
    desktop.board(*ROWS).click(2, 2)
    analyse(desktop)
    box = desktop.page.locator("#back").bounding_box()
    for _ in range(2):
        desktop.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        desktop.page.wait_for_timeout(gap)
    assert (desktop.status, desktop.rows()) == ("paused", ["HHHHHHH", "H1HHHHH"])


def test_the_view_follows_an_expert_replay_on_a_phone(mobile):
    record = humanlike_record("expert", 1)
    replay = Replay(record)
    mobile.watch(replay_link(record))
    expect_screen(mobile, "replay")
    mobile.page.locator("#scrubber").fill("0")
    mobile.press(",")
    rows = set()
    for played in replay.moves[:120]:
        mobile.press(".")
        game = replay.game_at(played)
        column, row = game.grid.place(game.last_move.cell)  # The board is turned.
        if row not in rows:
            assert mobile.cell(row, column).evaluate(IS_IN_SIGHT)
        rows.add(row)
    assert max(rows) - min(rows) > 16  # More than the phone can show at once.
    mobile.page.locator("#scrubber").fill(str(replay.final.time - 300))
    mobile.page.evaluate("scroller.scrollTo(0, 0)")
    mobile.page.tap("#playback")
    expect(mobile.page.locator("#playback.playing")).to_have_count(0)
    column, row = replay.final.grid.place(replay.final.last_move.cell)
    assert mobile.cell(row, column).evaluate(IS_IN_SIGHT)


def test_the_clock_stands_still_while_files_are_picked(desktop):
    desktop.board(*ROWS).click(2, 2)
    with desktop.page.expect_file_chooser():
        desktop.menu("#open-files")
    desktop.next_frame()
    assert desktop.status == "paused"
    desktop.close_dialog()
    assert desktop.status == "playing"


def test_a_notice_covers_no_button_in_any_window(mobile):
    mobile.board(*ROWS).click(2, 2)
    mobile.follow("#size=9x9x10")
    expect(mobile.page.get_by_role("button", name="Go back to it")).to_be_visible()
    for width, height in ((360, 640), (640, 360), (800, 600), (1280, 720)):
        mobile.page.set_viewport_size({"width": width, "height": height})
        assert mobile.page.evaluate(COVERED) == []
        expect(mobile.page.locator("#notice-close")).to_be_in_viewport()


@pytest.mark.parametrize("failure", ["slow", "lost"])
def test_a_screen_whose_code_does_not_come_leaves_the_game_playable(new_player, failure):
    player, held = new_player(), []
    player.page.route("**/screen-*.js", held.append if failure == "slow" else lambda r: r.abort())
    player.visit().menu("#analyse")
    player.next_frame()
    if failure == "lost":
        player.expect_text("#notice", "could not be loaded")
    player.board(*ROWS).click(2, 2)
    for route in held:
        route.continue_()
    assert len(held) == 3 * (failure == "slow")
    player.page.wait_for_timeout(200)
    assert (player.page.get_attribute("body", "data-screen"), player.status) == ("play", "playing")
    if failure == "slow":
        # A dialog's missing script is reported in sight, without blaming the connection.
        player.page.route("**/calendar-*.js", lambda route: route.fulfill(status=404))
        player.follow("#daily").page.click("#caption")
        player.expect_text("#notice", "could not be loaded. Reload")
        expect(player.page.locator("dialog[open]")).to_have_count(0)
