from playwright.sync_api import expect


def test_a_game_is_won_by_keys_with_each_result_spoken(desktop):
    desktop.board("*..", "...", "..*").page.focus("#new-game")
    desktop.press("Tab")
    expect(desktop.cell(1, 1)).to_be_focused()
    desktop.press("ArrowUp", "ArrowLeft", "F")
    expect(desktop.page.get_by_role("gridcell", name="flag")).to_be_focused()
    assert desktop.text("#speech") == "row 1, column 1: flag. 1 mine left."
    desktop.press("ArrowRight", "Space")
    assert desktop.text("#speech") == "row 1, column 2: 1. 1 cell opened."
    desktop.press("Enter")
    assert desktop.rows() == ["F10", "121", "HHH"]
    assert desktop.page.locator("#board [tabindex='0']").count() == 1
    desktop.press("PageDown", "Home", "Enter")
    assert desktop.text("#speech").startswith("Cleared!")


def test_space_never_discards_a_game_but_n_and_f2_do(desktop):
    desktop.page.click("#new-game")
    desktop.follow("#size=30x16x99").click(5, 5)
    desktop.expect_status("playing")
    desktop.press("Space")
    assert desktop.status == "playing"
    for key in ("n", "F2"):
        desktop.click(5, 5)
        desktop.press(key)
        assert (desktop.status, desktop.rows()) == ("ready", ["H" * 30] * 16)


def test_the_cursor_scrolls_into_view(desktop):
    desktop.follow("#size=100x100x2000").press("End", "PageDown")
    expect(desktop.cell(100, 100)).to_be_in_viewport(ratio=1)


def test_a_pause_stops_the_clock_and_hides_the_cells_and_space_ends_it_after_a_reload(timed):
    timed.board(".*.").click(1, 1)
    point = timed.point(1, 2)
    timed.press("p")
    assert timed.status == "paused"
    assert timed.page.get_by_role("gridcell").count() == 0
    timed.skip(1500)
    timed.mouse.dblclick(*point)
    assert (timed.status, timed.rows()) == ("playing", ["1HH"])
    timed.hide_page()
    assert timed.status == "paused"
    timed.press("P")
    timed.click(1, 3)
    assert float(timed.text("#result-time").removesuffix(" s")) < 1.5

    timed.board(".*.").click(1, 1)
    timed.skip(155_000).in_store("")
    timed.reload().press("Space")
    timed.expect_status("playing")
    timed.click(1, 3)
    assert timed.text("#result-time").startswith(timed.text("#clock") + ".")
    assert timed.text("#clock").startswith("2:3")


def test_enter_walks_through_a_hint_and_opens_nothing(desktop):
    desktop.board(".*.*.", ".....", ".....").click(3, 3)
    before = desktop.rows()
    desktop.look().page.focus("#aids [data-press=hint]")
    desktop.press("Enter")
    expect(desktop.page.locator("#hint-next")).to_be_focused()
    while desktop.page.locator("#coach").is_visible():
        desktop.look().press("Enter")
    assert desktop.rows() == before
    assert desktop.page.locator("#board:focus-within").count() == 1


def test_the_focus_follows_from_the_menu_to_its_dialog_and_back_to_the_board(desktop):
    desktop.board(".*.").click(1, 1)
    for button in ("#menu", "#open-statistics"):
        desktop.look().page.locator(button).press("Enter")
    expect(desktop.page.locator("dialog[open]")).to_have_id("records-dialog")
    assert desktop.page.locator("#records-dialog :focus").count() == 1
    desktop.close_dialog()
    assert (desktop.status, desktop.page.locator("#board:focus-within").count()) == ("playing", 1)


def test_escape_from_more_keeps_the_place_among_the_actions(desktop):
    desktop.board(".*.*.", ".....", ".....").click(3, 3)
    desktop.click(1, 2)
    more = desktop.page.locator("#result-actions [aria-haspopup]")
    desktop.look()
    more.press("Enter")
    desktop.close_dialog()
    expect(more).to_be_focused()


def test_the_daily_says_where_to_begin_and_arrows_move_through_its_calendar(desktop):
    desktop.follow("#daily=2026-12-09")
    desktop.expect_text("#speech", "Begin at the marked cell: row")
    desktop.page.locator("#caption").press("Enter")
    desktop.page.locator("#days button").first.press("ArrowDown")
    desktop.press("ArrowRight")
    expect(desktop.page.locator("#days :focus")).to_have_text("9")
