"""Large boards are rendered a part at a time, and none of that may show."""

from playwright.sync_api import expect


def test_odds_follow_the_view_and_the_cursor(desktop):
    desktop.board(".*" + "." * 78, *["." * 79 + "*"] * 59)
    desktop.cell(1, 1).scroll_into_view_if_needed()
    desktop.click(1, 1)
    desktop.press("o")
    expect(desktop.cell(2, 2)).to_have_attribute("data-odds", "33", timeout=30_000)
    assert desktop.cell(60, 80).get_attribute("data-odds") is None
    desktop.press("End", "End", "PageDown")
    expect(desktop.cell(60, 80)).to_be_focused()
    assert "1%" in desktop.cell(60, 80).get_attribute("aria-description")
    expect(desktop.cell(60, 80)).to_have_attribute("data-odds", "1")
    desktop.press("o")
    expect(desktop.page.locator("[data-odds]")).to_have_count(0)


def test_every_row_comes_back_after_a_dialog_a_pause_and_a_zoom(desktop):
    desktop.follow("#size=80x60x990").click(30, 40)
    desktop.expect_status("playing")
    for keys in (["?", "Escape"], ["p", "p"], ["+"], ["?", "Escape", "?", "Escape"]):
        desktop.press(*keys)
        expect(desktop.page.locator("#board > .held")).to_have_count(0)
        desktop.press("PageUp", "PageUp", "Home")
        expect(desktop.cell(1, 1)).to_be_focused()
        desktop.press("PageDown")


def test_a_new_game_and_a_step_of_zoom_keep_the_cursor_in_sight(desktop):
    desktop.with_details().follow("#size=100x100x1500").press("ArrowRight")
    cursor = desktop.page.locator("[role=gridcell]:focus")
    expect(cursor).to_be_in_viewport()
    assert not cursor.get_attribute("aria-description").startswith("row 1,")
    desktop.press("PageUp", "Home", "ArrowRight", "+", "+")
    expect(desktop.cell(1, 2)).to_be_in_viewport()
