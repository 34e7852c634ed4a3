import re
from random import Random

import pytest

from minesweeper import Solver
from minesweeper.coach.advice import advise
from minesweeper.coach.commentary import commentary
from minesweeper.coach.naming import whole_percent
from minesweeper.coach.review import review
from minesweeper.coach.slides import slides_of
from minesweeper.geometry.grid import members
from minesweeper.geometry.layout import Layout
from minesweeper.geometry.scatter import scatter
from minesweeper.geometry.size import Size
from minesweeper.learn.course import LESSONS
from minesweeper.learn.scenes import drawn_board, drawn_marks
from minesweeper.messages import in_english, phrase
from minesweeper.rules.game import GameState
from minesweeper.rules.position import PlainPosition
from minesweeper.rules.record import Record, Settings
from tests.engine.playing import at


def slides(position, about=None):
    solver = Solver()
    chances = solver.chances(position)
    return slides_of(advise(position, chances, solver, about=about), position, chances)


def scattered_position(seed):
    """Numbers here and there, which call for the harder proofs far more often than play does."""
    random, grid = Random(seed), Size(6, 5, 0).grid
    layout = Layout(grid, scatter(random, grid.all, 5 + seed % 6))
    shown = members(scatter(random, layout.safe, 6 + seed % 11))
    covered = PlainPosition(layout.size, b"HHHHHH\n" * 5)
    return covered.with_signs({cell: layout.numbers[cell] for cell in shown})


def test_every_slide_can_be_put_into_words_and_nothing_supposed_reads_as_proved():
    keys = set()
    for seed in range(400):
        for slide in slides(scattered_position(seed)):
            words = in_english(slide["text"] + slide["legend"])
            keys |= {one["key"] for one in slide["text"]}
            assert not re.search("[{}]", words)
            # A phone has room for four lines of 55 characters.
            assert len(in_english(slide["text"])) <= 220
            if slide["isSupposed"]:
                assert not re.search("✓|✕|(is|are) safe", words)
                assert not {"safe", "mine"} & {look for look, _ in slide["lit"]}
    assert len(keys) > 35


def test_a_hint_gives_the_cell_away_only_with_its_proof():
    told = slides(PlainPosition.parse("4x1x1\n01HH"))
    assert [in_english(slide["text"]) for slide in (told[0], told[-1])] == [
        "There is a safe move: no guess is needed.",
        "The cell marked ✓, at row 1, column 4, is safe.",
    ]
    assert told[0]["lit"] == []
    assert [slide["isProof"] for slide in told] == [False, False, True, True, False]
    assert [slide["next"] is None for slide in told] == [False] * 4 + [True]


def lit(slide, look):
    return sorted(dict(slide["lit"]).get(look, []))


def test_the_coach_tells_the_chain_of_the_lesson_as_the_lesson_does():
    scenes = LESSONS["chains"].scenes[:3]
    position = drawn_board(scenes[0].board).position()
    told = [slide for slide in slides(position) if slide["isProof"]]
    for slide, scene in zip(told, scenes, strict=True):
        for look, cells in drawn_marks(scene).items():
            assert lit(slide, look) == list(map(position.size.grid.place, cells))
        assert slide["lesson"] == "chains"
    assert in_english(told[-1]["text"]) == (
        "The ringed 2 needs 2 mines. We counted 1 + 1 = 2 in the dashed cells. "
        "That leaves none for the other neighbour, which is safe (✓)."
    )


@pytest.mark.parametrize("pattern", ["1-2-1", "1-2-2-1"])
def test_a_named_pattern_rings_all_its_numbers(pattern):
    row = f"H{pattern.replace('-', '')}H"
    position = PlainPosition.parse(f"{len(row)}x2x2\n{'H' * len(row)}\n{row}")
    _, pointer, step, _ = slides(position, about=3)
    assert f"The {pattern} pattern" in in_english(step["text"])
    numbers = [(2, column) for column in range(2, len(row))]
    assert lit(pointer, "clue") == lit(step, "clue") == numbers
    assert all(f"row 2, column {column}" in in_english(step["legend"]) for _, column in numbers)


def test_a_guess_is_not_called_best_by_a_measure_that_another_cell_wins():
    """Row 3, column 3 leads to a safe cell three times as often, but has twice the risk."""
    rows = ["H" * 9] * 3 + ["HHH212HHH", "HHH102HHH", "HHH223HHH"] + ["H" * 9] * 3
    assert in_english(slides(PlainPosition.parse("\n".join(["9x9x20", *rows])))[-1]["text"]) == (
        "The best guess is row 3, column 6, at 13% risk. "
        "It best balances the risk now against the risk of the next guess."
    )


def test_a_wait_and_the_mistake_after_it_are_one_remark():
    layout = Layout.from_rows(["*..*..."])
    events = [(0, "reveal", *at(1, 7)), (4000, "reveal", *at(1, 1))]
    record = GameState(Record(Settings(layout.size), layout, events)).record
    told = commentary(review(record, Solver()))
    remark = told["remarks"][-1]
    assert (remark["played"], remark["cell"], len(told["remarks"])) == (1, (1, 1), 2)
    assert remark["badge"] == "forced"
    assert in_english(remark["text"]).endswith("You stopped here for 4.000 s.")
    assert in_english(told["summary"]).startswith("1 safe move, 1 forced guess, 0 mistakes.")


@pytest.mark.parametrize(
    ("chance", "percent"), [(0, 0), (1e-9, 1), (0.125, 13), (1 - 1e-9, 99), (1, 100)]
)
def test_only_certainty_is_0_or_100_percent(chance, percent):
    assert whole_percent(chance) == percent


def test_lists_and_plurals():
    places = [phrase("place", row=1, column=2), phrase("place", row=3, column=4)]
    assert in_english([phrase("fatalFlags", places=places, count=2)]) == (
        "As it turned out, the flags at row 1, column 2; row 3, column 4 were wrong."
    )
