from dataclasses import replace

import pytest

from minesweeper.geometry.layout import Layout
from minesweeper.play.early import playable
from minesweeper.play.leaving import leave, left_game_after
from minesweeper.play.session import Session
from minesweeper.rules.record import Record, Settings
from tests.engine.playing import at, record_on

LAYOUT = Layout.from_rows(["*..*..."])
ANOTHER = Record(Settings(LAYOUT.size))
COVERED = "HHHHHHH\n"


def session(start=None):
    return Session(Record(Settings(LAYOUT.size), LAYOUT, start=start))


@pytest.mark.parametrize(
    ("departure", "fate", "status"),
    [
        ("restart", "ended", "lost"),
        ("restart-by-tap", "left", "paused"),
        ("switch", "set-aside", "paused"),
    ],
)
def test_only_a_deliberate_restart_gives_up_and_only_a_game_under_way(departure, fate, status):
    game = session()
    assert (leave(game, 0, departure, ANOTHER), game.status) == ("dropped", "ready")
    game.send(0, "dig", *at(1, 2))
    assert (leave(game, 5, departure, ANOTHER), game.status) == (fate, status)


@pytest.mark.parametrize("departure", ["restart", "restart-by-tap"])
def test_new_game_sets_a_daily_aside_and_only_restarting_that_board_ends_it(departure):
    daily = Record(Settings(LAYOUT.size), LAYOUT, daily="2027-01-02")
    game = Session(daily)
    game.send(0, "dig", *at(1, 2))
    assert leave(game, 5, departure, ANOTHER) == "set-aside"
    assert leave(game, 5, "restart", daily) == "ended"


def test_a_left_game_is_lost_once_the_next_is_over_and_not_before():
    assert left_game_after(None, "a", "left") == ("a", None)
    assert left_game_after("a", "b", "ended") == (None, "a")
    assert left_game_after("a", "b", "left") == ("b", "a")
    assert left_game_after("a", "a", "resumed") == (None, None)
    for fate in ("set-aside", "dropped", "resumed"):
        assert left_game_after("a", "b", fate) == ("a", None)


def test_advice_is_help_only_once_there_is_something_to_give_away():
    game = session()
    game.take_advice(0)
    game.send(0, "dig", *at(1, 2))
    assert not game.game.was_assisted
    game.take_advice(1)
    assert game.game.was_assisted


def test_the_bot_is_help_from_its_first_move_and_takes_a_flag_out_of_its_way():
    game = session()
    game.send(0, "mark", *at(1, 2))
    game.open_for_player(0, 1)
    assert (game.game.view.text(), game.game.was_assisted) == ("H1HHHHH\n", True)


def test_early_input_is_played_up_to_the_first_click_on_the_board_that_was_shown():
    miss, flag, click = ("lr", -1, -1), ("mark", *at(1, 1)), ("dig", *at(1, 2))
    inputs = [miss, flag, click, ("dig", *at(1, 4))]
    played = [miss, flag, click, ("cancel", -1, -1)]
    assert playable(inputs, COVERED, session()) == played
    assert playable([flag], COVERED, session()) == [flag]
    assert playable(inputs, "HHH\n", session()) == []
    assert playable(inputs, COVERED, session(start=1)) == played
    assert playable(inputs, COVERED, session(start=6)) == []


def test_an_early_click_that_misses_the_marked_start_does_not_swallow_the_next():
    session = Session(replace(record_on(["*.."]), origin="given", start=2))
    inputs = [("dig", *at(1, column)) for column in (1, 2, 3, 2)]
    assert playable(inputs, "HHH\n", session) == [inputs[2]]
