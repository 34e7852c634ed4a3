from math import dist

from playwright.sync_api import expect

ROWS = ("*...*", ".....", "....*", "*....")
COVERED = ["HHHHH"] * 4
WIDE = ["*." * 20, "." * 40] * 15


def tap(phone, row, column, hold=0):
    phone.touch("Start", phone.point(row, column))
    if hold:
        phone.page.wait_for_timeout(hold)
    phone.touch("End")


def test_tap_digs_hold_flags_and_a_tap_on_a_number_chords(mobile):
    mobile.set("holdMs", "500")
    mobile.board(*ROWS)
    tap(mobile, 2, 1, hold=300)
    tap(mobile, 1, 1, hold=700)
    assert mobile.rows()[:2] == ["FHHHH", "1HHHH"]
    tap(mobile, 2, 1)
    assert mobile.rows() == ["F1HHH", "11HHH", "11HHH", "HHHHH"]


def test_the_toggle_swaps_tap_and_hold_and_is_remembered(mobile):
    mobile.page.tap("#flag-mode")
    mobile.reload().board(*ROWS)
    expect(mobile.page.locator("#flag-mode")).to_have_attribute("aria-pressed", "true")
    tap(mobile, 1, 1)
    tap(mobile, 2, 1, hold=900)
    tap(mobile, 2, 1)
    assert mobile.rows()[:2] == ["F1HHH", "11HHH"]


def test_movement_cancels_but_a_wobble_does_not(mobile):
    x, y = mobile.board(*ROWS).point(2, 2)
    mobile.touch("Start", (x, y))
    mobile.touch("Move", mobile.point(2, 3))
    mobile.touch("End")
    mobile.touch("Start", (x, y))
    for step in range(1, 21):
        mobile.touch("Move", (x + 2 * step, y))
        mobile.page.wait_for_timeout(40)
    mobile.touch("End")
    mobile.touch("Start", (x, y))
    mobile.touch("Start", (x, y), (x + 60, y))
    mobile.touch("Move", (x, y), (x + 70, y))
    mobile.touch("Move", (x, y))
    mobile.page.wait_for_timeout(400)
    mobile.touch("End")
    assert mobile.rows() == COVERED
    x, y = mobile.point(2, 2)
    mobile.touch("Start", (x, y))
    mobile.touch("Move", (x + 3, y))
    mobile.touch("End")
    assert mobile.rows()[1] == "H1HHH"


def test_an_interrupted_hold_does_nothing_later(mobile):
    mobile.board(*ROWS).touch("Start", mobile.point(2, 2))
    mobile.touch("Cancel")
    mobile.page.wait_for_timeout(400)
    mobile.touch("Start", mobile.point(2, 2))
    mobile.hide_page()
    mobile.page.wait_for_timeout(400)
    mobile.touch("End")
    assert mobile.rows() == COVERED


def test_pan_and_pinch_keep_their_anchor(mobile):
    x, y = mobile.board(*WIDE).point(15, 20)
    mobile.touch("Start", (x, y))
    mobile.touch("Move", (x - 30, y - 20))
    mobile.touch("Move", (x - 50, y - 40))
    mobile.touch("End")
    assert dist(mobile.point(15, 20), (x - 50, y - 40)) < 2
    x, y = mobile.point(15, 20)
    width = mobile.cell(15, 20).bounding_box()["width"]
    mobile.touch("Start", (x - 30, y), (x + 30, y))
    mobile.touch("Move", (x - 60, y), (x + 60, y))
    mobile.touch("End")
    assert mobile.cell(15, 20).bounding_box()["width"] == 2 * width
    assert dist(mobile.point(15, 20), (x, y)) < 3
    tap(mobile, 15, 20)
    assert mobile.rows()[14][19] == "X"


def test_a_lost_board_stays_visible_and_pannable(mobile):
    before = mobile.board(*WIDE).page.locator("#scroller").bounding_box()
    tap(mobile, 15, 21)
    tap(mobile, 15, 20)
    assert mobile.status == "lost"
    assert mobile.page.locator("#scroller").bounding_box() == before
    mobile.page.wait_for_timeout(250)
    result = mobile.page.locator("#result").bounding_box()
    assert before["y"] + before["height"] <= result["y"] <= 640 - result["height"]
    x, y = mobile.point(15, 21)
    mobile.touch("Start", (x, y))
    mobile.touch("Move", (x + 40, y))
    mobile.touch("End")
    assert dist(mobile.point(15, 21), (x + 40, y)) < 2


def test_in_flag_mode_a_slow_tap_flags_and_a_dig_warns_first(mobile):
    mobile.board(*ROWS).page.tap("#flag-mode")
    tap(mobile, 1, 1, hold=400)
    assert (mobile.status, mobile.rows()[0]) == ("ready", "FHHHH")
    mobile.touch("Start", mobile.point(2, 1))
    expect(mobile.page.locator("#dig-ring:not(.closed)")).to_be_visible()
    expect(mobile.page.locator("#dig-ring.closed")).to_be_visible()
    mobile.touch("End")
    assert (mobile.rows()[1], mobile.page.locator("#dig-ring").count()) == ("1HHHH", 0)
