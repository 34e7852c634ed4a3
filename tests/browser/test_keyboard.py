from playwright.sync_api import expect


def test_a_game_is_won_by_keys_with_each_result_spoken(player):
    player.board("*..", "...", "..*").page.focus("#new-game")
    player.press("Tab")
    expect(player.cell(1, 1)).to_be_focused()
    player.press("ArrowUp", "ArrowLeft", "F")
    expect(player.page.get_by_role("gridcell", name="flag")).to_be_focused()
    assert player.text("#speech") == "row 1, column 1: flag. 1 mine left."
    player.press("ArrowRight", "Space")
    assert player.text("#speech") == "row 1, column 2: 1. 1 cell opened."
    player.press("Enter")
    assert player.rows() == ["F10", "121", "HHH"]
    assert player.page.locator("#board [tabindex='0']").count() == 1
    player.press("PageDown", "Home", "Enter")
    assert player.text("#speech").startswith("Cleared!")


def test_space_never_discards_a_game_but_n_and_f2_do(player):
    player.page.click("#new-game")
    player.follow("#size=30x16x99").click(5, 5)
    player.expect_status("playing")
    player.press("Space")
    assert player.status == "playing"
    for key in ("n", "F2"):
        player.click(5, 5)
        player.press(key)
        assert (player.status, player.rows()) == ("ready", ["H" * 30] * 16)


def test_the_cursor_scrolls_into_view(player):
    player.follow("#size=100x100x2000").press("End", "PageDown")
    expect(player.cell(100, 100)).to_be_in_viewport(ratio=1)


def test_a_pause_stops_the_clock_and_hides_the_cells(timed):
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


def test_enter_walks_through_a_hint_and_opens_nothing(player):
    player.board(".*.*.", ".....", ".....").click(3, 3)
    before = player.rows()
    player.look().page.focus("#aids [data-press=hint]")
    player.press("Enter")
    expect(player.page.locator("#hint-next")).to_be_focused()
    while player.page.locator("#coach").is_visible():
        player.look().press("Enter")
    assert player.rows() == before
    assert player.page.locator("#board:focus-within").count() == 1


def test_the_focus_follows_from_the_menu_to_its_dialog_and_back_to_the_board(player):
    player.board(".*.").click(1, 1)
    for button in ("#menu", "#open-statistics"):
        player.look().page.locator(button).press("Enter")
    expect(player.page.locator("dialog[open]")).to_have_id("records-dialog")
    assert player.page.locator("#records-dialog :focus").count() == 1
    player.close_dialog()
    assert (player.status, player.page.locator("#board:focus-within").count()) == ("playing", 1)


def test_escape_from_more_keeps_the_place_among_the_actions(player):
    player.board(".*.*.", ".....", ".....").click(3, 3)
    player.click(1, 2)
    more = player.page.locator("#result-actions [aria-haspopup]")
    player.look()
    more.press("Enter")
    player.close_dialog()
    expect(more).to_be_focused()


def test_the_daily_says_where_to_begin_and_arrows_move_through_its_calendar(player):
    player.follow("#daily=2026-12-09")
    player.expect_text("#speech", "Begin at the marked cell: row")
    player.page.locator("#caption").press("Enter")
    player.page.locator("#days button").first.press("ArrowDown")
    player.press("ArrowRight")
    expect(player.page.locator("#days :focus")).to_have_text("9")
