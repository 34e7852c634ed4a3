"""What happens out of sight is said: a choice that waits, a stopped search, a failed share."""

import json

from playwright.sync_api import expect

from minesweeper.history.finished import entry
from minesweeper.rules.game import GameState
from tests.browser import records
from tests.engine.playing import humanlike_record

# Another tab deletes every game once the export has read its first batch.
DELETE_MEANWHILE = """() => new MutationObserver((_, observer) => {
    if (!document.getElementById("history-status").textContent.includes("so far")) return;
    observer.disconnect();
    const [database] = [...connections].slice(-1);
    const transaction = database.transaction(["games", "summaries"], "readwrite");
    for (const name of transaction.objectStoreNames) transaction.objectStore(name).clear();
}).observe(document.getElementById("history-status"), { childList: true })"""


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


def test_escape_or_another_choice_stops_a_search(new_player):
    player = new_player()
    player.page.add_init_script(
        """localStorage["minesweeper:setting:bbbvRanges"] = '{"30x16x99": "1-2"}';"""
    )
    player.visit("#size=expert").click(5, 5)
    expect(player.page.locator("#dealing")).to_be_visible()
    player.press("Escape")
    player.expect_text("#notice", "The search is stopped")
    expect(player.page.locator("#dealing, .sunk").locator("visible=true")).to_have_count(0)
    player.click(5, 5)
    player.page.click("#level")
    player.page.check("#kind-fair")
    player.close_dialog()
    expect(player.page.locator("#dealing")).to_be_hidden()
    player.click(6, 6)
    player.expect_status("playing")


def test_an_export_says_how_many_games_were_deleted_under_it(new_player):
    player = new_player()
    player.page.add_init_script(records.FAULTS)
    game = entry(GameState(humanlike_record("4x4x2", 1)), "name", 5)
    player.visit().in_store(
        """for (let number = 0; number < 500; number++) {
            store("games").put(given[0], `g${number}`);
            store("summaries").put(given[1].replace("name", `g${number}`), `g${number}`);
        }""",
        game["record"],
        game["summary"],
    )
    records.history(player)
    player.page.evaluate(DELETE_MEANWHILE)
    written = len(records.lines_of(player.download("#export"))) - 1
    assert 0 < written < 500
    player.expect_text("#history-status", f"{written} games. {500 - written} more were deleted")


def test_a_share_that_fails_can_be_copied_and_a_new_app_offers_the_import(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    player.page.add_init_script(
        """navigator.standalone = true;
        navigator.share = () => Promise.reject(new DOMException("Share failed", "AbortError"));"""
    )
    player.visit().expect_text("#notice", "apart from your browser")
    player.board("..*").click(1, 1)
    player.do("share")
    player.look().page.click("#send")
    player.page.get_by_role("button", name="Copy the link").click()
    player.expect_text("#notice", "The link is copied")
    assert "#board=" in player.page.evaluate("navigator.clipboard.readText()")


def test_a_script_that_is_missing_is_reported_in_sight_without_blaming_the_connection(new_player):
    player = new_player()
    player.page.route("**/calendar-*.js", lambda route: route.fulfill(status=404))
    player.visit("#daily").page.click("#caption")
    player.expect_text("#notice", "could not be loaded. Reload")
    expect(player.page.locator("dialog[open]")).to_have_count(0)
