"""What earlier releases logged opens whole, and no imported entry breaks anything."""

import json
from pathlib import Path
from random import Random

import pytest

from minesweeper.learn.entries import is_entry
from minesweeper.learn.progress import Progress
from tests.engine.learning import Pupil

SAMPLES = Path(__file__).parents[1] / "samples"
ABSURD = [None, True, [], {}, "", "rated", "\ud800", 0.5, -1, 2**45, -(2**45), 2**53, 10**20]


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8").splitlines()[0])["progress"]


def test_a_log_with_no_order_keeps_its_rating_and_goes_on_from_it():
    entries = sample("progress-1.jsonl")
    assert all(map(is_entry, entries))
    pupil = Pupil(Random(1), stored=entries)
    pupil.date = entries[0]["date"]
    before = pupil.overview()
    assert (before["rating"], before["nextLesson"], before["due"]) == (490, "flags", 0)
    pupil.date = 0
    pupil.begin("rated")
    pupil.settle(True)
    assert pupil.overview()["rating"] - 490 == pupil.said("ratingUp")["points"] > 0


def test_a_log_with_orders_and_places_opens_whole():
    entries = sample("progress-1-ordered.jsonl")
    assert all(map(is_entry, entries))
    overview = Pupil(Random(1), stored=entries).overview()
    assert (overview["rating"], overview["lessons"][1]["scene"]) == (800, 2)


def test_what_is_damaged_is_left_out_and_what_is_newer_is_kept():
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
    assert list(filter(is_entry, [good, *bad, newer])) == [good, newer]
    fast = {**good, "id": "e", "skill": "1-2", "solved": True}
    progress = Progress([good, good, *bad, newer, fast])
    assert (len(progress.of_kind("attempt")), progress.weakest()) == (2, "1-1")


@pytest.mark.parametrize("value", ABSURD, ids=ascii)
def test_an_absurd_value_under_any_key_breaks_nothing(value):
    entries = sample("progress-1-ordered.jsonl")
    for key in sorted({key for entry in entries for key in entry}):
        pupil = Pupil(Random(1), stored=[{**entry, key: value} for entry in entries])
        for activity in (("mistakes",), ("lesson", "flags"), ("rated",)):
            pupil.begin(*activity)
        pupil.press("showMe")
        pupil.overview()
        assert pupil.progress.of_kind("attempt")[-1] == pupil.stored[-1], key


@pytest.mark.parametrize(
    "about",
    ["nonsense", "3x1x1\nH8H", "3x1x2\nH2H", "2x1x0\n00", "99x99x9\n" + f"{'H' * 99}\n" * 99],
    ids=lambda about: about[:7],
)
def test_a_mistake_that_holds_no_puzzle_is_passed_over(about):
    entry = {"version": 1, "id": "mistake-0", "date": 0, "kind": "mistake", "about": about}
    pupil = Pupil(Random(1), stored=[entry])
    pupil.begin("mistakes")
    assert (pupil.said("noneDue"), pupil.overview()["due"]) == ({}, 0)
