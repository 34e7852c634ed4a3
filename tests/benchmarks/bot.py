"""The bot's speed, and a rough win rate. `minesweeper bot` plays enough games for a close one."""

from time import perf_counter

from minesweeper import builtin_bot, evaluate
from tests.benchmarks.report import percentile, report
from tests.benchmarks.runtimes import runtimes
from tests.engine.playing import bot_game

RATES = (
    ("expert", False, 41.0, 1500),
    ("expert", True, 54.3, 1000),
    ("intermediate", False, 78.2, 2000),
    ("beginner", False, 91.6, 4000),
)


def trial(level, opening, games):
    """On one core, and through `evaluate` as anyone's bot would be."""
    began = perf_counter()
    result = evaluate(builtin_bot, level, games=games, seed=0, jobs=1, opening=opening)
    return result, 1000 * (perf_counter() - began) / games


def run():
    for level, opening, target, games in RATES:
        result, each = trial(level, opening, games)
        low, high = result.interval
        name = f"{level}{', opening' * opening}: {low:.1%} to {high:.1%}; target {target}%"
        report(name, 100 * result.win_rate, "%")
        report("  a game, mean", each, "ms", 16 if level == "expert" else None)
    guessed = [seen for seed in range(150) for seen in bot_game("expert", seed)[1]]
    with runtimes() as runners:
        times = runners["Pyodide"]("guesses", [f"{p.size}\n{p.signs.decode()}" for p in guessed])
    report(f"Pyodide: advice, 99th percentile of {len(times)}", percentile(times, 0.99), "ms", 200)
