"""Timed work that runs unchanged in CPython and Pyodide. Each gives a list of milliseconds."""

from contextlib import suppress
from datetime import timedelta
from time import perf_counter

from minesweeper import Solver, UndecidedError
from minesweeper.basics.stages import finish
from minesweeper.bot.guess import next_cell
from minesweeper.coach.hint import find_hint
from minesweeper.coach.review import review
from minesweeper.generator.deal import deal
from minesweeper.geometry.layout import Layout
from minesweeper.geometry.size import Size
from minesweeper.play.week import FIRST_MONDAY, planned_board
from minesweeper.records.codec import decode
from minesweeper.records.fewest_clicks import fewest_clicks_in_stages
from minesweeper.rules.position import PlainPosition
from minesweeper.rules.record import Settings
from minesweeper.solver.odds import probabilities


def timed(function, *arguments):
    began = perf_counter()
    function(*arguments)
    return 1000 * (perf_counter() - began)


def odds(texts):
    return [timed(probabilities, position) for position in map(PlainPosition.parse, texts)]


def odds_or_undecided(texts):
    def attempt(position):
        with suppress(UndecidedError):
            probabilities(position)

    return [timed(attempt, position) for position in map(PlainPosition.parse, texts)]


def odds_through_games(games):
    times = []
    for texts in games:
        solver = Solver()
        times += [
            timed(solver.probabilities, position) for position in map(PlainPosition.parse, texts)
        ]
    return times


def boards(size, count):
    size = Size.parse(size)
    centre = size.grid.cell(size.height // 2, size.width // 2)
    return [timed(deal, Settings(size, no_guess=True), centre, seed) for seed in range(count)]


def dailies(count):
    return [timed(planned_board, FIRST_MONDAY + timedelta(day)) for day in range(count)]


def hints(texts):
    def hint(position):
        solver = Solver()
        if found := find_hint(position, solver.chances(position), solver):
            found.as_data(position)

    return [timed(hint, position) for position in map(PlainPosition.parse, texts)]


def reviews(records):
    return [timed(lambda text=text: review(decode(text), Solver())) for text in records]


def guesses(texts):
    return [timed(next_cell, position, Solver()) for position in map(PlainPosition.parse, texts)]


def ways(layouts):
    def search(rows):
        finish(fewest_clicks_in_stages(Layout.from_rows(rows)))

    return [timed(search, rows) for rows in layouts]
