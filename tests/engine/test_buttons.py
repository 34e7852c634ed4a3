import pytest

from minesweeper.geometry.grid import members
from tests.engine.playing import clicks, do, game_on, seen

ROWS = ("*...*", ".....", "....*", "*....")


def flagged_game(**options):
    """The 1 at row 2, column 1 is open and has its flag."""
    game = game_on(*ROWS, **options)
    do(game, "lc lr", 2, 1)
    do(game, "rc rr", 1, 1)
    return game


def was_chorded(game):
    return [row[:2] for row in seen(game)] == ["F1", "11", "11", "HH"]


@pytest.mark.parametrize(
    "kinds",
    ["lc rc lr rr", "lc rc rr lr", "rc lc lr rr", "rc lc rr lr", "lc cc lr rr", "mc mr", "sc lr"],
)
def test_every_way_to_chord_is_one_chord(kinds):
    game = flagged_game(click_chords=False)
    do(game, kinds, 2, 1)
    assert was_chorded(game)
    assert clicks(game) == (1, 1, 1)


@pytest.mark.parametrize("kinds", ["lc rc lr rr", "lc rc rr lr"])
def test_both_buttons_on_a_covered_cell_reveal_nothing(kinds):
    game = flagged_game()
    before = seen(game)
    do(game, kinds, 1, 5)
    assert seen(game) == before


def test_one_and_a_half_click():
    game = game_on(*ROWS)
    do(game, "lc lr", 2, 1)
    do(game, "rc", 1, 1)
    do(game, "mv lc lr rr", 2, 1)
    assert was_chorded(game)
    assert clicks(game) == (1, 1, 1)


def test_tapping_one_button_while_holding_the_other_counts_each_tap():
    game = flagged_game()
    do(game, "lc rc rr rc rr rc rr lr", 2, 1)
    assert clicks(game) == (1, 1, 3)


@pytest.mark.parametrize(("kinds", "chords"), [("lc lr", True), ("ct lc lr", False)])
def test_a_click_on_a_number_chords_unless_switched_off(kinds, chords):
    game = flagged_game()
    do(game, kinds, 2, 1)
    assert (was_chorded(game), clicks(game)) == (chords, (2, 1, 0))


def test_a_click_lands_at_the_release_and_a_flag_at_the_press():
    game = game_on(*ROWS)
    do(game, "lc", 1, 1)
    do(game, "lr", 1, 2)
    do(game, "rc", 1, 5)
    do(game, "rr", 1, 4)
    assert seen(game)[0] == "H1HHF"


def test_off_the_board_a_click_counts_and_a_chord_does_not():
    game = flagged_game()
    do(game, "lc lr mc mr lc rc lr rr", 0, 9)
    assert clicks(game) == (2, 1, 0)


def test_clicks_before_the_start_count_only_while_a_mark_stands():
    game = game_on(*ROWS)
    do(game, "rc rr lc lr", 1, 1)
    assert clicks(game) == (1, 1, 0)
    do(game, "rc rr", 1, 1)
    assert clicks(game) == (0, 0, 0)


@pytest.mark.parametrize(
    ("kinds", "place", "count"),
    [
        ("lc", (3, 3), 1),
        ("lc", (1, 1), 0),
        ("lc", (2, 1), 4),
        ("ct lc", (2, 1), 0),
        ("lc rc", (3, 3), 9),
        ("mc", (3, 3), 9),
        ("lc rc rr", (3, 3), 0),
        ("lc cancel", (3, 3), 0),
    ],
)
def test_held_buttons_sink_cells(kinds, place, count):
    game = flagged_game()
    do(game, kinds, *place)
    assert len(members(game.buttons.sunk(game.grid.cell(place[0] - 1, place[1] - 1)))) == count
