"""Screens do not trip over each other."""

import pytest
from playwright.sync_api import expect

from minesweeper.records.link import replay_link
from minesweeper.records.replay import Replay
from tests.browser import records
from tests.browser.conftest import PHONE
from tests.browser.test_coach import ONE_TWO_ONE, next_hint
from tests.engine.playing import humanlike_record

ROWS = ("*..*...", ".......")
# Everything that a screen, a hint or the odds may lay on a cell.
OVERLAYS = "[role=gridcell]:is([data-odds], [class]:not([class='']))"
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


def test_the_menu_offers_only_what_acts_on_the_screen_in_sight(player):
    def offered():
        player.page.click("#menu")
        items = [item for item in ("start-bot", "give-up") if player.page.is_enabled(f"#{item}")]
        player.close_dialog()
        return items

    assert offered() == ["start-bot"]
    player.board(*ROWS).click(2, 2)
    assert offered() == ["start-bot", "give-up"]
    analyse(player)
    assert offered() == []
    player.press("Escape")
    assert (player.status, player.rows()) == ("paused", ["HHHHHHH", "H1HHHHH"])


def test_a_drawing_comes_back_after_escape_a_new_game_or_a_reload(player):
    analyse(player)
    player.click(1, 1)
    player.flag(2, 2)
    player.page.fill("#total", "12")
    drawn = player.rows()
    assert drawn[:2] == ["1HHHHHHHH", "HFHHHHHHH"]
    for key in ("Escape", "n"):
        player.page.focus("#board")
        player.press(key)
        expect_screen(player, "play")
        analyse(player)
        assert player.rows() == drawn
    expect_screen(player.reload(), "analyser")
    assert (player.rows(), player.page.input_value("#total")) == (drawn, "12")

    # A game under way is what the player now wants analysed, and the drawing is a click away.
    player.board(*ROWS).click(2, 2)
    analyse(player)
    assert player.rows() == ["HHHHHHH", "H1HHHHH"]
    player.click(1, 7)  # This begins a second drawing, and leaves the first alone.
    player.do("lastDrawing")
    assert player.rows() == drawn
    player.do("startOver")
    assert player.rows() == ["HHHHHHH", "H1HHHHH"]
    player.press("Escape")
    expect_screen(player.reload(), "play")


def test_the_same_paste_is_kept_once(player):
    analyse(player)
    player.click(1, 1)
    drawn = player.rows()
    for _ in range(5):
        paste(player, "4x1x1\n1HHH")
    for rows in (drawn, ["1HHH"], drawn):
        player.do("lastDrawing")
        assert player.rows() == rows


def test_a_damaged_drawing_or_bookmark_is_passed_over(player):
    player.page.evaluate(
        """() => {
            localStorage["minesweeper:drawings"] = '[null, {"id": 1, "size": "2x1x1", "cells": 7}]';
            sessionStorage["minesweeper:screen"] = '["analyser", {"source": 7}]';
        }"""
    )
    expect_screen(player.reload(), "play")
    analyse(player)
    assert player.rows() == ["H" * 9] * 9


def test_the_analyser_draws_the_picked_sign_takes_a_paste_and_says_what_flags_are_worth(phone):
    phone.page.tap("#flag-mode")
    analyse(phone)
    phone.page.get_by_role("radio", name="2").tap()
    phone.cell(3, 3).tap()
    assert phone.rows()[2] == "HH2HHHHHH"
    phone.page.get_by_role("radio", name="3").focus()
    paste(phone, "4x1x1\nF1FH")
    phone.expect_text("#fault", "Flags are not trusted")
    assert phone.rows() == ["F1FH"]
    paste(phone, "4x1x1\n1FHH")
    phone.expect_text("#fault", "Pick a sign")
    paste(phone, "4x1x1\n2HHH")
    phone.expect_text("#fault", "No layout")
    assert "No layout" in next_hint(phone)
    phone.press("Escape")
    phone.page.fill("#total", "1.5")
    phone.expect_text("#fault", "this board takes from 0 to 3 mines")
    phone.page.fill("#total", "２")
    phone.expect_text("#level-name", "4×1 · 2")


@pytest.mark.parametrize("gap", [0, 250])
def test_a_double_click_on_close_does_not_reach_new_game(player, gap):
    player.board(*ROWS).click(2, 2)
    analyse(player)
    box = player.page.locator("#back").bounding_box()
    for _ in range(2):
        player.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        player.page.wait_for_timeout(gap)
    assert (player.status, player.rows()) == ("paused", ["HHHHHHH", "H1HHHHH"])


def test_hint_and_odds_answer_at_either_end_of_a_replay_and_leave_nothing_behind(player):
    player.board(*ONE_TWO_ONE).click(3, 3)
    before_the_mine = player.rows()
    player.click(1, 2)
    player.review()
    player.expect_text("#review-text", "1 mistake")
    player.page.click("#replay-aids [data-press=odds]")
    expect(player.page.locator("#board.odds")).to_be_attached()
    assert player.rows() == before_the_mine
    player.press(",")
    assert player.status == "ready"
    assert "prove that there is a mine" in next_hint(player)
    next_hint(player)
    player.page.wait_for_selector("#board.odds")
    assert player.page.locator(OVERLAYS).count() > 5
    player.page.click("#back")
    assert (player.status, player.page.locator(OVERLAYS).count()) == ("lost", 0)
    expect(player.page.locator("#coach")).to_be_hidden()

    player.board("..*").click(1, 1)
    player.review()
    player.press("h")
    player.expect_text("#notice", "no position to work out")


def test_the_bots_next_move_is_made_even_while_paused(player):
    player.follow("#size=30x16x99").click(8, 15)
    player.expect_status("playing")
    player.menu("#start-bot")
    player.page.click("#bot-toggle")
    player.press("p")
    player.expect_status("paused")
    covered = player.page.locator("[data-state=covered]")
    before = covered.count()
    player.page.click("#bot-step")
    expect(covered).not_to_have_count(before)
    player.page.click("#bot-toggle")
    next_hint(player)
    player.expect_text("#bot-toggle", "Play")
    player.set("language", "zh")
    expect(player.page.locator("#bot-toggle")).not_to_have_text("Play")


def test_after_a_game_the_bot_plays_the_board_on_the_screen(player):
    def expect_bot_on(rows):
        player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 5"))
        player.menu("#start-bot")
        expect(player.page.locator("#bot")).to_be_visible()
        assert player.rows() == rows
        player.page.clock.resume()

    player.page.clock.install()
    for end in (lambda: player.menu("#give-up"), lambda: player.click(1, 2)):
        player.board(*ONE_TWO_ONE).click(3, 3)
        before_the_end = player.rows()
        end()
        player.expect_status("lost")
        expect_bot_on(before_the_end)
    player.expect_status("won")
    covered = ["H" * len(row) for row in ONE_TWO_ONE]
    expect_bot_on(covered)
    player.expect_status("won")
    assert "no best time" in player.text("#result")
    player.review()
    expect_screen(player, "replay")
    expect_bot_on(covered)


def test_the_view_follows_an_expert_replay_on_a_phone(phone):
    record = humanlike_record("expert", 1)
    replay = Replay(record)
    phone.follow(replay_link(record))
    expect_screen(phone, "replay")
    phone.page.locator("#scrubber").fill("0")
    phone.press(",")
    rows = set()
    for played in replay.moves[:120]:
        phone.press(".")
        game = replay.game_at(played)
        column, row = game.grid.place(game.last_move.cell)  # The board is turned.
        if row not in rows:
            assert phone.cell(row, column).evaluate(IS_IN_SIGHT)
        rows.add(row)
    assert max(rows) - min(rows) > 16  # More than the phone can show at once.
    phone.page.locator("#scrubber").fill(str(replay.final.time - 300))
    phone.page.evaluate("scroller.scrollTo(0, 0)")
    phone.page.tap("#playback")
    expect(phone.page.locator("#playback.playing")).to_have_count(0)
    column, row = replay.final.grid.place(replay.final.last_move.cell)
    assert phone.cell(row, column).evaluate(IS_IN_SIGHT)


def test_the_clock_stands_still_while_files_are_picked(player):
    player.board(*ROWS).click(2, 2)
    with player.page.expect_file_chooser():
        player.menu("#open-files")
    player.next_frame()
    assert player.status == "paused"
    player.close_dialog()
    assert player.status == "playing"


def test_a_notice_covers_no_button_in_any_window(new_player):
    player = new_player(**PHONE).visit()
    player.board(*ROWS).click(2, 2)
    player.follow("#size=9x9x10")
    expect(player.page.get_by_role("button", name="Go back to it")).to_be_visible()
    for width, height in ((360, 640), (640, 360), (800, 600), (1280, 720)):
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.page.evaluate(COVERED) == []
        expect(player.page.locator("#notice-close")).to_be_in_viewport()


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


def test_closing_a_best_times_replay_goes_back_to_its_statistics(new_player):
    player = new_player(reduced_motion="reduce")
    player.page.add_init_script(records.CLASSIC)
    records.win(player.visit(), records.begin_small(player))
    player.follow("#size=beginner").click(5, 5)
    player.menu("#give-up")
    player.menu("#open-statistics")
    small = player.page.locator("#category option", has_text=records.SMALL_NAME)
    player.page.select_option("#category", small.get_attribute("value"))
    best = player.page.locator("#best-times button")
    best.click()
    expect_screen(player, "replay")
    analyse(player)
    player.page.click("#back")
    expect(best).to_be_focused()
