"""Where a game's time went: on each kind of step, and on travel between cells.

The wait before a move is part travel and part thought, and a record does not say which. So travel
is estimated by Fitts's law: it grows with the logarithm of the distance, at the pace of the
player's own quickest moves in this game. The rest of the wait goes to the move's kind of step.
"""

from dataclasses import replace
from math import dist, log2
from typing import NamedTuple

from ..basics.stages import Stages
from ..geometry.grid import members
from ..rules.game import GameState
from ..rules.record import Record
from ..rules.view import FLAG
from ..solver.odds import Solver
from .step_naming import STEP_KINDS, StepNamer

# The quickest moves, up to this share of them all, are taken to have needed no thought.
_THOUGHTLESS_SHARE = 0.2


class Spent(NamedTuple):
    # One of `STEP_KINDS`, or `travel`.
    kind: str
    moves: int
    time_ms: int


class _Wait(NamedTuple):
    kind: str
    time_ms: int
    # How hard the move was to reach, which is 0 on the same cell and 1 on the next.
    reach: float


def time_spent_in_stages(record: Record, solver: Solver) -> Stages[list[Spent]]:
    """The kinds that occurred, the simplest first. Their times add up to that of the last move."""
    waits = yield from _waits(record, solver)
    paces = sorted(wait.time_ms / wait.reach for wait in waits if wait.reach)
    pace = paces[int(_THOUGHTLESS_SHARE * len(paces))] if paces else 0
    thoughts: dict[str, list[int]] = {kind: [] for kind in STEP_KINDS}
    for kind, time_ms, reach in waits:
        thoughts[kind].append(max(0, time_ms - round(pace * reach)))
    spent = [Spent(kind, len(times), sum(times)) for kind, times in thoughts.items() if times]
    travel = sum(wait.time_ms for wait in waits) - sum(part.time_ms for part in spent)
    return [*spent, Spent("travel", len(paces), travel)] if paces else spent


def slowest_kind(spent: list[Spent]) -> str | None:
    """The kind of step that took longest per move. A kind met only once comes after the others."""
    steps = [part for part in spent if part.kind not in ("travel", "undecided") and part.time_ms]
    slowest = max(steps, key=lambda part: (part.moves > 1, part.time_ms / part.moves), default=None)
    return slowest.kind if slowest else None


def _waits(record: Record, solver: Solver) -> Stages[list[_Wait]]:
    """One for each flag and each move that opened something, after the first reveal."""
    game, namer = GameState(replace(record, events=[])), StepNamer(solver)
    waits, last_place, last_time = [], None, 0
    for _, share, before, move in game.play_changes(record.events):
        if not (move and game.started):
            continue
        is_flag = move.action == "mark" and game.view.signs[move.cell] == FLAG
        if not (move.targets or is_flag):
            continue
        place = game.grid.place(move.cell)
        if last_place:
            kind = namer.name(before, [move.cell] if is_flag else members(move.targets), is_flag)
            waits.append(_Wait(kind, game.time - last_time, log2(1 + dist(place, last_place))))
        last_place, last_time = place, game.time
        yield share
    return waits
