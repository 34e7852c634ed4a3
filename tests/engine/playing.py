"""Short ways to set up and play games. Rows and columns count from 1."""

from random import Random

from minesweeper import Solver
from minesweeper.bot.guess import first_click, next_cell
from minesweeper.generator.deal import deal
from minesweeper.geometry.grid import members
from minesweeper.geometry.layout import Layout
from minesweeper.geometry.size import Size
from minesweeper.play.session import Session
from minesweeper.rules.game import GameState
from minesweeper.rules.record import CELL_UNITS, Record, Settings


def record_on(rows, **options):
    layout = Layout.from_rows(rows)
    return Record(Settings(layout.size, **options), layout)


def game_on(*rows, **options):
    return GameState(record_on(rows, **options))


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


def reading_order(game):
    return (cell for cell in members(game.grid.all) if not game.view.is_open(cell))


def careful_order(game):
    """Works onward from the last move by single numbers, and otherwise takes the safest cell."""
    signs, neighbours, solver = game.view.signs, game.grid.neighbours, Solver()
    is_mine, numbers, opened = game.grid.digits(game.record.layout.mines), [], 0
    while not game.board.outcome:
        numbers += members(game.grid.grow(game.view.opened ^ opened) & game.view.opened)
        opened = game.view.opened
        if not numbers:
            chances = solver.chances(game.position())
            yield min(members(game.record.layout.safe ^ opened), key=chances.__getitem__)
            continue
        covered = [cell for cell in neighbours[numbers.pop()] if signs[cell] == ord("H")]
        for cell in covered if len({is_mine[cell] for cell in covered}) == 1 else ():
            if signs[cell] == ord("H") and not game.board.outcome:
                yield cell
                numbers += filter(game.view.is_open, neighbours[cell])


def humanlike_record(size, seed, order=reading_order):
    """A won game of two or three minutes on Expert, with flags and a wandering pointer."""
    random, session = Random(seed), dealt(size, 1, 1, seed)
    game, now, x, y = session.game, 0, 8, 8
    for cell in order(game):
        to_x, to_y = (value + random.randint(-5, 5) for value in at(*game.grid.place(cell)))
        for left in range(random.randint(6, 18), 0, -1):
            now += random.randint(30, 45)
            x += (to_x - x) // left + random.randint(-4, 4)
            y += (to_y - y) // left + random.randint(-4, 4)
            session.send(now, "mv", x, y)
        for kind in ("rc", "rr") if game.record.layout.mines >> cell & 1 else ("lc", "lr"):
            now += random.randint(40, 110)
            session.send(now, kind, to_x, to_y)
    return game.record


def positions_from_play(size, seed, flagging=0):
    """A whole game by someone who always guesses right, and flags a share of what is proved."""
    random, session, solver = Random(seed), dealt(size, 3, 3, seed), Solver()
    game = session.game
    while session.status == "playing":
        yield game.position()
        chances = solver.chances(game.position())
        for cell, chance in enumerate(chances):
            if chance == 1 and not game.view.flags >> cell & 1 and random.random() < flagging:
                session.send(0, "mark", *at(*game.grid.place(cell)))
        shut = members(game.record.layout.safe ^ game.view.opened)
        cell = min(shut, key=lambda cell: (chances[cell], random.random()))
        session.send(0, "dig", *at(*game.grid.place(cell)))


def bot_game(size, seed, opening=False):
    """The bot's game through the rules and the solver alone: whether it won, and its guesses."""
    grid, solver, guessed = Size.parse(size).grid, Solver(), []
    session = dealt(
        size, *grid.place(first_click(Size.parse(size), opening)), seed, opening=opening
    )
    while session.status == "playing":
        position = session.game.position()
        cells = [cell for cell, chance in enumerate(solver.chances(position)) if chance == 0]
        guessed += [position] * (not cells)
        for cell in cells or [next_cell(position, solver)]:
            session.send(0, "reveal", *at(*grid.place(cell)))
    return session.status == "won", guessed
