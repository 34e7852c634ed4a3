"""How a game's solved 3BV grew with its time."""

from dataclasses import replace

from ..basics.stages import Stages
from ..rules.game import GameState
from ..rules.record import Record

_MOST_POINTS = 300

# Milliseconds on the game's clock, and the 3BV solved by then.
Pace = list[tuple[int, int]]


def pace_in_stages(record: Record) -> Stages[Pace]:
    game, layout = GameState(replace(record, events=[])), record.layout
    assert layout
    grid, solved, points = layout.grid, 0, []
    for event in record.events:
        if (move := game.play(event)) and move.opened:
            gained = (move.opened & layout.lone).bit_count()
            # A wrong flag can hold up an opening, which then counts once its last zero is open.
            touched = grid.flood(move.opened & layout.zeros, layout.zeros, layout.zeros)
            gained += sum(not opening & ~game.view.opened for opening in grid.groups(touched))
            grid.free_emptied_sets()
            solved += gained
            points.append((game.time, solved))
            yield 0
    return [*points[:: len(points) // _MOST_POINTS + 1], (game.time, solved)]
