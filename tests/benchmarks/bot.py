"""The bot's speed, and a rough win rate. `minesweeper bot` plays enough games for a close one."""

from statistics import mean, median

from minesweeper.bot.trial import interval, wins
from minesweeper.geometry.size import Size
from tests.benchmarks import peers
from tests.benchmarks.report import percentile, report
from tests.benchmarks.runtimes import runtimes
from tests.benchmarks.solver import played_positions
from tests.benchmarks.workloads import timed
from tests.engine.playing import bot_game

RATES = (
    ("expert", False, 41.0, 1500),
    ("expert", True, 54.3, 1000),
    ("intermediate", False, 78.2, 2000),
    ("beginner", False, 91.6, 4000),
)


def trial(level, opening, games):
    outcomes, size = [], Size.parse(level)
    times = [timed(lambda s=s: outcomes.append(wins(size, opening, s))) for s in range(games)]
    return sum(outcomes), mean(times)


def run():
    positions = [text for seed in range(6) for text in played_positions("expert", seed)[::5]]
    allowed = round(16 * median(peers.toollib_odds(positions)), 1)
    for level, opening, target, games in RATES:
        won, each = trial(level, opening, games)
        low, high = interval(won, games)
        name = f"{level}{', opening' * opening}: {low:.1%} to {high:.1%}; target {target}%"
        report(name, 100 * won / games, "%")
        report("  a game, mean", each, "ms", allowed if level == "expert" else None)
    guessed = [seen for seed in range(150) for seen in bot_game("expert", seed)[1]]
    with runtimes() as runners:
        times = runners["Pyodide"]("guesses", [f"{s}\n{signs.decode()}" for s, signs in guessed])
    report(f"Pyodide: advice, 99th percentile of {len(times)}", percentile(times, 0.99), "ms", 200)
