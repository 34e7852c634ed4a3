"""MINESWEEPER_PUZZLES sets how many of each skill are checked against the plain reference."""

import os
from random import Random
from statistics import median

import pytest

from minesweeper import Solver
from minesweeper.basics.errors import InputError
from minesweeper.coach.difficulty import PATTERNS, SKILLS, grade_at
from minesweeper.learn.boards import SYMMETRIES, turned_position
from minesweeper.learn.links import puzzle_link
from minesweeper.learn.puzzles import make_puzzle
from minesweeper.learn.rating import exercise_near
from minesweeper.records.link import find_links, read_puzzle_link
from tests.engine import plain_logic
from tests.engine.learning import Pupil, position_on, rating_errors, right_cells
from tests.engine.plain import PlainBoard

COUNT = int(os.environ.get("MINESWEEPER_PUZZLES", "60"))


def plain_board(puzzle):
    board, grid = PlainBoard(puzzle.board.layout.rows()), puzzle.board.layout.grid
    board.opened = {c for c in board.cells if (puzzle.board.opened >> grid.cell(*c)) & 1}
    return board


def gives_a_safe_cell(board, *rules):
    """Applies the rules for as long as they find mines. It opens nothing, and trusts no flag."""
    mines = set()
    while True:
        unknown = {cell: board.around[cell] - board.opened - mines for cell in board.opened}
        clues = {
            c: (near, board.number[c] - len(board.around[c] & mines))
            for c, near in unknown.items()
            if near
        }
        known = next(filter(None, (rule(clues, board, mines) for rule in rules)), {})
        if not known or not all(known.values()):
            return bool(known)
        mines |= set(known)


def in_a_wall(board, pattern):
    """Whether those numbers stand in a line, with their covered cells in the next line."""
    for row, column in board.opened:
        for down, right in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            line = [(row + n * down, column + n * right) for n in range(len(pattern))]
            if (
                all(cell in board.opened for cell in line)
                and [board.number[c] for c in line] == pattern
            ):
                covered = set().union(*(board.around[cell] for cell in line[:2])) - board.opened
                if len({cell[abs(down)] for cell in covered}) == 1:
                    return True
    return False


@pytest.mark.parametrize("skill", SKILLS)
def test_a_puzzle_needs_its_grade_and_nothing_simpler_gives_a_safe_cell(skill):
    rules = (plain_logic.singles, plain_logic.pairs, plain_logic.chains, plain_logic.counting)
    grade = "patterns" if skill in PATTERNS else skill
    level, seen = plain_logic.GRADES.index(grade), set()
    for seed in range(COUNT):
        puzzle = make_puzzle(skill, seed)
        board, position = plain_board(puzzle), puzzle.board.position()
        assert gives_a_safe_cell(board, *rules[: level + 1]), seed
        assert not gives_a_safe_cell(board, *rules[:level]), seed
        assert grade_at(puzzle.difficulty) == grade
        assert max(position.size.width, position.size.height) <= 9
        if skill.startswith("1-"):
            assert in_a_wall(board, list(map(int, skill.split("-")))), seed
        if skill.startswith("1-2"):
            assert not gives_a_safe_cell(board, plain_logic.singles, one_one), seed
        seen.add(min(turned_position(position, way).signs for way in range(SYMMETRIES)))
    assert len(seen) >= 0.99 * COUNT


def one_one(clues, *_):
    """Two numbers that each need one mine, where one's cells are all among the other's."""
    ones = [cells for cells, need in clues.values() if need == 1]
    return {
        cell: False for inner in ones for outer in ones if inner < outer for cell in outer - inner
    }


def test_a_seed_gives_the_same_puzzle_everywhere():
    assert make_puzzle("1-2-1", 0).board.layout.code() == "9x9.7YGABAADAgqGYwA"


def test_every_safe_cell_is_accepted_and_a_lucky_guess_is_shown_a_layout_and_the_proof():
    pupil, lucky = Pupil(Random(2)), 0
    for seed in range(25):
        board = make_puzzle(SKILLS[seed % len(SKILLS)], seed).board
        position, grid = board.position(), board.layout.grid
        link = f"{position.size}.{'-'.join(position.signs.decode().split())}.one"
        chances = Solver().chances(position)
        covered = [cell for cell, sign in enumerate(position.signs) if sign == ord("H")]
        for cell in [c for c in covered if chances[c] == 0] + covered[:: len(covered) // 2]:
            pupil.begin("link", link)
            pupil.pick(grid.place(cell))
            assert pupil.card["tone"] == ("right" if chances[cell] == 0 else "wrong")
            if chances[cell] == 1:
                # The ringed numbers are enough, with the flags and perhaps the count of mines.
                ringed = {grid.cell(row - 1, column - 1) for row, column in pupil.lit("clue")}
                signs = enumerate(position.signs)
                others = {c: ord(".") for c, s in signs if chr(s).isdigit() and c not in ringed}
                flags = [c for c, sign in enumerate(position.signs) if sign == ord("F")]
                assert Solver().chances(position.with_signs(others).with_mines(flags))[cell] == 1
            elif chances[cell]:
                touching = (c for c in grid.neighbours[cell] if chr(position.signs[c]).isdigit())
                assert pupil.lit("clue") == set(map(grid.place, touching))
                lucky += not (board.layout.mines >> cell) & 1
                shown = pupil.card["cells"]
                mines = {at for at, sign in enumerate(shown) if sign in "MXF"}
                assert (shown[cell], len(mines)) == ("X", position.size.mines)
                numbers = ((at, int(sign)) for at, sign in enumerate(shown) if sign.isdigit())
                assert all(len(mines.intersection(grid.neighbours[at])) == n for at, n in numbers)
                pupil.go_on_until(lambda: pupil.card["text"][0]["key"] == "hintSafe")
    assert lucky > 10


def test_show_me_proves_every_cell_of_a_task_that_asks_for_all_and_ends_on_them_together():
    pupil = Pupil(Random(0))
    for seed, skill in enumerate(SKILLS):
        position = make_puzzle(skill, seed).board.position()
        pupil.begin("link", puzzle_link(position, "all").removeprefix("#puzzle="))
        safe = set(right_cells(pupil.card))
        pupil.press("showMe")
        *steps, _ = pupil.read_on()
        proved = {tuple(place) for step in steps for place in dict(step["lit"]).get("safe", ())}
        assert proved == pupil.lit("safe") == safe


def test_nothing_is_safe_only_where_the_task_says_that_it_may_be():
    tasks = set()
    for seed in range(150):
        exercise = exercise_near(600 + 10 * seed, seed)
        safe = Solver().census(exercise.board.position()).safe()
        tasks.add((exercise.task, bool(safe)))
    assert tasks == {("one", True), ("all", True), ("maybe", True), ("maybe", False)}


def test_simulated_players_settle_near_their_skill_within_30_puzzles():
    for skill in (750, 1200, 1600, 2000):
        errors = rating_errors(skill, Random(3), 40)
        assert median(map(abs, errors)) < 80
        assert abs(median(errors)) < 60


def test_in_a_run_a_reminder_takes_the_place_of_the_last_answers_praise():
    pupil = Pupil(Random(5))
    pupil.begin("run")
    pupil.settle(True)
    assert pupil.card["text"][0]["key"] == "right"
    cell = right_cells(pupil.card)[0]
    pupil.pick(cell, "mark")
    pupil.pick(cell)
    assert pupil.card["text"][0]["key"] == "unflagFirst"


def test_a_run_ends_with_the_third_miss_or_the_time_and_keeps_its_best():
    pupil = Pupil(Random(5))
    pupil.begin("run")
    pupil.go_on_until(lambda: pupil.card["text"][0]["key"] == "timeIsUp")
    best = pupil.card["text"][0]["values"]["score"]
    assert (pupil.card["text"][1]["key"], pupil.overview()["bestRun"]) == ("newBestRun", best)
    assert 50 < best < 180
    pupil.slips = 1
    pupil.begin("run")
    pupil.go_on_until(lambda: pupil.card["text"][0]["key"] == "outOfLives")
    assert [entry["solved"] for entry in pupil.stored[best:]] == [False] * 3
    pupil.press("seeMissed")
    assert pupil.card["tone"] == "wrong"
    assert (pupil.overview()["bestRun"], pupil.overview()["rating"]) == (best, None)


@pytest.mark.parametrize(
    "text", ["", "2x1x1.1H.one", "3x1x1.H1H.clear", "3x1x1.HHH.one", "3x1x2.H1H.one"]
)
def test_a_damaged_puzzle_link_is_refused(text):
    with pytest.raises(InputError):
        Pupil(Random(0)).begin("link", text)


def test_a_link_gives_back_its_puzzle():
    pupil = Pupil(Random(6))
    pupil.begin("practice", "1-2")
    shown, [link] = pupil.card, find_links(f"See {pupil.card['link']}.")
    pupil.begin("link", link["puzzle"])
    assert (position_on(pupil.card), right_cells(pupil.card)) == (
        position_on(shown),
        right_cells(shown),
    )


def test_a_link_carries_and_opens_with_proved_flags_alone():
    true, false = "5x3x2.HFHHH-11211-00000.one", "5x3x2.FFHHH-11211-00000.one"
    assert puzzle_link(read_puzzle_link(false)[0]) == f"#puzzle={true}"
    pupil = Pupil(Random(0))
    pupil.begin("link", false)
    assert (pupil.card["cells"][:5], pupil.card["minesLeft"]) == ("HFHHH", 1)


def test_a_link_that_is_answered_twice_counts_once():
    pupil = Pupil(Random(0))
    for is_right in (False, True):
        pupil.begin("link", "5x3x2.HHHHH-11211-00000.one")
        pupil.settle(is_right)
    assert [entry["solved"] for entry in pupil.attempts()] == [False]
