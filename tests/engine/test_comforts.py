from random import Random

from minesweeper.basics.stages import finish
from minesweeper.geometry.grid import members
from minesweeper.play.comforts import finished_numbers
from minesweeper.play.session import Session
from minesweeper.records.category import Category
from minesweeper.records.codec import decode, encode
from minesweeper.records.figures import Figures, is_no_flag
from minesweeper.records.lost_clicks import lost_clicks_in_stages
from minesweeper.rules.game import GameState
from tests.engine.playing import at, dealt, record_on


def test_the_comforts_agree_with_counting_round_each_number():
    flagged = 0
    for seed in range(60):
        random, session = Random(seed), dealt("6x5x7", 3, 3, seed, questions=True)
        game, session.auto_flags = session.game, True
        signs, near, has_used = game.view.signs, game.grid.neighbours, False
        while session.status == "playing":
            numbers = [cell for cell in members(game.view.opened) if signs[cell] != ord("0")]
            covered = {cell: [c for c in near[cell] if signs[c] > ord("8")] for cell in numbers}
            full = [cell for cell in numbers if len(covered[cell]) == signs[cell] - ord("0")]
            finished = [cell for cell in full if {signs[c] for c in covered[cell]} == {ord("F")}]
            assert members(finished_numbers(game.view)) == finished
            cell, before = random.choice(members(game.grid.all)), game.view.flags
            if cell in numbers:
                session.act(0, "chord", cell)
                mines = game.grid.set_of(covered[cell] if cell in full else [])
                assert game.view.flags == before | mines
                has_used |= game.view.flags != before
            else:
                is_mine = game.record.layout.mines >> cell & 1
                session.act(0, "mark" if is_mine or random.random() < 0.2 else "reveal", cell)
        again = GameState(decode(text := encode(game.record)))
        assert again.view.signs == signs
        assert ("+auto" in str(Category.of(again.record)), text[0] == "2") == (has_used, has_used)
        flagged += has_used
    assert 20 < flagged < 60


def test_a_click_that_places_flags_is_one_click_and_not_wasted():
    session = Session(record_on(["*.*..", "...*.", "....."]))
    session.auto_flags = True
    for place in ((3, 1), (1, 2), (1, 2)):
        session.send(0, "dig", *at(*place))
    game = GameState(decode(encode(session.game.record)))
    figures = Figures.of(game)
    assert (game.view.flags.bit_count(), figures.clicks, figures.wasted) == (2, 3, 0)
    assert not is_no_flag(game)
    assert finish(lost_clicks_in_stages(game.record, [])) == ([], [], [])
