"""Every feature through the command line and the library, at each size. Milliseconds."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from minesweeper import Solver, best_guess, formats, hint, probabilities
from minesweeper.api.position import public
from minesweeper.coach.review import review
from minesweeper.formats import evf_writer
from minesweeper.generator.deal import deal
from minesweeper.records.replay import Replay
from minesweeper.rules.record import Settings
from tests.benchmarks.inputs import SEED, SIZES, inputs, table
from tests.benchmarks.workloads import timed

COMMANDS = {
    "play, one move": "play --size {size} --seed {seed}",
    "generate": "generate --size {size} --seed {seed}",
    "generate --no-guess": "generate --size {size} --seed {seed} --no-guess --start 1,1",
    "analyze, with a hint": "analyze midway.mine",
    "analyze, with a guess": "analyze stuck.mine",
    "review": "review game.evf",
    "convert": "convert game.evf copy.evf",
    "bot, 10 games": "bot --size {size} --seed {seed} --games 10 --opening",
}


def command_line(size):
    with TemporaryDirectory() as folder:
        for name, content in inputs(size).files().items():
            Path(folder, name).write_bytes(content)

        def call(words):
            command = [
                sys.executable,
                "-m",
                "minesweeper",
                *words.format(size=size, seed=SEED).split(),
            ]
            subprocess.run(command, cwd=folder, input=b"1 1\n", capture_output=True, check=True)

        return {name: f"{timed(call, words):.0f}" for name, words in COMMANDS.items()}


def library(size):
    record, midway, stuck = inputs(size)
    midway, stuck = public(midway), public(stuck)
    content = evf_writer.write(record)
    calls = {
        "a no-guess board": lambda: deal(Settings(midway.size, no_guess=True), 0, SEED),
        "odds": lambda: probabilities(midway),
        "a hint": lambda: hint(midway),
        "the best guess": lambda: best_guess(stuck),
        "reading a replay": lambda: formats.read("game.evf", content),
        "writing a replay": lambda: evf_writer.write(record),
        "playing it through": lambda: Replay(record),
        "reviewing it": lambda: review(record, Solver()),
    }
    return {name: f"{timed(call):.2f}" for name, call in calls.items()}


def run():
    for interface in (command_line, library):
        table([interface(size) for size in SIZES])
