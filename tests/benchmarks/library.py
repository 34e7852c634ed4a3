"""The library's own costs, in CPython."""

import os
import subprocess
import sys
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter_ns

from minesweeper import Game, safe_cells
from tests.benchmarks.report import percentile, report

TIMED = "import time; began = time.perf_counter(); {}; print(1000 * (time.perf_counter() - began))"


def import_time(statement):
    """With the modules compiled, as they are once installed. The first run compiles them."""
    command = [sys.executable, "-c", TIMED.format(statement)]
    with TemporaryDirectory() as cache:
        settings = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        times = [float(subprocess.check_output(command, env=settings)) for _ in range(10)]
    return median(times[1:])


def open_times(seed):
    """Microseconds for each move of a won Expert game, apart from the first, which deals."""
    game, moves = Game("expert", kind="no-guess", seed=seed), []
    game.open(8, 15)
    while game.status == "playing":
        moves += [cell for cell in safe_cells(game.position) if game.open(*cell)]
    game, times = Game("expert", kind="no-guess", seed=seed), []
    game.open(8, 15)
    for row, column in moves:
        began = perf_counter_ns()
        game.open(row, column)
        game.position  # noqa: B018
        times.append((perf_counter_ns() - began) / 1000)
    return times


def run():
    times = [time for seed in range(100) for time in open_times(seed)]
    report("open and then position on Expert, median", median(times), "µs", 10)
    report("  mean, with the openings that spread", mean(times), "µs", 10)
    report("  99th percentile", percentile(times, 0.99), "µs")
    report("import minesweeper", import_time("import minesweeper"), "ms", 50)
    for names in ("Game", "Game, hint", "*"):
        statement = f"from minesweeper import {names}"
        report(statement, import_time(statement), "ms")
