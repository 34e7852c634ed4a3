import csv
import json

from playwright.sync_api import expect

from minesweeper.history.finished import entry
from minesweeper.rules.game import GameState
from tests.browser.records import import_file, lines_of, outcomes
from tests.engine.playing import humanlike_record
from tooling.workspace import ROOT

SAMPLE = ROOT / "tests/samples/export-1.jsonl"


def win(player):
    player.board(".*.").click(1, 1)
    player.click(1, 3)
    return player


def as_version_1(game):
    """Without what later versions have added."""
    if "summary" in game:
        return {**game, "summary": json.loads(game["summary"])[:13]}
    return {**game, "clock": None}


def test_version_1_imports_once_and_exports_whole(player):
    player.menu("#open-history")
    import_file(player, SAMPLE, "Added 4; already here 0; unreadable 0")
    import_file(player, SAMPLE, "Added 0; already here 4")
    expect(player.page.locator("#games li")).to_have_count(4)
    ours, theirs = lines_of(player.download("#export")), lines_of(SAMPLE)
    assert (ours[0]["games"], ours[0]["bestTimes"]["9x9x10/opening/no-guess"]["time"]) == (4, 387)
    assert list(map(as_version_1, ours[1:])) == list(map(as_version_1, theirs[1:]))
    rows = list(csv.DictReader(player.download("#export-csv").read_text().splitlines()))
    assert [row["result"] for row in rows] == ["won", "won", "lost"]
    player.page.get_by_role("button", name="Unfinished").click()
    player.expect_status("paused")
    player.menu("#open-statistics")
    expect(player.page.locator("#charts canvas")).to_have_count(1)
    assert [player.figures("#totals")[name] for name in ("Games", "Won")] == ["3", "67%"]
    player.page.locator("#best-times button").first.click()
    expect(player.page.locator("#viewer")).to_be_visible()


def test_a_file_as_people_save_it_and_bad_files(player, tmp_path):
    header, *games = SAMPLE.read_text().splitlines()
    path = tmp_path / "games.txt"
    player.menu("#open-history")
    for text, outcome in [
        ("a,b\n1,2", "not a Minesweeper export"),
        ("\n".join([header.replace('"version":1', '"version":3'), *games]), "newer release"),
        (
            "\n".join([header, games[0][:-30], games[1], "null"]),
            "Added 1; already here 0; unreadable 2",
        ),
        ("\n".join([header[9:], *games[:2]]), "Added 1; already here 1; unreadable 0. Its first"),
        ("\ufeff" + " \r\n\r\n".join([header, *games]), "Added 2; already here 2; unreadable 0"),
    ]:
        path.write_bytes(text.encode())
        import_file(player, path, outcome)


def test_one_corrupt_game_costs_only_itself(player):
    for _ in range(3):
        win(player)
    assert outcomes(player) == ["Won"] * 3
    ids = player.in_store("return store('games').getAllKeys()")
    player.in_store(
        """for (const id of given.slice(0, 2)) store("summaries").put({}, id);
        for (const id of given.slice(1)) store("games").put("1.x", id);
        store("cache").put("damaged too", 0)""",
        *ids,
    )
    player.reload().menu("#open-history")
    expect(player.page.locator("#history-status")).to_contain_text("1 stored game is damaged")
    expect(player.page.locator(".game")).to_have_count(2)
    player.page.locator(".game").first.click()
    expect(player.page.locator("#history-status")).to_contain_text("damaged or cut short")
    player.page.locator(".game").last.click()
    expect(player.page.locator("#viewer")).to_be_visible()


def test_a_best_time_from_before_the_history_carries_over(player):
    best = json.dumps({"time": 4321, "paused": False, "date": 1798000000000})
    key = "minesweeper:best:9x9x10/opening/classic"
    player.page.evaluate("([key, best]) => localStorage.setItem(key, best)", [key, best])
    player.menu("#open-statistics")
    expect(player.page.locator("#best-times")).to_contain_text("4.32 s")


def test_a_new_game_counts_as_a_loss_and_deleting_asks_first(player):
    win(player).board(".*.").click(1, 1)
    player.press("n")
    player.menu("#open-history")
    rows = player.page.locator("#games li")
    expect(rows).to_contain_text(["Lost", "Won"])
    player.unfold("#delete-all")
    for button, left in (("Delete", 1), ("Delete all", 0)):
        for answer, count in (("dismiss", left + 1), ("accept", left)):
            player.page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
            player.page.get_by_role("button", name=button, exact=True).first.click()
            expect(rows).to_have_count(count)
            assert player.in_store("return store('games').count()") == count


def test_a_newer_releases_store_is_left_alone(new_player):
    player = new_player()
    player.page.goto(player.address + "THIRD-PARTY-NOTICES.txt")
    player.page.evaluate(
        "new Promise((done) => indexedDB.open('minesweeper', 99).onsuccess = done)"
    )
    assert win(player.visit()).status == "won"
    expect(player.page.locator("#notice")).to_contain_text("newer release")
    player.menu("#open-history")
    assert len(player.download("#export").read_text().splitlines()) == 2
    assert "may lack some" in player.text("#history-status")


def test_a_history_of_many_batches_comes_back_whole_on_a_slow_machine(player, tmp_path):
    game = entry(GameState(humanlike_record("4x4x2", 1)), "name", 5)
    games = [
        {**game, "id": name, "summary": game["summary"].replace("name", name)}
        for name in map("game-{:04}".format, range(3100))
    ]
    path = tmp_path / "many.jsonl"
    path.write_text("\n".join(map(json.dumps, games)))
    player.menu("#open-history")
    import_file(player, path, "Importing")
    player.reload().expect_text("#notice", "The import of many.jsonl has not finished")
    player.menu("#open-history")
    player.expect_text("#history-status", "The import of many.jsonl has not finished")
    import_file(player, path, "Importing")
    player.close_dialog()
    player.expect_text("#notice", "unreadable 0", timeout=60_000)
    player.menu("#open-history")
    assert lines_of(player.download("#export"))[1:] == games
    player.page.set_default_timeout(90_000)
    player.devtools("Emulation.setCPUThrottlingRate", rate=20)
    assert len(player.download("#export-csv").read_text().splitlines()) == 3101


def test_escape_from_a_replay_returns_to_its_row(player):
    player.menu("#open-history")
    import_file(player, SAMPLE, "Added")
    row = player.page.locator("#games .won .game").last
    row.click()
    expect(player.page.locator("body")).to_have_attribute("data-screen", "replay")
    player.press("Escape")
    expect(row).to_be_focused()


def test_charts_are_drawn_where_the_systems_language_is_not_a_valid_tag(new_player):
    player = new_player()
    player.page.add_init_script("Object.defineProperty(navigator, 'language', { value: 'C' })")
    player.visit().menu("#open-history")
    import_file(player, SAMPLE, "Added")
    player.close_dialog()
    player.menu("#open-statistics")
    player.page.select_option("#category", "9x9x10/opening/no-guess")
    expect(player.page.locator("#charts canvas")).to_have_count(1)
