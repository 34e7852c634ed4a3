"""The rating, and the rated puzzle that waits, are true whatever the clock and other tabs do."""

from random import Random

import pytest

from minesweeper.learn import drills
from minesweeper.learn.rating import exercise_near, rating_after
from tests.engine.learning import Pupil

DAY = 86_400_000


def at_rated_puzzles(*answers):
    pupil = Pupil(Random(4))
    pupil.begin("rated")
    for is_right in answers:
        pupil.settle(is_right)
    pupil.go_on_until(lambda: pupil.card["awaitsMove"])
    return pupil


@pytest.mark.parametrize("share_solved", [0, 0.5, 0.97, 1])
def test_a_right_answer_never_lowers_the_rating_and_a_miss_costs_100_at_most(share_solved):
    random, answers = Random(1), []
    for _ in range(400):
        before = rating_after(answers)
        answers.append((random.randrange(600, 2300), random.random() < share_solved))
        change = rating_after(answers) - before
        assert change >= 0 if answers[-1][1] else -100 <= change <= 0


def test_the_rating_follows_the_answers_and_the_card_says_by_how_much():
    pupil = at_rated_puzzles(*[True] * 6)
    high = pupil.overview()["rating"]
    pupil.press("showMe")
    assert high > 1400
    assert pupil.overview()["rating"] - high == -pupil.said("ratingDown")["points"] < 0


def test_the_first_puzzle_waits_too_and_differs_from_player_to_player():
    pupil, stranger = at_rated_puzzles(), Pupil(Random(5))
    other = pupil.other_tab()
    for player in (other, stranger):
        player.begin("rated")
    assert pupil.card["cells"] == other.card["cells"] != stranger.card["cells"]


@pytest.mark.parametrize("jump", [-DAY, -100 * 365 * DAY, -2000])
def test_the_clock_changes_neither_the_rating_nor_the_next_puzzle(jump):
    steady, pupil = (at_rated_puzzles(True, True, False) for _ in range(2))
    for is_right in (False, True, True):
        pupil.date += jump
        for player in (steady, pupil):
            player.settle(is_right)
            player.reload()
        assert pupil.card == steady.card


def test_two_logs_that_have_parted_merge_alike_either_way_and_new_answers_come_last():
    here = at_rated_puzzles(True)
    there = Pupil(Random(9), stored=here.stored)
    there.date += 400 * DAY
    there.begin("practice", "basic")
    for player, answers in ((here, (True,)), (there, (False, True, True))):
        for is_right in answers:
            player.settle(is_right)
    here.stored, there.stored = here.stored + there.stored, there.stored + here.stored
    assert here.overview() == there.overview()
    here.begin("practice", "basic")
    here.settle(False)
    latest = here.stored[-1]
    here.reload()
    assert here.progress.of_kind("attempt")[-1] == latest


def test_a_puzzle_that_was_answered_by_its_link_is_not_rated():
    pupil = at_rated_puzzles(True)
    waiting, rating, other = pupil.card, pupil.overview()["rating"], pupil.other_tab()
    other.begin("link", waiting["link"].removeprefix("#puzzle="))
    other.press("showMe")
    other.begin("rated")
    assert other.card["cells"] != waiting["cells"]
    pupil.overview()
    pupil.settle(True)
    assert (pupil.said("answeredBefore"), pupil.overview()["rating"]) == ({}, rating)


def test_a_puzzle_that_two_tabs_answer_counts_once_even_if_neither_knows_of_the_other():
    first = at_rated_puzzles(True)
    second = first.other_tab()
    second.begin("rated")
    first.press("showMe")
    rating = first.overview()["rating"]
    second.press("showMe")
    assert (len(first.attempts()), first.overview()["rating"]) == (3, rating)


def test_a_layout_that_comes_up_again_is_passed_over(monkeypatch):
    seeds = iter([1, 1, 1, 2, 1, 2, 3])
    monkeypatch.setattr(drills, "exercise_near", lambda *_: exercise_near(700, next(seeds)))
    pupil = at_rated_puzzles(True, True)
    pupil.press("showMe")
    assert len({entry["id"] for entry in pupil.attempts()}) == 3
