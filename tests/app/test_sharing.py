"""Watching a game again, and passing on its board, its replay or a daily's result."""

import re
from datetime import UTC, datetime

from tests.app.english import figures
from tests.app.player import visit
from tests.app.records import daily_start, sent, shared


def lose_slowly(player):
    player.board(".*.*.").click(1, 1).input("mv", 1, 2).input("mv", 1, 3)
    return player.wait(400).click(1, 3).wait(400).click(1, 4)


def test_the_viewer_steps_scrubs_and_plays():
    player = lose_slowly(visit(detailed=True)).review()

    def shown(name):
        return player.rows(), figures(player.view["replay"]["figures"])[name]

    assert (player.screen, player.rows()) == ("replay", ["1M2XH"])
    assert len(player.key(",").view["replay"]["trail"]) > 2
    assert shown("3BV") == (["1H2HH"], "2/3")
    assert player.click(1, 5).rows() == ["1H2HH"]
    player.send("seek", 100)
    assert (player.rows(), player.view["replay"]["time"]) == (["1HHHH"], 100)
    player.send("set_speed", 4)
    assert player.press("playback").wait(300).status == "lost"
    assert player.press("close").screen == "play"
    assert player.result.startswith("Boom.")


def test_links_give_others_the_board_and_the_replay():
    player = lose_slowly(visit())
    board, replay = shared(player)
    assert board == "#board=5x1.UA&start=1,1"
    friend = visit(seed=2).click(5, 5)
    assert friend.status == "playing"
    own = friend.rows()
    assert friend.watch(replay).rows() == ["1M2XH"]
    assert friend.view["replay"]["time"] == player.view["board"]["time"]
    assert (friend.key("escape", "p").status, friend.rows()) == ("playing", own)
    assert ("cut short" in friend.follow(replay[:-20]).notice, friend.rows()) == (True, own)


def test_f3_retries_the_board_as_a_known_one():
    player = visit("#size=9x9x20").click(5, 5)
    assert player.status == "playing"
    opening = player.rows()
    assert player.key("f3").marked("start") == {(5, 5)}
    assert player.click(5, 5).rows() == opening
    retried, first = player.key("n").history()
    assert ("shared or replayed" in retried, "no guessing" in first) == (True, True)


def test_the_daily_board_follows_the_players_date():
    evening = int(datetime(2027, 1, 1, 20, tzinfo=UTC).timestamp() * 1000)
    player, start = visit(date=evening, zone=13 * 60).press("daily"), daily_start("2027-01-02")
    assert player.marked("start") == {start}
    assert "first time to beat. Daily streak: 1 day." in player.win().result
    pattern = r"I cleared the Minesweeper daily of 2027-01-02 in \S+ s\. Can you beat that\? \S+"
    assert re.fullmatch(pattern + "&daily=2027-01-02", sent(player))
    assert player.press("daily").dialog == "calendar"  # Today's is won.
    player.close_dialog()
    player.send("play_daily", player.view["calendar"]["today"])
    assert len(player.click(*start).key("n").rows()) == 9
    unfinished, _race, won = player.history()
    assert (unfinished.startswith("Unfinished"), "daily" in won) == (True, True)
