"""The real IndexedDB, when it is dropped, refuses, is full, is newer or is killed."""

from playwright.sync_api import expect

from tests.browser import records
from tests.browser.player import Player
from tests.browser.records import begin_small, contents, deal_small, outcomes, wait_for_count, win
from tests.browser.site import SHORT_VISITS, launch_options
from tests.browser.test_resuming import assert_resumes, begin

NOTE_ASKING = "StorageManager.prototype.persist = async () => !(window.hasAsked = true);"


def test_a_closed_browser_loses_no_move_and_a_killed_one_no_best_time(chromium, address, tmp_path):
    def visit():
        context = chromium.launch_persistent_context(tmp_path, **launch_options(*SHORT_VISITS))
        context.add_init_script(records.CLASSIC)
        context.clock.install()
        return Player(context.new_page(), address).visit()

    player = begin(visit())
    player.in_store("")
    player.page.context.close()
    assert_resumes(player := visit())
    # Without details, a word on needless guesses would replace the best time.
    win(player.with_details(), deal_small(player))
    player.expect_text("#result", "your first time to beat")
    best = player.text("#result-time")
    player.kill_browser()
    player = visit().with_details()
    layout = begin_small(player)
    player.skip(round(1000 * float(best.split()[0])))
    win(player, layout)
    player.expect_text("#result", f"Your best is {best}")
    assert "new best" not in player.text("#result")
    player.page.context.close()


def test_a_dropped_connection_is_opened_again_and_refused_writes_are_made_later(new_player):
    player = new_player()
    player.page.context.add_init_script(records.CLASSIC + records.FAULTS + NOTE_ASKING)
    layout = deal_small(player.visit())
    player.page.evaluate("connections.forEach((connection) => connection.close())")
    win(player, layout)
    wait_for_count(player, "games", 1)
    expect(player.page.locator("#notice")).to_be_hidden()
    player.page.wait_for_function("() => window.hasAsked")

    layout = deal_small(player)
    records.fail_writes(player, True)
    records.move(player, layout)
    played = player.rows()
    assert (player.reload().status, player.rows()) == ("paused", played)
    win(player, layout)
    player.expect_text("#notice", "not saving your games")
    records.fail_writes(player, False)
    wait_for_count(player, "games", 1)
    expect(player.page.locator("#notice")).to_be_hidden()
    assert (contents(player)["unfinished"], records.owed_games(player)) == ([], [])


def test_a_full_store_and_a_newer_one_each_name_themselves(new_player):
    player = new_player()
    player.page.goto(player.address + "THIRD-PARTY-NOTICES.txt")
    quota = {"origin": player.address[:-1]}
    player.devtools("Storage.overrideQuotaForOrigin", **quota, quotaSize=1)
    player.visit().board(".*.").press("Home", "Enter", "End", "Enter")
    player.expect_text("#notice", "storage is full")
    assert outcomes(player) == ["Won"]
    player.devtools("Storage.overrideQuotaForOrigin", **quota)
    wait_for_count(player, "games", 1)

    # This succeeds only once the page has let go of its connection.
    player.page.evaluate(
        "new Promise((done) => indexedDB.open('minesweeper', 99).onsuccess = done)"
    )
    player.board(".*.").press("Home", "Enter", "End", "Enter")
    player.expect_text("#notice", "newer release")
    assert (player.status, player.in_store("return store('games').count()")) == ("won", 1)
