"""A cell is dug only by a finished gesture that began on a board which the player could see."""

import os
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.player import board_link
from tests.browser.test_touch import WIDE, tap

ROWS = ("*...*", ".....", "....*", "*....")
BEGUN = ["HHHHH", "1HHHH", "HHHHH", "HHHHH"]
STEPS = int(os.environ.get("MINESWEEPER_WANDER", "150")) // 5
HOLD_MS = 150


def centre(player, selector):
    box = player.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def rest(phone, *points):
    phone.touch("Start", *points)
    phone.page.wait_for_timeout(HOLD_MS + 80)


def double_tap(phone, x, y):
    for shift in (0, 6):
        phone.touch("Start", (x + shift, y))
        phone.touch("End")
        phone.page.wait_for_timeout(60)


@pytest.fixture
def clumsy(mobile):
    return mobile.choose(holdMs=HOLD_MS)


def test_a_holds_flag_shows_at_once_and_a_holds_dig_waits_for_the_lift(clumsy):
    x, y = clumsy.board(*ROWS).point(1, 1)
    rest(clumsy, (x, y))
    expect(clumsy.cell(1, 1)).to_have_attribute("data-state", "flag")
    clumsy.touch("Move", (x + 30, y))
    clumsy.touch("End")
    assert (clumsy.rows()[0], clumsy.text("#mines-left")) == ("HHHHH", "4")
    for _ in range(2):
        clumsy.page.tap("#flag-mode")
    rest(clumsy, (x, y))
    expect(clumsy.page.locator(".touched")).to_have_count(0)
    clumsy.touch("End")
    rest(clumsy, clumsy.point(2, 1))
    expect(clumsy.page.locator("#dig-ring.closed")).to_be_visible()
    assert clumsy.status == "ready"
    clumsy.touch("End")
    assert clumsy.rows() == BEGUN


def test_a_pinch_zooms_wherever_it_begins(clumsy):
    x, y = clumsy.board(*WIDE).point(15, 20)
    width, outside = clumsy.cell(1, 1).bounding_box()["width"], (x, 630)
    clumsy.touch("Start", outside)
    clumsy.touch("Start", outside, (x, y))
    clumsy.touch("Move", outside, (x, y - 120))
    clumsy.touch("End")
    assert clumsy.cell(1, 1).bounding_box()["width"] > 1.2 * width
    assert clumsy.status == "ready"


def rest_then_pan(phone, x, y):
    rest(phone, (x, y))
    phone.touch("Move", (x + 12, y - 25))
    phone.touch("End")


def rest_then_pinch(phone, x, y):
    rest(phone, (x, y))
    phone.touch("Start", (x, y), (x + 40, y))
    phone.touch("Move", (x - 5, y), (x + 45, y))
    phone.touch("End")


def tap_with_a_thumb_on_the_edge(phone, x, y):
    phone.touch("Start", (2, 620))
    phone.touch("Start", (2, 620), (x, y))
    phone.touch("End")


def rest_until_the_system_takes_over(phone, x, y):
    rest(phone, (x, y))
    phone.touch("Cancel")


def double_tap_paused(phone, x, y):
    phone.page.tap("#pause")
    double_tap(phone, x, y)


def double_tap_a_dialogs_cross(phone, *_):
    phone.page.tap("#menu")
    double_tap(phone, *centre(phone, "#menu-dialog .title button"))


def stay_down_through_a_pause(phone, x, y):
    phone.touch("Start", (x, y))
    phone.press("p", "p")
    phone.touch("End")


def switch_what_a_tap_does(phone, x, _):
    phone.page.tap("#flag-mode" if int(x) % 2 else "#dig-mode")


CLUMSINESS = [rest_then_pan, rest_then_pinch, tap_with_a_thumb_on_the_edge, double_tap_paused]
CLUMSINESS += [rest_until_the_system_takes_over, double_tap_a_dialogs_cross]
CLUMSINESS += [stay_down_through_a_pause, switch_what_a_tap_does]


def test_a_random_clumsy_player_changes_no_cell_and_loses_no_deliberate_tap(clumsy):
    random = Random(1)
    tap(clumsy.board(*WIDE), 16, 20)
    board, box = clumsy.rows(), clumsy.page.locator("#scroller").bounding_box()
    for gesture in [*CLUMSINESS, *random.choices(CLUMSINESS, k=STEPS)]:
        x, y = (
            box[at] + random.uniform(50, box[side] - 50)
            for at, side in zip("xy", ("width", "height"), strict=True)
        )
        gesture(clumsy, x, y)
        if clumsy.page.locator("dialog[open]").count():  # The second tap found the menu's button.
            clumsy.close_dialog()
        if clumsy.status == "paused":
            clumsy.press("p")
        assert clumsy.rows() == board, gesture.__name__
    clumsy.page.tap("#dig-mode")
    clumsy.cell(16, 22).scroll_into_view_if_needed()
    tap(clumsy, 16, 22)
    assert clumsy.rows()[15][21].isdigit()


def test_a_double_click_on_a_cover_digs_nothing_and_a_fast_click_elsewhere_does(desktop):
    desktop.page.click("#level")
    desktop.mouse.dblclick(*centre(desktop, "#levels button:nth-child(2)"))
    assert (desktop.status, len(desktop.rows())) == ("ready", 16)
    desktop.page.click("#level")
    x, y = centre(desktop, "#level-dialog .title button")
    for _ in range(3):
        desktop.mouse.click(x, y)
    assert desktop.status == "ready"
    desktop.board(*ROWS).click(2, 1)
    points = desktop.point(1, 1), desktop.point(1, 2)
    desktop.press("p")
    for point in points:
        desktop.mouse.click(*point)
    assert desktop.rows()[0] == "H1HHH"
    edge, (_, y) = desktop.cell(3, 1).bounding_box()["x"], desktop.point(3, 1)
    for x in (edge - 3, edge + 3):
        desktop.mouse.click(x, y)
    assert desktop.rows()[2] == "1HHHH"


def test_a_double_tap_on_menu_leaves_it_open(mobile):
    mobile.page.set_viewport_size({"width": 700, "height": 900})
    double_tap(mobile, *centre(mobile, "#menu"))
    expect(mobile.page.locator("#menu-dialog")).to_be_visible()


def test_a_press_is_void_once_a_dialog_has_covered_the_board(desktop):
    desktop.board(*ROWS).hover(1, 1)
    desktop.mouse.down()
    desktop.press("?")
    desktop.mouse.up()
    assert desktop.status == "ready"


@pytest.mark.parametrize(("start", "played"), [("", BEGUN), ("&start=3,3", ["HHHHH"] * 4)])
def test_only_the_first_click_made_while_loading_is_played(new_player, start, played):
    player, held = new_player(), []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(player.address + board_link(ROWS) + start)
    for place in ((2, 1), (1, 1), (1, 5)):
        player.click(*place)
    expect(player.page.locator(".waiting")).to_have_count(0 if start else 1)
    expect(player.cell(*(3, 3) if start else (2, 1))).to_have_class("start" if start else "waiting")
    held[0].continue_()
    player.loaded().next_frame()
    assert player.rows() == played


def test_the_cursor_shows_before_a_key_acts_and_keeps_its_place(desktop):
    desktop.board(*ROWS).click(2, 1)
    desktop.press("Space")
    expect(desktop.cell(2, 1)).to_be_focused()
    desktop.press("ArrowRight", "ArrowRight")
    desktop.reload().page.click("#resume")
    desktop.press("Space")
    expect(desktop.cell(2, 3)).to_be_focused()
    assert desktop.rows() == BEGUN
    desktop.press("p", "Space", "Space")
    expect(desktop.cell(2, 3)).to_be_focused()
    assert (desktop.status, desktop.rows()) == ("playing", BEGUN)
    desktop.press("ArrowLeft", "Space")
    assert desktop.rows()[1] == "11HHH"


def test_a_pens_barrel_button_and_a_command_click_flag(desktop):
    x, y = desktop.board(*ROWS).point(1, 1)
    for kind, buttons in (("mousePressed", 2), ("mouseReleased", 0)):
        pen = {"pointerType": "pen", "button": "right", "buttons": buttons, "clickCount": 1}
        desktop.devtools("Input.dispatchMouseEvent", type=kind, x=x, y=y, **pen)
    desktop.cell(1, 5).click(modifiers=["Meta"])
    assert desktop.rows()[0] == "FHHHF"


def test_keys_work_in_another_script_and_latin_layouts_keep_their_letters(desktop):
    def press(key, code):
        desktop.devtools("Input.dispatchKeyEvent", type="keyDown", key=key, code=code)

    desktop.board(*ROWS).click(2, 1)
    desktop.press("ArrowUp")
    press("u", "KeyF")
    press("а", "KeyF")
    assert desktop.rows()[0] == "FHHHH"
    press("f", "KeyY")
    press("з", "KeyP")
    assert (desktop.rows()[0], desktop.status) == ("HHHHH", "paused")


def test_a_tap_on_new_game_has_a_way_back_and_a_click_has_none(mobile):
    tap(mobile.board(*ROWS), 2, 1)
    double_tap(mobile.look(), *centre(mobile, "#new-game"))
    mobile.page.get_by_role("button", name="Go back to it").tap()
    mobile.expect_status("paused")
    assert mobile.rows() == BEGUN
    mobile.look().page.tap("#new-game")
    mobile.page.tap("#notice-close")
    tap(mobile.board(*ROWS), 2, 1)
    mobile.page.click("#new-game")
    assert mobile.status == "ready"
    expect(mobile.page.locator("#notice")).to_be_hidden()


def test_the_custom_form_names_its_field_in_sight(desktop):
    desktop.page.set_viewport_size({"width": 640, "height": 360})
    desktop.page.click("#level")
    for field, value, message in [
        ("mines", "81", "Mines must be a whole number: this board takes from 0 to 80"),
        ("height", "9.5", "Height must be a whole number from 1 to 255"),
        ("width", "", "Width must be"),
    ]:
        desktop.unfold(f"[name={field}]").fill(value)
        desktop.press("Enter")
        desktop.expect_text("#custom-error", message)
        expect(desktop.page.locator("#custom-error")).to_be_in_viewport(ratio=1)
        expect(desktop.page.locator(f"[name={field}]")).to_be_focused()


def test_a_finger_that_was_on_its_way_does_not_wipe_the_result(mobile):
    tap(mobile.board(*ROWS), 2, 1)
    tap(mobile.look(), 1, 1)
    new_game = centre(mobile, "#new-game")
    double_tap(mobile, *new_game)
    assert mobile.status == "lost"
    double_tap(mobile.look(), *new_game)
    assert mobile.status == "ready"


@pytest.mark.parametrize("mode", ["#dig-mode", "#flag-mode"])
def test_a_tap_on_a_flag_that_the_hint_calls_wrong_opens_the_cell(mobile, mode):
    tap(mobile.board("*...", "....", "...*"), 1, 2)
    tap(mobile, 2, 2)
    tap(mobile, 1, 3)
    mobile.page.tap("#flag-mode")
    for row, text in enumerate(mobile.rows(), 1):
        for column in (at for at, sign in enumerate(text, 1) if sign == "H"):
            tap(mobile, row, column)
    mobile.page.tap(mode)
    mobile.press("h")
    while not mobile.page.locator("#hint-back:visible ~ #hint-next[hidden]").count():
        mobile.press("h")
    mobile.expect_text("#coach-text", "is wrong")
    covered = "".join(mobile.rows()).count("F")
    mobile.page.locator(".lit-safe[data-state=flag]").tap()
    assert sum(map("".join(mobile.rows()).count, "FH")) == covered - 1
