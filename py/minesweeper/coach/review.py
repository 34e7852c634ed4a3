"""A verdict on every move of a game. None of it depends on mines that the player could not see."""

from dataclasses import replace
from math import prod
from typing import Any

from ..basics.errors import InputError
from ..basics.stages import Stages, finish
from ..rules.game import Game
from ..rules.position import Position
from ..rules.record import Record
from ..rules.view import FLAG
from ..solver.odds import Solver
from .referee import Referee
from .verdict import first_move

_HESITATIONS = 3
_LEAST_HESITATION_MS = 1500

Entry = dict[str, Any]


def review(record: Record, solver: Solver) -> dict[str, Any]:
    return finish(review_in_stages(record, solver))


def review_in_stages(record: Record, solver: Solver) -> Stages[dict[str, Any]]:
    """Each entry has the `position` in a `Replay` just before its move, and the move's `time`."""
    if not record.layout:
        raise InputError("record-form")
    game, referee = Game(replace(record, events=[])), Referee(solver)
    actions = [event for event in record.events if event[1] != "mv"]
    moves: list[Entry] = []
    marks: list[Entry] = []
    wrong_flags: list[Entry] = []
    waits: list[Entry] = []
    changed_at = 0
    for event in actions:
        before, changes = Position(record.settings.size, bytes(game.view.signs)), game.changes
        move = game.play(event)
        if game.changes == changes:
            continue
        position, time = len(game.record.events) - 1, game.time
        if time - changed_at >= _LEAST_HESITATION_MS:
            waits.append({"position": position, "time": time, "duration": time - changed_at})
        changed_at = time
        if not move:
            continue
        entry = {"position": position, "time": time, "cell": game.grid.place(move.cell)}
        if move.targets:
            verdict = referee.judge(before, move) if moves else first_move(game)
            moves.append({**entry, "action": move.action, **verdict.as_data(game.grid)})
        else:
            marks.append(entry)
            if moves and game.view.signs[move.cell] == FLAG and referee.is_safe(before, move.cell):
                wrong_flags.append(entry)
        yield position / len(actions)
    risks = [move["risk"] for move in moves]
    verdicts = [move["verdict"] for move in moves]
    return {
        "moves": moves,
        "marks": marks,
        "wrong_flags": wrong_flags,
        "mistakes": verdicts.count("needless") + verdicts.count("mine") + len(wrong_flags),
        "hesitations": sorted(waits, key=lambda wait: -wait["duration"])[:_HESITATIONS],
        "survival": None if None in risks else prod(1 - risk for risk in risks),
    }
