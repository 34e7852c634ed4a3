"""Runs the command and collects what it prints."""

import os
import subprocess
import sys
import warnings
from io import BytesIO, StringIO, TextIOWrapper
from unittest.mock import patch

from minesweeper.cli.main import main
from tooling.workspace import ROOT

COMMAND = [sys.executable, "-m", "minesweeper"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT / "py"), "PYTHONUTF8": "1"}


def minesweeper(*words, typed=""):
    """Runs it in this process, since starting Python takes longer than most commands do."""
    words, errors = list(map(str, words)), StringIO()
    keyboard = TextIOWrapper(BytesIO(typed.encode()), encoding="utf-8")
    output = TextIOWrapper(BytesIO(), encoding="utf-8")
    streams = patch.multiple(sys, stdin=keyboard, stdout=output, stderr=errors)
    # A user would see a warning, but here pytest would swallow it.
    with streams, warnings.catch_warnings(action="error"):
        try:
            status = main(words)
        except SystemExit as stop:
            status = stop.code
    output.seek(0)
    return subprocess.CompletedProcess(words, status, output.read(), errors.getvalue())


def in_a_process(*words, typed=""):
    """Runs it as a user does. A bot needs this, as it is imported and has its output redirected."""
    return subprocess.run(
        [*COMMAND, *map(str, words)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=ENVIRONMENT,
        timeout=120,
    )


def refusal(*words, run=minesweeper):
    """The one line with which the command turns the words down."""
    done = run(*words)
    assert done.returncode != 0
    [line] = done.stderr.splitlines()
    return line
