"""The daily's week, and the rule of three lives."""

from datetime import timedelta
from itertools import pairwise

import pytest

from minesweeper import Solver
from minesweeper.coach.difficulty import skill_of
from minesweeper.coach.hint import find_hint
from minesweeper.coach.review import review
from minesweeper.geometry.layout import Layout
from minesweeper.play.daily import daily_record
from minesweeper.play.week import FIRST_MONDAY, WEEK
from minesweeper.race.strip import strip_of
from minesweeper.records.codec import decode, encode
from minesweeper.records.figures import Figures
from minesweeper.rules.game import GameState
from minesweeper.rules.record import GRADES, Record, Settings
from tests.engine.playing import do, seen


@pytest.mark.parametrize(
    ("day", "start", "board"),
    [
        ("2027-01-18", (8, 5), "8x10.AAAAihsAACAgIQ"),
        ("2027-01-19", (6, 3), "9x12.AAUgRdAAAAQAiBoAEiA"),
        ("2027-01-20", (7, 4), "10x13-wrap.AApIAkAUoBAIBMxACuUhwEA"),
        ("2027-01-21", (12, 4), "10x14-hex.ARigAggAqRAKAQAMNEQMAJIQ"),
        ("2027-01-22", (8, 3), "11x14-cross.4kICBhIEAgggCCIKIaMcQ0DiA0A"),
        ("2027-01-23", (5, 10), "12x14.ZAAUCYAALAEAhWzAQAysAQUFRCgE"),
        ("2027-01-24", (3, 3), "9x12-knight.oCEAAACYUIhABMGgCYA"),
        ("2040-12-29", (10, 9), "12x14.AnQAAMLFgJOUFAAg4ACAAgUAyKEG"),
    ],
)
def test_the_weeks_boards_never_change(day, start, board):
    record = daily_record(day)
    assert (record.layout.grid.place(record.start), record.layout.code()) == (start, board)


def skills_needed(record):
    """By the coach, which shares no rule with the generator."""
    game, solver, skills, cell = GameState(record), Solver(), set(), record.start
    while not do(game, "reveal", *game.grid.place(cell)) and not game.board.outcome:
        position = game.position()
        hint = find_hint(position, solver.chances(position), solver)
        cell = hint.cell
        skills.add(skill_of(hint.steps, game.grid.stride))
    assert (game.board.outcome, game.board.lives_lost) == ("won", 0)
    return skills


@pytest.mark.parametrize("week", [0, pytest.param(40, marks=pytest.mark.bulk)])
def test_a_week_needs_no_guess_and_gets_harder_to_saturday(week):
    records = [daily_record(str(FIRST_MONDAY + timedelta(7 * week + day))) for day in range(7)]
    sizes = [record.layout.size for record in records]
    assert all(size.width < size.height and size.width <= 12 for size in sizes)
    assert len({size.variant for size in sizes}) == 5
    needed = list(map(skills_needed, records))
    assert [skills == {"basic"} for skills in needed] == [True, *[False] * 5, True]
    assert [bool(skills & {"chains", "counting"}) for skills in needed[:6]] == [False] * 3 + [
        True
    ] * 3
    assert [GRADES.index(record.grade) for record in records[:3]] == [0, 1, 1]


def test_each_day_up_to_saturday_asks_for_more_thought_than_the_last_can():
    for easier, harder in pairwise(WEEK[:6]):
        most = easier.pairs[-1] + 3 * easier.deep_steps[-1]
        assert most < harder.pairs[0] + 3 * harder.deep_steps[0]


def game_with_lives(*rows):
    layout = Layout.from_rows(rows)
    return GameState(Record(Settings(layout.size, lives=3), layout, origin="given"))


def test_a_mine_costs_a_life_and_shows_no_other():
    game = game_with_lives("*.*.*.", "......")
    do(game, "reveal", 2, 1)
    do(game, "reveal reveal mark", 1, 1)
    assert (seen(game), game.board.outcome, game.mines_left) == (["SHHHHH", "1HHHHH"], None, 2)
    do(game, "chord", 2, 1)
    do(game, "reveal", 1, 3)
    before = game.position()
    assert (seen(game), game.board.lives_lost) == (["S2SHHH", "12HHHH"], 2)
    do(game, "reveal", 1, 5)
    assert (seen(game), game.board.outcome, game.position()) == (
        ["S2SHXH", "12HHHH"],
        "lost",
        before,
    )
    again = GameState(decode(text := encode(game.record)))
    assert (text[:2], seen(again), Figures.of(again).effective) == ("4.", seen(game), 2)
    assert [verdict.kind for *_, verdict in review(game.record, Solver()).moves][2] == "safe"


def test_a_chord_costs_a_life_for_each_mine_that_it_opens():
    game = game_with_lives("*.*", "...", "...")
    do(game, "reveal", 2, 2)
    for column in (1, 3):
        do(game, "mark", 3, column)
    do(game, "chord", 2, 2)
    assert (seen(game)[0], game.board.lives_lost, game.board.outcome) == ("S2S", 2, None)


def test_the_solver_knows_a_struck_mine_and_forgets_it_when_a_replay_steps_back():
    game, solver = game_with_lives("*.", "..", "*."), Solver()
    do(game, "reveal", 1, 2)
    before = game.position()
    unknowing = solver.chances(before)
    do(game, "reveal", 1, 1)
    assert solver.probabilities(game.position()) == [[1, None], [0, 0], [0.5, 0.5]]
    assert find_hint(game.position(), solver.chances(game.position()), solver).clues == [1]
    assert solver.chances(before) == unknowing


def test_the_strip_tells_of_time_and_mines():
    game, time = game_with_lives(".*" * 9 + "**"), 0
    for column, wait in ((1, 0), (3, 1), (5, 9), (7, 1), (2, 1), (9, 1), (11, 1), (4, 1), (6, 1)):
        do(game, "reveal", 1, column, time := time + 1000 * wait)
    assert strip_of(game.record) == "🟩🟨💥🟩💥⬜⬜⬜"
