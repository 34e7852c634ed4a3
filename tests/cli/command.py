"""Runs the command as a user does, in a process of its own."""

import os
import subprocess
import sys

from tooling.workspace import ROOT

COMMAND = [sys.executable, "-m", "minesweeper"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT / "py"), "PYTHONUTF8": "1"}


def minesweeper(*words, typed=""):
    return subprocess.run(
        [*COMMAND, *map(str, words)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=ENVIRONMENT,
        timeout=120,
    )


def refusal(*words):
    """The one line with which the command turns the words down."""
    done = minesweeper(*words)
    assert done.returncode != 0
    [line] = done.stderr.splitlines()
    return line
