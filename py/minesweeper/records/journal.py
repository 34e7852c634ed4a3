"""An unfinished game as it is stored and exported.

Its `head` is a record with no events. The events are kept apart, in pieces of JSON, so that saving
a move only has to add a piece.
"""

import json
from typing import NotRequired, TypedDict

from ..basics.errors import InputError
from ..rules.game import GameState
from ..rules.record import Record
from .codec import DAMAGE, checked_events, decode


class Unfinished(TypedDict):
    id: str
    head: str
    moves: list[str]
    # The game's clock at the latest save. It can be past the last event, as it runs between moves.
    clock: NotRequired[int]


def read_journal(stored: Unfinished) -> Record:
    record = decode(stored.get("head", ""))
    if not isinstance(stored.get("moves"), list):
        raise InputError("record-form")
    try:
        events = [event for piece in stored["moves"] for event in json.loads(piece)]
        # A game's time runs to its last event, so a pointer move off the board restores the clock.
        if events and stored.get("clock", 0) > events[-1][0]:
            events.append((stored["clock"], "mv", -1, -1))
        record.events = checked_events(*zip(*events, strict=True)) if events else []
    except DAMAGE as error:
        raise InputError("record-form") from error
    if not record.layout and GameState(record).started:
        raise InputError("record-form")
    return record
