"""`evaluate` measures the bot that it is given, and outlasts whatever that bot does."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time

import pytest

from minesweeper import BotError, Game, builtin_bot, evaluate, safe_cells
from tests.cli.command import ENVIRONMENT

RUN = {"size": "9x9x12", "games": 16, "seed": 1}


def quick(position):
    """It never comes near a time limit, even on a busy machine."""
    return safe_cells(position)[:1] or position.covered()[:1]


def spinning():
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    sum(range(10**15))  # No Python code runs meanwhile, so nothing can interrupt it.


def hoarding():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (100 << 20, 100 << 20))
    while True:
        HOARD.append(bytes(1000) + b"!")


HOARD = []
ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's limits and signals")


@pytest.mark.parametrize(
    ("mishap", "jobs", "limit", "told"),
    [
        (spinning, 2, 0.3, "time limit of 0.3 s"),
        (lambda: time.sleep(60), 1, 0.3, "(?s)time limit of 0.3 s.*time.sleep"),
        (lambda: os._exit(3), 2, None, "has died with status 3"),
        (lambda: bytes(1 << 60), 1, None, "ran out of memory"),
        pytest.param(hoarding, 2, None, "ran out of memory", marks=ON_LINUX),
        pytest.param(
            lambda: os.kill(os.getpid(), signal.SIGKILL), 2, None, "lack of memory", marks=ON_LINUX
        ),
    ],
)
def test_a_mishap_in_the_middle_of_a_run_names_its_seed_and_position(mishap, jobs, limit, told):
    game = Game(RUN["size"], seed=8, opening=False)
    game.open(0, 0)
    for _ in range(3):
        game.open(*quick(game.position)[0])
    fatal = game.position

    def bot(position):
        return mishap() if position == fatal else quick(position)

    with pytest.raises(BotError, match=told) as caught:
        evaluate(bot, **RUN | {"games": 10**9}, jobs=jobs, time_limit=limit)
    assert (caught.value.seed, caught.value.position) == (8, fatal)
    assert str(caught.value).startswith("With seed 8, ")
    assert not multiprocessing.active_children()


def test_the_time_limit_is_for_each_move_and_not_for_a_game():
    asked = []

    def slow(position):
        asked.append(time.sleep(0.1))
        return quick(position) if len(asked) < 7 else position.covered()

    evaluate(slow, "expert", kind="no-guess", games=1, seed=1, jobs=1, time_limit=0.45)
    assert len(asked) == 7


def test_a_bot_that_cannot_be_copied_plays_in_this_process():
    lock = threading.Lock()

    def bot(position):
        with lock:
            return builtin_bot(position)

    with pytest.warns(UserWarning, match="one core.*cannot be copied.*lock"):
        assert evaluate(bot, jobs=2, **RUN) == evaluate(builtin_bot, jobs=1, **RUN)


def test_without_its_packages_the_library_plays_in_this_process(monkeypatch):
    monkeypatch.delitem(sys.modules, "minesweeper.api.pool", raising=False)
    monkeypatch.setitem(sys.modules, "loky", None)
    with pytest.warns(UserWarning, match="one core.*loky is not installed"):
        assert evaluate(builtin_bot, jobs=2, **RUN) == evaluate(builtin_bot, jobs=1, **RUN)


HELPER = """
import enum, functools, minesweeper

class Mood(enum.Enum):
    LAZY, KEEN = 1, 2

mood = Mood.LAZY

@functools.cache
def play(position):
    return minesweeper.builtin_bot(position) if mood is Mood.KEEN else position.covered()[0]
"""
SCRIPT = f"""
import logging, os, pathlib, threading, minesweeper, mine.helper

print("begun")
caller = os.getpid()

def bot(position):
    assert os.getpid() != caller
    with vars(logging).setdefault("busy", threading.Lock()):
        return mine.helper.play(position)

# A forked worker would inherit this lock as held.
logging.busy = threading.Lock()
logging.busy.acquire()
mine.helper.mood = mine.helper.Mood.KEEN
for file in (__file__, mine.helper.__file__):
    pathlib.Path(file).write_text("bot = play = lambda position: position.covered()[0]")
print(minesweeper.evaluate(bot, jobs=2, **{RUN}).wins)
"""


def test_workers_play_the_bot_that_is_in_memory_and_not_the_one_on_disk(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/helper.py").write_text(HELPER)
    (tmp_path / "script.py").write_text(SCRIPT)
    command = [sys.executable, "script.py"]
    done = subprocess.run(command, cwd=tmp_path, env=ENVIRONMENT, capture_output=True, timeout=60)
    wins = evaluate(builtin_bot, jobs=1, **RUN).wins
    assert (done.stderr, done.stdout.split()) == (b"", [b"begun", b"%d" % wins])
    assert wins > 8
