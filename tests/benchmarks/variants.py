"""No-guess Expert boards of each variant, and the daily's boards, in Pyodide."""

from statistics import median

from minesweeper.geometry.variants import VARIANTS
from tests.benchmarks.report import percentile, report
from tests.benchmarks.runtimes import runtimes


def run():
    with runtimes() as runners:
        run_there = runners["Pyodide"]
        run_there("boards", "30x20x130", 100)  # The browser compiles hot wasm again.
        for variant in VARIANTS:
            times = run_there("boards", f"expert-{variant}", 300)
            report(f"{variant}: median of 300", median(times), "ms")
            report("  95th percentile", percentile(times, 0.95), "ms", 50)
        times = run_there("dailies", 364)
        report("a year of dailies: median", median(times), "ms")
        report("  worst", max(times), "ms")
