import multiprocessing
import random
from math import comb, nan

import pytest

from minesweeper import BotError, Game, Position, best_guess, builtin_bot, compare, evaluate
from minesweeper.basics.intervals import paired_interval, win_rate_interval
from tests.engine.playing import bot_game
from tests.library import bots


def lost_seeds(result):
    return [loss.seed for loss in result.losses]


@pytest.mark.parametrize(("size", "games"), [("9x9x18", 60), ("expert", 8)])
@pytest.mark.parametrize("opening", [False, True])
def test_the_builtin_bot_plays_the_games_that_the_engine_alone_gives(size, games, opening):
    result = evaluate(builtin_bot, size, games=games, seed=0, opening=opening, jobs=1)
    assert lost_seeds(result) == [s for s in range(games) if not bot_game(size, s, opening)[0]]


def test_the_builtin_bot_is_strong_and_never_loses_a_no_guess_board():
    assert evaluate(builtin_bot, "beginner", games=600, seed=0, jobs=1).win_rate > 0.88
    assert evaluate(best_guess, "9x9x20", kind="no-guess", games=20, seed=0, jobs=1).wins == 20


def test_a_random_bots_result_depends_on_the_seed_alone_and_leaves_the_callers_random_be():
    state = random.getstate()
    runs = [evaluate(bots.by_chance, "8x8x14", games=60, seed=9, jobs=jobs) for jobs in (1, 1, 3)]
    assert runs[0] == runs[1] == runs[2]
    assert 0 < runs[0].wins < 60
    assert random.getstate() == state


def test_each_loss_links_to_the_game_as_the_bot_played_it_and_the_bot_saw_only_positions():
    seen = []

    def bot(position):
        seen.append(position)
        return position.covered()[0]

    result = evaluate(bot, "beginner", games=1, seed=3, start=(4, 4), jobs=1)
    assert {type(position) for position in seen} == {Position}
    assert seen[0][4, 4] != "H"
    replayed = Game.from_link(result.losses[0].link)
    assert (replayed.status, replayed.position) == ("lost", seen[-1])


@pytest.mark.parametrize(
    ("bot", "told", "jobs"),
    [
        (bots.raising, r"(?s)raised KeyError.*bots\.py.*no such key", 1),
        (bots.shouting, r"(?s)raised ValueError.*more characters.*bots\.py.*aaz", 2),
        (bots.exiting, "raised SystemExit", 1),
        (bots.stuck, "already open", 1),
        (bots.endless, "already open", 1),
        (lambda _: [], "chose no cell", 1),
        (lambda _: None, r"answered None, where \(row, column\)", 1),
        (lambda _: (16, 3), "off the board", 1),
        (lambda _: [(1, 2, 3)], r"a \(row, column\) pair", 1),
        (lambda _: (1.5, 2), "whole number", 1),
    ],
)
def test_a_faulty_bot_is_reported_with_the_first_seed(bot, told, jobs):
    with pytest.raises(BotError, match=told) as caught:
        evaluate(bot, "expert", games=10**12, seed=41, jobs=jobs)
    error = caught.value
    assert (error.seed, "seed 41" in str(error)) == (41, True)
    assert len(str(error)) < 10_000
    assert Game.from_link(str(error).split()[-1]).position == error.position
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(("limit", "error"), [(0, ValueError), (nan, ValueError), ("5", TypeError)])
def test_a_time_limit_is_a_number_of_seconds(limit, error):
    with pytest.raises(error, match="time_limit must be"):
        evaluate(builtin_bot, games=1, time_limit=limit)


def test_a_comparison_is_of_the_same_boards():
    both = compare(builtin_bot, bots.by_chance, "8x8x14", games=100, jobs=1)
    assert both.first.seed == both.second.seed
    assert len(both.only_first) - len(both.only_second) == both.first.wins - both.second.wins
    assert both.interval[0] < both.difference < both.interval[1]
    with pytest.raises(BotError, match="The second bot failed"):
        compare(builtin_bot, bots.stuck, games=1, jobs=1)
    itself = compare(builtin_bot, builtin_bot, "8x8x14", games=40, jobs=1)
    assert (itself.difference, "do not tell them apart" in str(itself)) == (0, True)


def test_the_win_rates_interval_is_wilsons():
    assert win_rate_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert win_rate_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize(("first", "second"), [(0.1, 0.1), (0.3, 0.05), (0.02, 0.06)])
def test_the_paired_interval_holds_the_true_difference_95_times_in_100(first, second):
    """Sums the exact chance of every outcome of 100 games whose interval holds it."""
    covered = 0
    for a in range(101):
        for b in range(101 - a):
            low, high = paired_interval(a, b, 100)
            ways = comb(100, a) * comb(100 - a, b)
            chance = ways * first**a * second**b * (1 - first - second) ** (100 - a - b)
            covered += chance * (low <= first - second <= high)
    assert 0.94 < covered < 0.975
