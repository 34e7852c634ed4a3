import json

from minesweeper.layout import Layout
from minesweeper.page import call
from tests.engine.playing import at

CHOICES = {"size": "9x9x10", "opening": True, "questions": False, "clickChords": True}
CHOICES |= {"noGuess": False, "grade": "any"}


def ask(*request):
    return json.loads(call(json.dumps(request)))


def new(link):
    ask("starting.fresh", CHOICES, link, [])
    return ask("starting.begin", "1")


def test_nothing_hidden_reaches_the_page_during_a_game():
    def answers(row):
        start = new({"board": Layout.from_rows([row]).code()})
        moves = [("dig", 1), ("flag", 4), ("lc", 5), ("cancel", 5)]
        return [start, *(ask("play.input", 5, kind, *at(1, column)) for kind, column in moves)]

    assert answers(".*.*..") == answers(".*..*.")
    assert answers(".*.*..")[-1]["value"]["cells"] == "1HHFHH\n"


def test_a_refusal_keeps_the_game():
    new({})
    before = ask("play.input", 0, "dig", *at(5, 5))["value"]["cells"]
    refusal = ask("starting.fresh", {**CHOICES, "size": "5x5x25"}, {}, [])["refusal"]
    assert (refusal["code"], refusal["values"]["limit"]) == ("mine-range", 24)
    assert ask("play.pause", 1)["value"]["cells"] == before
