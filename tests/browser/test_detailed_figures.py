"""What detailed figures add for a speed player."""

import json
from time import time

import pytest
from playwright.sync_api import expect

from minesweeper.history.summary import read_summary
from tests.browser import records
from tests.browser.player import Player
from tests.browser.site import SHORT_VISITS, launch_options
from tests.engine.speed_player import write_career

ROWS = (".*.*.", ".....", ".....")
EDGES = """() => [...document.querySelector("[role=row]").children].map(
    (cell) => cell.getBoundingClientRect().left * devicePixelRatio)"""


@pytest.fixture
def speedy(desktop):
    return desktop.with_details()


def cell_size(player):
    return player.cell(1, 1).bounding_box()["width"]


def test_a_casual_player_sees_none_of_it_even_after_trying_it(speedy):
    fitted = cell_size(speedy)
    for name, value in (("skin", "classic"), ("cellSize", "16"), ("counters", True)):
        speedy.set(name, value)
    speedy.set("detailed", False)
    assert (cell_size(speedy), speedy.text("#clock")) == (fitted, "0:00")
    speedy.board(*ROWS).click(3, 3)
    expect(speedy.page.locator("#counters")).to_be_hidden()
    speedy.click(1, 2)
    assert list(speedy.figures()) == []
    expect(speedy.page.locator(".detail:visible")).to_have_count(0)


def test_the_cell_size_is_remembered_and_the_digit_keys_choose_a_level(speedy):
    speedy.set("cellSize", "20")
    speedy.press("3", "-", "-")
    assert (len(speedy.rows()[0]), cell_size(speedy)) == (30, 16)
    speedy.press("+")
    speedy.reload().press("2")
    assert (len(speedy.rows()[0]), cell_size(speedy)) == (16, 18)


@pytest.mark.parametrize("ratio", [1.1, 1.5])
def test_every_cell_is_the_same_whole_number_of_pixels(chromium, address, ratio):
    browser = chromium.launch(
        **launch_options(
            f"--force-device-scale-factor={ratio}", "--window-size=1100,800", *SHORT_VISITS
        )
    )
    player = (
        Player(browser.new_page(no_viewport=True), address).visit("#size=expert").with_details()
    )
    for size in ("0", "16", "22"):
        player.choose(cellSize=size).next_frame()
        edges = player.page.evaluate(EDGES)
        width = round(edges[1] - edges[0])
        assert edges == pytest.approx([edges[0] + width * n for n in range(30)], abs=0.02)
        player.flag(9, 20)
        assert player.rows()[8][19] == ("H" if size == "16" else "F")
    browser.close()


def test_the_counters_and_the_classic_skins_digits(speedy):
    speedy.choose(counters=True, skin="classic").board("*....", "..*..", "....*").click(2, 1)
    speedy.flag(2, 3)
    counters = speedy.figures("#counters")
    assert [counters[name] for name in ("Left", "Right", "Chords", "Open")] == ["1", "1", "0", "8%"]
    assert (speedy.text("#mines-left"), speedy.text("#clock")[:2]) == ("002", "00")


def test_keys_act_at_the_pointer_only_once_that_is_chosen(speedy):
    keyboard = speedy.page.keyboard
    speedy.board(*ROWS).hover(3, 3)
    speedy.press("z")
    assert speedy.status == "ready"
    speedy.set("pointerKeys", True)
    speedy.hover(1, 2)
    keyboard.down("z")
    speedy.hover(3, 3)
    keyboard.up("z")
    speedy.page.click("#zoom-out")
    for key, place in (("Space", (1, 4)), ("x", (1, 2)), ("c", (2, 1))):
        speedy.hover(*place)
        speedy.press(key)
    assert speedy.rows()[0] == "1FHFH"
    speedy.hover(1, 3)
    keyboard.down("z")
    speedy.press("p", "p")
    keyboard.up("z")
    speedy.mouse.move(5, 5)
    speedy.press("z")
    assert speedy.rows()[0] == "1FHFH"


def test_a_win_is_broken_down_and_its_best_way_played(speedy):
    page = speedy.page
    speedy.board(*ROWS).click(3, 3)
    speedy.flag(1, 2)
    for column in (1, 1, 3, 5):
        speedy.click(1, column)
    assert list(speedy.figures()) == ["Time", "3BV", "3BV/s", "Efficiency"]
    page.dblclick("#result-actions [data-does=breakdown]")
    speedy.expect_text("#fewest", "You took 6 clicks. The best way found takes 4.", 20_000)
    figures = speedy.figures("#breakdown-figures")
    assert [figures["Wasted clicks"], figures["Throughput"]] == ["1", "80%"]
    speedy.expect_text("#time-spent", "Moving between cells")
    speedy.look()
    page.click("#mark-lost")
    speedy.expect_text("#lost-legend", "1 that did nothing1 on flags that no chord used")
    assert speedy.cell(1, 1).get_attribute("class") == "lost-wasted"
    speedy.do("bestWay")
    speedy.expect_status("playing")
    speedy.expect_status("won")
    assert speedy.figures("#replay-figures")["Clicks"] == "2+1+1"
    page.click("#replay-actions [data-does=breakdown]")
    assert speedy.figures("#breakdown-figures")["Clicks"] == "5+1+0"


def test_the_controls_of_the_history_and_the_statistics(player, tmp_path):
    page, path = (
        player.page,
        write_career(tmp_path / "a.jsonl", 120, round(1000 * time()), "9x9x10"),
    )
    summaries = [read_summary(game["summary"]) for game in records.lines_of(path)[1:]]
    best = min((one for one in summaries if one.ranked and one.no_flag), key=lambda one: one.time)
    player.with_details().press("3")
    player.click(8, 8)
    player.expect_status("playing")
    player.press("3", "1")
    player.menu("#open-history")
    player.expect_text("#restarts-label", "Show 1 quick restart")
    expect(page.locator("#games li")).to_have_count(0)
    page.check("#shows-restarts")
    expect(page.locator("#games li")).to_have_count(1)
    records.import_file(player, path, "Added 120")
    page.select_option("#listed-outcome", "no-flag")
    page.select_option("#listed-order", "time")
    player.expect_text("#games li:first-child", f"{best.time / 1000:.3f} s")
    player.expect_text("#games li:first-child", f"3BV {best.bbbv}Cleared 100%")
    player.close_dialog()
    player.menu("#open-statistics")
    page.select_option("#category", best.category)
    player.expect_text("#no-flag-times li:first-child", f"3BV {best.bbbv}")
    player.expect_text("#trend-change", "Too early to tell")

    # Closing a best time's replay goes back to its row.
    row = page.locator("#best-times button").first
    row.click()
    page.wait_for_selector("body[data-screen=replay]")
    player.look().page.click("#back")
    expect(row).to_be_focused()


def ranges(player):
    return json.loads(records.local_storage(player)["minesweeper:setting:bbbvRanges"])


def test_a_range_belongs_to_the_size_that_is_named_and_acts_only_in_sight(player):
    page = player.with_details().page
    page.click("#level")
    player.unfold("#bbbv-range").fill("20-30")
    page.fill("[name=mines]", " 012")
    player.expect_text("#range-name", "9×9 · 12")
    page.fill("#bbbv-range", "9-1")
    page.check("#kind-fair")
    page.click("#custom button")
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert ranges(player) == {"9x9x10": "20-30"}
    player.set("noGuess", True, "#level")
    player.set("detailed", False)
    player.press("1")
    player.expect_text("#tip", "3BV from 20 to 30")
    player.click(5, 5)
    player.expect_status("playing")
    page.click("#level")
    expect(page.locator("#bbbv-range")).to_be_visible()
    expect(page.locator("#choice-waits")).to_be_hidden()
    page.check("#kind-fair")
    expect(page.locator("#choice-waits")).to_be_visible()
    page.check("#kind-no-guess")
    page.fill("#bbbv-range", "30-20")
    player.press("Enter")
    player.expect_text("#range-error", "smaller number first")
    page.fill("#bbbv-range", "9-1")
    page.get_by_role("button", name="Expert").click()
    player.expect_text("#range-error", "smaller number first")
    page.fill("#bbbv-range", " 25 to 27")
    player.press("Enter")
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert ranges(player) == {"9x9x10": "25-27"}
