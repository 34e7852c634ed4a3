"""Learn by touch and by keys, its layout, and its word to other tabs."""

from playwright.sync_api import expect

from tests.engine.learning import right_cells

WALL = (".*.*.", ".....", ".....")
PUZZLE = "#puzzle=5x3x2.HHHHH-11211-00000"


def button(player, name):
    return player.page.locator("#card-buttons").get_by_role("button", name=name, exact=True)


def tap(player, name):
    button(player.look(), name).tap()


def safe_cell(player):
    """Worked out from the board in sight."""
    rows = player.rows()
    mines = int(player.text("#mines-left")) + "".join(rows).count("F")
    size = f"{len(rows[0])}x{len(rows)}x{mines}"
    card = {"size": size, "cells": "\n".join(rows), "text": [{"key": "task.one"}], "lit": []}
    return right_cells(card)[0]


def open_list(player):
    player.page.click("#learn")
    expect(player.page.locator("#lesson-list li")).to_have_count(19)


def test_a_newcomer_takes_the_first_lesson_by_touch(phone):
    phone.page.tap("#first-lesson")
    for step in (1, 2, 3, 4):
        phone.expect_text("#card-title", f"{step} of 8")
        tap(phone, "Next")
    for step in (5, 6, 7, 8):
        phone.expect_text("#card-title", f"{step} of 8")
        phone.cell(*safe_cell(phone)).tap()
        phone.expect_text("#card-text", "Right.")
        expect(button(phone, "Next")).to_be_in_viewport(ratio=1)
        phone.press("n")
    phone.expect_text("#card-text", "Lesson done.")
    tap(phone, "Play")
    expect(phone.page.locator("#first-lesson")).to_be_hidden()
    open_list(phone)
    phone.expect_text("#lessons-taken", "1 of 19")
    phone.page.once("dialog", lambda dialog: dialog.accept())
    phone.page.tap("#skills summary")
    phone.page.tap("#reset-progress")
    phone.expect_text("#lessons-taken", "0 of 19")


def test_a_puzzle_link_is_solved_by_keys_and_a_lesson_by_keys_shows_the_cursor(new_player):
    player = new_player().visit(f"{PUZZLE}.all")
    player.expect_text("#card-text", "0 of 3")
    player.press("ArrowUp", "ArrowUp", "ArrowUp", "Home", "Space")
    player.expect_text("#card-text", "1 of 3")
    player.press("ArrowRight", "ArrowRight", "Space", "End", "Space")
    player.expect_text("#card-text", "Those are all the safe cells")
    expect(button(player, "Next puzzle")).to_be_focused()
    player.press("Escape")

    open_list(player)  # The click hides the cursor again.
    expect(player.page.locator("#next-lesson")).to_be_focused()
    player.press("Enter")
    for step in (1, 2, 3):
        player.expect_text("#card-title", f"{step} of 8")
        player.press("n")
    player.look().press("Enter")
    player.expect_text("#card-title", "5 of 8")
    expect(player.page.locator("[role=gridcell]:focus")).to_be_visible()


def test_the_list_fits_a_small_phone_with_any_font(desktop):
    open_list(desktop)
    desktop.page.click("#skills summary")
    desktop.page.set_viewport_size({"width": 320, "height": 568})
    overflowing = """(all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).length"""
    for size in (16, 24, 32):
        desktop.devtools("Page.setFontSizes", fontSizes={"standard": size})
        boxes = desktop.page.locator("#learn-home, #learn-home :is(button, summary)")
        assert boxes.evaluate_all(overflowing) == 0


def test_a_hint_leads_to_its_lesson_and_back_to_the_paused_game(desktop):
    desktop.board(*WALL).click(3, 3)
    desktop.press("h")
    desktop.expect_text("#hint-next", "Show")
    desktop.press("h", "h")
    desktop.page.click("#hint-lesson")
    desktop.expect_text("#card-title", "The 1-1 pattern")
    desktop.press("Escape")
    expect(desktop.page.locator("#resume")).to_be_focused()


def test_a_rated_puzzle_that_another_tab_has_answered_says_so_and_a_mistake_comes_back(player):
    other = player.new_tab()
    for tab in (player, other):
        open_list(tab)
        tab.page.click("#rated")
        tab.expect_text("#card-title", "rating 900")
    assert player.rows() == other.rows()
    player.page.evaluate(
        """() => {
            const channel = new BroadcastChannel("minesweeper:progress");
            window.told = new Promise((done) => (channel.onmessage = () => setTimeout(done, 300)));
        }"""
    )
    button(other, "Show me").click()
    other.expect_text("#card-text", "falls by")
    player.page.evaluate("told")
    button(player, "Show me").click()
    player.expect_text("#card-text", "in another tab")
    assert player.text("#card-title") == other.text("#card-title")

    # Its own mistakes come from the real store's games.
    player.board(*WALL).click(3, 3)
    player.click(1, 2)
    open_list(player)
    player.expect_text("#own-mistakes:not([aria-busy])", "1 to practise now")
    player.page.click("#own-mistakes")
    player.expect_text("#card-buttons", "Show me")


def test_input_that_was_meant_for_one_puzzle_of_a_run_does_not_reach_what_follows(desktop):
    open_list(desktop)
    desktop.page.click("#run")
    button(desktop, "Start").click()
    desktop.expect_text("#clock:visible", "2:5")
    while "lives left" in desktop.text("#card-title"):
        title, point = desktop.text("#card-title"), desktop.point(*first_covered(desktop))
        desktop.mouse.click(*point)
        if desktop.text("#card-title") != title:
            after = desktop.text("#card-title"), desktop.rows()
            desktop.mouse.click(*point)
            assert (desktop.text("#card-title"), desktop.rows()) == after
        desktop.look()
    while not button(desktop, "Run again").count():
        desktop.look().click(*first_covered(desktop))
    desktop.press("Space")
    desktop.press("Enter")
    expect(button(desktop, "Run again")).to_be_focused()
    desktop.look().press("Space")
    desktop.expect_text("#card-title", "3 lives left")


def first_covered(player):
    rows = player.rows()
    return next((number, row.index("H") + 1) for number, row in enumerate(rows, 1) if "H" in row)
