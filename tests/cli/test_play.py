import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.cli.command import COMMAND, ENVIRONMENT, in_a_process, minesweeper, refusal
from tests.engine.playing import at, dealt


def play(*lines, size="9x9x10"):
    done = minesweeper("play", "--size", size, "--seed", 7, typed="\n".join(lines) + "\n")
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def moves_of_seed_7():
    """Moves that win, and the place of a mine."""
    session = dealt("9x9x10", 5, 5, seed=7)
    moves, rows = ["5 5"], session.game.record.layout.rows()
    places = [(row, column) for row in range(1, 10) for column in range(1, 10)]
    for row, column in places:
        if rows[row - 1][column - 1] == "." and session.send(0, "reveal", *at(row, column)):
            moves += [f"{row} {column}"] * bool(session.game.last_move.opened)
    return moves, next(f"{r} {c}" for r, c in places if rows[r - 1][c - 1] == "*")


def test_a_whole_game_is_won_with_its_times():
    output = play("1", *moves_of_seed_7()[0], "3")
    assert "   1 2 3 4 5 6 7 8 9\n1  # # # # # # # # #" in output
    assert re.search(r"You won!\nTime: (\S+) s   Best: \1 s   Total: \1 s", output)


def test_a_loss_shows_the_mines():
    output = play("play", "5 5", moves_of_seed_7()[1])
    board = output.split("Move > ")[-1].split("# covered")[0]
    assert (board.count("*"), board.count("X")) == (9, 1)
    assert "You lost" in output


@pytest.mark.parametrize(
    "move", ["2 3 F", "2,3,f", " 2 , 3  f \r", "2 3f", "2\t3\tFLAG", "２，３ Ｆ"]
)
def test_a_flag_as_people_type_it(move):
    assert "\n2  # # F # # # # # #\n" in play("P", move)


def test_bad_input_gets_a_message_and_another_try():
    output = play("what", "1", "", "a b", "10 1", "1 1 f", "1 1", "5 5", "5 5 f", "5 5")
    for message in ("Type 1, 2 or 3", "from 1 to 9", "is flagged", "cannot be flagged", "a chord"):
        assert message in output


def test_an_impossible_level_keeps_the_current_one():
    output = play("2", "5x5x25", "", "2", "3")
    assert "0 to 24 mines" in output
    assert re.findall(r"Minesweeper (\S+)", output) == ["9x9x10", "9x9x10", "30x16x99"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["play", "--size", "300x5x1"], "1 to 255"),
        (["play", "--seed", "x"], "--seed"),
        (["--port", "70000"], "65535"),
        (["dance"], "invalid choice"),
    ],
)
def test_bad_arguments_get_one_line(words, cause):
    assert cause in refusal(*words)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends Ctrl-C only to a whole console")
def test_ctrl_c_exits_cleanly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    # A test run in the background would hand down an ignored Ctrl-C.
    with subprocess.Popen(
        [*COMMAND, "play"],
        env=ENVIRONMENT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as process:
        assert any(b"Exit" in line for line in process.stdout)
        process.send_signal(signal.SIGINT)
        assert (process.wait(10), process.stderr.read()) == (0, b"")


def test_no_guess_boards_are_on_the_menu_and_a_refusal_gives_another_try():
    output = play("2", "g", "1", "3 3", "1 1", size="5x5x17")
    assert "5x5x17 (no-guess)" in output
    assert output.count("No board of this size") == 1
    assert "\n1  . " in output


def test_on_fair_boards_the_bot_always_wins_and_a_careless_player_loses():
    done = in_a_process("bot", "--fair", "--size", "9x9x35", "--games", 30, "--jobs", 1, "--json")
    assert '"kind": "fair"' in done.stdout
    assert '"wins": 30' in done.stdout
    output = play("2", "f", "1", "5 5", "1 1", "9 9", "1 9", "9 1", size="9x9x20")
    assert "9x9x20 (fair)" in output
    assert "such a guess always loses" in output
    assert "does not go with --no-guess" in refusal("play", "--fair", "--no-guess")


def test_hint_and_odds_answer_and_cost_the_best_time():
    moves = moves_of_seed_7()[0]
    output = play("1", "hint", moves[0], "Hint", "odds", *moves[1:], "3")
    assert "Open a cell first" in output
    assert re.search(r"(?s) ✓.*The ringed.*column 2, is safe\.\nMove > .*\n7  safe safe ", output)
    assert re.search(r"You won!\nTime: \S+ s   Best: none yet", output)


def test_a_given_board_is_played_once_and_its_loss_is_explained():
    done = in_a_process("play", "--board", "#board=4x1.QA&start=1,1", typed="1 1\n1 2\n")
    assert "Begin at 1 1" in done.stdout
    assert "You lost. That move was sure to hit a mine" in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
@pytest.mark.parametrize(("setting", "is_coloured"), [("", True), ("1", False)])
def test_colour_goes_only_to_a_terminal_that_wants_it(setting, is_coloured):
    ours, theirs = os.openpty()
    environment = {**ENVIRONMENT, "TERM": "xterm", "NO_COLOR": setting}
    command = [*COMMAND, "play", "--board", "#board=4x1.QA"]
    subprocess.run(command, input=b"1 1\n", stdout=theirs, env=environment, check=True)
    os.close(theirs)
    shown = b""
    with suppress(OSError):  # That is how the end is told.
        while piece := os.read(ours, 10_000):
            shown += piece
    os.close(ours)
    assert (b"\x1b[1;34m1\x1b[0m" in shown, b"\x1b" in shown) == (is_coloured, is_coloured)
    assert "\x1b" not in play("1", "5 5")
