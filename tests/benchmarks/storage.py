"""A long history, all of it Expert wins in one category, which is the dearest case."""

import json
from random import Random
from statistics import median

from minesweeper.game import Game
from minesweeper.history.finished import entry
from minesweeper.link import replay_link
from tests.benchmarks.pages import visiting
from tests.benchmarks.report import report
from tests.benchmarks.startup import NOTE_READY
from tests.engine.playing import humanlike_record

FILL = """const [record, summary, from, to] = given;
for (let game = from; game < to; game++) {
    const id = `game-${game}`;
    summary.splice(0, 2, id, 1.7e12 + game * 6e5);
    summary[4] = 60_000 + Math.floor(Math.random() * 90_000);
    // Only the first 10,000 have their records, to spare the disk: nothing timed reads them.
    if (game < 10_000) store("games").put(record, id);
    store("summaries").put(JSON.stringify(summary), id);
}"""
OPEN_STATISTICS = """() => new Promise((done) => {
    const began = performance.now();
    new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
    }).observe(document.getElementById("spread-chart"), { childList: true });
    document.getElementById("open-statistics").click();
})"""
SEEK = """(shares) => shares.map((share) => {
    const began = performance.now();
    scrubber.value = share * scrubber.max;
    scrubber.dispatchEvent(new Event("input"));
    document.body.offsetHeight;
    return performance.now() - began;
})"""


def start_time(player):
    times = []
    for _ in range(13):
        player.reload().page.wait_for_timeout(400)
        times.append(player.page.evaluate("readyAt"))
    return median(times[4:])


def statistics_time(player):
    return median(player.reload().page.evaluate(OPEN_STATISTICS) for _ in range(5))


def run():
    record = humanlike_record("expert", 11)
    stored = entry(Game(record), "game", 0)
    size = len(json.dumps(stored)) / 1000
    report(f"an Expert game of {len(record.events)} events, stored", size, "KB", at_most=10)
    game = stored["record"], json.loads(stored["summary"])
    with visiting(NOTE_READY) as player:
        random = Random(1)
        seeks = player.follow(replay_link(record)).page.evaluate(
            SEEK, [random.random() for _ in range(200)]
        )
        report("seeking in its replay, with layout, worst of 200", max(seeks), "ms", at_most=16.7)
        start_time(player)  # The browser's caches take some visits to fill.
        empty = start_time(player)
        player.in_store(FILL, *game, 0, 10_000)
        player.page.wait_for_timeout(5000)
        report(
            f"start with 10,000 games, over {empty:.0f} ms", start_time(player) / empty, "x", 1.05
        )
        first = player.reload().page.evaluate(OPEN_STATISTICS)
        report("statistics of 10,000 games, with no machine code yet", first, "ms")
        opening = statistics_time(player)
        report("statistics of 10,000 games, to charts painted", opening, "ms", at_most=200)
        player.in_store(FILL, *game, 10_000, 100_000)
        player.page.wait_for_timeout(5000)
        report("statistics of 100,000, over that", statistics_time(player) / opening, "x", 10)
