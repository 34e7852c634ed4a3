"""The layout on a phone, the turned board, and the comforts."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from minesweeper.records.codec import decode
from tests.browser import records
from tests.browser.player import board_link

TALL = {"width": 390, "height": 844}
# The first opening stops at the mines in column 7, and the numbers there prove a cell safe.
WIDE = ["......*" + "." * 9, "." * 16, "......*" + "." * 8 + "*"]


@pytest.fixture
def tall(mobile):
    mobile.page.set_viewport_size(TALL)
    mobile.next_frame()
    return mobile


def tap(player, row, column):
    player.page.touchscreen.tap(*player.point(row, column))


def test_all_of_expert_is_in_sight_and_the_controls_are_under_the_thumb(tall):
    page = tall.follow("#size=expert").page
    tap(tall, 25, 3)
    tall.expect_status("playing")
    assert (len(tall.rows()), tall.rows()[24][2]) == (30, "0")
    assert tall.cell(1, 1).bounding_box()["width"] >= 22
    for part in ("#board", "#level", "#mines-left", "#clock", "#daily"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator(".more:visible")).to_have_count(0)
    parts = ("#aids [data-press=odds]", "#tap-switch", "#new-game")
    boxes = [page.locator(part).bounding_box() for part in parts]
    assert all(780 < box["y"] < 844 - box["height"] for box in boxes)
    assert all(a["x"] + a["width"] < b["x"] for a, b in pairwise(boxes))
    board = page.locator("#board").bounding_box()
    tall.menu("#give-up")
    assert page.locator("#board").bounding_box() == board
    tall.next_frame()
    record = decode(tall.in_store("return store('games').get(given[0])", records.current_id(tall)))
    assert (str(record.settings.size), record.events[0][2] // 16) == ("30x16x99", 24)


def test_the_coach_and_the_keys_go_by_what_is_shown_through_a_rotation(tall):
    page = tall.follow(board_link(WIDE) + "&start=1,2").page
    tall.expect_text("#tip", "row 2, column 3")
    assert "start" in tall.cell(2, 3).get_attribute("class")
    tall.press("ArrowUp", "Enter")
    tall.expect_text("#speech", "row 1, column 3: empty")
    tall.press("h")
    while page.locator("#hint-next:visible, #coach-text:has-text('Thinking')").count():
        tall.press("h")

    def named_cell():
        words = tall.text("#coach-text").replace(",", " ").split()
        return [int(words[words.index(name) + 1]) for name in ("row", "column")]

    upright = named_cell()
    assert "lit-safe" in tall.cell(*upright).get_attribute("class")
    page.set_viewport_size({"width": 844, "height": 390})
    expect(page.locator("[role=row]")).to_have_count(3)
    assert named_cell() == [4 - upright[1], upright[0]]
    assert "lit-safe" in tall.cell(*named_cell()).get_attribute("class")


def test_turning_the_phone_keeps_the_zoom_and_the_place(tall):
    def middle():
        tall.next_frame()
        box = tall.page.locator("#scroller").bounding_box()
        point = [box["x"] + box["width"] / 2 + 2, box["y"] + box["height"] / 2 + 2]
        return tall.page.evaluate_handle("([x, y]) => document.elementFromPoint(x, y)", point)

    tall.follow("#size=expert").press("+", "+", "+", "+")
    tall.page.evaluate("scroller.scrollBy(30, -200)")
    cell = middle().as_element()
    before = cell.bounding_box()
    tall.page.set_viewport_size({"width": 844, "height": 390})
    expect(tall.page.locator("[role=row]")).to_have_count(16)
    turned = cell.bounding_box()
    assert turned["width"] == before["width"] > 50
    near = middle().as_element().bounding_box()
    assert max(abs(near[side] - turned[side]) for side in "xy") <= turned["width"]
    tall.page.set_viewport_size(TALL)
    expect(tall.page.locator("[role=row]")).to_have_count(30)
    tall.look()
    assert cell.bounding_box() == pytest.approx(before, abs=1)


def test_a_board_that_must_be_panned_shows_where_it_goes_on(mobile):
    def sides():
        mobile.next_frame()
        return [edge.get_attribute("id") for edge in mobile.page.locator(".more:visible").all()]

    mobile.follow("#size=expert")
    assert sides() == ["more-top", "more-bottom"]
    mobile.press("PageUp")
    assert sides() == ["more-bottom"]


def test_help_speaks_of_the_input_in_use(mobile):
    mobile.page.tap("#tip [data-opens]")
    text = mobile.text("#help-dialog")
    assert ("Tap the 1" in text, "button" in text, "Space" in text) == (True, False, False)
    mobile.press("Tab")
    mobile.expect_text("#help-controls", "Arrows move")
    mobile.page.click("#help-title")
    mobile.expect_text("#help-controls", "left button")


def test_finished_numbers_dim_and_a_tap_flags(tall):
    tall.set("dimFinished", True)
    tall.set("autoFlags", True)
    tall.board("*...", "....", "...*", "*...")
    tall.page.wait_for_timeout(510)
    for place in ((1, 4), (2, 1)):
        tap(tall, *place)
    expect(tall.page.locator(".finished")).to_have_count(0)
    tap(tall, 1, 2)
    assert tall.rows()[0] == "F100"
    expect(tall.page.locator(".finished")).to_have_count(1)


def test_a_tap_on_an_edges_arrow_pans_and_digs_nothing(mobile):
    mobile.follow("#size=expert").next_frame()
    box = mobile.page.locator("#more-top").bounding_box()
    mobile.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(mobile.page.locator("#more-top")).to_be_hidden()
    assert mobile.status == "ready"


def test_with_the_switch_on_flag_a_tap_still_digs_what_the_page_calls_safe(mobile):
    mobile.page.tap("#flag-mode")
    mobile.page.touchscreen.tap(*mobile.point(5, 5))
    mobile.expect_status("playing")
    mobile.board(".*.*.", ".....", ".....").click(3, 3)
    mobile.press("h")
    safe = mobile.page.locator(".lit-safe").first
    while not safe.count():
        mobile.press("h")
    before = "".join(mobile.rows())
    safe.tap()
    after = "".join(mobile.rows())
    assert (after.count("H") < before.count("H"), "F" in after) == (True, False)


def test_a_hold_on_a_hints_safe_cell_makes_the_flag_that_it_shows(mobile):
    mobile.page.tap("#flag-mode")
    mobile.board(".*.*.", ".....", ".....").click(3, 3)
    safe = mobile.page.locator(".lit-safe").first
    while not safe.count():
        mobile.press("h")
    box = safe.bounding_box()
    mobile.touch("Start", (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    expect(mobile.page.locator("[data-state=flag]")).to_have_count(1)
    shown = mobile.rows()
    mobile.touch("End")
    mobile.next_frame()
    assert mobile.rows() == shown


def test_back_closes_a_dialog_then_a_lesson_then_learn(phone):
    page = phone.page
    page.tap("#menu")
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)
    page.tap("#learn")
    expect(page.locator("#lesson-list")).to_be_visible()
    page.go_back()
    expect(page.locator("body")).to_have_attribute("data-screen", "play")
    page.tap("#learn")
    page.tap("#next-lesson")
    onward = page.locator("#card-buttons .primary")
    place = onward.bounding_box()
    page.wait_for_timeout(600)  # Any sooner, it may pass for a stray tap.
    onward.tap()
    phone.expect_text("#card-buttons", "Back")
    assert abs(onward.bounding_box()["x"] - place["x"]) < 3
    page.tap("#menu")
    for shown in ("#card-buttons", "#lesson-list", "#new-game"):
        page.go_back()
        expect(page.locator(shown)).to_be_visible()
        expect(page.locator("dialog[open]")).to_have_count(0)
