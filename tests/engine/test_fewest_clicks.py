from random import Random

from minesweeper.basics.stages import finish
from minesweeper.geometry.layout import Layout
from minesweeper.records.chording import Chording
from minesweeper.records.fewest_clicks import fewest_clicks_in_stages
from minesweeper.records.zini import greedy_zini
from tests.engine.plain import PlainBoard, random_rows, scattered_rows


def clicks_to_win(rows):
    """Plays the way that was found, by the plain rules."""
    layout, board = Layout.from_rows(rows), PlainBoard(rows)
    way = finish(fewest_clicks_in_stages(layout))
    for action, cell in way:
        getattr(board, action)(divmod(cell, layout.grid.stride))
    assert board.outcome == "won"
    return len(way)


def minimum(rows):
    """Tries every sequence of clicks, the shortest first."""
    board, states, clicks = PlainBoard(rows), {(frozenset(), frozenset())}, 0
    seen = set(states)
    while all(opened != board.safe for opened, _ in states):
        later = set()
        for opened, flags in states:
            for cell in board.cells:
                board.opened, board.flags = set(opened), set(flags)
                if cell in board.mines:
                    board.flags.add(cell)
                else:
                    (board.chord if cell in opened else board.reveal)(cell)
                later.add((frozenset(board.opened), frozenset(board.flags)))
        states, clicks = later - seen, clicks + 1
        seen |= states
    return clicks


def test_on_small_boards_the_way_is_as_short_as_any_sequence_of_clicks():
    random, savings = Random(1), 0
    for _ in range(25):
        rows = scattered_rows(random, 4, 3, random.randint(1, 3))
        assert clicks_to_win(rows) == minimum(rows), rows
        savings += Layout.from_rows(rows).bbbv - minimum(rows)
    assert savings > 10


def test_every_way_wins_and_none_is_longer_than_the_greedy_one():
    random = Random(2)
    boards = [random_rows(random) for _ in range(30)] + [scattered_rows(random, 30, 16, 99)]
    gains = [greedy_zini(Layout.from_rows(rows)) - clicks_to_win(rows) for rows in boards]
    assert min(gains) >= 0
    assert gains[-1] > 0


def test_a_price_is_what_choosing_the_number_adds_to_the_whole_count():
    def count(chosen):
        touched, regions = grid.grow(chosen), len(list(grid.groups(chosen | layout.zeros)))
        cells = chosen | (touched & layout.mines) | (layout.lone & ~touched)
        return cells.bit_count() + regions

    random = Random(3)
    layout = Layout.from_rows(scattered_rows(random, 9, 8, 12))
    grid, chording, chosen = layout.grid, Chording(layout), 0
    for number in random.choices(chording.numbers, k=400):
        added = count(chosen | (1 << number)) - count(chosen & ~(1 << number))
        assert added == chording.prices[number] + 1 - chording.regions_joined(number)
        chording.toggle(number)
        chosen ^= 1 << number
