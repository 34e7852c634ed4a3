"""A speed player's page: clicks and restarts with everything on, and a long, realistic history."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import time

from tests.benchmarks.clicks import FRAME, TIME_RELEASES, play
from tests.benchmarks.pages import centres, visiting
from tests.benchmarks.report import percentile, report
from tests.browser import records
from tests.engine.speed_player import write_career

EVERYTHING_ON = """if (location.host) for (const [name, value] of Object.entries({
    detailed: true, skin: "classic", cellSize: 24, counters: true, pointerKeys: true,
    noGuess: false,
})) localStorage[`minesweeper:setting:${name}`] = JSON.stringify(value);"""
TIME_KEYS = TIME_RELEASES.replace("mouseup", "keydown")
# From a change of the chooser until the frame that shows its result has been worked out.
CHOOSE = """async ([id, value]) => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await frame();
    const [began, chooser] = [performance.now(), document.getElementById(id)];
    const changed = new Promise((done) => new MutationObserver(done).observe(
        chooser.closest("[role=tabpanel]").querySelector("#games, #trend-change"),
        { childList: true }));
    chooser[chooser.type === "checkbox" ? "checked" : "value"] = value;
    chooser.dispatchEvent(new Event("change", { bubbles: true }));
    await changed;
    await frame();
    return performance.now() - began;
}"""
FILTERS = {
    "listed-order": ("time", "speed", "efficiency", "bbbv", "cleared"),
    "shows-restarts": (True,),
    "listed-outcome": ("won", "no-flag", "lost", ""),
    "listed-period": ("1", "30", "365"),
    "listed-category": ("30x16x99/opening/classic",),
}
TRENDS = {"period": ("7", "30", "365", "0")}


def slowest_choice(player, choices):
    pairs = [[name, value] for name, values in choices.items() for value in values]
    return max(player.page.evaluate(CHOOSE, pair) for pair in pairs)


def restart_times(player, clicks):
    """From the key to the end of the next frame, less the wait for that frame to begin."""
    point, times = centres(player.follow("#size=expert")), []
    for _ in range(2000 // (clicks + 40)):
        player.mouse.click(*point(8, 15))
        layout = records.layout_of(player)
        for place in records.shut_cells(player, layout, layout.lone)[:clicks]:
            player.mouse.move(*point(*place), steps=3)
            player.mouse.click(*point(*place))
        player.press("n")
        player.page.evaluate("painted")
        times += player.page.evaluate("releases.splice(0)")
    return [restart["painted"] - restart["idle"] for restart in times]


def run():
    with visiting(EVERYTHING_ON + TIME_RELEASES) as player:
        times = [click["patched"] for seed in range(10) for click in play(player, "expert", seed)]
        report(f"Expert, DOM patched, median of {len(times)} clicks", median(times), "ms")
        report("  99th percentile", percentile(times, 0.99), "ms", at_most=2)
    with visiting(EVERYTHING_ON + TIME_KEYS) as player:
        for clicks in (3, 100):
            times = restart_times(player, clicks)
            report(f"a restart on Expert after {clicks} clicks, median", median(times), "ms")
            report("  95th percentile", percentile(times, 0.95), "ms", round(FRAME, 1))
    with TemporaryDirectory() as folder, visiting(EVERYTHING_ON, on_disk=True) as player:
        career = write_career(Path(folder) / "career.jsonl", 10_000, round(1000 * time()))
        records.history(player)
        records.import_file(player, career, "Added 10000", 120_000)
        records.history(player.reload())
        report(
            "10,000 games: the slowest filter or order", slowest_choice(player, FILTERS), "ms", 200
        )
        player.reload().menu("#open-statistics")
        player.page.wait_for_selector("#trend-chart canvas")
        report("  the slowest trend", slowest_choice(player, TRENDS), "ms", 200)
