import re

import pytest
from playwright.sync_api import expect

from minesweeper import Position, probabilities
from tests.browser.conftest import PHONE
from tests.browser.records import import_file
from tests.engine.sample_files import OTHERS
from tooling.workspace import NODE_MODULES, ROOT

SAMPLE = ROOT / "tests/samples/export-1.jsonl"
# Every rule runs. Describing each element that has passed would take longer than the rules do.
VIOLATIONS = "axe.run({ resultTypes: ['violations'] }).then((result) => result.violations)"


def screens(player):
    """Goes through every screen, naming each."""
    yield "first"
    player.page.click("#level")
    yield "level"
    player.close_dialog()
    player.page.click("#menu")
    player.unfold("#analyse")
    player.unfold("#hold-time")
    yield "menu"
    player.page.click("#menu-dialog [data-opens]")
    yield "help"
    player.close_dialog()
    player.board(".*.*.", ".....", ".....").click(3, 3)
    player.press("h")
    player.expect_text("#hint-next", "Show")
    player.press("h", "h")
    yield "hint"
    player.press("Escape", "o")
    yield "odds"
    player.press("p")
    yield "paused"
    player.press("p")
    player.click(1, 2)
    yield "lost"
    player.page.click("#result-actions [aria-haspopup]")
    yield "actions"
    player.close_dialog()
    player.do("seeWhy")
    player.expect_text("#card-buttons", "Show me")
    yield "puzzle"
    player.click(1, 2)
    yield "wrong answer"
    player.page.click("#learn")
    expect(player.page.locator("#lesson-list li")).to_have_count(19)
    yield "learn"
    player.press("Escape")
    player.review()
    expect(player.page.locator(".mark.mine")).to_be_visible()
    yield "review"
    player.do("share")
    yield "share"
    player.close_dialog()
    player.menu("#open-history")
    import_file(player, SAMPLE, "Added")
    yield "history"
    player.close_dialog()
    player.menu("#open-statistics")
    player.page.select_option("#category", "9x9x10/opening/no-guess")
    expect(player.page.locator("#charts canvas")).to_have_count(1)
    yield "statistics"
    player.close_dialog()
    player.page.click("#daily")
    player.expect_text("#caption", "Daily")
    yield "daily"
    player.page.click("#caption")
    player.page.wait_for_selector("#days button")
    yield "calendar"
    player.close_dialog()
    yield from detailed_screens(player)
    player.pick(OTHERS)
    expect(player.page.locator("#file-list li")).to_have_count(2)
    yield "files"
    player.page.get_by_role("button", name="a position").click()
    yield "analyser"
    player.do("asText")
    yield "position text"
    player.close_dialog()
    player.follow("#bot").expect_text("#bot-status", "Run plays")
    yield "bot editor"


def detailed_screens(player):
    player.choose(detailed=True, skin="classic", counters=True)
    for opener in ("#open-statistics", "#open-history"):
        player.menu(opener)
        player.page.wait_for_selector("dialog[open] .game:visible")
        yield f"detailed {opener}"
        player.close_dialog()
    for opener in ("#menu", "#level"):
        player.page.click(opener)
        yield f"detailed {opener}"
        player.close_dialog()
    player.board(".*.*.", ".....", ".....").click(3, 3)
    player.flag(1, 2)
    yield "classic skin"
    for column in (1, 1, 3, 5):
        player.click(1, column)
    yield "detailed result"
    player.do("breakdown")
    expect(player.page.locator("#mark-lost")).to_be_visible(timeout=20_000)
    yield "breakdown"
    player.page.click("#mark-lost")
    player.expect_text("#lost-legend", "did nothing")
    yield "lost clicks"


@pytest.mark.parametrize(
    ("scheme", "device"), [("light", PHONE), ("dark", {})], ids=["phone", "dark"]
)
def test_axe_finds_nothing_on_any_screen(new_player, scheme, device):
    # The page's policy would keep axe itself out.
    player = new_player(
        color_scheme=scheme, reduced_motion="reduce", bypass_csp=True, **device
    ).visit()
    player.page.add_script_tag(path=NODE_MODULES / "axe-core/axe.min.js")
    found = []
    for screen in screens(player):
        player.next_frame()
        violations = player.page.evaluate(VIOLATIONS)
        found += [(screen, v["id"], v["nodes"][0]["target"]) for v in violations]
    assert found == []


def test_a_beginner_game_is_won_from_the_accessibility_tree_alone(desktop):
    def heard_position():
        lines = re.findall(r'gridcell "(.*?)"', desktop.page.get_by_role("grid").aria_snapshot())
        signs = "".join({"covered": "H", "empty": "0", "flag": "F"}.get(n, n) for n in lines)
        return Position.parse("\n".join(["9x9x10", *re.findall(".{9}", signs)]))

    def heard():
        return desktop.page.locator("main > [role=status]").text_content()

    desktop.follow("#size=9x9x10").press("Home", "Enter")
    desktop.expect_status("playing")
    assert heard().startswith("row 1, column 1: empty.")
    desktop.press("a")
    assert re.fullmatch(r"row 1, column 1: empty; right, \w+; down, \w+; down right, \w+", heard())
    desktop.press("j", "a")
    assert re.match(r"row \d, column \d: \d;.*covered", heard())
    while not heard().startswith("Cleared!"):
        odds = probabilities(heard_position())
        row, column = next((r, c) for r in range(9) for c in range(9) if odds[r][c] == 0)
        desktop.press("PageUp", "Home", *["ArrowDown"] * row, *["ArrowRight"] * column, "Enter")
        assert heard().startswith((f"row {row + 1}, column {column + 1}: ", "Cleared!"))
