"""A long history, all of it Expert wins in one category, which is the dearest case."""

import json
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from minesweeper.history.finished import entry
from minesweeper.history.summary import read_summary
from minesweeper.records.codec import decode, encode
from minesweeper.records.link import replay_link
from minesweeper.rules.game import GameState
from tests.benchmarks.memory import WATCH_HEAP
from tests.benchmarks.pages import visiting
from tests.benchmarks.report import report
from tests.benchmarks.startup import NOTE_READY
from tests.engine.playing import humanlike_record

OPEN_STATISTICS = """() => new Promise((done) => {
    const began = performance.now();
    new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
    }).observe(document.getElementById("trend-chart"), { childList: true });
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


def write_export(path, games, count, version=2):
    """Copies of a few real games, each with an id and a date of its own."""
    # A record with no date of its own agrees with a summary of any date.
    undated = (encode(replace(decode(game["record"]), ended=None)) for game in games)
    games = [{**game, "record": record} for game, record in zip(games, undated, strict=True)]
    with path.open("w", encoding="utf-8") as file:
        print(json.dumps({"format": "minesweeper-export", "version": version}), file=file)
        for number in range(count):
            game, name = games[number % len(games)], f"game-{number:06}"
            date = 1_700_000_000_000 + 600_000 * number
            summary = read_summary(game["summary"])._replace(id=name, date=date, order=date)
            summary = summary._replace(seal=summary.seal_with(game["record"]))
            text = summary.text() if version == 2 else json.dumps(summary[:13])
            print(json.dumps({"id": name, "record": game["record"], "summary": text}), file=file)
    return path


def digest(path):
    total = sha256()
    with path.open(encoding="utf-8") as file:
        next(file)
        for line in file:
            total.update(repr(json.loads(line)).encode())
    return total.digest()


def time_import(player, path, outcome):
    """Seconds until it has reported, and the most live megabytes in both heaps while it read."""
    page, heaps = player.page, []
    player.reload().menu("#open-history")
    page.wait_for_selector("#games li, #history-status:not(:empty)")
    began = perf_counter()
    page.set_input_files("#import-file", path)
    while "Added" not in (status := player.text("#history-status")):
        assert "stopped" not in status, status
        if "Importing" in status and "100%" not in status and "99%" not in status:
            player.devtools("HeapProfiler.collectGarbage")
            used = player.devtools("Runtime.getHeapUsage")["usedSize"]
            heaps.append(used + page.evaluate("heap.buffer.byteLength"))
        page.wait_for_timeout(250)
    assert status == outcome, status
    return perf_counter() - began, max(heaps) / 1e6


def time_export(player):
    began = perf_counter()
    return player.download("#export"), perf_counter() - began


def added(count, present=0):
    return f"Added {count}; already here {present}; unreadable 0."


def run():
    records = [humanlike_record("expert", seed) for seed in range(11, 19)]
    games = [entry(GameState(record), "game", 0) for record in records]
    size = len(json.dumps(games[0])) / 1000
    report(f"an Expert game of {len(records[0].events)} events, stored", size, "KB", at_most=10)
    with TemporaryDirectory() as folder:
        file = Path(folder) / "export.jsonl"
        with visiting(NOTE_READY + WATCH_HEAP, on_disk=True) as player:
            player.page.set_default_timeout(600_000)
            random = Random(1)
            shares = [random.random() for _ in range(200)]
            player.watch(replay_link(records[0])).page.wait_for_selector("#scrubber")
            seeks = player.page.evaluate(SEEK, shares)
            report("seeking in its replay, with layout, worst of 200", max(seeks), "ms", 16.7)
            player.press("Escape")
            start_time(player)  # The browser's caches take some visits to fill.
            empty = start_time(player)
            took, heaps = time_import(player, write_export(file, games, 10_000), added(10_000))
            report("importing 10,000 games", took, "s", at_most=12)
            report("  the most in both heaps meanwhile", heaps, "MB")
            report("importing them again", time_import(player, file, added(0, 10_000))[0], "s", 12)
            report("exporting them", time_export(player)[1], "s")
            player.page.wait_for_timeout(5000)
            report(f"start with them, over {empty:.0f} ms", start_time(player) / empty, "x", 1.05)
            first = player.reload().page.evaluate(OPEN_STATISTICS)
            report("their statistics, with no machine code yet", first, "ms", at_most=200)
            opening = statistics_time(player)
            report("their statistics, to charts painted", opening, "ms", at_most=200)
            player.in_store("store('cache').clear()")
            uncached = player.reload().page.evaluate(OPEN_STATISTICS)
            report("  the same, if the cache has to be made first", uncached, "ms")
        with visiting(WATCH_HEAP, on_disk=True) as player:
            took, _ = time_import(player, write_export(file, games, 10_000, 1), added(10_000))
            report("importing 10,000 from an export of version 1", took, "s", at_most=12)
        with visiting(NOTE_READY + WATCH_HEAP, on_disk=True) as player:
            player.page.set_default_timeout(600_000)
            start_time(player)
            empty = start_time(player)
            took, most = time_import(player, write_export(file, games, 100_000), added(100_000))
            report(f"importing 100,000 games, {file.stat().st_size / 1e6:.0f} MB", took, "s")
            report("  both heaps meanwhile, over those for 10,000", most / heaps, "x", 1.5)
            exported, took = time_export(player)
            report("exporting them", took, "s")
            assert digest(exported) == digest(file), "the export differs from what was imported"
            player.page.wait_for_timeout(5000)
            report(f"start with them, over {empty:.0f} ms", start_time(player) / empty, "x", 1.05)
            report("their statistics, over 10,000's", statistics_time(player) / opening, "x", 10)
            exported.replace(file)
        with visiting(WATCH_HEAP, on_disk=True) as player:
            player.page.set_default_timeout(600_000)
            report(
                "that export, into a new browser", time_import(player, file, added(100_000))[0], "s"
            )
