"""Several bots get one table, whatever some of them do."""

import json
import subprocess
import sys

import pytest

from minesweeper import builtin_bot, evaluate
from minesweeper.cli import contest
from tests.cli.command import ENVIRONMENT, minesweeper
from tests.library.bots import by_chance

BOARDS = ("--size", "8x8x12", "--games", "20", "--seed", "1")
SOUND = """
import minesweeper, random, statistics
print("hello")
def bot(position):
    print(statistics.mean([1]))
    return minesweeper.safe_cells(position) or random.choice(position.covered())
"""
HELPED = "def bot(position):\n import helper\n return helper.pick(position)"
# Some code, and what the row says if it runs on import and in a move.
MISHAPS = [
    ("1 / 0", "at line 1: ZeroDivisionError", "raised ZeroDivisionError"),
    ("input()", "answer input()", "answer input()"),
    ("import sys; sys.exit()", "SystemExit", "SystemExit"),
    ("import os; os._exit(0)", "died with status 0", "died with status 0"),
    ("while True: print('spam')", "took longer than 1 s", "time limit of 1 s"),
]


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def evaluation(bot):
    return evaluate(bot, "8x8x12", games=20, seed=1, jobs=1)


def as_installed(folder, *words):
    """The installed command does not have the working folder on its path."""
    command = [sys.executable, "-P", "-m", "minesweeper", "bot", *words, *BOARDS]
    return subprocess.run(
        command, cwd=folder, env=ENVIRONMENT, capture_output=True, encoding="utf-8", timeout=120
    )


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_a_broken_bot_gets_a_row_that_says_why(folder, monkeypatch, capfd):
    monkeypatch.setattr(contest, "LEAST_IMPORT_TIME", 0)
    files = {"syntax.py": "\ndef bot(p)", "empty.py": "", "odd.py": "raise OSError('\\033[2J')"}
    told = {"syntax.py": "line 2: SyntaxError", "empty.py": "no function bot", "odd.py": ": ?[2J"}
    for number, (code, *faults) in enumerate(MISHAPS):
        names = f"import{number}.py", f"move{number}.py"
        files |= zip(names, (code, f"def bot(position):\n {code}"), strict=True)
        told |= zip(names, faults, strict=True)
    write(folder, files | {"well.py": SOUND})
    done = minesweeper("bot", "*.py", "absent.py", *BOARDS, "--jobs", 1, "--time-limit", 1)
    best, *others = (line.split(maxsplit=2) for line in done.stdout.splitlines()[2:])
    result = evaluation(by_chance)
    assert best[:2] == ["1", "well.py"]
    assert best[2].split()[::2] == [str(result.wins), *(f"{end:.2%}" for end in result.interval)]
    rows = {name: words for rank, name, words in others if rank == "-"}
    for name, fault in (told | {"absent.py": "no file"}).items():
        assert fault in rows[name]
    assert (done.returncode, "14 of 15 bots failed" in done.stderr) == (1, True)
    assert capfd.readouterr() == ("", "")


def test_any_name_will_do_and_all_play_the_same_boards(tmp_path):
    sound = ["minesweeper.py", "my bot-1.2.py", "random.py", "statistics.py"]
    write(tmp_path, dict.fromkeys(sound, SOUND) | {"a/main.py": HELPED, "b/main.py": HELPED})
    write(tmp_path, {"a/helper.py": "pick = lambda position: position.covered()[0]"})
    write(tmp_path, {"b/helper.py": "from minesweeper import builtin_bot as pick"})
    done = as_installed(
        tmp_path, "--with", "*/main.py:bot", "*.py", "--against", "builtin", "--json", "--losses=1"
    )
    assert (done.returncode, done.stderr) == (0, "")
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    best, middling = evaluation(builtin_bot), evaluation(by_chance)
    assert [(row["rank"], row["bot"], row["wins"]) for row in rows] == [
        (1, "b/main.py:bot", best.wins),
        (1, "builtin", best.wins),
        *((3, name, middling.wins) for name in sound),
        (7, "a/main.py:bot", evaluation(lambda position: position.covered()[0]).wins),
    ]
    assert rows[2]["losses"] == [{"seed": middling.losses[0].seed, "link": middling.losses[0].link}]

    alone = as_installed(tmp_path, "--with", "random.py", "--against", "statistics", "--json")
    both = json.loads(alone.stdout)
    assert both["wins"] == both["against"]["wins"] == middling.wins
    assert set(alone.stderr) == set("hello\n1\n")  # No worker has complained.


def test_a_failure_in_json_has_its_whole_report_and_no_score(folder):
    write(folder, {"a.py": "def bot(position):\n return {}['key']"})
    done = minesweeper("bot", "--with", "a.py", "--with", "builtin", *BOARDS, "--jobs", 1, "--json")
    sound, failed = map(json.loads, done.stdout.splitlines())
    assert (sound["bot"], sound["error"]) == ("builtin", None)
    assert [failed[key] for key in ("rank", "wins", "interval")] == [None] * 3
    assert 'a.py", line 2' in failed["error"]


def test_boards_that_cannot_be_made_are_no_bots_fault():
    done = minesweeper("bot", "builtin", "builtin", "--size", "2x2x1", "--no-guess", "--jobs", 1)
    assert (done.returncode, done.stdout, "No board" in done.stderr) == (1, "", True)
