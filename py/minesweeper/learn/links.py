"""A puzzle as a link. It carries the position itself, so it outlasts changes to the generator."""

import re
from typing import cast

from ..basics.errors import InputError
from ..records.link import read_puzzle_link
from ..rules.position import PlainPosition
from ..rules.view import COVERED, FLAG
from ..solver.odds import Solver
from .exercises import Exercise, TaskKind, exercise_on

_SHARED_TASKS = ("one", "all", "maybe")
# Up to Expert. A larger position would make a long link, and is no puzzle.
_MOST_CELLS = 480


def puzzle_link(position: PlainPosition, task: TaskKind = "one") -> str | None:
    if task not in _SHARED_TASKS or not _is_small(position):
        return None
    signs = _with_proved_flags(position).signs.decode()
    rows = re.sub(r"[^0-8F\n]", "H", signs).split()
    return f"#puzzle={position.size}.{'-'.join(rows)}.{task}"


def linked_exercise(text: str) -> Exercise:
    position, task = read_puzzle_link(text)
    if task not in _SHARED_TASKS:
        raise InputError("puzzle-form")
    return checked_exercise(position, cast(TaskKind, task))


def checked_exercise(position: PlainPosition, task: TaskKind = "one") -> Exercise:
    """For a position from outside, which may hold no puzzle and whose flags may be wrong."""
    if not (_is_small(position) and re.search(rb"\d", position.signs)):
        raise InputError("puzzle-form")
    if set(Solver().chances(position)) <= {None, 1}:
        raise InputError("puzzle-form")
    return exercise_on(_with_proved_flags(position), task)


def _is_small(position: PlainPosition) -> bool:
    return position.size.width * position.size.height <= _MOST_CELLS


def _with_proved_flags(position: PlainPosition) -> PlainPosition:
    """Whoever gets a puzzle trusts its flags."""
    certain = Solver().census(position).certain()
    flags = (cell for cell, sign in enumerate(position.signs) if sign == FLAG)
    return position.with_signs({cell: COVERED for cell in flags if not certain.get(cell)})
