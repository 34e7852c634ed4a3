"""Every word of a command is heeded, or else refused."""

import json
import sys
from types import SimpleNamespace

import pytest

from minesweeper import fewest_clicks
from minesweeper.cli.main import main

BOARD = "#board=4x1.QA"


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Runs in this process and an empty folder. Gives the status, the output and the errors."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        try:
            status = main(words)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["bot", "--against", "builtin", "--against", "a:b"], "--against is given twice"),
        (["generate", "--seed", "1", "--seed", "2"], "--seed is given twice"),
        (["bot", "--against", ""], "--against is empty"),
        (["bot", "--time-limit", "0"], "above 0, or none"),
        (["play", "--board", BOARD, "--size", "beginner"], "has its mines already"),
        (["play", "--board", BOARD, "--fair"], "has its mines already"),
    ],
)
def test_an_option_that_would_be_dropped_is_refused(command, words, cause):
    status, output, errors = command(*words)
    assert (bool(status), output, errors.count("\n")) == (True, "", 1)
    assert cause in errors


def test_the_fewest_clicks_are_found_for_a_board_and_refused_for_a_position(command, tmp_path):
    rows = ["....*", ".*...", "...*.", "*...."]
    (tmp_path / "board").write_text("\n".join(rows))
    (tmp_path / "position").write_text("3x1x1\nH1H")
    status, output, errors = command("review", "position", "board", "--fewest-clicks", "--json")
    assert json.loads(output)["fewest_clicks"] == len(fewest_clicks(rows)) == 9
    assert (status, "does not say where the mines are" in errors) == (1, True)
    assert "Fewest clicks found: 9.\n" in command("review", "board", "--fewest-clicks")[1]


def test_a_pattern_that_the_shell_has_left_is_expanded(command, tmp_path):
    for name in ("[a]2.mine", "[a]1.mine", "a3.mine"):
        (tmp_path / name).write_text("3x1x1\nH1H")
    status, output, errors = command("analyze", "[a]*.mine", "a?.mine", "*.avf", "--json")
    files = [json.loads(line)["file"] for line in output.splitlines()]
    assert files == ["[a]1.mine", "[a]2.mine", "a3.mine"]
    assert (status, errors.startswith("minesweeper: *.avf: ")) == (1, True)


def test_any_windows_console_is_asked_for_colour_and_then_given_it(command, monkeypatch):
    assert "\x1b" not in command("puzzle", "--seed", "1")[1]
    colorama = SimpleNamespace(just_fix_windows_console=lambda: print("asked"))
    with monkeypatch.context() as windows:
        for setting in ("WT_SESSION", "TERM", "NO_COLOR"):
            windows.delenv(setting, raising=False)
        windows.setitem(sys.modules, "colorama", colorama)
        windows.setattr(sys, "platform", "win32")
        windows.setattr(sys.stdout, "isatty", lambda: True)
        output = command("puzzle", "--seed", "1")[1]
    assert (output.startswith("asked"), "\x1b[" in output) == (True, True)
