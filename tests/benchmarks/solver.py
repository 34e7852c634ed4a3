"""Exact odds for a position, beside ms_toollib. Medians, unless they say otherwise."""

from random import Random
from statistics import median

from minesweeper import Position, Solver
from minesweeper.geometry.size import Size
from minesweeper.rules.record import CELL_UNITS
from tests import corpus
from tests.benchmarks import peers
from tests.benchmarks.report import report
from tests.benchmarks.runtimes import runtimes
from tests.engine.playing import dealt
from tests.engine.test_solver import scattered_clues


def played_positions(size, seed):
    """Every position of a classic game in which the safest cell is opened, one at a time."""
    session, solver, texts = dealt(size, 4, 4, seed), Solver(), []
    while session.status == "playing":
        texts.append(f"{Size.parse(size)}\n{session.game.view.text()}")
        odds = solver.probabilities(Position.parse(texts[-1]))
        _, row, column = min(
            (p, r, c) for r, line in enumerate(odds) for c, p in enumerate(line) if p is not None
        )
        session.send(0, "dig", column * CELL_UNITS, row * CELL_UNITS)
    return texts


def tangle(random, width, height, mines, clues):
    rows = scattered_clues(random, width, height, mines, clues, zeros=False)
    return "\n".join([f"{width}x{height}x{mines}", *rows])


def run():
    random = Random(2027)
    games = [played_positions("expert", seed) for seed in range(12)]
    played = [text for game in games for text in game]
    scratch = {"our own Expert positions": played[::7]}
    hard = {"our own tangles": [tangle(random, 30, 16, 99, n) for n in range(60, 180, 3)]}
    if corpus.FOLDER:
        for group, into in (("expert", scratch), ("hard", hard)):
            entries = [entry for entry in corpus.positions() if entry["group"] == group]
            into[f"the corpus's {group} group"] = [entry["text"] for entry in entries]
    else:
        print("  MINESWEEPER_CORPUS is not set, so its positions are left out.")
    large = played_positions("100x100x1600", 3)[::100]
    beyond = [tangle(random, 100, 100, 2000, 2000), tangle(random, 255, 255, 13000, 13000)]

    with runtimes() as runners:
        runners["Pyodide"]("odds", played)  # The browser compiles hot wasm a second time.
        for name, texts in scratch.items():
            peer = median(peers.toollib_odds(texts))
            report(f"{name}: ms_toollib", peer, "ms")
            for (runtime, runner), target in zip(runners.items(), (4, 1), strict=True):
                ours = median(runner("odds", texts))
                report(f"  {runtime}, {ours:.3f} ms", peer / ours, "x", at_least=target)
        peer_times = peers.toollib_odds(played)
        peer = median(peer_times)
        report(f"move by move, {len(played)} positions: ms_toollib", peer, "ms")
        for (runtime, runner), target in zip(runners.items(), (None, 8), strict=True):
            ours = median(times := runner("odds_through_games", games))
            report(f"  {runtime}, {ours:.3f} ms", peer / ours, "x", at_least=target)
            report("    by the sum of all the times", sum(peer_times) / sum(times), "x")
        for (runtime, runner), limit in zip(runners.items(), (500, 1000), strict=True):
            for name, texts in hard.items():
                report(f"{runtime}: {name}, worst", max(runner("odds", texts)), "ms", limit)
            report(f"{runtime}: 100x100 in play", median(runner("odds", large)), "ms")
            worst = max(runner("odds_or_undecided", beyond))
            report(f"{runtime}: huge tangles, until undecided, worst", worst, "ms")
