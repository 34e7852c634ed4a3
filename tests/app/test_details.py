"""What detailed figures add for a speed player, and the comforts that anyone can choose."""

import json

import pytest

from minesweeper.history.summary import read_summary
from tests.app.english import dotted, figures, word, words
from tests.app.player import WALL, visit
from tests.app.profile import START
from tests.engine.speed_player import write_career


def test_a_casual_player_gets_none_of_it_even_after_trying_it():
    player = visit(detailed=True, counters=True).set("detailed", False).board(*WALL).click(3, 3)
    assert player.view["counters"] is None
    assert player.click(1, 2).view["play"]["result"]["figures"] == []
    assert ("breakdown" in player.actions, player.asked("start_worker")) == (False, [])


def test_the_digit_keys_choose_a_level_and_a_quick_restart_is_not_listed():
    player = visit(detailed=True).key("3").reload().click(8, 8)
    assert (player.status, len(player.rows()[0])) == ("playing", 30)
    assert len(player.key("3", "2").rows()[0]) == 16
    assert (player.history(), player.view["history"]["restarts"]) == ([], 1)
    query = {"category": "", "outcome": "", "order": "", "days": 0, "showsRestarts": True}
    player.send("filter_history", query)
    assert len(player.view["history"]["rows"]) == 1


def test_the_counters_say_the_same_whatever_is_hidden():
    player = visit(detailed=True, counters=True)
    # The same 1 is a lone cell on the first board, and on the rim of an opening on the second.
    for rows in (("*....", "..*..", "....*"), ("*....", "....*", "....*")):
        counters = player.board(*rows).click(2, 1).flag(2, 3).view["counters"]
        assert counters == {"clicks": [1, 1, 0], "opened": 1, "openShare": "8%"}


def test_a_win_is_broken_down_and_its_best_way_played():
    player = visit(detailed=True).board(*WALL).click(3, 3).flag(1, 2)
    for column in (1, 1, 3, 5):
        player.click(1, column)
    names = list(figures(player.view["play"]["result"]["figures"]))
    assert names == ["Time", "3BV", "3BV/s", "Efficiency"]
    shown = player.do("breakdown").view["breakdown"]
    assert "You took 6 clicks. The best way found takes 4." in words(shown["clicks"])
    counted = figures(shown["figures"])
    assert (counted["Wasted clicks"], counted["Throughput"]) == ("1", "80%")
    assert "Moving between cells" in [word(step["step"]) for step in shown["steps"]]
    player.press("mark-lost").close_dialog()
    legend = [word(meaning) for _, meaning in player.view["replay"]["legend"]]
    assert legend == ["1 that did nothing", "1 on flags that no chord used"]
    assert player.marked("lost-wasted") == {(1, 1)}
    player.do("bestWay")
    statuses = [player.wait(100).status for _ in range(50)]
    assert ("playing" in statuses, statuses[-1]) == (True, "won")
    assert figures(player.view["replay"]["figures"])["Clicks"] == "2+1+1"
    assert figures(player.do("breakdown").view["breakdown"]["figures"])["Clicks"] == "5+1+0"


@pytest.mark.bulk
def test_a_long_history_is_filtered_drawn_and_given_the_new_figures(tmp_path):
    path = write_career(tmp_path / "a.jsonl", 120, START, "9x9x10")
    header, *games = map(json.loads, path.read_bytes().splitlines())
    summaries = [read_summary(game["summary"]) for game in games]
    for game, summary in zip(games, summaries, strict=True):
        older = summary._replace(version=2)
        game["summary"] = older._replace(seal=older.seal_with(game["record"])).text()
    player = visit(detailed=True)
    report = player.take_in("\n".join(map(json.dumps, [header, *games])).encode())
    assert "120 older games are gaining the newest figures" in report
    player.wait(30_000)
    assert player.profile.tables["summaries"].getAll() == [one.text() for one in summaries]

    best = min((one for one in summaries if one.ranked and one.no_flag), key=lambda one: one.time)
    query = {"category": "", "outcome": "no-flag", "order": "time", "days": 0}
    player.press("history").send("filter_history", {**query, "showsRestarts": False})
    row = player.view["history"]["rows"][0]
    assert row["title"][1]["values"]["ms"] == best.time
    assert list(figures(row["figures"]).items())[:2] == [
        ("3BV", str(best.bbbv)),
        ("Cleared", "100%"),
    ]
    shown = player.press("statistics").view["statistics"]
    assert f"3BV {best.bbbv}" in dotted(shown["noFlagBest"][0]["details"])
    assert "Too early to tell" in words(player.view["charts"]["change"])
    player.close_dialog()

    player.set("noGuess", False)
    for wins in (1, 2):
        player.key("n").click(5, 5).win().breakdown()
        ranked = sum(one.ranked for one in summaries) + wins
        assert f" {ranked} " in words(player.view["breakdown"]["rank"])


def test_finished_numbers_dim_and_a_tap_flags_in_a_category_of_its_own():
    player = visit(dimFinished=True, autoFlags=True).board("*...", "....", "...*", "*...")
    assert player.input("dig", 1, 4).input("dig", 2, 1).view["board"]["dimmed"].count("1") == 0
    assert player.input("dig", 1, 2).rows()[0] == "F100"
    assert player.view["board"]["dimmed"].count("1") == 1
    assert player.reload().rows()[0] == "F100"
    assert player.press("give-up").history() == [
        "Lost: 4×4 · 3 · shared or replayed · automatic flags"
    ]
