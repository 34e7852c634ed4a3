import json
import multiprocessing
from types import SimpleNamespace

import pytest

from minesweeper.cli import bot
from minesweeper.cli.main import main
from tests.cli.command import minesweeper, refusal
from tests.engine.plain_logic import grade_of


def objects(*words):
    return [json.loads(line) for line in minesweeper(*words, "--json").stdout.splitlines()]


def test_generate_gives_repeatable_boards_of_the_asked_grade():
    words = ("generate", "--size", "16x16x40", "--grade", "Chains", "--start", "2,3", "--seed", 5)
    boards = objects(*words, "--count", 3)
    assert [board["start"] for board in boards] == [[2, 3]] * 3
    assert {grade_of(board["layout"], (1, 2)) for board in boards} == {"chains"}
    assert len({tuple(board["layout"]) for board in boards}) == 3
    assert objects(*words) == boards[:1]


def test_a_classic_board_has_no_grade():
    [board] = objects("generate", "--size", "9x9x35")
    assert (board["grade"], "".join(board["layout"]).count("*")) == (None, 35)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--size", "5x5x17", "--no-guess"], "No board"),
        (["--start", "10,1"], "1 to 9"),
        (["--count", "0"], "1 or more"),
    ],
)
def test_generate_refuses_in_one_line(words, cause):
    assert cause in refusal("generate", *words)


def test_analyze_goes_on_past_a_bad_file(tmp_path):
    good, bad = tmp_path / "good.mine", tmp_path / "bad.mine"
    good.write_bytes(b"\xef\xbb\xbf4X1X1\r\nH1HH\r\n")
    bad.write_text("4x1x3\nH1HH\n")
    done = minesweeper("analyze", bad, tmp_path / "absent.mine", good, "--json")
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 2)
    assert json.loads(done.stdout)["p"] == [[0.5, None, 0.5, 0]]
    hint = json.loads(done.stdout)["hint"]
    assert [hint[key] for key in ("cell", "clues", "uses_total")] == [[1, 4], [[1, 2]], True]
    assert "1   50%    1  50% safe" in minesweeper("analyze", good).stdout


def test_the_bots_result_does_not_depend_on_the_jobs():
    words = ("bot", "--size", "9x9x16", "--games", 120, "--seed", 3)
    [alone], [together] = (objects(*words, "--jobs", jobs) for jobs in (1, 3))
    assert alone == together
    assert alone["interval"][0] < alone["wins"] / alone["games"] < alone["interval"][1] < 0.9


def test_the_bot_keeps_to_what_windows_can_do(monkeypatch, capsys):
    """Windows starts each worker afresh, and cannot wait on more than 63 things."""
    asked = []

    def pool(jobs, *start):
        asked.append(jobs)
        return multiprocessing.get_context("spawn").Pool(1, *start)

    monkeypatch.setattr(bot, "Pool", pool)
    monkeypatch.setattr(bot, "sys", SimpleNamespace(platform="win32"))
    words = ["bot", "--size", "9x9x16", "--games", "200", "--seed", "3"]
    assert main([*words, "--jobs", "128", "--json"]) == 0
    assert asked == [60]
    assert [json.loads(capsys.readouterr().out)] == objects(*words, "--jobs", 1)
