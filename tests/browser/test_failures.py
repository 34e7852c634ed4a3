"""A store that is full, dropped, damaged or killed."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import records
from tests.browser.player import Player
from tests.browser.records import begin_small, contents, deal_small, export, outcomes, win
from tests.browser.site import SHORT_VISITS, launch_options
from tests.browser.test_files import pick
from tests.engine.sample_files import REPLAYS


@pytest.fixture
def shaky(new_player):
    player = new_player()
    player.page.context.add_init_script(records.CLASSIC + records.FAULTS)
    return player.visit()


def stored_games(player, count):
    for _ in range(150):
        if player.in_store("return store('games').count()") == count:
            return
        player.page.wait_for_timeout(100)
    raise AssertionError(f"the store never came to hold {count} games")


def test_a_best_time_outlives_a_killed_browser(chromium, address, tmp_path):
    def visit():
        context = chromium.launch_persistent_context(tmp_path, **launch_options(*SHORT_VISITS))
        context.add_init_script(records.CLASSIC)
        context.clock.install()
        return Player(context.new_page(), address).visit()

    player = visit()
    win(player, deal_small(player))
    player.expect_text("#result", "your first time to beat")
    best = player.text("#result-time")
    player.kill_browser()
    player = visit()
    layout = begin_small(player)
    player.skip(round(1000 * float(best.split()[0])))
    win(player, layout)
    player.expect_text("#result", f"Your best is {best}")
    assert "new best" not in player.text("#result")
    player.page.context.close()


def test_a_connection_that_closes_with_no_event_is_opened_again(shaky):
    layout = deal_small(shaky)
    shaky.page.evaluate("connections.forEach((connection) => connection.close())")
    win(shaky, layout)
    stored_games(shaky, 1)
    expect(shaky.page.locator("#notice")).to_be_hidden()


def test_a_win_that_the_store_refuses_is_saved_by_itself_later(shaky):
    layout = deal_small(shaky)
    records.fail_writes(shaky, 1)
    win(shaky, layout)
    shaky.expect_text("#notice", "not saving your games")
    shaky.expect_text("#result", "your first time to beat")
    records.fail_writes(shaky, 0)
    stored_games(shaky, 1)
    expect(shaky.page.locator("#notice")).to_be_hidden()
    assert (contents(shaky)["unfinished"], records.owed_games(shaky)) == ([], [])


def test_what_is_owed_outlives_the_tab(shaky):
    layout = deal_small(shaky)
    records.fail_writes(shaky, 1)
    records.move(shaky, layout)
    played = shaky.rows()
    assert (shaky.reload().status, shaky.rows()) == ("paused", played)
    win(shaky, layout)
    assert (shaky.reload().status, outcomes(shaky)) == ("ready", ["Won"])
    assert contents(shaky)["games"] == []
    shaky.page.goto(shaky.address + "THIRD-PARTY-NOTICES.txt")
    records.fail_writes(shaky, 0)
    stored_games(shaky.new_tab(), 1)


def test_a_full_store_names_itself_and_takes_the_win_once_there_is_room(new_player):
    player = new_player()
    player.page.goto(player.address + "THIRD-PARTY-NOTICES.txt")
    quota = {"origin": player.address[:-1]}
    player.devtools("Storage.overrideQuotaForOrigin", **quota, quotaSize=1)
    player.visit().board(".*.").press("Home", "Enter", "End", "Enter")
    player.expect_text("#notice", "storage is full")
    assert (outcomes(player), len(records.lines_of(export(player)))) == (["Won"], 2)
    pick(player, {"a.avf": REPLAYS["game.avf"], "b.mvf": REPLAYS["late.mvf"]})
    player.page.click("#keep-files")
    player.expect_text("#files-status", "storage is full")
    player.devtools("Storage.overrideQuotaForOrigin", **quota)
    stored_games(player, 1)


def test_an_import_mends_damaged_games_and_lost_summaries_come_back(player):
    for _ in range(4):
        player.board(".*.").press("Home", "Enter", "End", "Enter")
    intact, before = export(player), contents(player)
    records.history(player)
    ids = [key for key, _ in before["games"]]
    player.in_store(
        """store("summaries").put("[", given[0]); store("games").put("1.x", given[1]);
        store("summaries").delete(given[2]); store("games").put(7, given[2])""",
        *ids,
    )
    records.import_file(player, intact, "already here 1; unreadable 0. 3 damaged games were mended")
    player.close_dialog()
    player.in_store("store('summaries').clear(); store('cache').clear()")
    assert outcomes(player) == ["Won"] * 4
    after = contents(player)
    assert (after["games"], after["summaries"]) == (before["games"], before["summaries"])


def test_a_cut_export_says_how_many_games_are_missing(player, new_player, tmp_path):
    for _ in range(4):
        player.board(".*.").press("Home", "Enter", "End", "Enter")
    lines = export(player).read_text().splitlines()
    path, other = tmp_path / "cut.jsonl", new_player().visit()
    path.write_text("\n".join([*lines[:2], lines[2][:50]]))
    records.take_in(other, path, "unreadable 1. The file is cut short: 2 games are missing")
    newer = json.dumps({**json.loads(lines[4]), "record": "99.abc"})
    path.write_text("\n".join([*lines[:4], newer]))
    records.take_in(other, path, "Added 2; already here 1; unreadable 0. 1 game needs a newer")


def test_an_import_that_the_store_refuses_says_so_and_can_be_run_again(shaky, player):
    player.board(".*.").press("Home", "Enter", "End", "Enter")
    path = export(player)
    records.fail_writes(shaky, 1)
    records.take_in(shaky, path, "stopped after adding 0")
    records.fail_writes(shaky, 0)
    records.take_in(shaky, path, "Added 1")


def test_lasting_storage_is_asked_for_again_at_a_later_best_time(shaky):
    shaky.page.add_init_script(
        "StorageManager.prototype.persist = async () => !(sessionStorage.asked += '!');"
        "sessionStorage.asked ??= '';"
    )
    for visit in ("!", "!!"):
        layout = deal_small(shaky.reload())
        shaky.page.evaluate("(best) => localStorage[best[0]] = best[1]", records.SLOW_BEST)
        win(shaky, layout)
        shaky.page.wait_for_function(f"() => sessionStorage.asked === '{visit}'")
