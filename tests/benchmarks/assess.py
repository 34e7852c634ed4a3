"""2,000 Expert replays, imported and assessed. They are real ones if there is a corpus."""

import tarfile
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from minesweeper import formats
from minesweeper.formats import evf_writer, modes
from minesweeper.rules.game import GameState
from tests import corpus
from tests.benchmarks.files import with_denser_path
from tests.benchmarks.pages import visiting
from tests.benchmarks.report import percentile, report
from tests.cli.command import in_a_process
from tests.engine.playing import humanlike_record

COUNT = 2000
WATCH_FRAMES = """() => {
    window.frameGaps = [];
    let last = performance.now();
    requestAnimationFrame(function note(now) {
        frameGaps.push(now - last);
        last = now;
        requestAnimationFrame(note);
    });
}"""


def originals():
    if not corpus.FOLDER:
        return [with_denser_path(humanlike_record("expert", seed), 2) for seed in range(40)]
    with tarfile.open(corpus.FOLDER / "one-player.tar.xz") as archive:
        files = [archive.extractfile(one).read() for one in archive if one.isfile()]
    return [GameState(formats.read("a.avf", file).content).record for file in files]


def write_replays(folder):
    """Each copy of a game ends a millisecond later than the last, so it counts as another."""
    records = originals()
    for number in range(COUNT):
        record = records[number % len(records)]
        *events, (time, *last) = record.events
        events.append((time + number // len(records), *last))
        copy = replace(record, events=events, ended=1_600_000_000_000 + 3_600_000 * number)
        (folder / f"{number}.evf").write_bytes(evf_writer.write(copy, modes.STANDARD))


def seconds_until(page, action, selector):
    began = perf_counter()
    action()
    page.wait_for_selector(selector, timeout=120_000)
    return perf_counter() - began


def time_import(player, folder, closes_dialog):
    page = player.page
    player.menu("#open-history")
    page.set_input_files("#import-directory", folder)
    page.wait_for_selector("[data-press=import-own]:visible")
    page.evaluate(WATCH_FRAMES)

    def answer():
        page.click("[data-press=import-own]")
        if closes_dialog:
            player.close_dialog()

    told = "#notice" if closes_dialog else "#history-status"
    took = seconds_until(page, answer, f"{told}:has-text('Added {COUNT} ')")
    where = "back at the board" if closes_dialog else "with the dialog open"
    report(f"importing them, {where}", took, "s", 60)
    report(
        "  from frame to frame, 99th percentile", percentile(page.evaluate("frameGaps"), 0.99), "ms"
    )


def run():
    with TemporaryDirectory() as folder:
        write_replays(Path(folder))
        with visiting(on_disk=True) as player:
            time_import(player, folder, closes_dialog=True)
        with visiting(on_disk=True) as player:
            time_import(player, folder, closes_dialog=False)
            for name, target in (("assessing them", None), ("again, after a reload", 1)):
                page = player.reload().page
                page.click("#menu")
                took = seconds_until(page, lambda p=page: p.click("#open-statistics"), "#drill")
                report(name, took, "s", target)
        began = perf_counter()
        assert in_a_process("assess", folder).returncode == 0
        report("minesweeper assess", perf_counter() - began, "s")
