"""Fair boards in the page: real clicks by a correct player, who guesses at random."""

from random import Random
from statistics import median

from minesweeper import InputError, Position, probabilities
from tests.benchmarks.clicks import TIME_RELEASES
from tests.benchmarks.pages import centres, visiting
from tests.benchmarks.report import percentile, report

FAIR = """if (location.host) for (const [name, value] of [["noGuess", false], ["fair", true]]) {
    localStorage[`minesweeper:setting:${name}`] = value;
}"""


def play(player, size, seed, most):
    """Returns each click's time, with whether it was a guess. The last is a needless one."""
    random, point = Random(seed), centres(player.follow(f"#size={size}"))
    window, clicks = player.page.locator("#scroller").bounding_box(), []

    def is_in_sight(row, column):
        x, y = point(row, column)
        return 0 < x - window["x"] < window["width"] and 0 < y - window["y"] < window["height"]

    while player.status in ("ready", "playing"):
        try:
            odds = probabilities(Position.parse("\n".join([size, *player.rows()])))
        except InputError:
            break
        cells = [(r, c, p) for r, row in enumerate(odds, 1) for c, p in enumerate(row, 1)]
        cells = [(r, c, p) for r, c, p in cells if p is not None and p < 1 and is_in_sight(r, c)]
        safe = [cell for cell in cells if not cell[2]] if len(clicks) < most else []
        for row, column, chance in safe or random.sample(cells, 1):
            player.mouse.click(*point(row, column))
            player.page.evaluate("painted")
            clicks.append(bool(chance))
    times = [click["patched"] for click in player.page.evaluate("releases.splice(0)")]
    return list(zip(times, clicks, strict=True))


def run():
    with visiting(FAIR + TIME_RELEASES) as player:
        clicks = [click for seed in range(8) for click in play(player, "30x16x99", seed, 10_000)]
        times = [time for time, _ in clicks]
        report(f"Expert, DOM patched, median of {len(times)} clicks", median(times), "ms")
        report("  99th percentile", percentile(times, 0.99), "ms", at_most=4)
        guesses = [time for time, is_guess in clicks if is_guess]
        report(f"  its {len(guesses)} guesses, worst", max(guesses), "ms")
        for size in ("30x16x200", "100x100x2000", "255x255x13000", "255x255x25000"):
            times = [time for seed in range(2) for time, _ in play(player, size, seed, 60)]
            report(f"{size}, worst of {len(times)} clicks", max(times), "ms", at_most=400)
