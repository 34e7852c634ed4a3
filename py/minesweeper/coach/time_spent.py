"""Where a game's time went: on each kind of step, and on travel between cells.

The wait before a move is part travel and part thought, and a record does not say which. So travel
is estimated by Fitts's law: it grows with the logarithm of the distance, at the pace of the
player's own quickest moves in this game. The rest of the wait goes to the move's kind of step.
"""

from math import log2
from typing import NamedTuple

from .step_naming import STEP_KINDS
from .waits import Wait

# The quickest moves, up to this share of them all, are taken to have needed no thought.
_THOUGHTLESS_SHARE = 0.2


class Spent(NamedTuple):
    # One of `STEP_KINDS`, or `travel`.
    kind: str
    moves: int
    time_ms: int


def time_spent(waits: list[Wait]) -> list[Spent]:
    """The kinds that occurred, the simplest first. Their times add up to that of the last move."""
    paces = sorted(wait.time_ms / log2(1 + wait.distance) for wait in waits if wait.distance)
    pace = paces[int(_THOUGHTLESS_SHARE * len(paces))] if paces else 0
    thoughts: dict[str, list[int]] = {kind: [] for kind in STEP_KINDS}
    for wait in waits:
        thoughts[wait.step].append(max(0, wait.time_ms - round(pace * log2(1 + wait.distance))))
    spent = [Spent(kind, len(times), sum(times)) for kind, times in thoughts.items() if times]
    travel = sum(wait.time_ms for wait in waits) - sum(part.time_ms for part in spent)
    return [*spent, Spent("travel", len(paces), travel)] if paces else spent
