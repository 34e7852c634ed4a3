"""An unfinished game as it is stored and exported: a record's head, and its events in pieces."""

import json
from typing import NotRequired, TypedDict

from ..basics.errors import InputError
from ..rules.game import Game
from ..rules.record import Record
from .codec import DAMAGE, checked_events, decode


class Unfinished(TypedDict):
    id: str
    head: str
    moves: list[str]
    # The events' clock at the latest save, which runs on between moves.
    clock: NotRequired[int]


def read_journal(stored: Unfinished) -> Record:
    record = decode(stored["head"])
    if not isinstance(stored.get("moves"), list):
        raise InputError("record-form")
    try:
        events = [event for piece in stored["moves"] for event in json.loads(piece)]
        if events and stored.get("clock", 0) > events[-1][0]:
            events.append((stored["clock"], "mv", -1, -1))
        record.events = checked_events(events)
    except DAMAGE as error:
        raise InputError("record-form") from error
    if not record.layout and Game(record).started:
        raise InputError("record-form")
    return record
