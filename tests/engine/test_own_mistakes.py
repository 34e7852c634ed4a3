from random import Random

from minesweeper import Solver
from minesweeper.basics.stages import finish
from minesweeper.learn.exercises import exercise_on
from minesweeper.learn.progress import Progress
from minesweeper.page import learn
from minesweeper.page.state import Page
from minesweeper.records.codec import encode
from minesweeper.rules.position import Position
from tests.engine.learning import Pupil, position_on
from tests.engine.playing import at, humanlike_record
from tests.engine.test_page_boundary import CHOICES

DAY = 86_400_000


def mistakes_of(size, seed):
    return finish(learn.mistakes(Page(), False, encode(humanlike_record(size, seed)), 5))


def test_mistakes_in_large_games_become_small_positions_with_a_safe_cell_and_true_flags():
    found = [entry for seed in range(12) for entry in mistakes_of("expert", seed)]
    positions = [Position.parse(entry["about"]) for entry in found]
    for position in positions:
        chances = Solver().chances(position)
        assert 0 in chances
        assert all(
            chances[cell] == 1 for cell, sign in enumerate(position.signs) if sign == ord("F")
        )
        assert exercise_on(position).task == "one"
    assert sum(max(p.size.width, p.size.height) <= 9 for p in positions) > 0.7 * len(found) > 10
    assert mistakes_of("expert", 0) == found[: len(mistakes_of("expert", 0))]


def test_a_mistake_comes_back_turned_at_growing_intervals_until_it_is_mastered():
    pupil = Pupil(Random(1), stored=mistakes_of("9x9x20", 1)[:1] * 2)
    boards, rests = set(), []

    def practise(is_right):
        assert pupil.overview()["due"] == 1
        pupil.begin("mistakes")
        boards.add(pupil.card["cells"])
        pupil.answer(is_right)
        began = pupil.date
        while pupil.overview()["resting"]:
            pupil.date += DAY // 144
        rests.append((pupil.date - began) / DAY)

    for is_right in (True, True, False, True, True, True, True):
        practise(is_right)
    assert rests == [1, 3, 1 / 144, 1, 3, 7, 0]
    assert (len(boards), pupil.overview()["due"]) == (7, 0)
    pupil.begin("mistakes")
    assert pupil.card["text"][0]["key"] == "noneDue"


def test_after_a_loss_the_board_is_as_it_was_and_no_answer_has_been_given():
    pupil = Pupil(Random(1))
    pupil.ask("starting.fresh", CHOICES, {"board": "5x3.UAA"})
    pupil.ask("starting.begin", "1", False)
    pupil.ask("play.send", 0, "dig", *at(3, 3))
    before = pupil.ask("play.send", 0, "mark", *at(1, 3))["cells"]
    loss = pupil.ask("play.send", 0, "dig", *at(1, 2))["result"]["loss"]
    assert loss["wasAvoidable"]
    assert "row" not in str(loss["text"])
    pupil.begin("loss")
    assert (pupil.card["cells"], pupil.card["lit"]) == (before, [])
    pupil.pick((1, 3))
    assert pupil.card["text"][0]["key"] == "unflagFirst"
    pupil.pick((1, 3), "mark")
    pupil.pick((1, 3))
    assert pupil.card["tone"] == "right"
    assert (pupil.overview()["due"], pupil.overview()["resting"]) == (0, 1)
    assert position_on(pupil.card).size.mines == 2


def test_progress_leaves_out_what_is_damaged_and_keeps_what_is_newer():
    good = {"version": 1, "id": "a", "date": 1, "kind": "attempt", "about": "rated"}
    good |= {"skill": "1-1", "difficulty": 1200, "solved": False, "time": 900}
    newer = {"version": 2, "id": "b", "shape": "unknown"}
    bad = [
        None,
        [],
        {"id": "c"},
        {**good, "id": "d", "solved": "yes"},
        {**good, "difficulty": 10**9},
    ]
    assert learn.sound_entries([good, *bad, newer]) == [good, newer]
    fast = {**good, "id": "e", "skill": "1-2", "solved": True}
    progress = Progress([good, good, *bad, newer, fast])
    assert (len(progress.of_kind("attempt")), progress.weakest()) == (2, "1-1")
