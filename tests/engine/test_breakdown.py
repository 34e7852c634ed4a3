from dataclasses import replace
from random import Random

import pytest

from minesweeper import Solver
from minesweeper.basics.stages import finish
from minesweeper.coach.step_naming import StepNamer
from minesweeper.coach.time_spent import time_spent
from minesweeper.coach.waits import waits_in_stages
from minesweeper.geometry.grid import members
from minesweeper.history.finished import entry, intact_summary, rebuild
from minesweeper.records.codec import decode
from minesweeper.records.fewest_clicks import record_of_way, way_with_chords
from minesweeper.records.figures import Figures, is_no_flag
from minesweeper.records.lost_clicks import lost_clicks_in_stages
from minesweeper.records.pace import pace_in_stages
from minesweeper.records.path import path_length
from minesweeper.rules.game import GameState
from minesweeper.rules.position import PlainPosition
from tests.engine.playing import at, dealt, do, game_on, humanlike_record
from tests.engine.speed_player import speed_game

GESTURES = ["lc lr", "rc rr", "mc mr", "rc lc lr rr", "lc rc rr lr", "rc lc lr lc lr rr", "dig"]


def clumsy_game(seed):
    """Every kind of click, on and off the board, that mostly misses the mines."""
    random = Random(seed)
    game = game_on(*dealt("8x6x7", 3, 3, seed).game.record.layout.rows(), questions=seed % 2)
    for time in range(random.choice([8, 600])):
        cell = random.choice(members(game.grid.all))
        is_mine = game.record.layout.mines >> cell & 1
        gesture = "rc rr" if is_mine and random.random() < 0.99 else random.choice(GESTURES)
        if (game.view.flags | game.view.questions) & game.record.layout.safe and time % 3:
            cell = members((game.view.flags | game.view.questions) & game.record.layout.safe)[0]
            gesture = "rc rr"
        place = (0, 0) if random.random() < 0.03 else game.grid.place(cell)
        do(game, gesture.replace("dig", "reveal"), *place, time=10 * time)
    return game


def test_only_an_opening_click_and_the_first_flag_on_a_mine_are_effective():
    game = game_on("*..*.", "...*.")
    do(game, "lc lr", 1, 2)
    for place in ((1, 1), (1, 1), (1, 1), (1, 3), (1, 3), (1, 2)):
        do(game, "rc rr", *place)
    do(game, "mc mr mc mr", 1, 2)
    figures = Figures.of(game)
    assert (figures.effective, figures.wasted, figures.throughput) == (3, 6, 5 / 3)
    assert not is_no_flag(game)


def test_the_path_runs_from_the_first_reveal_and_leaves_out_detours():
    game = game_on("*....", "....*", "*....")
    do(game, "mv", 3, 5)
    do(game, "lc lr", 1, 2)
    assert path_length(replace(game.record, events=game.record.events[1:])) is None
    for place in ((1, 5), (9, 9), (3, 5)):
        do(game, "mv", *place)
    assert path_length(game.record) == 5 * 16


def test_a_stored_game_keeps_the_length_of_the_path_that_it_thins():
    game = GameState(humanlike_record("intermediate", 1))
    stored = entry(game, "game", 5)
    record = decode(stored["record"])
    assert path_length(replace(record, path=None)) < path_length(record) == path_length(game.record)
    assert finish(rebuild(stored)) == intact_summary(stored)


def test_the_pace_has_the_solved_3bv_after_every_move():
    for seed in range(40):
        record = clumsy_game(seed).record
        game, expected = GameState(replace(record, events=[])), []
        for event in record.events:
            if (move := game.play(event)) and move.opened:
                expected.append((game.time, Figures.of(game).bbbv_solved))
        assert finish(pace_in_stages(record))[:-1] == expected


def test_every_click_beyond_the_way_is_lost_somewhere():
    wins = 0
    for seed in range(80):
        game = clumsy_game(seed)
        layout, figures = game.record.layout, Figures.of(game)
        way = way_with_chords(layout, [])[:5]
        lost = finish(lost_clicks_in_stages(game.record, way))
        assert len(lost.wasted) == figures.wasted
        assert layout.grid.set_of(lost.unused_flags) & layout.safe == 0
        assert sum(map(len, lost)) == figures.clicks - 5 if figures.won else not lost.longer
        wins += figures.won
    assert wins > 10


def test_clicks_are_lost_where_the_play_left_the_way():
    rows = (".........*....", ".*............", "..............")
    game = game_on(*rows)
    layout, cell = game.record.layout, game.grid.cell_of
    way = way_with_chords(layout, [cell(2, 3), cell(1, 2), cell(3, 2)])
    assert not any(finish(lost_clicks_in_stages(record_of_way(layout, way), way)))
    do(game, "mark", 1, 10)
    do(game, "reveal", 1, 11)
    for action, place in way:
        do(game, action, *game.grid.place(place))
    assert finish(lost_clicks_in_stages(game.record, way)) == ([], [cell(1, 10)], [cell(1, 11)])


@pytest.mark.parametrize(
    ("text", "place", "is_mine", "kind"),
    [
        ("3x2x1 H10 110", (1, 1), True, "basic"),
        ("5x3x4 HHHHH HHHHH 1111H", (2, 3), False, "1-1"),
        ("3x2x2 HHH 121", (1, 1), True, "1-2-1"),
        ("5x2x1 H1HHH H1HHH", (1, 5), False, "counting"),
        ("5x2x2 H1HHH H1HHH", (1, 5), False, "guessing"),
        ("3x2x1 H10 110", (1, 1), False, "guessing"),
    ],
)
def test_a_move_is_named_by_its_simplest_proof(text, place, is_mine, kind):
    position = PlainPosition.parse(text.replace(" ", "\n"))
    cell, namer = position.size.grid.cell_of(*place), StepNamer(Solver())
    assert namer.name(position, [cell], is_mine) == kind
    assert namer.name(position, [cell], is_mine) == ("guessing" if kind == "guessing" else "basic")


def test_a_move_is_a_guess_exactly_when_the_solver_cannot_prove_it():
    kinds, solver = set(), Solver()
    for seed in range(6):
        record = speed_game("16x16x52", seed).record
        game, namer = GameState(replace(record, events=[])), StepNamer(solver)
        for event in record.events:
            before, was_started = game.position(), game.started
            if (move := game.play(event)) and move.targets and was_started:
                kinds.add(kind := namer.name(before, members(move.targets), False))
                chances = solver.chances(before)
                assert (kind == "guessing") == any(chances[cell] for cell in members(move.targets))
    assert kinds >= {"basic", "guessing", "reduced"}


def test_a_long_think_is_charged_to_its_step_and_a_long_way_to_travel():
    game = game_on("........", "*.*.*.*.", "........")
    for time, column in ((0, 1), (100, 2), (200, 3), (1300, 4), (1500, 7)):
        game.play((time, "reveal", *at(1, column)))
    *steps, travel = time_spent(finish(waits_in_stages(game.record, Solver())))
    assert travel == ("travel", 4, 100 + 100 + 100 + 200)
    assert sorted(part.time_ms for part in steps)[-1] == 1000
