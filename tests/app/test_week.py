"""A week of dailies, with lives, as a player and their friends meet it."""

import json
import re

from tests.app.english import word, words
from tests.app.player import visit
from tests.app.profile import START
from tests.app.records import DAY, SAMPLES, sent, shared
from tests.app.test_races import table

MONDAY = START + 3 * DAY


def begun(player):
    return player.click(*player.marked("start").pop())


def test_a_whole_week_keeps_a_streak_and_says_what_tomorrow_brings():
    player, names = visit(date=MONDAY), []
    for day in range(7):
        player.profile.date = MONDAY + day * DAY
        board = player.reload().press("daily").view["board"]
        names.append(word(board["caption"]))
        assert f"Daily streak: {day + 1} day" in begun(player).hit_mine().win().result
        tomorrow = words(player.press("daily").view["calendar"]["tomorrow"])
        player.close_dialog()
    assert (names[0], names[3], tomorrow[:18]) == (
        "#50 Warm up",
        "#53 Hex hive",
        "Tomorrow: Warm up.",
    )
    assert [level for _, level in player.view["calendar"]["week"]] == [1, 2, 3, 4, 5, 6, 2]
    text = r"Minesweeper daily #56 Knight ride\n\S+ s ❤️❤️🖤\n💥[🟩🟨]{7} That makes 7 days.*#race="
    assert re.match(text, sent(player))


def test_lives_outlast_a_reload_and_a_lost_day_is_only_practice():
    player = begun(visit("#daily")).hit_mine()
    assert player.notice == "That was a mine. You have 2 lives left."
    assert "Finish today's try first" in player.key("f3").notice
    rows = player.reload().key("p").rows()
    assert (player.view["board"]["lives"], re.sub(r"[\dH]", "", "".join(rows))) == ([2, 3], "S")
    assert "no longer counts for the streak" in player.hit_mine().hit_mine().result
    assert player.do("seeWhy").screen == "learn"
    assert "".join(player.rows()).count("S") == 2
    assert "That was practice" in player.press("close").do("undo").win().result
    assert "This is practice" in player.key("n").press("daily").tip
    assert ("That was practice" in player.win().result, player.view["streak"]["days"]) == (True, 0)
    assert "no longer counts" in word(player.press("calendar").view["calendar"]["streak"])


def test_a_groups_table_ranks_by_lives_and_then_by_time():
    quick = begun(visit("#daily", nickname="Ann")).hit_mine().win()
    assert "cost a life sets no best time" in quick.result
    replay, link = shared(quick)[1], sent(quick)
    careful = visit(link, seed=2)
    assert "It cost 1 life" in words(careful.view["challenge"])
    assert "You beat Ann on lives." in begun(careful).wait(60_000).win().result
    assert [re.sub(r"[\d.]+ s", "T", row) for row in table(careful)] == [
        "1 · You · T",
        "2 · Ann · T · 1 life lost",
    ]
    assert (careful.follow(replay).rows(), careful.view["board"]["lives"]) == (quick.rows(), [2, 3])


def test_the_best_later_try_is_the_one_that_cost_fewest_lives():
    player = visit(sent(visit("#daily", nickname="Ann").lose()), seed=2).lose()
    begun(player.key("f3")).hit_mine().win()
    begun(player.key("f3")).wait(60_000).win()
    assert re.search(r"then 6\d\.\d\d s on a later try", table(player)[0] + table(player)[1])


def test_stored_games_with_a_variant_and_with_lives_open_whole():
    sample, player = json.loads((SAMPLES / "record-4.json").read_bytes()), visit(seed=3)
    assert "Added 2" in player.take_in(sample["export"].encode())
    for index, rows in enumerate(sample["rows"]):
        assert player.history() == sample["history"]
        assert player.open_row(index).rows() == rows
    assert player.view["streak"]["days"] == 1
