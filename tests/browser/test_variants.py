"""What only a browser can show of the variants and the daily's week: shapes, hits and lights."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from minesweeper.geometry.grid import members
from minesweeper.geometry.layout import Layout
from minesweeper.play.daily import daily_record
from minesweeper.play.week import FIRST_MONDAY
from tests.browser.conftest import PHONE

# The place of the cell that the browser finds at a point, as it is shown.
DRAWN_AT = """([x, y]) => {
    const cell = document.elementFromPoint(x, y).closest("[role=gridcell]");
    const place = (one) => [...one.parentElement.children].indexOf(one) + 1;
    return cell && [place(cell.parentElement), place(cell)];
}"""
LIT = """[...document.querySelectorAll("#board [role=row]")].flatMap((row, down) =>
    [...row.children].flatMap((cell, across) =>
        cell.matches(".counted") ? [[down + 1, across + 1]] : []))"""
MIDDLES = """(cells) => cells.map((cell) => cell.getBoundingClientRect())
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""


def show(player, variant, *rows):
    player.follow(f"#board={Layout.from_rows(rows, variant).code()}")
    expect(player.page.locator("#board")).to_have_attribute("data-variant", variant)
    return player.look()


@pytest.mark.parametrize(("device", "width"), [("desktop", 6), ("mobile", 18)])
def test_a_hexagon_is_hit_where_it_is_drawn(request, device, width):
    """On the phone, so wide a board is turned."""
    player = show(request.getfixturevalue(device), "hex", *["." * (width - 1) + "*"] * 5)
    assert len(player.rows()) == (5 if device == "desktop" else width)
    box, hit = player.cell(3, 3).bounding_box(), set()
    for across in (0.04, 0.12, 0.5, 0.88, 0.96):
        for down in (0.04, 0.12, 0.5, 0.88, 0.96):
            point = round(box["x"] + across * box["width"]), round(box["y"] + down * box["height"])
            if not (place := player.page.evaluate(DRAWN_AT, point)):
                continue
            player.mouse.click(*point, button="right")
            assert player.rows()[place[0] - 1][place[1] - 1] == "F"
            player.mouse.click(*point, button="right")
            hit.add(tuple(place))
    assert len(hit) == 5  # Itself, and a neighbour in each corner of its box.


def test_a_number_lights_the_cells_that_it_counts(desktop):
    show(desktop, "knight", ".....", "..*..", ".....", "...**").click(1, 1)
    assert desktop.page.evaluate(LIT) == [[2, 3], [3, 2]]
    desktop.hover(4, 5)
    assert desktop.page.evaluate(LIT) == []
    desktop.press("Space")
    assert desktop.page.evaluate(LIT) == [[2, 3], [3, 2]]
    desktop.press("a")
    desktop.expect_text("#speech", "row 2, column 3: covered; row 3, column 2: covered")
    assert "knight's move" in desktop.page.get_attribute("#board", "aria-label")


def test_a_wrap_board_shows_its_far_side_and_the_cursor_crosses_over(mobile):
    show(mobile, "wrap", "....", "....", "....", "...*")
    mobile.page.touchscreen.tap(*mobile.point(1, 1))
    assert mobile.page.evaluate(LIT) == [
        [1, 2],
        [1, 4],
        [2, 1],
        [2, 2],
        [2, 4],
        [4, 1],
        [4, 2],
        [4, 4],
    ]
    copies = mobile.page.locator(".rim [data-look='1']")
    own, boxes = mobile.cell(1, 1).bounding_box(), [one.bounding_box() for one in copies.all()]
    sides = [
        (round((box["y"] - own["y"]) / own["width"]), round((box["x"] - own["x"]) / own["width"]))
        for box in boxes
    ]
    assert sides == [(0, 4), (4, 0), (4, 4)]
    mobile.press("ArrowUp", "ArrowLeft")
    expect(mobile.cell(4, 4)).to_be_focused()


def test_one_control_chooses_a_variant_whose_lesson_is_then_offered_once(player):
    player.page.click("#level")
    player.page.get_by_label("Neighbours").select_option("hex")
    player.expect_text("#levels", "48 mines")
    player.look().page.get_by_role("button", name="Intermediate").click()
    player.reload().expect_text("#level-kind", "Hex")
    player.page.get_by_role("button", name="Take its short lesson").click()
    player.expect_text("#message", "A hexagon has six neighbours")
    player.press("Escape", "1")
    expect(player.page.locator("#tip button:visible")).to_have_text("How to play")
    assert (len(player.rows()), player.text("#mines-left")) == (9, "13")


def test_a_whole_week_on_a_small_phone(new_player):
    player = new_player(**PHONE, timezone_id="UTC")
    for number in range(7):
        day = FIRST_MONDAY + timedelta(number)
        player.page.clock.set_fixed_time(datetime(day.year, day.month, day.day, 12, tzinfo=UTC))
        (player.look() if number else player.visit()).page.tap("#daily")
        player.expect_text("#caption", f"#{number + 1} ")
        expect(player.page.locator("body")).not_to_contain_class("zoomable")
        assert player.cell(1, 1).bounding_box()["width"] >= 26
        record, opened = daily_record(str(day)), 0
        layout, grid = record.layout, record.layout.grid
        points = player.look().page.locator("#board [role=gridcell]").evaluate_all(MIDDLES)
        at = dict(zip(members(grid.all), points, strict=True))
        for cell in (record.start, members(layout.mines)[0], *members(layout.safe)):
            if not (opened >> cell) & 1:
                opened |= grid.flood(1 << cell, layout.zeros, layout.safe)
                player.mouse.click(*at[cell])
        player.expect_text("#result", f"Daily streak: {number + 1} day")
        expect(player.page.locator("#lives")).to_have_accessible_name("2 lives left")
    player.look().page.tap("#daily")
    player.expect_text("#tomorrow", "Tomorrow: Warm up")
    expect(player.page.locator("#days .day-won")).to_have_count(7)
