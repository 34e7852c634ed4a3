"""A verdict on every move of a game. None of it depends on mines that the player could not see."""

from dataclasses import dataclass, field, replace
from math import prod
from typing import NamedTuple

from ..basics.errors import InputError
from ..basics.stages import Stages, finish
from ..geometry.grid import Grid
from ..rules.game import GameState, Move
from ..rules.record import Record
from ..rules.view import FLAG
from ..solver.odds import Solver
from .referee import Referee
from .verdict import Verdict, first_move

_HESITATIONS = 3
_LEAST_HESITATION_MS = 1500


class MoveTime(NamedTuple):
    """When a move was made: the point in a `Replay` just before it, and the game's clock."""

    played: int
    time: int


@dataclass
class Review:
    grid: Grid
    # The moves that opened something. They are kept without their sets of cells, each of which
    # takes up to 8 KB on the largest board.
    moves: list[tuple[MoveTime, Move, Verdict]] = field(default_factory=list)
    # The cell of each flag or question mark that was put on or taken off.
    marks: list[tuple[MoveTime, int]] = field(default_factory=list)
    # Those marks that put a flag on a provably safe cell.
    wrong_flags: list[tuple[MoveTime, int]] = field(default_factory=list)
    # The longest waits before a move, in milliseconds, the longest first.
    hesitations: list[tuple[MoveTime, int]] = field(default_factory=list)

    def count(self, kind: str) -> int:
        return sum(verdict.kind == kind for _, _, verdict in self.moves)

    @property
    def mistakes(self) -> int:
        return self.count("needless") + self.count("mine") + len(self.wrong_flags)

    @property
    def survival(self) -> float | None:
        """The chance of coming through all the risks that were taken, unless one is undecided."""
        risks = [verdict.risk for _, _, verdict in self.moves if verdict.risk is not None]
        return prod(1 - risk for risk in risks) if len(risks) == len(self.moves) else None

    def as_data(self) -> dict[str, object]:
        def entry(when: MoveTime, cell: int) -> dict[str, object]:
            return {**when._asdict(), "cell": self.grid.place(cell)}

        return {
            "moves": [
                {**entry(when, move.cell), "action": move.action, **verdict.as_data(self.grid)}
                for when, move, verdict in self.moves
            ],
            "marks": [entry(*mark) for mark in self.marks],
            "wrong_flags": [entry(*flag) for flag in self.wrong_flags],
            "mistakes": self.mistakes,
            "hesitations": [{**when._asdict(), "duration": ms} for when, ms in self.hesitations],
            "survival": self.survival,
        }


def review(record: Record, solver: Solver) -> Review:
    return finish(review_in_stages(record, solver))


def review_in_stages(record: Record, solver: Solver) -> Stages[Review]:
    if not record.layout:
        raise InputError("record-form")
    game, referee = GameState(replace(record, events=[])), Referee(solver)
    found, waits, changed_at = Review(game.grid), [], 0
    for played, share, before, move in game.play_changes(record.events):
        when = MoveTime(played, game.time)
        if when.time - changed_at >= _LEAST_HESITATION_MS:
            waits.append((when, when.time - changed_at))
        changed_at = when.time
        if not move:  # The player gave up.
            continue
        if move.targets:
            verdict = referee.judge(before, move) if found.moves else first_move(game)
            found.moves.append((when, Move(move.action, move.cell), verdict))
        else:
            found.marks.append((when, move.cell))
            is_flag = game.view.signs[move.cell] == FLAG
            if found.moves and is_flag and referee.is_safe(before, move.cell):
                found.wrong_flags.append((when, move.cell))
        yield share
    found.hesitations = sorted(waits, key=lambda wait: -wait[1])[:_HESITATIONS]
    return found
