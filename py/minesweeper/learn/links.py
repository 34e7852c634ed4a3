"""A puzzle as a link. It carries the position itself, so it outlasts changes to the generator."""

import re
from typing import cast

from ..basics.errors import InputError
from ..records.link import read_puzzle_link
from ..rules.position import Position
from ..solver.odds import Solver
from .exercises import Exercise, Task, exercise_on

_SHARED_TASKS = ("one", "all", "maybe")
# Up to Expert. A larger position would make a long link, and is no puzzle.
_MOST_CELLS = 480


def puzzle_link(position: Position, task: Task = "one") -> str | None:
    if task not in _SHARED_TASKS or position.size.width * position.size.height > _MOST_CELLS:
        return None
    rows = re.sub(r"[^0-8F\n]", "H", position.signs.decode()).split()
    return f"#puzzle={position.size}.{'-'.join(rows)}.{task}"


def linked_exercise(text: str) -> Exercise:
    position, task = read_puzzle_link(text)
    if not (task in _SHARED_TASKS and puzzle_link(position) and re.search(rb"\d", position.signs)):
        raise InputError("puzzle-form")
    if set(Solver().chances(position)) <= {None, 1}:
        raise InputError("puzzle-form")
    return exercise_on(position, cast(Task, task))
