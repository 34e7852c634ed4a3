"""Screens do not trip over each other, and the analyser loses no drawing."""

import pytest

from tests.app.english import words
from tests.app.player import CLASSIC, SMALL, visit

ROWS = ("*..*...", ".......")
BEGUN = ["HHHHHHH", "H1HHHHH"]


def test_the_menu_offers_only_what_acts_on_the_screen_in_sight():
    player = visit()
    assert player.view["screen"]["menu"] == ["analyse", "bot"]
    assert player.board(*ROWS).click(2, 2).view["screen"]["menu"] == ["analyse", "bot", "give-up"]
    assert player.press("analyse").view["screen"]["menu"] == []
    assert (player.key("escape").status, player.rows()) == ("paused", BEGUN)


def test_a_drawing_comes_back_after_escape_a_new_game_or_a_reload():
    player = visit().press("analyse").click(1, 1).flag(2, 2)
    player.send("fill_in", "total", "12")
    drawn = player.rows()
    assert drawn[:2] == ["1HHHHHHHH", "HFHHHHHHH"]
    for key in ("escape", "n"):
        assert (player.key(key).screen, player.press("analyse").rows()) == ("play", drawn)
    assert player.reload().screen == "analyser"
    assert (player.rows(), player.view["analyser"]["total"]) == (drawn, "12")

    # A game under way is what the player now wants analysed, and the drawing is a click away.
    assert player.board(*ROWS).click(2, 2).press("analyse").rows() == BEGUN
    player.click(1, 7)  # This begins a second drawing, and leaves the first alone.
    assert player.do("lastDrawing").rows() == drawn
    assert player.do("startOver").rows() == BEGUN
    assert player.key("escape").reload().screen == "play"


def test_the_same_paste_is_kept_once():
    player = visit().press("analyse").click(1, 1)
    drawn = player.rows()
    for _ in range(5):
        player.send("paste", "4x1x1\n1HHH", False)
    assert [player.do("lastDrawing").rows() for _ in range(3)] == [drawn, ["1HHH"], drawn]


def test_a_damaged_drawing_or_bookmark_is_passed_over():
    player = visit()
    player.profile.local["drawings"] = '[null, {"id": 1, "size": "2x1x1", "cells": 7}]'
    player.session["screen"] = '["analyser", {"source": 7}]'
    assert player.reload().screen == "play"
    assert (player.press("analyse").screen, player.rows()) == ("analyser", ["H" * 9] * 9)


def test_the_analyser_says_what_flags_are_worth_and_what_cannot_be():
    def told(*intent):
        player.send(*intent)
        return words(player.view["analyser"]["message"])

    player = visit().press("analyse")
    assert "Flags are not trusted" in told("paste", "4x1x1\nF1FH", False)
    assert "Pick a sign" in told("paste", "4x1x1\n1FHH", False)
    assert "No layout" in told("paste", "4x1x1\n2HHH", False)
    assert "No layout" in player.next_hint()
    assert "this board takes from 0 to 3 mines" in told("fill_in", "total", "1.5")
    player.send("fill_in", "total", "２")
    assert player.view["board"]["size"] == "4x1x2"


@pytest.mark.parametrize("failure", ["slow", "lost"])
def test_a_screen_whose_code_does_not_come_leaves_the_game_playable(failure):
    player = visit()
    if failure == "slow":
        player.holds = {"load"}
    else:
        player.refuses = {"load": "TypeError"}
    assert ("could not be loaded" in player.press("analyse").notice) == (failure == "lost")
    player.board(*ROWS).click(2, 2).release()
    assert (player.screen, player.status) == ("play", "playing")


def test_closing_a_best_times_replay_goes_back_to_its_statistics():
    player = visit(**CLASSIC).begin_small().win()
    player.follow("#size=beginner").click(5, 5).press("give-up", "statistics")
    small = f"{SMALL}/safe/classic"
    player.send("filter_statistics", {"category": small, "days": 0})
    best = player.view["statistics"]["best"][0]["id"]
    player.send("open_row", "statistics", best)
    assert (player.screen, player.dialog) == ("replay", None)
    assert player.press("analyse").screen == "analyser"
    shown = player.press("close").view["statistics"]
    assert (player.dialog, shown["category"], shown["focus"]) == ("records", small, best)


def test_a_tap_on_new_game_has_a_way_back_until_the_next_game_ends():
    player = visit().board(*ROWS).click(2, 2).press("new-game-by-tap", "new-game-by-tap")
    assert (player.take_offer("Go back to it").status, player.rows()) == ("paused", BEGUN)
    assert player.press("new-game-by-tap", "notice-close").outcomes() == ["Unfinished"]
    assert player.board("..*").click(1, 1).outcomes() == ["Won", "Lost"]
    assert player.board(*ROWS).click(2, 2).press("new-game").notice == ""


def test_escape_stops_a_screen_that_is_still_opening():
    player = visit()
    player.profile.settles_by_itself = False
    player.press("learn").key("escape").profile.settle()
    assert player.screen == "play"
