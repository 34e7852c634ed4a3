"""Makes a record of the events that another program has written down."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice, pairwise, starmap
from operator import gt, itemgetter
from typing import Literal

from ..basics.errors import InputError
from ..basics.stages import Stages
from ..geometry.layout import Layout
from ..records.codec import MAX_EVENTS, possible_date, thinned
from ..rules.game import GameState
from ..rules.record import CELL_UNITS, Event, Record, Settings
from .modes import STANDARD

# A pointer this far away is off any board, and is stored as (-1, -1).
_FAR = 1 << 20
_BATCH = 512
# A path of up to this many points is kept whole, so that its length is exact. That covers about ten
# minutes of play.
_MOST_PATH = 60_000

# Some formats do not tell a loss from a game that was given up.
Stated = Literal["won", "lost", "not-won"]


@dataclass
class Recording:
    layout: Layout
    # These may be read from the file only as they are iterated. Times are on the file's own clock.
    events: Iterable[Event] = ()
    questions: bool = False
    units: int = CELL_UNITS
    click_chords: bool = False
    # Some files state the result after their events. Then this is set once those have been read.
    stated: Stated | None = None
    # None if the file names a mode that EVF has no number for.
    mode: int | None = STANDARD
    # In milliseconds since 1970, if the file says.
    began: int | None = None


def record_of(recording: Recording, whole_path: bool) -> Stages[Record]:
    layout, questions, units = recording.layout, recording.questions, recording.units
    most_path = MAX_EVENTS if whole_path else _MOST_PATH
    events, steps_back = yield from _collect(recording.events, most_path)
    settings = Settings(layout.size, questions=questions, click_chords=recording.click_chords)
    record = Record(settings, layout, events, origin="imported", cell_units=units)
    if steps_back:
        record.events = yield from _in_order(record)
    if recording.began and record.events:
        record.ended = possible_date(recording.began + record.events[-1][0])
    return record


def _collect(events: Iterable[Event], most_path: int) -> Stages[tuple[list[Event], bool]]:
    """Returns the events, timed from the first, and whether the file's clock ever steps back.

    The pointer's path is thinned as it is read, so that a long path is never held whole.
    """
    coming, taken = iter(events), list[Event]()
    count = path = zero = 0
    spacing, steps_back = 1, False
    while batch := list(islice(coming, _BATCH)):
        zero = zero if count else batch[0][0]
        if (count := count + len(batch)) > MAX_EVENTS:
            raise InputError("file-events", limit=MAX_EVENTS)
        kept = [
            (time - zero, kind, x, y) if abs(x) + abs(y) < _FAR else (time - zero, kind, -1, -1)
            # The index is 0 at the batch's last event, so that event is always kept: an unfinished
            # game's time runs to it.
            for index, (time, kind, x, y) in enumerate(batch, 1 - len(batch))
            if kind != "mv" or index % spacing == 0
        ]
        steps_back |= any(starmap(gt, pairwise(map(itemgetter(0), taken[-1:] + kept))))
        taken += kept
        path += [event[1] for event in kept].count("mv")
        if path > 2 * most_path:
            taken, path, spacing = thinned(taken, most_path), most_path, 2 * spacing
        yield 0
    return thinned(taken, most_path) if path > most_path else taken, steps_back


def _in_order(record: Record) -> Stages[list[Event]]:
    """Evens out a clock that steps back, keeping the times of the first reveal and the end."""
    game, first_reveal = GameState(replace(record, events=[])), 0
    zero = min(event[0] for event in record.events)
    for index, (time, kind, x, y) in enumerate(record.events):
        game.play((time - zero, kind, x, y))
        first_reveal += not game.started  # This ends as the index of the first reveal.
        if index % _BATCH == 0:
            yield 0
    events = game.record.events
    now, end = 0, max(game.started_at, events[-1][0])
    for index, (time, kind, x, y) in enumerate(events):
        limit = game.started_at if game.started and index <= first_reveal else end
        now = max(now, min(time, limit))
        events[index] = (now, kind, x, y)
    return events
