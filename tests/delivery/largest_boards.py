"""Asks the engine about the largest boards, as the page does, and prints digests of the answers.

It runs in CPython, and in the packed runtime with no module lent.
"""

import json
import sys
from zlib import crc32

from minesweeper.generator.deal import deal
from minesweeper.geometry.size import Size
from minesweeper.page import call
from minesweeper.play.session import Session
from minesweeper.records.codec import encode
from minesweeper.rules.record import CELL_UNITS, Record, Settings

CENTRE = [128, 128]


def ask(*request):
    return json.loads(call(json.dumps(request)))["value"]


def result(name, *given):
    job = ask("jobs.start", name, given)
    while "result" not in (answer := ask("jobs.advance", job, 1000)):
        pass
    return answer["result"]


def opened(size):
    """A classic game after its first click."""
    session = Session(Record(Settings(Size.parse(size))))
    session.send(0, "dig", 127 * CELL_UNITS, 127 * CELL_UNITS)
    session.deal(0, deal(session.game.record.settings, session.awaited_start, 1))
    return session.game


def answers():
    for size in ("255x255x13000", "255x255x1000", "255x255x32000"):
        game = opened(size)
        drawing = {"size": size, "cells": game.view.text()}
        yield f"hint {size}", result("coach.hint", False, {**drawing, "last": CENTRE}, None)
        yield f"odds {size}", result("coach.odds", False, drawing)
        yield f"review {size}", result("coach.review", False, encode(game.record))
        # A lone 1 proves nothing, so this one needs a guess.
        drawing["cells"] = "1" + "\n".join(["H" * 255] * 255)[1:] + "\n"
        yield f"guess {size}", result("coach.hint", False, {**drawing, "last": CENTRE}, None)
    order = {"size": "255x255x13000", "askedGrade": None, "start": CENTRE, "seed": "1"}
    order |= {"noGuess": True, "opening": True, "bbbvRange": None}
    yield "no-guess board", result("dealing.fill", order)
    # Whatever the solver does today, these are the three uses that the interpreter has for _pylong.
    huge = 7**30_000
    sys.set_int_max_str_digits(0)
    yield "huge integers", [huge // 3**20_000 % 1000, int(str(huge)) == huge]


if __name__ == "__main__":
    for name, answer in answers():
        assert answer, name
        print(name, crc32(json.dumps(answer).encode()))
