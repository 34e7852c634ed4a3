"""The bot in the live game."""

from tests.app.player import WALL, visit


def bot(player):
    return player.view["play"]["bot"]


def test_the_bot_steps_stops_and_wins_without_a_record():
    player = visit("#size=9x9x20").press("bot").wait(300)
    assert player.status == "playing"
    stopped = player.press("bot-toggle").rows()
    assert player.wait(700).rows() == stopped
    assert player.press("bot-step").rows() != stopped
    assert player.press("bot-toggle").wait(40_000).status == "won"
    assert "with help sets no best time" in player.result


def test_its_next_move_is_made_even_while_paused_and_a_hint_stops_it():
    player = visit("#size=expert").click(8, 15).press("bot", "bot-toggle").key("p")
    status, before = player.status, player.rows()
    assert (status, player.press("bot-step").rows() != before) == ("paused", True)
    assert bot(player.press("bot-toggle")) == "running"
    assert bot(player.key("h")) == "stopped"


def test_after_a_game_it_plays_the_board_on_the_screen():
    def take_over():
        assert bot(player.press("bot")) == "running"
        return player.rows()

    player, covered = visit(), ["HHHHH"] * 3
    for end in (lambda: player.press("give-up"), lambda: player.click(1, 2)):
        before_the_end = player.board(*WALL).click(3, 3).rows()
        assert (end().status, take_over()) == ("lost", before_the_end)
    assert (player.wait(5000).status, take_over()) == ("won", covered)
    assert player.wait(5000).status == "won"
    assert "no best time" in player.result
    assert (player.review().screen, take_over()) == ("replay", covered)


def test_it_stops_when_its_first_click_gets_no_board():
    player = visit("#size=5x5x23").press("bot").wait(300)
    assert ("No board of this size" in player.notice, bot(player)) == (True, "stopped")
    assert player.press("notice-close").wait(1000).notice == ""


def test_it_does_not_begin_a_search_again_that_the_player_has_cancelled(monkeypatch):
    monkeypatch.setattr("minesweeper.browser.browser._FIRST_SLICE", 0)
    player = visit("#size=expert")
    player.holds = {"next_task"}
    assert player.press("bot").wait(1000).view["play"]["search"]
    assert (player.key("escape").release().wait(1000).status, bot(player)) == ("ready", "stopped")
