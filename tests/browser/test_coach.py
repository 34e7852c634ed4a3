"""How hints, odds, the review and the bot are drawn, and the real worker."""

import re
from itertools import product

from playwright.sync_api import expect

from tests.app.test_hints import SUPPOSING

# Opening the bottom row's middle leaves a 1-2-1 against the top row.
ONE_TWO_ONE = (".*.*.", ".....", ".....")
LOOK = "(cell) => getComputedStyle(cell, '::after').content"
# Everything that a screen, a hint or the odds may lay on a cell.
OVERLAYS = "[role=gridcell]:is([data-odds], [class]:not([class='']))"


def lit(player, look):
    return player.page.evaluate(
        """(look) => [...document.querySelectorAll(`.lit-${look}`)].map((cell) => [
            [...board.children].indexOf(cell.parentNode) + 1,
            [...cell.parentNode.children].indexOf(cell) + 1])""",
        look,
    )


def next_hint(player):
    player.press("h")
    expect(player.page.locator("#coach-text")).not_to_have_text(re.compile("Thinking|正在思考"))
    return player.text("#coach-text")


def analyse(player, text):
    player.pick({"a.mine": text.encode()})
    player.page.wait_for_selector("#board.odds")


def test_a_hint_is_drawn_and_spoken(desktop):
    desktop.board(*ONE_TWO_ONE).click(3, 3)
    assert next_hint(desktop) == "There is a safe move: no guess is needed."
    desktop.page.click("#hint-next")
    assert (lit(desktop, "clue"), lit(desktop, "safe")) == ([[2, 1], [2, 2]], [])
    assert next_hint(desktop).startswith("The 1-1 pattern: A has 1 mine")
    assert (lit(desktop, "area"), lit(desktop, "safe")) == ([[1, 1], [1, 2]], [[1, 3]])
    assert "A is at row 2, column 1; B is at row 2, column 2" in desktop.text("#speech")
    desktop.click(1, 3)
    assert lit(desktop, "safe") == []


# Lists the sizes of cell at which a letter reaches the box of its number, or leaves its cell.
LETTER_FAULTS = """() => {
    const [faults, style] = [[], board.style.cssText];
    for (let size = 14; size <= 80; size++) {
        board.style.setProperty("--cell", `${size}px`);
        for (const cell of board.querySelectorAll(".lit-a, .lit-b")) {
            const [box, range] = [cell.getBoundingClientRect(), new Range()];
            range.selectNodeContents(cell);
            const number = range.getBoundingClientRect();
            const { left, width } = getComputedStyle(cell, "::after");
            const start = box.left + cell.clientLeft + parseFloat(left);
            const isClear = start + parseFloat(width) <= number.left && number.right <= box.right;
            if (!isClear || start < box.left || box.width !== size) faults.push(size);
        }
    }
    board.style.cssText = style;
    return faults;
}"""


def test_letters_leave_numbers_clear_and_a_guess_is_unlike_a_certain_mine(desktop):
    analyse(desktop, "5x3x5\nHHHHH\nH41HH\nHHHHH")
    for _ in range(3):
        next_hint(desktop)
    assert (lit(desktop, "a"), lit(desktop, "b")) == ([[2, 2]], [[2, 3]])
    for skin in ("modern", "classic"):
        desktop.choose(detailed=True, skin=skin)
        assert desktop.page.evaluate(LETTER_FAULTS) == []

    def lightness(row, column):
        colour = desktop.cell(row, column).evaluate(
            "(cell) => getComputedStyle(cell, '::after').backgroundColor"
        )
        return sum(map(int, re.findall(r"\d+", colour))) / 3

    analyse(desktop, "5x2x5\n3HH2H\nHHHHH")
    next_hint(desktop)
    for skin, theme in product(("modern", "classic"), ("light", "dark")):
        desktop.choose(skin=skin, theme=theme)
        assert abs(lightness(*lit(desktop, "guess")[0]) - lightness(1, 2)) > 128


def test_a_hint_is_worded_in_chinese(desktop):
    desktop.set("language", "zh")
    desktop.board("*....").click(1, 2)
    desktop.flag(1, 5)
    assert "旗插错了" in next_hint(desktop)
    next_hint(desktop)
    assert "共 1 颗雷，已确定 0 颗，还剩 1 颗" in next_hint(desktop)


def test_two_layouts_behind_one_view_give_the_same_page(desktop):
    pages = []
    for row in ("*..*...", "..*...*"):
        desktop.follow("#size=1x1x0").board(row).click(
            1, 2
        )  # Another size has the cells made anew.
        desktop.press("o")
        expect(desktop.page.locator("#board.odds")).to_be_attached()
        next_hint(desktop)
        pages.append([desktop.page.inner_html(part) for part in ("#board", "#coach", "#speech")])
    assert pages[0] == pages[1]


def test_odds_are_never_stale_and_end_with_the_game(desktop):
    def odds():
        return desktop.page.evaluate(
            """() => [...board.querySelectorAll("[role=gridcell]")].map(
                (cell) => getComputedStyle(cell, "::after").content.replaceAll('"', ""))"""
        )

    desktop.board("*...*..").click(1, 2)
    desktop.page.locator("[data-press=odds]:visible").click()
    expect(desktop.page.locator("#board.odds")).to_be_attached()
    assert odds() == ["50%", "none", "50%", "25%", "25%", "25%", "25%"]
    desktop.page.evaluate(
        "addEventListener('mouseup', () => { window.during = board.className; }, { once: true })"
    )
    desktop.click(1, 4)
    assert desktop.page.evaluate("during") == ""
    expect(desktop.page.locator("#board.odds")).to_be_attached()
    assert odds() == ["33%", "none", "67%", "none", "33%", "33%", "33%"]
    desktop.press("n")
    expect(desktop.page.locator("[data-odds]")).to_have_count(0)


def test_a_worker_that_never_answers_leaves_the_thinking_to_the_page(new_player):
    player, held = new_player(), []
    player.page.route("**/worker-*.js", lambda route: held.append(route))
    player.page.clock.install()
    player.visit("#size=40x40x200").click(20, 20)
    player.expect_status("playing")
    player.press("h")
    player.page.clock.fast_forward(11_000)
    expect(player.page.locator("#coach-text")).to_contain_text("safe move")
    assert len(held) == 1
    held[0].abort()


def test_a_mark_on_the_timeline_leads_to_its_move_and_no_overlay_outlives_the_review(desktop):
    desktop.follow("#board=5x1.gA&start=1,2").click(1, 2)
    desktop.click(1, 3)
    desktop.review()
    desktop.expect_text("#review-text", "1 mistake")
    desktop.page.get_by_role("button", name="needless guess").click()
    assert "row 1, column 4 was certain to be safe" in desktop.text("#review-text")
    desktop.page.click("#replay-aids [data-press=odds]")
    desktop.page.wait_for_selector("#board.odds")
    next_hint(desktop)
    next_hint(desktop)
    assert desktop.page.locator(OVERLAYS).count() == 5
    desktop.page.click("#back")
    assert (desktop.status, desktop.page.locator(OVERLAYS).count()) == ("won", 0)
    expect(desktop.page.locator("#coach")).to_be_hidden()


def test_the_number_whose_chord_lost_is_marked(desktop):
    desktop.board("*.*.*", ".....").click(2, 2)
    desktop.flag(1, 1)
    desktop.flag(1, 2)
    desktop.click(2, 2)
    assert (desktop.rows()[0], desktop.status) == ("FWXHM", "lost")
    assert "flag at row 1, column 2 was wrong" in desktop.text("#result")
    expect(desktop.cell(2, 2)).to_have_class("chorded")


def test_the_bots_buttons(desktop):
    desktop.follow("#size=9x9x20").menu("#start-bot")
    desktop.expect_status("playing")
    desktop.page.click("#bot-toggle")
    desktop.expect_text("#bot-toggle", "Play")
    covered = desktop.page.locator("[data-state=covered]")
    before = covered.count()
    desktop.page.click("#bot-step")
    expect(covered).not_to_have_count(before)
    desktop.choose(language="zh")
    expect(desktop.page.locator("#bot-toggle")).not_to_have_text("Play")


def test_a_worker_that_crashes_is_not_called_undecided(new_player):
    player = new_player(expect_errors=True)
    player.page.add_init_script(
        """Worker.prototype.postMessage = function () {
            this.dispatchEvent(new ErrorEvent("error"));
        }"""
    )
    player.visit("#size=40x40x200").click(20, 20)
    player.expect_status("playing")
    player.press("h")
    player.expect_text("#coach-text", "Something went wrong", timeout=40_000)


def test_what_is_supposed_does_not_look_proved(desktop):
    analyse(desktop, SUPPOSING)
    supposed = 0
    next_hint(desktop)
    while desktop.page.locator("#hint-next").is_visible():
        if desktop.page.locator(".supposing").count():
            supposed += 1
            for place in lit(desktop, "if-safe") + lit(desktop, "if-mine"):
                assert desktop.cell(*place).evaluate(LOOK) in ('"○"', '"●"')
        next_hint(desktop)
    assert supposed >= 3


def test_odds_leave_flags_in_sight_and_step_aside_for_a_proof(desktop):
    analyse(desktop, "7x1x2\nF1HH0HH")
    flag = desktop.cell(1, 1).evaluate("(cell) => getComputedStyle(cell, '::after').height")
    assert float(flag[:-2]) < desktop.cell(1, 1).bounding_box()["height"] / 2
    assert [desktop.cell(1, column).evaluate(LOOK) for column in (3, 6)] == ['"50%"', '"✓"']
    next_hint(desktop)
    while desktop.page.locator("#hint-next").is_visible():
        next_hint(desktop)
    assert [desktop.cell(1, column).evaluate(LOOK) for column in (3, 4, 6)] == [
        "none",
        '"✓"',
        "none",
    ]
