"""Puts the page's questions about the largest boards, and prints digests of the answers.

It runs in CPython, and in the packed runtime with no module lent.
"""

import json
import sys
from zlib import crc32

from minesweeper.app import questions
from minesweeper.basics.stages import finish
from minesweeper.generator.deal import deal
from minesweeper.geometry.size import Size
from minesweeper.play.session import Session
from minesweeper.rules.position import PlainPosition
from minesweeper.rules.record import CELL_UNITS, Record, Settings
from minesweeper.solver.odds import Solver

CENTRE = 127 * 256 + 127


def opened(size):
    """A classic game after its first click."""
    session = Session(Record(Settings(Size.parse(size))))
    session.send(0, "dig", 127 * CELL_UNITS, 127 * CELL_UNITS)
    session.deal(0, deal(session.game.record.settings, session.awaited_start, 1))
    return session.game


def answers():
    for size in ("255x255x13000", "255x255x1000", "255x255x32000"):
        game, solver = opened(size), Solver()
        position = game.position()
        yield f"hint {size}", finish(questions.hint(solver, position, False, CENTRE, None))
        yield f"odds {size}", finish(questions.odds(solver, position))
        yield f"review {size}", finish(questions.remarks(solver, game.record))
        # A lone 1 proves nothing, so this one needs a guess.
        position = PlainPosition(position.size, b"1" + b"\n".join([b"H" * 255] * 255)[1:] + b"\n")
        yield f"guess {size}", finish(questions.hint(solver, position, False, CENTRE, None))
    settings = Settings(Size.parse("255x255x13000"), no_guess=True)
    yield "no-guess board", deal(settings, CENTRE, 1).layout.code()
    # Whatever the solver does today, these are the three uses that the interpreter has for _pylong.
    huge = 7**30_000
    sys.set_int_max_str_digits(0)
    yield "huge integers", [huge // 3**20_000 % 1000, int(str(huge)) == huge]


if __name__ == "__main__":
    for name, answer in answers():
        assert answer, name
        print(name, crc32(json.dumps(answer).encode()))
