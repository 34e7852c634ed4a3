"""Hints on positions from Expert games, with and without flags, and reviews of whole games."""

from minesweeper.records.codec import encode
from tests.benchmarks.report import percentile, report
from tests.benchmarks.runtimes import runtimes
from tests.engine.playing import humanlike_record, positions_from_play


def run():
    games = (positions_from_play("expert", seed, flagging=seed % 2) for seed in range(100, 110))
    texts = [f"{seen.size}\n{seen.signs.decode()}" for game in games for seen in game]
    records = [encode(humanlike_record("expert", seed), most_path=0) for seed in range(10)]
    large = [encode(humanlike_record("80x60x990", 1), most_path=0)]
    with runtimes() as runners:
        for runtime, runner in runners.items():
            times, judged = runner("hints", texts), runtime == "Pyodide"
            name = f"{runtime}: a hint, of {len(times)}"
            report(
                f"{name}, 95th percentile", percentile(times, 0.95), "ms", 30 if judged else None
            )
            report(f"{name}, worst", max(times), "ms")
            worst = max(runner("reviews", records))
            report(
                f"{runtime}: an Expert review, worst of 10", worst, "ms", 300 if judged else None
            )
            report(f"{runtime}: a review at ten times the cells", *runner("reviews", large), "ms")
