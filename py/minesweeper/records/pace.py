"""How a game's solved 3BV grew with its time."""

from dataclasses import replace

from ..basics.stages import Stages
from ..geometry.grid import members
from ..rules.game import GameState
from ..rules.record import Record

_MOST_POINTS = 300

# Milliseconds on the game's clock, and the 3BV solved by then.
Pace = list[tuple[int, int]]


def pace_in_stages(record: Record) -> Stages[Pace]:
    game, layout = GameState(replace(record, events=[])), record.layout
    assert layout
    # The cells in the order of their opening and, after each move, the time and their number.
    cells, moves = list[int](), []
    for event in record.events:
        if (move := game.play(event)) and move.opened:
            cells += members(move.opened)
            moves.append((game.time, len(cells)))
            yield 0
    pace, opened, done = [], 0, 0
    for time, count in [*moves[:: len(moves) // _MOST_POINTS + 1], (game.time, len(cells))]:
        opened, done = opened | layout.grid.set_of(cells[done:count]), count
        pace.append((time, layout.solved_bbbv(opened)))
        yield 0
    return pace
