"""How far the pointer went during a game, measured as ms_toollib does."""

from dataclasses import replace
from itertools import dropwhile
from math import dist

from ..rules.game import GameState
from ..rules.record import CELL_UNITS, Record


def path_length(record: Record) -> int | None:
    """In sixteenths of a cell, from the first reveal to the record's end. Detours off the board are
    left out. None if no pointer was followed, as with touch or in a link.
    """
    if record.path is not None:
        return record.path
    if not any(event[1] == "mv" and event[2] >= 0 for event in record.events):
        return None
    game = GameState(replace(record, events=[]))
    from_first_reveal = dropwhile(lambda e: not (game.play(e) and game.started), record.events)
    width, height = (record.cell_units * side for side in (game.grid.width, game.grid.height))
    points = [(x, y) for _, _, x, y in from_first_reveal if 0 <= x < width and 0 <= y < height]
    return round(sum(map(dist, points, points[1:])) * CELL_UNITS / record.cell_units)
