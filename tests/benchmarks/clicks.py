"""Real mouse events, timed from the first handler to the last, and on to the end of the frame."""

from random import Random
from statistics import median

from minesweeper.geometry.grid import members
from minesweeper.geometry.layout import Layout
from minesweeper.geometry.scatter import mine_room, scatter
from minesweeper.geometry.size import Size
from minesweeper.race.link import race_link
from minesweeper.race.race import Race, Racer
from minesweeper.race.tries import WHOLE_WAY, Try
from tests.benchmarks.pages import centres, visiting
from tests.benchmarks.report import percentile, report

FRAME = 1000 / 60
TIME_RELEASES = """window.releases = [];
let began;
addEventListener("mouseup", () => { began = performance.now(); }, true);
addEventListener("mouseup", () => {
    const from = began;
    const release = { patched: performance.now() - from };
    window.painted = new Promise((done) => requestAnimationFrame(() => {
        release.idle = performance.now() - from - release.patched;
        const channel = new MessageChannel();
        channel.port1.onmessage = () => done(release.painted = performance.now() - from);
        channel.port2.postMessage(0);
    }));
    releases.push(release);
});"""


def play(player, size, seed, most=10_000, is_race=False):
    """Opens, in a random order, the safe cells that are in sight. Returns each click's times."""
    size, random = Size.parse(size), Random(seed)
    grid = size.grid
    start = grid.cell(size.height // 2, size.width // 2)
    layout = Layout(grid, scatter(random, mine_room(size, start, True), size.mines))
    if is_race:
        rival = Try(True, 60_000, WHOLE_WAY, True, False, tuple(range(6, 96, 6)))
        player.follow(race_link(Race(layout, start).joined_by(Racer(1, "Ann", rival))))
        player.page.wait_for_selector("#challenge")
    else:
        player.follow(f"#board={layout.code()}").next_frame()
    point, window = centres(player), player.page.locator("#scroller").bounding_box()
    cells, opened, clicks = members(layout.safe), 0, 0
    random.shuffle(cells)
    for cell in (start, *cells):
        x, y = point(*grid.place(cell))
        in_sight = 0 < x - window["x"] < window["width"] and 0 < y - window["y"] < window["height"]
        if in_sight and not opened >> cell & 1 and clicks < most:
            opened |= grid.flood(1 << cell, layout.zeros, layout.safe)
            clicks += 1
            player.mouse.click(x, y)
            player.page.evaluate("painted")
    return player.page.evaluate("releases.splice(0)")


def run():
    with visiting(TIME_RELEASES) as player:
        times = [click["patched"] for seed in range(5) for click in play(player, "expert", seed)]
        report(f"Expert, DOM patched, median of {len(times)} clicks", median(times), "ms")
        report("Expert, DOM patched, 99th percentile", percentile(times, 0.99), "ms", at_most=2)
        games = (play(player, "expert", seed, is_race=True) for seed in range(5, 10))
        times = [click["patched"] for game in games for click in game]
        report(f"  in a race, with the pace bar, median of {len(times)}", median(times), "ms")
        report("  99th percentile", percentile(times, 0.99), "ms", at_most=2)
        for size, target in (("100x100x2000", round(2 * FRAME, 1)), ("255x255x13000", None)):
            times = [click["painted"] for click in play(player, size, 1, most=200)]
            report(f"{size}, painted, median", median(times), "ms")
            report(f"{size}, painted, 95th percentile", percentile(times, 0.95), "ms", target)
        times = [play(player, "255x255x60", seed, most=1)[0]["painted"] for seed in range(3)]
        report("255x255x60, opening nearly everything, painted, worst", max(times), "ms", 1000)
