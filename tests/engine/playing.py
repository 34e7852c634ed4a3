"""Short ways to set up and play games. Rows and columns count from 1."""

from minesweeper.game import Game
from minesweeper.generator.deal import deal
from minesweeper.layout import Layout
from minesweeper.record import CELL_UNITS, Record, Settings
from minesweeper.session import Session
from minesweeper.size import Size


def record_on(rows, **options):
    layout = Layout.from_rows(rows)
    return Record(Settings(layout.size, **options), layout)


def game_on(*rows, **options):
    return Game(record_on(rows, **options))


def at(row, column):
    return (column - 1) * CELL_UNITS + 8, (row - 1) * CELL_UNITS + 8


def do(game, kinds, row, column, time=0):
    for kind in kinds.split():
        game.play((time, kind, *at(row, column)))


def seen(game):
    return game.view.text().split()


def clicks(game):
    return game.buttons.left, game.buttons.right, game.buttons.double


def dealt(size, row, column, seed=1, **options):
    """A session just after its first click."""
    session = Session(Record(Settings(Size.parse(size), **options)))
    session.send(0, "dig", *at(row, column))
    session.deal(0, deal(session.game.record.settings, session.awaited_start, seed))
    return session
