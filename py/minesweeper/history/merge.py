"""What to do with a game when the store already holds copies of it.

Tabs, exports and late writes can each bring their own copy of one game. The rules are the same for
all of them: a copy that adds no move is dropped, one that has gone further takes the place of one
that is unfinished or was only left, and copies that have parted ways are all kept.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal, NamedTuple
from zlib import crc32

from ..basics.errors import InputError
from ..geometry.grid import members
from ..geometry.layout import Layout
from ..records.codec import decode
from ..records.journal import read_journal
from ..rules.game import GameState
from ..rules.record import NOTES, Event, Record
from . import ids
from .finished import intact_summary
from .old_formats import guessed_date
from .summary import read_summary

# Copies that differ only in these kinds of event have not parted ways. Taking help counts as a
# move, so that a merge never forgets it.
_IDLE = NOTES - {"assist", "bot"}

Merger = Literal["added", "updated", "mended", "present", "behind"]


class Plan(NamedTuple):
    # Nothing is written for `present`, where the store has this very game, or for `behind`, where
    # it has a copy that has gone further.
    outcome: Merger
    # The id to store the game under or, if nothing is written, the id of the stored copy.
    id: str
    # The ids of the copies that the game replaces.
    replaces: Sequence[str] = ()


class Copy:
    """A finished or an unfinished game, whose record is decoded only when it is needed."""

    def __init__(self, stored: Any) -> None:
        self.stored = stored
        self.id: str = stored["id"]
        self.is_finished = "record" in stored

    @cached_property
    def record(self) -> Record | None:
        """None if the record is damaged.

        A record from a newer release raises `InputError` instead, so that it is never overwritten.
        """
        try:
            return decode(self.stored["record"]) if self.is_finished else read_journal(self.stored)
        except InputError as error:
            if error.code == "record-version":
                raise
            return None

    @cached_property
    def moves(self) -> list[Event]:
        assert self.record
        return [event for event in self.record.events if event[1] not in _IDLE]

    @property
    def last_event(self) -> Event:
        return self.record.events[-1] if self.record and self.record.events else (0, "mv", -1, -1)

    @property
    def resigned_at(self) -> int | None:
        return self.last_event[0] if self.last_event[1] == "resign" else None

    @property
    def was_left(self) -> bool:
        """Whether it counts as lost only because the player began another game."""
        return bool(self.record and self.resigned_at is not None and not self.record.gave_up)

    def contains(self, other: "Copy") -> bool:
        """Whether this copy begins with all the moves of the other, on the same board."""
        if not (self.record and other.record):
            return False
        ours, theirs = self.record.layout, other.record.layout
        if self.moves[: len(other.moves)] != other.moves or (theirs and not ours):
            return False
        if not (ours and theirs) or ours.code() == theirs.code():
            return True
        # On a Fair board the mines move, so it is enough that the other's moves show the same.
        is_fair = self.record.settings.fair and other.record.settings.fair
        return (
            is_fair and ours.size == theirs.size and other.shown_on(ours) == other.shown_on(theirs)
        )

    def shown_on(self, layout: Layout) -> list[object]:
        """What this copy's moves open on a layout: the numbers, and any mines."""
        assert self.record
        game = GameState(replace(self.record, layout=layout))
        numbers = [layout.numbers[cell] for cell in members(game.view.opened)]
        return [game.view.opened, game.board.exploded, numbers]

    def is_ahead_of(self, other: "Copy") -> bool:
        return self.contains(other) and (self.is_finished or not other.contains(self))


def merge(given: Any, family: Sequence[Any], is_own: bool) -> Plan:
    """Decides what becomes of the `given` game, which must be undamaged.

    `family` holds the stored copies of that game. `is_own` says that it was played in this
    browser, and not imported.
    """
    game, copies = Copy(given), list(map(Copy, family))
    if game.is_finished and (plan := _among_finished(game, copies)):
        return plan
    # An unfinished copy is dropped if another has gone further. So is a copy that was left: leaving
    # a stale copy is no loss, since the game was played on elsewhere.
    if not game.is_finished or (copies and game.was_left):
        for copy in copies:
            # A game that was left in another browser is still to be played in this one.
            goes_on_here = game.is_finished and not is_own and copy.contains(game)
            if goes_on_here or copy.is_ahead_of(game):
                return Plan("behind", copy.id)
    unfinished = [copy for copy in copies if not copy.is_finished]
    if not game.is_finished:
        for copy in unfinished:
            # With the same moves, the copy with the later clock is kept. On a tie, a copy from this
            # browser replaces the stored one, so that its tab can take the game over.
            lead = copy.last_event[0] - game.last_event[0]
            if copy.contains(game) and (lead > 0 or (lead == 0 and not is_own)):
                return Plan("present", copy.id)
    open_ended = [copy for copy in copies if not copy.is_finished or copy.was_left]
    if passed := [copy.id for copy in open_ended if game.contains(copy)]:
        return Plan("updated", game.id if game.id in passed else passed[0], passed)
    if any(copy.id == game.id and not copy.record for copy in unfinished):
        return Plan("mended", game.id, [game.id])
    return Plan("added", _free_id(game, {copy.id for copy in copies}))


def _among_finished(game: Copy, copies: list[Copy]) -> Plan | None:
    """The plan if the store has this finished game already, whole or damaged."""
    finished = [copy for copy in copies if copy.is_finished]
    for copy in finished:
        if copy.stored["record"] == game.stored["record"]:
            return Plan("mended" if _has_worse_summary(copy, game) else "present", copy.id)
    for copy in finished:
        if not copy.record and _is_damaged_copy_of(copy, game):
            return Plan("mended", copy.id)
        if copy.contains(game) and game.contains(copy) and copy.resigned_at == game.resigned_at:
            return Plan("present", copy.id)
    return None


def _has_worse_summary(copy: Copy, game: Copy) -> bool:
    """Whether the copy's summary is damaged, or has a guessed date where the game has another."""
    kept, given = intact_summary(copy.stored), read_summary(game.stored["summary"])
    assert given
    return not kept or (kept.date != given.date and kept.date == guessed_date(kept.id, kept.time))


def _is_damaged_copy_of(copy: Copy, game: Copy) -> bool:
    """Whether a copy whose record cannot be read is this game. Its summary, or else id, decides."""
    kept, given = (read_summary(one.stored["summary"]) for one in (copy, game))
    assert given
    return (kept.won, kept.time) == (given.won, given.time) if kept else copy.id == game.id


def _free_id(game: Copy, taken: set[str]) -> str:
    game_id = game.id
    while game_id in taken:
        suffix = crc32(repr((game_id, game.moves)).encode())
        game_id = f"{ids.family(game.id)}{ids.BRANCH}{suffix:08x}"
    return game_id
