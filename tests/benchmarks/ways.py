"""The search for the fewest clicks: how short its ways are, and how long it takes."""

from random import Random
from statistics import mean

from minesweeper import fewest_clicks
from tests import corpus
from tests.benchmarks.inputs import SEED
from tests.benchmarks.report import report
from tests.benchmarks.runtimes import runtimes
from tests.engine.plain import scattered_rows


def run():
    if corpus.FOLDER:
        boards = corpus.boards_with_fewest_clicks()
        theirs = mean(board["deep_chain"] for board in boards)
        ours = mean(len(fewest_clicks(board["layout"])) for board in boards)
        report("the corpus's Expert boards: DeepChain's clicks, mean", theirs, "")
        report("  ours", ours, "", theirs)
    random = Random(SEED)
    experts = [scattered_rows(random, 30, 16, 99) for _ in range(20)]
    with runtimes() as runners:
        for runtime, runner in runners.items():
            times, limit = runner("ways", experts), 400 if runtime == "Pyodide" else 200
            report(f"{runtime}: an Expert board, mean", mean(times), "ms", limit)
            report("  worst of 20", max(times), "ms", limit)
            [large] = runner("ways", [scattered_rows(random, 150, 96, 2970)])
            report("  at 30 times the cells, over that mean", large / mean(times), "x", 30)
