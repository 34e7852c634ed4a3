import json
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from minesweeper import Solver
from minesweeper.coach.commentary import commentary
from minesweeper.coach.review import review
from minesweeper.coach.wording import word_verdict, word_wrong_flags
from minesweeper.formats import evf_writer, modes, read
from minesweeper.geometry.grid import members
from minesweeper.geometry.layout import Layout
from minesweeper.history.finished import entry
from minesweeper.history.history import History
from minesweeper.history.merge import merge
from minesweeper.history.summary import read_summary
from minesweeper.messages import in_english
from minesweeper.play.session import Session
from minesweeper.records.codec import decode, encode
from minesweeper.records.figures import Figures
from minesweeper.records.replay import Replay
from minesweeper.rules.game import GameState
from tests.engine.playing import at, dealt, record_on


def last_verdict(game):
    return review(game.record, Solver()).moves[-1][2]


def fair_session(rows, *places, seed=0, is_quick=False):
    """The places are opened as on a classic board, and the Fair rules begin after them."""
    events = [(0, "reveal", *at(*place)) for place in places]
    session = Session(replace(record_on(rows, fair=True), events=events), False, seed, is_quick)
    session.resume(0)
    return session


def fitting_layouts(game):
    """By brute force."""
    grid, opened, signs = game.grid, members(game.view.opened), game.position().signs
    every = combinations(members(grid.all ^ game.view.opened), game.record.settings.size.mines)
    layouts = (Layout(grid, sum(1 << cell for cell in mines)) for mines in every)
    return [one.mines for one in layouts if all(one.numbers[at] == signs[at] for at in opened)]


@pytest.mark.bulk
def test_every_move_gets_its_due_by_brute_force():
    met = Counter()
    for seed in range(500):
        random, session = Random(seed), dealt("4x3x4", 2, 1, seed, fair=True, opening=False)
        game = session.game
        while session.status == "playing":
            cell = random.choice(members(game.grid.all))
            action = "chord" if game.view.is_open(cell) else random.choice(["mark", "reveal"])
            if action == "mark" or not (targets := game.board.targets(action, cell)):
                session.act(0, action, cell)
                continue
            layouts, before = fitting_layouts(game), game.record.layout.mines
            covered = members(game.grid.all ^ game.view.opened)
            has_safe = any(all(not mines >> one & 1 for mines in layouts) for one in covered)
            hits = [bool(mines & targets) for mines in layouts]
            must_lose = any(hits) if has_safe else all(hits)
            session.act(0, action, cell)
            after = game.record.layout.mines
            assert (session.status == "lost", after in layouts) == (must_lose, True)
            assert (after == before) == (bool(before & targets) == must_lose)
            met[action, has_safe, must_lose, after == before] += 1
        assert GameState(decode(encode(game.record))).view.signs == game.view.signs
    assert len(met) == 12


@pytest.mark.parametrize(
    ("rows", "opened", "flags", "move"),
    [
        (["*...", "...*", "..*."], [(1, 2)], [], ("reveal", 1, 1)),
        (["*...*", "..*..", ".*..."], [(3, 4), (3, 5)], [], ("reveal", 3, 1)),
        (["*...*", ".*...", "....."], [(2, 5), (2, 1), (2, 3)], [(1, 5)], ("chord", 2, 5)),
    ],
)
def test_a_redraw_is_even(rows, opened, flags, move):
    action, *place = move
    drawn, rounds = Counter(), 1500
    for seed in range(rounds):
        session = fair_session(rows, *opened, seed=seed)
        game = session.game
        for flag in flags:
            session.send(0, "mark", *at(*flag))
        if not seed:
            before, layouts = game.record.layout.mines, fitting_layouts(game)
            targets = game.board.targets(action, game.grid.cell_of(*place))
        session.send(0, action, *at(*place))
        drawn[game.record.layout.mines] += 1
    due = {mines for mines in layouts if bool(mines & targets) != bool(before & targets)}
    assert (len(due) > 5, set(drawn)) == (True, due)
    expected, freedom = rounds / len(due), len(due) - 1
    chi_squared = sum((count - expected) ** 2 / expected for count in drawn.values())
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize(
    ("size", "games"), [("5x5x8", 1200), ("4x4x12", 500), ("9x9x30", 300), ("expert", 10)]
)
def test_correct_play_always_wins_and_a_needless_guess_always_loses(size, games):
    solver, losses = Solver(), 0
    for seed in range(games):
        random, session = Random(seed), dealt(size, 2, 2, seed, fair=True, opening=seed % 3 == 0)
        is_careless = seed % 2
        while session.status == "playing":
            chances = solver.chances(session.game.position())
            safe = [cell for cell, chance in enumerate(chances) if chance == 0]
            doubtful = [cell for cell, chance in enumerate(chances) if chance and chance < 1]
            if is_careless and safe and doubtful and random.random() < 0.3:
                session.act(0, "reveal", random.choice(doubtful))
                assert session.status == "lost"
                assert last_verdict(session.game).proof is not None
                losses += 1
                break
            for cell in safe or [random.choice(doubtful)]:
                session.act(0, "reveal", cell)
        else:
            assert session.status == "won"
    assert losses


def test_the_review_speaks_by_the_fair_rules():
    session = fair_session([".*...", "....*"], (1, 1))
    for action, place in (("reveal", (1, 2)), ("reveal", (1, 5))):
        session.send(0, action, *at(*place))
    game = session.game
    told = [in_english(one["text"]) for one in commentary(review(game.record, Solver()))["remarks"]]
    assert "on a Fair board that guess could not lose" in told[1]
    assert "risk" not in "".join(told)


def test_a_chord_on_a_guessed_flag_loses_and_the_flag_is_not_called_wrong():
    session = fair_session(["*...*", ".*...", "....."], (2, 5), (2, 1), (2, 3))
    session.send(0, "mark", *at(1, 5))
    session.send(0, "chord", *at(2, 5))
    assert (
        in_english(word_wrong_flags(session.game)) == "The flag at row 1, column 5 was not certain."
    )
    assert review(session.game.record, Solver()).wrong_flags == []


def test_past_the_budget_the_mines_stay_and_the_game_says_so(monkeypatch):
    monkeypatch.setattr("minesweeper.play.fair.QUICK_MOVE_WORK", 0)
    session = fair_session([".*...", "....*"], (1, 1), is_quick=True)
    assert session.send(5, "reveal", *at(1, 2)).ruling == "chance"
    again = GameState(decode(encode(session.game.record)))
    assert (again.record.layout.rows(), again.moves_left_to_chance) == ([".*...", "....*"], 1)
    text = in_english(word_verdict(last_verdict(again), again.grid))
    assert (text.startswith("That move was left to chance"), "33% risk" in text) == (True, True)
    taken_back = Replay(again.record).continuation(len(again.record.events))
    assert [kind for _, kind, *_ in taken_back.record.events] == ["reveal", "cancel", "assist"]


def stored(session, game_id="a"):
    record = session.game.record
    if session.game.board.outcome:
        return entry(session.game, game_id, len(record.events))
    head = encode(replace(record, events=[]))
    return {"id": game_id, "head": head, "moves": [json.dumps(record.events)]}


def test_copies_are_one_game_while_they_show_the_same_numbers():
    rows = [".*....", "....*.", "..*..*"]
    early, by_number = stored(fair_session(rows, (1, 1))), {}
    for seed in range(30):
        session = fair_session(rows, (1, 1), seed=seed)
        session.send(0, "reveal", *at(1, 2))
        by_number.setdefault(session.game.view.text(), []).append(stored(session))
    (one, *_, same), (other, *_) = sorted(by_number.values(), key=len, reverse=True)[:2]
    assert one["head"] not in (early["head"], same["head"])
    assert (merge(early, [one], False).outcome, merge(one, [early], False).outcome) == (
        "behind",
        "updated",
    )
    assert (merge(same, [one], False).outcome, merge(other, [one], False).outcome) == (
        "present",
        "added",
    )


def test_a_second_copy_to_end_sets_no_best_time_though_its_mines_differ():
    ended = []
    for seed, game_id in enumerate(("a", "a--1")):
        session = dealt("5x5x8", 2, 2, seed, fair=True)
        session.resign(9)
        ended.append(read_summary(stored(session, game_id)["summary"]))
    categories = [game.category for game in History(ended).games]
    assert categories == ["5x5x8/opening/fair", "5x5x8/opening/given"]


def test_a_fair_game_is_no_standard_one_to_older_releases_or_other_programs():
    session = fair_session([".*...", "....*"], (1, 1))
    session.send(9, "reveal", *at(1, 2))
    record = session.game.record
    reading = read("a.evf", evf_writer.write(record))
    assert (encode(record)[:2], reading.mode) == ("2.", modes.FAIR)
    assert Figures.of(GameState(reading.content)) == Figures.of(session.game)
