"""Timed work that runs unchanged in CPython and Pyodide. Each gives a list of milliseconds."""

from contextlib import suppress
from time import perf_counter

from minesweeper import Position, Solver, UndecidedError, probabilities
from minesweeper.generator.deal import deal
from minesweeper.record import Settings
from minesweeper.size import Size


def timed(function, *arguments):
    began = perf_counter()
    function(*arguments)
    return 1000 * (perf_counter() - began)


def odds(texts):
    return [timed(probabilities, position) for position in map(Position.parse, texts)]


def odds_or_undecided(texts):
    def attempt(position):
        with suppress(UndecidedError):
            probabilities(position)

    return [timed(attempt, position) for position in map(Position.parse, texts)]


def odds_through_games(games):
    times = []
    for texts in games:
        solver = Solver()
        times += [timed(solver.probabilities, position) for position in map(Position.parse, texts)]
    return times


def boards(size, count):
    size = Size.parse(size)
    centre = size.grid.cell(size.height // 2, size.width // 2)
    return [timed(deal, Settings(size, no_guess=True), centre, seed) for seed in range(count)]
