"""A student in the bot editor. The sandbox's own Python runs here, in this process."""

import json
from collections import deque

import pytest

import minesweeper as ms
from minesweeper.app.workshop import ladder
from minesweeper.sandbox import runner
from tests.app.english import dotted, word, words
from tests.app.player import Player
from tests.app.profile import Profile
from tests.app.records import SAMPLES, stored
from tests.library.ladder_bots import ANSWERS

SOLVING = "import minesweeper as ms\ndef bot(p):\n    print('turn')\n    return ms.best_guess(p)"


class Student(Player):
    sandbox, forged = None, None

    def _do_open_sandbox(self):
        self.heard = deque()
        self.sandbox = runner.Runner(self.heard.append)
        return True

    def _do_tell_sandbox(self, message):
        self.heard.append(self.forged) if self.forged else self.sandbox.answer(message)

    def _do_hear_sandbox(self):
        return self.heard.popleft() if self.heard else None

    def _do_close_sandbox(self):
        self.heard.clear()

    def fill_in(self, field, text):
        self.send("fill_in", field, text)
        return self

    def write(self, code):
        return self.fill_in("code", code)

    def measure(self, code):
        return self.write(code).press("bot-measure").told

    @property
    def told(self):
        return words(self.view["botStatus"]["text"])

    @property
    def drafts(self):
        return [dotted(one["label"]) for one in self.view["workshop"]["drafts"]]

    @property
    def passed(self):
        return [task["name"] for task in self.view["workshop"]["tasks"] if task["isPassed"]]


@pytest.fixture
def student(monkeypatch):
    """The browser's tests take the solver away in earnest."""
    monkeypatch.setattr(runner, "take_solver_away", lambda: None)
    monkeypatch.setitem(ladder.SEEDS, "intermediate", range(1, 11))
    return Student(Profile(), "#bot")


def test_each_answer_passes_its_task_and_not_the_next(student):
    assert "switch on “Without our solver”" in student.measure(ladder.FIRST_BOT)
    assert student.passed == []
    student.fill_in("without-solver", "true")
    for count, code in enumerate(ANSWERS.values(), 1):
        assert "You have passed" in student.measure(code)
        assert student.passed == list(ladder.TASKS)[:count]
    names = [word(row["name"]) for row in student.view["workshop"]["scores"]]
    assert names == ["Your latest measurement", "The one before", "Ours: the full solver"]
    assert student.reload().passed == list(ladder.TASKS)


def test_the_first_hint_is_a_bot_that_lacks_one_line(student):
    hint = word(student.fill_in("without-solver", "true").view["workshop"]["tasks"][1]["hint"])
    assert "passed “Click at random”" in student.measure(hint)
    mended = hint.replace("if False:", "if position[cell] == len(hidden):")
    assert "passed “Spot the mines”" in student.measure(mended)


def test_measuring_agrees_with_the_library_and_a_loss_opens_at_its_last_move(student):
    told = student.fill_in("level", "intermediate").measure(ANSWERS["safe"])
    exec(ANSWERS["safe"], names := {})
    expected = ms.evaluate(names["bot"], "intermediate", games=10, seed=1, jobs=1)
    assert f"won {expected.wins} of 10" in told
    assert student.view["workshop"]["losses"] == [loss.seed for loss in expected.losses[:6]]
    student.press(f"bot-loss-{expected.losses[0].seed}")
    [(row, column)] = student.marked("coming")
    assert f"calls that cell ({row - 1}, {column - 1})" in student.remark
    assert student.press("step-on").rows() == str(expected.losses[0].game).split()
    assert (student.press("close").screen, student.address, stored(student)) == (
        "workshop",
        "#bot",
        0,
    )


def test_a_game_is_stepped_slowed_and_stopped(student):
    assert "first click" in student.write(SOLVING).press("bot-step").wait(9000).told
    assert "Move 1:" in student.press("bot-step").wait(9000).told
    assert student.view["botOutput"] == "turn\n"
    assert "Move 2:" in student.fill_in("speed", "0").press("bot-run").wait(1900).told
    assert "Move 3:" in student.wait(200).told
    assert student.press("bot-stop").wait(9000).told == "Stopped."
    assert student.fill_in("speed", "4").press("bot-run").wait(9000).told.startswith("Your bot ")
    assert stored(student) == 0


@pytest.mark.parametrize(
    ("code", "told", "detail"),
    [
        ("def bot(p)\n    pass", "Look at line 1", "SyntaxError"),
        ("def bot(p):\n    return p[20, 1]", "Look at line 2", "(20, 1) is off the board"),
        ("def bot(p):\n    yield 1 / 0", "Look at line 2", "ZeroDivisionError"),
        ("def bot(p):\n  try: p[20, 1]\n  except IndexError: x", "Look at line 3", "During"),
        ("import sys\nsys.exit()", "Look at line 2", "SystemExit"),
        ("def play(p):\n    pass", "must define a function named bot", ""),
        ("def bot(p):\n    pass", "returned nothing", ""),
        ("def bot(p):\n    return 5", "did not give a cell", "answered 5"),
        ("input()", "Look at line 1", "nobody is there"),
        ("def bot(p):\n    return 0, 0", "did not give a cell", "already open"),
        ("def bot(p):\n    while True: print()", "printed far too much", "line 2"),
        ("while True: print('x' * 9999)", "printed far too much", "line 1"),
    ],
)
def test_a_fault_shows_the_students_own_line_and_none_of_ours(student, code, told, detail):
    assert told in student.measure(code)
    shown = student.view["botStatus"]["detail"]
    assert (detail in shown, "minesweeper/" in shown, "#replay" in shown) == (True, False, False)
    assert len(student.view["botOutput"]) <= 20_000
    assert "won" in student.fill_in("level", "intermediate").measure(ANSWERS["random"])


def test_a_bot_that_hangs_is_stopped_and_its_sandbox_is_replaced(student):
    student.holds = {"hear_sandbox"}
    student.press("bot-run", "bot-stop")
    assert (student.told, len(student.asked("open_sandbox"))) == ("Stopped.", 2)
    student.press("bot-run").wait(21_000)
    assert "took over 20 seconds" in student.release().told


@pytest.mark.parametrize(
    "forged",
    [
        "{", "[" * 9999, '["game"]',
        '["game", "9x9.", [1e9]]', '["game", "4x3.EBA", []]', '["score", 5, 9, []]',
        '["score", 1000, 5, [[1, 2, 3]]]', '["fault", "<b>", "", 1, 1]',
    ],
)  # fmt: skip
def test_nothing_that_the_sandbox_says_is_trusted(student, forged):
    student.forged = forged
    for button in ("bot-run", "bot-measure"):
        assert "crashed" in student.press(button).told


def test_a_link_waits_to_be_run_and_replaces_no_draft(student):
    link = student.write("# Ann's\nprint('ran')").press("bot-share").clipboard.split()[-1]
    friend = Student(Profile(seed=2), "#bot").write("# Bob's").follow(link[link.index("#") :])
    assert (friend.view["botCode"], friend.asked("tell_sandbox")) == ("# Ann's\nprint('ran')", [])
    assert "came from a link" in words(friend.reload().view["workshop"]["warning"])
    assert friend.drafts == ["From a link", "Bob's"]
    assert friend.press("bot-run").view["botOutput"] == "ran\n"
    sandbox = friend.sandbox
    assert friend.press("bot-new").sandbox is not sandbox
    assert friend.wait(5).write("# Ann's, changed").reload().drafts == ["Ann's, changed", "Bob's"]
    assert "cut short" in friend.follow(link[link.index("#") : -4]).told
    assert "newer release" in friend.follow("#bot=2.abc").told


def test_two_tabs_and_an_import_lose_no_draft(student):
    other = Student(student.write("# One").profile, "#bot")
    student.wait(5).write("# One, here")
    other.wait(5).write("# One, there")
    assert student.reload().view["botCode"] == "# One, here"
    assert student.drafts == ["One, there", "One, here"]
    assert student.press("bot-download").downloads["bot.py"] == b"# One, here"
    elsewhere = Student(Profile(seed=2), "#bot").write("# Mine")
    assert "2 bots were added" in elsewhere.take_in(export := student.export())
    assert "bots" not in elsewhere.take_in(export)
    assert sorted(elsewhere.drafts) == ["Mine", "One, here", "One, there"]
    assert len(elsewhere.press("bot-delete").drafts) == 2
    assert "is not saved" in words(elsewhere.write("#" * 100_001).view["workshop"]["warning"])


def test_a_stored_draft_link_and_task_open_whole(student):
    sample = json.loads((SAMPLES / "bot-1.json").read_bytes())
    student.take_in(sample["export"].encode())
    assert (student.passed, student.reload().view["botCode"]) == (["random"], sample["code"])
    assert student.press("bot-new").follow(sample["link"]).view["botCode"] == sample["code"]
