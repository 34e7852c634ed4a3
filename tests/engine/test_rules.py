from random import Random

import pytest

from minesweeper.geometry.grid import grid_of, members
from minesweeper.geometry.layout import Layout
from minesweeper.rules.game import GameState
from tests.corpus import expected_replays, needs_corpus
from tests.engine.plain import PlainBoard, random_rows
from tests.engine.playing import clicks, do, game_on, seen


def test_random_games_agree_with_the_plain_rules_and_replay_from_their_record():
    random, outcomes = Random(1), []
    for _ in range(300):
        rows = random_rows(random)
        game, plain = game_on(*rows), PlainBoard(rows)
        while not plain.outcome:
            row, column = cell = random.choice(plain.cells)
            kind = random.choice(["reveal", "mark", "chord", "chord"])
            if kind == "reveal" and cell in plain.mines and random.random() < 0.9:
                continue
            getattr(plain, kind)(cell)
            do(game, kind, row + 1, column + 1)
            assert (seen(game), game.board.outcome) == (plain.rows(), plain.outcome)
        again = GameState(game.record)
        assert (seen(again), clicks(again)) == (seen(game), clicks(game))
        outcomes.append(plain.outcome)
    assert min(outcomes.count("won"), outcomes.count("lost")) > 50


def test_3bv_is_the_fewest_reveals_and_solved_3bv_is_the_part_done():
    random = Random(2)
    for _ in range(300):
        rows = random_rows(random, 12)
        game, plain = game_on(*rows), PlainBoard(rows)
        layout = game.record.layout
        assert layout.bbbv == PlainBoard(rows).finishing_clicks()
        for row, column in random.choices(sorted(plain.safe), k=3):
            plain.reveal((row, column))
            do(game, "reveal", row + 1, column + 1)
        assert layout.solved_bbbv(game.view.opened) == layout.bbbv - plain.finishing_clicks()


@needs_corpus
def test_3bv_of_real_boards():
    boards = [entry for entry in expected_replays().values() if "bbbv" in entry]
    assert boards
    for entry in boards:
        layout = Layout.from_rows(entry["layout"])
        assert (layout.bbbv, layout.openings) == (entry["bbbv"], entry["openings"])


def test_members_of_small_and_large_sets():
    random = Random(3)
    for count in (0, 1, 23, 24, 25, 900):
        cells = sorted(random.sample(range(1000), count))
        assert members(sum(1 << cell for cell in cells)) == cells


def test_a_flag_blocks_the_spread():
    game = game_on("....*")
    do(game, "mark", 1, 2)
    do(game, "reveal", 1, 1)
    assert seen(game) == ["0FHHH"]
    do(game, "mark reveal", 1, 2)
    assert (seen(game), game.board.outcome, game.mines_left) == (["0001F"], "won", 0)


def test_question_marks_cycle_and_block_nothing():
    game = game_on("....*.", questions=True)
    for expected in "FQHFQ":
        do(game, "mark", 1, 2)
        assert seen(game)[0][1] == expected
    do(game, "mark mark mt mark", 1, 6)
    do(game, "reveal", 1, 1)
    assert (seen(game), game.view.questions, game.mines_left) == (["0001HH"], 0, 1)


@pytest.mark.parametrize("flags", [[], [1], [1, 2, 3]])
def test_a_chord_needs_exactly_its_number_of_flags(flags):
    game = game_on("*.*", "...")
    do(game, "reveal", 2, 2)
    for column in flags:
        do(game, "mark", 1, column)
    do(game, "chord", 2, 2)
    assert game.view.opened.bit_count() == 1
    assert game.board.outcome is None


def test_a_chord_on_a_wrong_flag_loses_and_names_it():
    game = game_on("*.*..", ".....")
    do(game, "reveal", 2, 2)
    for column in (1, 2, 5):
        do(game, "mark", 1, column)
    do(game, "chord", 2, 2)
    assert seen(game) == ["FWXHW", "121HH"]
    assert [game.grid.place(cell) for cell in members(game.fatal_flags())] == [(1, 2)]


def test_flags_never_win():
    game = game_on(".*.")
    do(game, "reveal", 1, 1)
    do(game, "mark", 1, 2)
    assert (game.mines_left, game.board.outcome) == (0, None)


def test_a_finished_game_takes_no_more_input():
    game = game_on(".*.")
    do(game, "reveal", 1, 2)
    do(game, "reveal", 1, 1)
    assert (seen(game), len(game.record.events)) == (["HXH"], 1)


def test_the_largest_board_floods_in_one_click():
    game = game_on(*Layout(grid_of(255, 255, "standard"), 1).rows())
    do(game, "reveal", 255, 255)
    assert (game.board.outcome, game.record.layout.bbbv) == ("won", 1)
