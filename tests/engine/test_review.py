from random import Random
from textwrap import wrap

import pytest

from minesweeper import Solver
from minesweeper.coach import review as reviewing
from minesweeper.geometry.grid import members
from minesweeper.play.session import Session
from minesweeper.records.replay import Replay
from minesweeper.solver.nearby import certain_nearby
from tests.engine.plain import random_rows
from tests.engine.playing import (
    at,
    careful_order,
    do,
    game_on,
    humanlike_record,
    positions_from_play,
    seen,
)


def review(record, solver):
    return reviewing.review(record, solver).as_data()


def reviewed(rows, *moves, solver=None):
    game = game_on(*rows)
    for number, move in enumerate(moves):
        do(game, *move, time=1000 * number * number)
    return review(game.record, solver or Solver())


def test_each_move_is_judged_on_what_was_visible():
    verdicts = reviewed(["*....*."], ("reveal", 1, 2), ("reveal", 1, 7), ("reveal", 1, 6))
    moves = [(m["verdict"], m["risk"], m["best"], m["instead"]) for m in verdicts["moves"]]
    assert moves == [("safe", 0, 0, None), ("forced", 0.25, 0.25, (1, 7)), ("mine", 1, 0, (1, 5))]
    assert verdicts["hesitations"] == [{"played": 2, "time": 4000, "duration": 3000}]


def test_a_needless_guess_names_the_safe_move_and_lowers_the_survival():
    verdicts = reviewed(["*...."], ("reveal", 1, 2), ("reveal", 1, 3))
    assert [verdicts["moves"][1][key] for key in ("verdict", "instead")] == ["needless", (1, 4)]
    assert verdicts["survival"] == 0.5


def test_a_chord_risks_all_its_cells_together_and_an_unlucky_flag_is_no_mistake():
    verdicts = reviewed(["*.", ".."], ("reveal", 2, 2), ("mark", 1, 2), ("chord", 2, 2))
    chord = verdicts["moves"][1]
    assert (chord["verdict"], chord["risk"]) == ("forced", pytest.approx(2 / 3))
    assert (verdicts["wrong_flags"], verdicts["mistakes"], chord["proof"]) == ([], 0, None)


def test_a_flag_is_wrong_only_if_the_numbers_showed_it():
    verdicts = reviewed(["*...."], ("reveal", 1, 2), ("mark", 1, 3), ("mark", 1, 5))
    assert [flag["cell"] for flag in verdicts["wrong_flags"]] == [(1, 5)]
    assert (len(verdicts["marks"]), verdicts["mistakes"]) == (2, 1)


def test_layouts_behind_the_same_play_get_the_same_review_even_if_one_ends_it():
    random, pairs, parted = Random(4), 0, 0
    for _ in range(2500):
        rows = random_rows(random, 4)
        signs = list("".join(rows))
        first, second = random.randrange(len(signs)), random.randrange(len(signs))
        signs[first], signs[second] = signs[second], signs[first]
        games = [game_on(*one) for one in (rows, wrap("".join(signs), len(rows[0])))]
        origin = random.choice(["given", "daily"])
        for game in games:
            game.record.origin = origin
        while seen(games[0]) == seen(games[1]) and not games[0].board.outcome:
            place = games[0].grid.place(random.choice(members(games[0].grid.all)))
            kind = random.choice(["reveal", "mark", "mark", "chord", "chord"])
            for game in games:
                do(game, kind, *place)
        assert review(games[0].record, Solver()) == review(games[1].record, Solver())
        pairs += games[0].changes > 3 and signs[first] != signs[second]
        parted += games[0].board.outcome != games[1].board.outcome
    assert (pairs > 200, parted > 200) == (True, True)


def test_a_first_click_is_safe_only_where_the_mines_come_after_it_or_it_is_marked():
    def first(origin, start=None):
        game = game_on("*...")
        game.record.origin, game.record.start = origin, start
        do(game, "reveal", 1, 2)
        [move] = review(game.record, Solver())["moves"]
        return move["verdict"], move["risk"]

    assert first("dealt") == first("imported") == first("given", start=1) == ("safe", 0)
    assert (first("given"), first("daily", start=3)) == (("forced", 0.25), ("needless", 1 / 3))


def test_playing_on_leaves_the_verdict_on_the_first_click():
    for origin, verdict in (("given", "forced"), ("dealt", "safe")):
        game = game_on("*...")
        game.record.origin = origin
        do(game, "reveal", 1, 2)
        again = Replay(game.record).continuation(1).record
        assert review(again, Solver())["moves"][0]["verdict"] == verdict


def test_a_review_has_one_budget_for_all_its_moves(monkeypatch):
    monkeypatch.setattr("minesweeper.coach.referee.COUNTS_WORK", 1500)
    verdicts = review(humanlike_record("9x9x20", 2), Solver())
    kinds = [move["verdict"] for move in verdicts["moves"]]
    assert (kinds[1] != "undecided", "undecided" in kinds, verdicts["survival"]) == (
        True,
        True,
        None,
    )


def test_past_the_budget_a_move_is_undecided():
    verdicts = reviewed(["*.", ".."], ("reveal", 2, 2), ("reveal", 1, 2), solver=Solver(work=0))
    assert (verdicts["moves"][1]["verdict"], verdicts["survival"]) == ("undecided", None)


def test_trying_again_goes_on_from_before_the_loss_unranked():
    game = game_on(".*.")
    do(game, "lc lr", 1, 1, time=500)
    do(game, "lc lr", 1, 2, time=900)
    replay = Replay(game.record)
    session = Session(replay.continuation(len(replay.actions)))
    session.resume(0)
    assert seen(session.game) == ["1HH"]
    session.send(100, "dig", *at(1, 3))
    assert (session.status, session.game.time, session.game.was_assisted) == ("won", 500, True)


def test_a_window_proves_only_cells_that_the_whole_board_does():
    solver, proved = Solver(), 0
    for position in list(positions_from_play("20x15x55", 3))[::5]:
        chances = solver.chances(position)
        for cell in members(position.size.grid.all)[::7]:
            found = certain_nearby(position, cell, solver)
            assert all(chances[other] == is_mine for other, is_mine in found.items())
            proved += len(found)
    assert proved > 500


def test_a_large_board_gets_the_same_verdicts_by_windows(monkeypatch):
    record = humanlike_record("40x30x200", 2, careful_order)
    by_windows = review(record, Solver())
    monkeypatch.setattr("minesweeper.coach.referee.WHOLE_SPAN", 9999)
    assert review(record, Solver()) == by_windows


def test_a_review_keeps_no_set_of_cells_for_each_move():
    found = reviewing.review(humanlike_record("intermediate", 1), Solver())
    assert {(move.opened, move.targets) for _, move, _ in found.moves} == {(0, 0)}
