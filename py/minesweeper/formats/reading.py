"""What every reader yields, and the checks that they share."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from ..codec import MAX_EVENTS
from ..errors import InputError
from ..game import Game
from ..layout import Layout
from ..position import Position
from ..record import CELL_UNITS, Event, Record, Settings
from ..size import Size
from ..stages import Stages

# Far enough off any board.
_FAR = 1 << 20
_BATCH = 500


class Reading(NamedTuple):
    format: str
    version: str | int | None
    # A replay, a board to play, or a position to analyse.
    content: Record | Layout | Position

    def position(self) -> Position:
        """A replay gives what could be seen before its last move, and a board is all covered."""
        content = self.content
        if isinstance(content, Layout):
            content = Record(Settings(content.size))
        return content if isinstance(content, Position) else Game(content).position()


def damaged(name: str) -> InputError:
    return InputError("file-damaged", format=name.upper())


def check_mode(mode: int) -> None:
    """EVF and RMV number their modes alike. Those above 10 change what a click does."""
    if mode > 10:
        raise InputError("file-mode", mode=mode)


def layout_from(name: str, size: Size, mines: Iterable[tuple[int, int]]) -> Layout:
    """The mines are rows and columns from 0, and must be distinct, on the board, and all there."""
    grid = size.grid
    found = [grid.cell(row, column) for row, column in mines]
    cells = {cell for cell in found if cell is not None}
    if not len(found) == len(cells) == size.mines:
        raise damaged(name)
    return Layout(grid, grid.set_of(cells))


def imported(
    layout: Layout, events: Iterable[Event], questions: bool = False, units: int = CELL_UNITS
) -> Stages[Record]:
    coming, taken = islice(events, MAX_EVENTS + 1), list[Event]()
    zero, steps_back = None, False
    while batch := list(islice(coming, _BATCH)):
        zero = batch[0][0] if zero is None else zero
        taken += [
            (time - zero, kind, x, y) if abs(x) + abs(y) < _FAR else (time - zero, kind, -1, -1)
            for time, kind, x, y in batch
        ]
        times = [event[0] for event in taken[-_BATCH - 1 :]]
        steps_back |= times != sorted(times)
        yield 0
    if len(taken) > MAX_EVENTS:
        raise InputError("file-events", limit=MAX_EVENTS)
    settings = Settings(layout.size, questions=questions, click_chords=False)
    record = Record(settings, layout, taken, origin="imported", cell_units=units)
    if steps_back:
        record.events = yield from _in_order(record)
    return record


def _in_order(record: Record) -> Stages[list[Event]]:
    """Evens out a clock that steps back, keeping the times of the first reveal and the end."""
    game, before = Game(replace(record, events=[])), 0
    zero = min(event[0] for event in record.events)
    for index, (time, kind, x, y) in enumerate(record.events):
        game.play((time - zero, kind, x, y))
        before += not game.started
        if not index % _BATCH:
            yield 0
    events = game.record.events
    now, end = 0, max(game.started_at, events[-1][0])
    for index, (time, kind, x, y) in enumerate(events):
        limit = game.started_at if game.started and index <= before else end
        now = max(now, min(time, limit))
        events[index] = (now, kind, x, y)
    return events
