"""A verdict on every move of a game."""

from dataclasses import replace
from math import prod
from typing import Any

from ..bot.guess import best_guess
from ..errors import UndecidedError
from ..game import Game, Move
from ..position import Position
from ..replay import Replay
from ..solver.odds import Solver
from .verdict import Verdict, judge

_HESITATIONS = 3
_LEAST_HESITATION_MS = 1500

Entry = dict[str, Any]


def review(replay: Replay, solver: Solver) -> dict[str, Any]:
    """Each entry has the replay's `position` just before its move, and the move's `time`."""
    layout = replay.record.layout
    assert layout
    game, judged = Game(replace(replay.record, events=[])), _Judge(solver)
    moves: list[Entry] = []
    wrong_flags: list[Entry] = []
    for position, event in enumerate(replay.actions):
        before = bytes(game.view.signs)
        if not (move := game.play(event)):
            continue
        entry = {"position": position, "time": game.time, "cell": game.grid.place(move.cell)}
        if move.targets:
            # Every program spares the first click, unless the board was fixed beforehand.
            spared = not moves and not game.board.exploded
            seen = Position(layout.size, before)
            verdict = Verdict("safe") if spared else judged(seen, move)
            guess = best_guess(seen, solver).as_data(game.grid) if verdict.best else None
            facts = {"action": move.action, **verdict.as_data(game.grid), "guess": guess}
            moves.append({**entry, **facts})
        elif move.action == "mark" and (game.view.flags & layout.safe) >> move.cell & 1:
            wrong_flags.append(entry)
    risks = [move["risk"] for move in moves]
    return {
        "moves": moves,
        "wrong_flags": wrong_flags,
        "hesitations": _hesitations(replay),
        "survival": None if None in risks else prod(1 - risk for risk in risks),
    }


class _Judge:
    """A cell once proved safe stays so, which spares most moves a count of their own."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._safe = 0

    def __call__(self, position: Position, move: Move) -> Verdict:
        if move.targets & self._safe != move.targets:
            try:
                chances = self._solver.chances(position)
            except UndecidedError:
                return Verdict("undecided", None, None)
            self._safe = int("".join(["01"[chance == 0] for chance in reversed(chances)]), 2)
        if move.targets & self._safe == move.targets:
            return Verdict("safe")
        return judge(position, move, self._solver)


def _hesitations(replay: Replay) -> list[Entry]:
    times = [replay.time_of(position) for position in replay.moves]
    waits = [
        {"position": position - 1, "time": time, "duration": time - earlier}
        for position, time, earlier in zip(replay.moves[1:], times[1:], times, strict=False)
        if time - earlier >= _LEAST_HESITATION_MS
    ]
    return sorted(waits, key=lambda wait: -wait["duration"])[:_HESITATIONS]
