"""A store that refuses, is full, is damaged, is newer or never answers."""

import json

from tests.app.player import CLASSIC, SMALL, Player, visit
from tests.app.profile import Profile
from tests.app.records import lines_of, quick_win, result_time, stored, under_way
from tests.engine.sample_files import REPLAYS


def with_wins(count):
    player = visit()
    for _ in range(count):
        quick_win(player)
    return player


def test_a_best_time_needs_nothing_but_the_database():
    player = under_way().win()
    assert "your first time to beat" in player.result
    best = result_time(player)
    player.crash()
    player.profile.local.clear()  # A browser that is killed may lose its last writes to this.
    player = player.new_tab()
    for name, value in {**CLASSIC, "detailed": True}.items():
        player.set(name, value)
    player.begin_small().wait(5000).win()
    assert f"Your best is {best}" in player.result
    assert "new best" not in player.result


def test_a_win_that_the_store_refuses_is_saved_by_itself_later():
    player = under_way()
    player.profile.failing = 1
    assert "your first time to beat" in player.win().result
    assert "not saving your games" in player.notice
    player.profile.failing = 0
    assert (stored(player.wait(8000)), player.notice) == (1, "")
    assert (stored(player, "unfinished"), player.profile.local.values_of("owed-game")) == (0, [])


def test_what_is_owed_outlives_the_tab():
    player = under_way()
    player.profile.failing = 1
    played = player.move().rows()
    assert (player.reload().status, player.rows()) == ("paused", played)
    assert (player.win().reload().status, player.outcomes()) == ("ready", ["Won"])
    assert stored(player) == 0
    player.close()
    player.profile.failing = 0
    assert stored(player.new_tab()) == 1


def test_a_full_store_names_itself_and_takes_the_win_once_there_is_room():
    profile = Profile()
    profile.failing, profile.failure = 1, "QuotaExceededError"
    player = quick_win(Player(profile))
    assert "storage is full" in player.notice
    assert (player.outcomes(), len(lines_of(player.export()))) == (["Won"], 2)
    player.drop({"a.avf": REPLAYS["game.avf"], "b.mvf": REPLAYS["late.mvf"]})
    assert "storage is full" in player.press("keep-files", "import-own").reported("history")
    profile.failing = 0
    assert stored(player.wait(8000)) == 1


def test_a_newer_releases_store_is_left_alone():
    profile = Profile()
    profile.is_unreadable, profile.failure = True, "VersionError"
    player = quick_win(Player(profile))
    assert player.status == "won"
    assert "newer release" in player.notice
    assert len(lines_of(player.export())) == 2
    assert "may lack some" in player.reported("history")


def test_a_store_that_never_answers_does_not_stop_the_start():
    player = visit()
    player.holds = {"transact"}
    player.reload().wait(4000)
    assert player.board(".*.*.").click(1, 1).flag(1, 2).rows() == ["1FHHH"]


def test_an_import_mends_damaged_games_and_lost_summaries_come_back():
    player = with_wins(4)
    intact, before, tables = player.export(), player.profile.contents(), player.profile.tables
    player.history()
    ids = tables["games"].getAllKeys()
    tables["summaries"].put("[", ids[0])
    tables["games"].put("1.x", ids[1])
    tables["summaries"].delete(ids[2])
    tables["games"].put(7, ids[2])
    player.send("import_files", [player.hand_over("games.jsonl", intact)])
    assert "already here 2; unreadable 0. 2 damaged games were mended" in player.reported("history")
    player.close_dialog()
    tables["summaries"].clear()
    tables["cache"].clear()
    assert player.outcomes() == ["Won"] * 4
    after = player.profile.contents()
    assert (after["games"], after["summaries"]) == (before["games"], before["summaries"])


def test_one_corrupt_game_costs_only_itself():
    player = with_wins(3)
    assert player.outcomes() == ["Won"] * 3
    tables = player.profile.tables
    ids = tables["games"].getAllKeys()
    for game_id in ids[:2]:
        tables["summaries"].put({}, game_id)
    for game_id in ids[1:]:
        tables["games"].put("1.x", game_id)
    tables["cache"].put("damaged too", 0)
    assert len(player.reload().history()) == 2
    assert "1 stored game is damaged" in player.reported("history")
    assert "damaged or cut short" in player.open_row(0).reported("history")
    assert player.open_row(1).screen == "replay"


def test_a_changed_figure_in_the_cache_is_not_believed():
    player = with_wins(3)
    assert player.outcomes() == ["Won"] * 3
    cache = player.wait(10).profile.tables["cache"]
    page = cache.get(0)
    assert "true" in page
    cache.put(page.replace("true", "false", 1), 0)
    assert player.reload().outcomes() == ["Won"] * 3
    player.wait(10)
    assert cache.get(0) == page


def test_a_cut_export_says_how_many_games_are_missing():
    lines, other = with_wins(4).export().splitlines(), visit(seed=2)
    report = other.take_in(b"\n".join([*lines[:2], lines[2][:50]]))
    assert "unreadable 1. The file is cut short: 2 games are missing" in report
    newer = json.dumps({**json.loads(lines[4]), "record": "99.abc"}).encode()
    report = other.take_in(b"\n".join([*lines[:4], newer]))
    assert "Added 2; already here 1; unreadable 0. 1 game needs a newer" in report


def test_an_import_that_the_store_refuses_says_so_and_can_be_run_again():
    export, player = with_wins(1).export(), visit(seed=2)
    player.profile.failing = 1
    assert "stopped after adding 0" in player.take_in(export)
    player.profile.failing = 0
    assert "Added 1" in player.take_in(export)


def test_lasting_storage_is_asked_for_again_at_a_later_best_time():
    player = visit(**CLASSIC)
    player.profile.local[f"best:{SMALL}/safe/classic"] = '{"time": 99000}'
    for delay, times_asked in ((20_000, 1), (30_000, 0), (10_000, 1)):
        player.reload().begin_small().wait(delay).win()
        assert player.requests.count(("ask_to_persist",)) == times_asked
