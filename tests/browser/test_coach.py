import re
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.test_files import pick

# Opening the bottom row's middle leaves a 1-2-1 against the top row.
ONE_TWO_ONE = (".*.*.", ".....", ".....")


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


def test_a_hint_goes_a_step_further_at_each_press_and_is_spoken(player):
    player.board(*ONE_TWO_ONE).click(3, 3)
    assert (next_hint(player), lit(player, "clue")) == (
        "There is a safe move: no guess is needed.",
        [],
    )
    assert "ringed numbers" in next_hint(player)
    assert (lit(player, "clue"), lit(player, "safe")) == ([[2, 1], [2, 2]], [])
    assert next_hint(player).startswith("The 1-1 pattern: A has 1 mine")
    assert (lit(player, "area"), lit(player, "safe")) == ([[1, 1], [1, 2]], [[1, 3]])
    assert "A is at row 2, column 1; B is at row 2, column 2" in player.text("#speech")
    assert "row 1, column 3, is safe" in next_hint(player)
    for column in (3, 1, 5):
        player.click(1, column)
        assert lit(player, "safe") == []
    assert player.status == "won"
    player.menu("#open-history")
    expect(player.page.locator("#games")).to_contain_text("with help")


# Lists the sizes of cell at which a letter reaches the box of its number, or leaves its cell.
LETTER_FAULTS = """() => {
    const faults = [];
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
    return faults;
}"""


def test_letters_leave_numbers_clear_and_a_guess_is_unlike_a_certain_mine(player):
    pick(player, {"a.mine": b"5x3x5\nHHHHH\nH41HH\nHHHHH"})
    player.page.wait_for_selector("#board.odds")
    for _ in range(3):
        next_hint(player)
    assert (lit(player, "a"), lit(player, "b")) == ([[2, 2]], [[2, 3]])
    for skin in ("modern", "classic"):
        player.page.evaluate("(skin) => { document.documentElement.dataset.skin = skin; }", skin)
        assert player.page.evaluate(LETTER_FAULTS) == []

    def lightness(row, column):
        colour = player.cell(row, column).evaluate(
            "(cell) => getComputedStyle(cell, '::after').backgroundColor"
        )
        return sum(map(int, re.findall(r"\d+", colour))) / 3

    pick(player, {"a.mine": b"5x2x5\n3HH2H\nHHHHH"})
    player.page.wait_for_selector("#board.odds")
    next_hint(player)
    for skin, theme in product(("modern", "classic"), ("light", "dark")):
        player.page.evaluate(
            "(look) => { Object.assign(document.documentElement.dataset, look); }",
            {"skin": skin, "theme": theme},
        )
        assert abs(lightness(*lit(player, "guess")[0]) - lightness(1, 2)) > 128


def test_wrong_flags_forced_guesses_and_chinese(player):
    player.board("*.", "..").click(2, 2)
    assert "The chance of a mine there is 33%" in next_hint(player)
    assert len(lit(player, "guess")) == 3
    player.set("language", "zh")
    player.board("*....").click(1, 2)
    player.flag(1, 5)
    assert "旗插错了" in next_hint(player)
    next_hint(player)
    assert "共 1 颗雷，已确定 0 颗，还剩 1 颗" in next_hint(player)


def test_two_layouts_behind_one_view_give_the_same_page(new_player):
    pages = []
    for row in ("*..*...", "..*...*"):
        player = new_player().visit()
        player.board(row).click(1, 2)
        player.press("o")
        expect(player.page.locator("#board.odds")).to_be_attached()
        next_hint(player)
        pages.append([player.page.inner_html(part) for part in ("#board", "#coach", "#speech")])
    assert pages[0] == pages[1]


def test_odds_are_never_stale_and_end_with_the_game(player):
    def odds():
        return player.page.evaluate(
            """() => [...board.querySelectorAll("[role=gridcell]")].map(
                (cell) => getComputedStyle(cell, "::after").content.replaceAll('"', ""))"""
        )

    player.board("*...*..").click(1, 2)
    player.page.locator("[data-press=odds]:visible").click()
    expect(player.page.locator("#board.odds")).to_be_attached()
    assert odds() == ["50%", "none", "50%", "25%", "25%", "25%", "25%"]
    player.page.evaluate("addEventListener('mouseup', () => { window.during = board.className; })")
    player.click(1, 4)
    assert player.page.evaluate("during") == ""
    expect(player.page.locator("#board.odds")).to_be_attached()
    assert odds() == ["33%", "none", "67%", "none", "33%", "33%", "33%"]
    player.press("n")
    expect(player.page.locator("[data-odds]")).to_have_count(0)


def test_a_large_board_thinks_in_the_worker(player):
    player.follow("#size=40x40x200").click(20, 20)
    player.expect_status("playing")
    player.press("h")
    expect(player.page.locator("#coach-text")).to_contain_text("safe move", timeout=30_000)
    assert len(player.page.workers) == 1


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


def test_a_loss_is_explained_at_once_with_its_proof_a_tap_away(player):
    player.board(*ONE_TWO_ONE).click(3, 3)
    player.click(1, 2)
    assert "sure to hit a mine" in player.text("#verdict-detail")
    player.do("seeWhy")
    player.page.get_by_role("button", name="Show me").click()
    player.expect_text("#card-text", "is safe (✓)")
    assert player.rows()[0] == "HHHHH"
    player.board("*.", "..").click(2, 2)
    player.click(1, 1)
    assert "forced guess, at 33% risk" in player.text("#verdict-detail")
    player.do("undo")
    assert (player.status, player.rows()) == ("playing", ["HH", "H1"])


def test_the_review_marks_the_timeline_and_play_goes_on_from_there(timed):
    timed.follow("#board=5x1.gA&start=1,2").click(1, 2)
    timed.skip(1600)  # Long enough to be a hesitation, which must not hide it.
    timed.click(1, 3)
    timed.review()
    summary = "1 safe move, 0 forced guesses, 1 mistake. Chance of surviving the risks taken: 50%."
    expect(timed.page.locator("#review-text")).to_have_text(summary)
    timed.page.get_by_role("button", name="needless guess").click()
    assert "row 1, column 4 was certain to be safe" in timed.text("#review-text")
    timed.do("tryAgain")
    assert (timed.status, timed.rows()) == ("playing", ["H1HHH"])
    assert timed.reload().rows() == ["H1HHH"]


def test_the_best_guess_is_named_with_its_exact_chance(player):
    player.board("*.", "..").click(2, 2)
    next_hint(player)
    assert "With perfect play it wins 33%" in next_hint(player)
    assert len(lit(player, "guess")) == 1
    player.click(1, 1)
    player.review()
    player.press(",")
    expect(player.page.locator("#review-text")).to_contain_text("best guess")


def test_the_bot_steps_stops_and_wins_without_a_record(player):
    player.follow("#size=9x9x20").menu("#start-bot")
    player.expect_status("playing")
    player.page.click("#bot-toggle")
    stopped = player.rows()
    player.page.wait_for_timeout(700)
    assert player.rows() == stopped
    covered = player.page.locator("[data-state=covered]")
    before = covered.count()
    player.page.click("#bot-step")
    expect(covered).not_to_have_count(before)
    player.page.click("#bot-toggle")
    player.expect_status("won", timeout=40_000)
    assert "with help sets no best time" in player.text("#result")


@pytest.mark.parametrize(
    ("position", "sentence"),
    [
        (b"16x3x11\nHHHF4FHHHHHHHHHH\nH1HF6FHHHHHHHHHH\nHHHF4FHHHHHHHHHH", "its small area"),
        (b"9x9x14\n00001HHHH\n01122HHHH\n13H3H2HHH\nHHH422HHH" + b"\nHHHHHHHHH" * 5, "a 50/50"),
    ],
    ids=["pocket", "toss"],
)
def test_a_riskier_guess_says_why_it_is_the_better(player, position, sentence):
    pick(player, {"a.mine": position})
    player.page.wait_for_selector("#board.odds")
    next_hint(player)
    assert sentence in next_hint(player)
