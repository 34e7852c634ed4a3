"""The wait before each move of a game, with what may explain its length."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist
from operator import sub
from typing import Literal, NamedTuple

from ..basics.stages import Stages
from ..geometry.grid import members
from ..rules.game import GameState, Move
from ..rules.position import PlainPosition
from ..rules.record import Event, Record, actions_in
from ..rules.view import FLAG
from ..solver.odds import Solver
from ..solver.singles import SAFE, settle
from .step_naming import StepNamer

# In cells. A move within the first is near, and one beyond the second is a long way off.
NEAR, FAR = 2, 4.5
# The kinds of event at which a click acts.
_CLICKS = ("lr", "rc", "mr", "reveal", "mark", "chord")


class Wait(NamedTuple):
    # The point in a `Replay` just before the move, and the move's cell.
    played: int
    cell: int
    time_ms: int
    # From the move before, in cells.
    distance: float
    # One of `STEP_KINDS`, and whether the reasoning for an earlier move had proved this one too.
    step: str
    was_proved: bool
    # The clicks during the wait that did nothing, or only took a mark off.
    idle_clicks: int
    # Those cut the wait into pieces. This is all of it but the longest piece.
    idle_ms: int
    # Whether it went a long way, though one number showed a cell to be safe near the last move.
    is_detour: bool
    # Why the move could have been left out. No chord beside a spare `flag` opened two cells, and
    # an `edge` opened only cells that an opening would have uncovered.
    spare: Literal["", "flag", "edge"]


def waits_in_stages(record: Record, solver: Solver) -> Stages[list[Wait]]:
    """One for each flag and each move that opened something, after the first reveal."""
    game, namer, layout = GameState(replace(record, events=[])), StepNamer(solver), record.layout
    assert layout
    grid, buttons = game.grid, game.buttons
    edges = layout.safe ^ layout.lone ^ layout.zeros
    waits: list[Wait] = []
    actions, last_played = actions_in(record.events), 0
    last_cell, last_time, last_clicks, useful_flags = None, 0, 0, set[int]()
    for played, share, before, move in _moves(game, record):
        clicks = buttons.left + buttons.right + buttons.double - game.flagging_clicks
        if last_cell is not None:
            is_flag = not move.targets
            cells = members(move.targets) or [move.cell]
            distance = round(dist(grid.place(move.cell), grid.place(last_cell)), 1)
            idle_clicks = max(0, clicks - last_clicks - 1)
            idle_ms = _idle_time(actions[last_played : played + 1]) if idle_clicks else 0
            was_proved = namer.has_proved(cells)
            step = namer.name(before, cells, is_flag)
            waits.append(
                Wait(
                    played, move.cell, game.time - last_time, distance, step, was_proved,
                    idle_clicks, idle_ms,
                    is_detour=distance > FAR and _has_move_near(before, last_cell),
                    spare="flag" if is_flag else "" if move.targets & ~edges else "edge",
                )
            )  # fmt: skip
            if len(cells) > 1:
                useful_flags.update(grid.neighbours[move.cell])
        last_cell, last_time, last_clicks = move.cell, game.time, clicks
        last_played = played
        yield share
    if game.board.outcome != "won":  # A chord might still have come beside these.
        useful_flags.update(members(grid.grow(grid.grow(layout.safe ^ game.view.opened))))
    return [
        wait._replace(spare="") if wait.spare == "flag" and wait.cell in useful_flags else wait
        for wait in waits
    ]


def _moves(game: GameState, record: Record) -> Iterator[tuple[int, float, PlainPosition, Move]]:
    for played, share, before, move in game.play_changes(record.events):
        if move and game.started:
            is_flag = move.action == "mark" and game.view.signs[move.cell] == FLAG
            if move.targets or (is_flag and game.record.events[-1][1] != "auto"):
                yield played, share, before, move


def _idle_time(events: list[Event]) -> int:
    """The first and the last of these are moves."""
    times = [time for time, kind, _, _ in events if kind in _CLICKS] or [0]
    return times[-1] - times[0] - max(map(sub, times[1:], times), default=0)


def _has_move_near(position: PlainPosition, cell: int) -> bool:
    kinds = settle(position).kinds
    return any(kinds[near] == SAFE for near in position.size.grid.within(cell, NEAR))
