"""Every claim of every lesson is proved, and the whole course can be taken."""

from itertools import pairwise
from random import Random

import pytest

from minesweeper import Solver
from minesweeper.coach.difficulty import PATTERNS, skill_of_step
from minesweeper.coach.rules import Number, pair_steps
from minesweeper.geometry.grid import members
from minesweeper.learn.course import COURSE, LESSONS, Ask, Show
from minesweeper.learn.scenes import cover_picture, drawn_board, drawn_marks
from minesweeper.learn.variant_lessons import ALL_LESSONS
from minesweeper.solver.numbers import certain_cells
from minesweeper.solver.singles import settle
from tests.engine.learning import Pupil, every_layout
from tests.engine.plain_logic import grade_of

SHOWS = [
    pytest.param(lesson.name, scene, id=f"{lesson.name}.{number}")
    for lesson in ALL_LESSONS.values()
    for number, scene in enumerate(lesson.scenes, 1)
    if isinstance(scene, Show)
]


@pytest.mark.parametrize(("name", "scene"), SHOWS)
def test_what_a_scene_marks_is_so_in_every_layout(name, scene):
    board, marks = drawn_board(scene.board, ALL_LESSONS[name].variant), drawn_marks(scene)
    position, grid = board.position(), board.layout.grid
    assert not grid.grow(board.opened & board.layout.zeros) & ~board.opened
    assert all((board.opened >> cell) & 1 for cell in marks.get("clue", ()))
    # Only the counting lesson may lean on the total, and flags are never taken on trust.
    proved = (
        Solver().census(position).certain()
        if name == "counting"
        else certain_cells(position, Solver())
    )
    assert all(proved.get(cell) is False for cell in marks.get("safe", ()))
    assert all(proved.get(cell) is True for cell in [*marks.get("mine", ()), *members(board.flags)])
    layouts = every_layout(position)
    if scene.holds is not None:
        assert {len(mines.intersection(marks["area"])) for mines in layouts} == {scene.holds}
    if "guess" in marks:
        risks = {c: sum(c in mines for mines in layouts) for c in members(grid.all ^ board.opened)}
        assert marks["guess"] == [c for c, risk in risks.items() if risk == min(risks.values())]


@pytest.mark.parametrize(
    "lesson", [one for one in COURSE if one.name in PATTERNS], ids=lambda one: one.name
)
def test_the_lettered_numbers_make_the_lessons_pattern(lesson):
    pairs = [s for s in lesson.scenes if isinstance(s, Show) and "A" in s.marks]
    assert pairs
    for scene in pairs:
        board, marks = drawn_board(scene.board), drawn_marks(scene)
        position, stride = board.position(), board.layout.grid.stride
        numbers = {
            cell: Number(position.signs[cell] - ord("0"), need, frozenset(cells))
            for cell, need, cells in settle(position).clues
        }
        steps = {step.clues: step for step in pair_steps(numbers, board.layout.grid, numbers)}
        step = steps[marks["a"][0], marks["b"][0]]
        assert skill_of_step(step, stride) == lesson.name
        assert set(marks.get("area", step.area)) == step.area
        assert set(marks.get("safe", ())) <= step.safe


def test_each_supposed_mark_follows_from_the_ringed_number_until_one_breaks():
    [lesson] = (one for one in COURSE if one.name == "supposing")
    board = drawn_board(lesson.scenes[0].board)
    grid, signs = board.layout.grid, board.position().signs
    scenes = [drawn_marks(scene) for scene in lesson.scenes[:4]]
    for before, after in pairwise(scenes):
        [clue] = after["clue"]
        mines, safe = set(before["if-mine"]), set(before.get("if-safe", ()))
        near = {cell for cell in grid.neighbours[clue] if signs[cell] == ord("H")}
        need, free = signs[clue] - ord("0") - len(near & mines), near - mines - safe
        assert set(after["if-mine"]) - mines == (free if need == len(free) else set())
        assert set(after["if-safe"]) - safe == (free if need == 0 else set())
    assert need < 0


def test_each_lesson_has_its_own_picture_with_numbers_ringed_and_covered_cells_marked():
    pictures = [cover_picture(lesson) for lesson in COURSE]
    assert len(set(map(str, pictures))) == len(COURSE)
    for rows, lit in pictures:
        assert len(rows) == 3
        assert any(lit.values())
        for look, places in lit.items():
            assert all(rows[r - 1][c - 1].isdigit() == (look == "clue") for r, c in places)


def test_the_figures_in_the_sentences():
    boards = {lesson.name: drawn_board(lesson.scenes[0].board) for lesson in COURSE}
    toss, guess = (
        set(Solver().chances(boards[name].position())) - {None} for name in ("toss", "guessing")
    )
    assert toss == {0.5, 1}
    assert (round(100 * min(guess)), round(100 * max(guess))) == (10, 74)
    far = drawn_marks(LESSONS["guessing"].scenes[2])["area"]
    opened, grid = boards["guessing"].opened, boards["guessing"].layout.grid
    assert far == members(grid.all & ~grid.grow(opened))
    assert boards["counting"].flags == boards["counting"].layout.mines


def test_a_board_to_clear_needs_one_number_at_a_time():
    scenes = [s for one in COURSE for s in one.scenes if isinstance(s, Ask) and s.task == "clear"]
    for board in (drawn_board(scene.board) for scene in scenes):
        layout = board.layout
        assert layout.grid.flood(1, layout.zeros, layout.safe) == board.opened
        assert grade_of(layout.rows(), (0, 0)) == "basic"
    assert scenes


@pytest.mark.parametrize("slips", [0, 0.5])
def test_the_whole_course_is_taken_with_or_without_wrong_tries(slips):
    pupil = Pupil(Random(1), slips)
    for lesson in COURSE:
        assert pupil.overview()["nextLesson"] == lesson.name
        pupil.begin("lesson", lesson.name)
        pupil.go_on_until(lambda: pupil.card["text"][0]["key"] == "lessonDone")
    assert all(lesson["isDone"] for lesson in pupil.overview()["lessons"])
    assert bool(pupil.seen & {"couldBeMine", "couldBeSafe", "pickANumber"}) == bool(slips)
    assert all(record["tried"] for record in pupil.overview()["skills"])


def test_a_lesson_is_done_at_its_last_right_answer():
    pupil = Pupil(Random(1))
    pupil.begin("lesson", "numbers", scene=7)
    assert not pupil.overview()["lessons"][0]["isDone"]
    pupil.settle(True)
    assert (pupil.said("right"), pupil.overview()["nextLesson"]) == ({}, "flags")
    pupil.reload()
    assert pupil.said("lessonDone") == {}
    pupil.begin("lesson", "numbers")
    assert pupil.card["title"]["values"]["at"] == 1


def test_a_lesson_goes_on_where_it_was_left_and_can_be_begun_again():
    pupil = Pupil(Random(1))
    pupil.begin("lesson", "1-1")
    pupil.press("next")
    pupil.date -= 10**9  # So the first step is the latest by the clock.
    pupil.settle(True)
    later = pupil.other_tab()
    assert later.overview()["lessons"][3]["scene"] == 4
    later.begin("lesson", "1-1")
    assert later.card["title"]["values"]["at"] == 5
    later.begin(**later.card["buttons"][-1]["opens"])
    assert later.card["title"]["values"]["at"] == 1


def test_the_course_continues_from_the_lesson_that_was_last_worked_on():
    pupil = Pupil(Random(1))
    pupil.begin("lesson", "1-2")
    pupil.press("next")
    assert pupil.overview()["nextLesson"] == "1-2"
    for name, following in (("1-2", "1-2-1"), ("clicks", "numbers")):
        pupil.begin("lesson", name)
        pupil.go_on_until(lambda: pupil.said("lessonDone") is not None)
        assert pupil.overview()["nextLesson"] == following


def test_a_chord_on_a_wrong_flag_says_so_and_takes_the_flag_off():
    pupil = Pupil(Random(1))
    pupil.begin("lesson", "chords")
    pupil.go_on_until(lambda: pupil.card["text"][0]["key"] == "task.clear")
    before = pupil.card["cells"]
    pupil.pick((6, 1), "mark")
    pupil.pick((5, 1))
    assert [one["key"] for one in pupil.card["text"]] == ["chordOnGuess", "sureMine", "byNumbers"]
    pupil.go_on_until(lambda: pupil.card["awaitsMove"])
    assert pupil.card["cells"] == before
