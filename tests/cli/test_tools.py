import json

import pytest

from tests.cli.command import in_a_process, minesweeper, refusal
from tests.engine.plain_logic import grade_of
from tooling.workspace import ROOT


def objects(*words, run=minesweeper):
    return [json.loads(line) for line in run(*words, "--json").stdout.splitlines()]


def test_generate_gives_repeatable_boards_of_the_asked_grade():
    words = ("generate", "--size", "16x16x40", "--grade", "Chains", "--start", "2,3", "--seed", 5)
    boards = objects(*words, "--count", 3)
    assert [board["start"] for board in boards] == [[2, 3]] * 3
    assert {grade_of(board["layout"], (1, 2)) for board in boards} == {"chains"}
    assert len({tuple(board["layout"]) for board in boards}) == 3
    assert objects(*words, run=in_a_process) == boards[:1]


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


def bot_objects(*words):
    return objects(*words, run=in_a_process)


def test_the_bots_result_does_not_depend_on_the_jobs():
    words = ("bot", "--size", "9x9x16", "--games", 120, "--seed", 3)
    [alone], [together] = (bot_objects(*words, "--jobs", jobs) for jobs in (1, 3))
    assert alone == together
    assert alone["interval"][0] < alone["wins"] / alone["games"] < alone["interval"][1] < 0.9


def test_anyones_bot_is_measured_compared_or_reported():
    bots = ROOT / "tests/library/bots.py"
    words = ("bot", "--size", "8x8x14", "--games", 40, "--seed", 3, "--with")
    [own] = bot_objects(*words, f"{bots}:by_chance", "--against", "builtin", "--losses", 1)
    [builtin] = bot_objects(*words, "builtin")
    assert own["against"]["wins"] == builtin["wins"]
    assert own["difference"] == (own["wins"] - builtin["wins"]) / 40
    assert objects("review", own["losses"][0]["link"], run=in_a_process)[0]["result"] == "lost"
    failed = in_a_process(*words, f"{bots}:raising")
    assert (failed.returncode, failed.stdout) == (1, "")
    assert failed.stderr.startswith("minesweeper: With seed 3, the bot raised KeyError")
    late = in_a_process(*words, f"{bots}:asleep", "--time-limit", 0.1, "--jobs", 1)
    assert late.stderr.startswith("minesweeper: With seed 3, the bot took longer")
    assert "has no function absent" in refusal(*words, f"{bots}:absent")
    assert "no module absent" in refusal(*words, "absent:play")
    assert "module:function" in refusal(*words, "play:")


def test_two_bots_whose_files_have_the_same_names_stay_apart_and_may_print(tmp_path):
    for folder, choice in (("a", "p.covered()[0]"), ("b", "minesweeper.builtin_bot(p)")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "helper.py").write_text(
            f"import minesweeper\npick = lambda p: {choice}"
        )
        script = (
            "print('hello')\ndef play(p):\n import helper\n print('hm')\n return helper.pick(p)"
        )
        (tmp_path / folder / "bot.py").write_text(script)
    words = ("bot", "--size", "beginner", "--games", 20, "--seed", 1)
    [builtin] = bot_objects(*words, "--jobs", 1)
    for jobs in (1, 2):
        names = ("--with", f"{tmp_path}/a/bot.py:play", "--against", f"{tmp_path}/b/bot.py:play")
        [both] = bot_objects(*words, *names, "--jobs", jobs)
        assert (both["wins"] < 3, both["against"]["wins"]) == (True, builtin["wins"])
    stuck = f"{ROOT}/tests/library/bots.py:stuck"
    assert f"{stuck}: With seed 1" in in_a_process(*words, "--against", stuck).stderr
