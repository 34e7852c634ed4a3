"""A finished game as it is stored and exported: its id, its record and its summary."""

from copy import copy
from dataclasses import replace
from itertools import accumulate
from typing import Any, TypedDict

from ..basics.errors import InputError
from ..basics.stages import Stages, at_share, finish
from ..play.session import Session
from ..records.codec import decode, decode_columns, encode_in_stages, possible_date, unpack
from ..records.journal import read_journal
from ..records.path import path_length
from ..rules.game import GameState
from . import ids
from .old_formats import guessed_date
from .summary import Summary, read_summary, summarize

# A stored game keeps this many points of the pointer's path, so an Expert game stays under 10 KB.
# Large boards keep more.
_PATH_POINTS = 1000


class Finished(TypedDict):
    id: str
    record: str
    summary: str


def entry(game: GameState, game_id: str, date: int, order: int = 0) -> Finished:
    return finish(entry_in_stages(game, game_id, date, order))


def entry_in_stages(game: GameState, game_id: str, date: int, order: int = 0) -> Stages[Finished]:
    date = possible_date(date)
    path_points = max(_PATH_POINTS, 2 * game.grid.span)
    game = copy(game)
    game.record = replace(game.record, ended=date, path=path_length(game.record))
    game.record.order = possible_date(order) if order > date else None
    yield 0
    text = yield from encode_in_stages(game.record, path_points)
    yield 0
    return {"id": game_id, "record": text, "summary": summarize(game, game_id, date, text).text()}


def resigned(stored: Any) -> Finished:
    """An unfinished game, given up at the moment when it was left."""
    session = Session(read_journal(stored))
    session.resign(0)
    date = stored["date"] if type(stored.get("date")) is int else 0
    return entry(session.game, stored["id"], date, ids.moment(stored["id"]) or 0)


def intact_summary(stored: Finished) -> Summary | None:
    """The game's summary, or None if either the summary or the record is damaged.

    It goes by checksums, which is far quicker than playing the game again.
    """
    summary, text = read_summary(stored["summary"]), stored["record"]
    if not (summary and summary.id == stored["id"] and isinstance(text, str)):
        return None
    if summary.version > 1:
        return summary if summary.seal == summary.seal_with(text) else None
    try:
        unpack(text)  # Version 1 has no seal, but zlib has a checksum.
    except InputError:
        return None
    return summary


def fits(summary: Summary, text: str) -> bool:
    """Whether a summary could be this record's. Anyone can work out a seal, so that is no proof.

    Refuses a record that cannot be read.
    """
    record, _, (waits, _, _) = decode_columns(text)
    size = record.settings.size
    return (
        record.layout is not None
        and summary.size == size
        and summary.daily == (record.daily or "")
        and record.ended in (None, summary.date)
        and sum(waits) - summary.time in accumulate(waits)
        and summary.solved <= summary.bbbv <= size.width * size.height
    )


def rebuild(stored: Finished) -> Stages[Summary]:
    """Makes a game's summary anew by playing its record. Refuses a record that cannot be read."""
    record, game_id = decode(stored["record"]), stored["id"]
    if not record.layout or not is_id(game_id):
        raise InputError("record-form")
    game = yield from at_share(GameState.in_stages(record), 0)
    # The oldest records have no date, so it comes from the summary that is being replaced.
    older = read_summary(stored["summary"])
    known = older.date if older else guessed_date(game_id, game.time)
    date = known if record.ended is None else record.ended
    if summary := read_summary(summarize(game, game_id, date, stored["record"]).text()):
        return summary
    raise InputError("record-form")


def is_id(value: Any) -> bool:
    return isinstance(value, str) and bool(ids.FORM.fullmatch(value))
