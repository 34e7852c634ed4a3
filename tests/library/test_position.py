import pickle
import re
from xml.etree import ElementTree

import numpy as np
import pytest

from minesweeper import Game, Position, best_guess, hint, probabilities, safe_cells
from minesweeper.cli.proofs import explained
from tests.engine.test_wording import scattered_position

ONE_TWO_ONE = Position("5x2x2\nHHHHH\n11211")
TOSS = Position("3x1x1\nH1H")


def test_text_lists_and_indexing_agree():
    position = Position([[None, "h", "F"], (1, "2", 1)], mines=2)
    assert str(position) == "3x2x2\nHHF\n121"
    assert list(position) == [["H", "H", "F"], [1, 2, 1]]
    assert (position[1, 1], position[1][1], len(position), position.mines) == (2, 2, 2, 2)
    assert (position.covered(), position.flags()) == ([(0, 0), (0, 1)], [(0, 2)])
    assert position.numbers() == {(1, 0): 1, (1, 1): 2, (1, 2): 1}
    assert position.neighbours(0, 0) == [(0, 1), (1, 0), (1, 1)]
    same = [eval(repr(position)), Position(position, 2), pickle.loads(pickle.dumps(position))]
    assert {position, Position(["HHF", "121"], 2), Position.parse(str(position)), *same} == {
        position
    }
    assert position != Position(position, 3)


def test_numpy_gets_the_documented_codes():
    position = Position("3x2x2\nHHF\n128")
    codes = np.array(position)
    assert (codes.tolist(), codes.dtype) == ([[-1, -1, -2], [1, 2, 8]], np.int8)
    assert np.asarray(position).flags.writeable
    assert np.array([position, position], float).shape == (2, 2, 3)
    with pytest.raises(ValueError, match="without a copy"):
        np.array(position, copy=False)


def test_changing_an_answer_does_not_change_the_next():
    position = Position("3x2x2\nHHF\n121")
    for ask in (
        position.covered,
        position.flags,
        position.numbers,
        lambda: position.neighbours(1, 1),
    ):
        before = ask().copy()
        ask().clear()
        assert ask() == before
        assert before


@pytest.mark.parametrize(
    ("cell", "error"),
    [((0, 1.0), TypeError), ((False, 1), TypeError), ((0, -1), IndexError), ((0, 3), IndexError)],
)
def test_a_cell_that_has_been_asked_about_lets_no_lookalike_through(cell, error):
    assert TOSS.neighbours(0, 1) == TOSS.neighbours(np.int8(0), np.int64(1)) == [(0, 0), (0, 2)]
    for ask in (lambda: TOSS[cell], lambda: TOSS.neighbours(*cell)):
        with pytest.raises(error):
            ask()


def test_advice_agrees_with_the_odds():
    for seed in range(150):
        seen = scattered_position(seed)
        position = Position(f"{seen.size}\n{seen.signs.decode()}")
        odds = probabilities(position)
        safe = [(row, column) for row, column in position.covered() if odds[row][column] == 0]
        assert safe_cells(position) == safe
        found, guess = hint(position), best_guess(position)
        assert found.cell in safe if safe else found is None
        assert guess.risk == odds[guess.cell[0]][guess.cell[1]] < 1
        assert guess.risk == 0 or not safe
        if found:
            assert found.cell in found.steps[-1].safe
            assert len(found.lines()) == found._repr_html_().count("<svg") > 1


def test_advice_prints_as_the_pages_sentences():
    assert str(hint(ONE_TWO_ONE)).endswith("The cell marked ✓, at row 1, column 3, is safe.")
    assert hint(ONE_TWO_ONE, about=(0, 1)).is_mine
    assert hint(TOSS) is hint(TOSS, about=(0, 0)) is hint(TOSS, about=(0, 1)) is None
    assert "The best guess is row 1, column 1, at 50% risk." in str(best_guess(TOSS))
    assert str(best_guess(ONE_TWO_ONE)).startswith("There is a safe move")


def test_a_sentence_that_names_a_place_also_gives_it_as_python_counts():
    found, guess = hint(ONE_TWO_ONE), best_guess(TOSS)
    note = "Sentences count from 1 and Python from 0: row 1, column {} is (0, {})."
    for text in (str(found), found._repr_html_(), found.steps[-1].text):
        assert note.format(3, 2) in text
    for text in (str(guess), guess._repr_html_()):
        assert note.format(1, 0) in text
    game = Game.from_layout(["....", "*..*"])
    for cell in ((0, 0), (0, 1), (1, 3)):
        game.open(*cell)
    assert game.explain_loss().endswith("Python from 0: row 2, column 3 is (1, 2).")
    assert "Python" not in explained(found) + explained(guess)
    assert "Python" not in game.explain_loss(counting_note=False)


def test_a_picture_tells_the_cell_to_guess_from_a_certain_mine():
    picture = Position("5x2x5\n3HH2H\nHHHHH").svg(odds=True, hint=True)
    tiles = re.findall(r'<path fill="(#\w+)"[^>]* d="([^"]*z)"', picture)
    guess, mine = ([fill for fill, path in tiles if f"M{x} 16m" in path][-1] for x in (80, 48))
    assert "?" in texts_in(picture)
    assert guess != mine


def texts_in(picture):
    return re.findall(r">([^<]+)</text>", picture)


def test_pictures_are_svg_and_show_what_was_asked():
    game = Game.from_layout(["*.."])
    game.open(0, 0)
    pictures = [TOSS._repr_svg_(), TOSS.svg(odds=True), TOSS.svg(hint=True), game.svg()]
    for picture in pictures:
        assert ElementTree.fromstring(picture).tag == "{http://www.w3.org/2000/svg}svg"
    rulers = ["0", "0", "1", "2"]
    assert [texts_in(picture) for picture in pictures] == [
        ["1", *rulers],
        ["1", "50%", "50%", *rulers],
        ["1", "?", *rulers],
        rulers,
    ]
    marked = ONE_TWO_ONE.svg(hint=True)
    assert marked == ONE_TWO_ONE.svg(hint=hint(ONE_TWO_ONE)) != ONE_TWO_ONE.svg()


@pytest.mark.parametrize(
    ("call", "error", "wanted"),
    [
        (lambda: Position([[1, "H"]]), TypeError, "mines=10"),
        (lambda: Position([1, "H"], 1), TypeError, "list of rows"),
        (lambda: Position([[9, "H"]], 1), ValueError, r"\(0, 0\) is 9: a cell is 0 to 8"),
        (lambda: Position([[1, True]], 1), ValueError, r"\(0, 1\) is True"),
        (lambda: Position("H1H"), ValueError, "WIDTHxHEIGHTxMINES"),
        (lambda: TOSS[-1, 0], IndexError, "from 0 to 0"),
        (lambda: TOSS[0:1], TypeError, "whole number"),
        (lambda: hint(Game()), TypeError, "its .position"),
        (lambda: probabilities("3x1x1\nH1H"), TypeError, r"Position\(text\)"),
        (lambda: hint(Position("2x1x1\n2H")), ValueError, "No layout"),
        (lambda: hint(Position("3x1x2\nH1H")), ValueError, "exactly 1 mine in all, not 2"),
        (lambda: best_guess(Position("2x1x1\n1H")), ValueError, "every safe cell is open"),
        (lambda: TOSS.svg(hint=(0, 0)), TypeError, "a Hint or a Guess"),
        (lambda: TOSS.svg(hint=hint(ONE_TWO_ONE)), ValueError, "another position"),
    ],
)
def test_a_wrong_argument_says_what_is_wanted(call, error, wanted):
    with pytest.raises(error, match=wanted):
        call()
