"""The features again, with the page's thread four times slower. In brackets is the longest task."""

from tests.benchmarks.features import measure, steps, written
from tests.benchmarks.inputs import table

SIZES = ("9x9x10", "30x16x99", "80x60x990")


def run():
    table([written(measure(steps, size, slowdown=4)) for size in SIZES], SIZES)
