from random import Random

from minesweeper.geometry.layout import Layout
from minesweeper.records.zini import greedy_zini
from tests.engine.plain import PlainBoard, random_rows


def plain_zini(rows):
    """Plays the greedy choice out, valuing every chord afresh by trying it."""

    def remaining(opened):
        trial = PlainBoard(rows)
        trial.opened = set(opened)
        return trial.finishing_clicks()

    def chorded(cell):
        trial = PlainBoard(rows)
        trial.opened = set(board.opened)
        for near in (cell, *(board.around[cell] - board.mines)):
            trial.reveal(near)
        price = 1 + (cell not in board.opened) + len(board.around[cell] & board.mines - board.flags)
        return price + remaining(trial.opened), cell, price, trial.opened

    board, clicks = PlainBoard(rows), 0
    while choices := [chorded(cell) for cell in board.safe if board.number[cell]]:
        total, cell, price, opened = min(choices)
        if total > remaining(board.opened):
            break
        clicks, board.opened = clicks + price, opened
        board.flags |= board.around[cell] & board.mines
    return clicks + remaining(board.opened)


def test_zini_agrees_with_playing_it_out():
    random, savings = Random(10), 0
    for _ in range(80):
        rows = random_rows(random, 6)
        layout = Layout.from_rows(rows)
        assert greedy_zini(layout) == plain_zini(rows)
        savings += layout.bbbv - greedy_zini(layout)
    assert savings > 10
