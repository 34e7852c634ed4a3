"""What to do with a game when the store already holds copies of it.

Tabs, exports and late writes can each bring their own copy of one game. The rules are the same for
all of them: a finished game never changes, a copy that adds no move is dropped, one that has gone
further takes the place of an unfinished one, and copies that have parted ways are all kept.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple
from zlib import crc32

from ..basics.errors import InputError
from ..records.codec import decode
from ..records.journal import read_journal
from ..rules.record import NOTES, Event, Record
from . import ids
from .finished import guessed_date, intact_summary
from .summary import read_summary

# Copies that differ only in these have not parted ways. Help does count, so that it is never lost.
_IDLE = NOTES - {"assist"}

Outcome = Literal["added", "updated", "mended", "present", "behind"]


class Plan(NamedTuple):
    # `present` and `behind` write nothing: the store has this very game, or a further one.
    outcome: Outcome
    # Where the game goes, or the id of the copy that stands for it.
    id: str
    # The unfinished copies that it takes the place of.
    replaces: Sequence[str] = ()


class Copy:
    """A finished or an unfinished game, read only as far as a question needs."""

    def __init__(self, stored: Any) -> None:
        self.stored = stored
        self.id: str = stored["id"]
        self.is_finished = "record" in stored

    @cached_property
    def record(self) -> Record | None:
        """None if it is damaged. One from a newer release is refused, and so left alone."""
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

    def contains(self, other: "Copy") -> bool:
        """Whether this went through every move of the other, on the same board."""
        if not (self.record and other.record):
            return False
        ours, theirs = self.record.layout, other.record.layout
        same_board = not theirs or (ours is not None and ours.code() == theirs.code())
        return same_board and self.moves[: len(other.moves)] == other.moves

    def is_ahead_of(self, other: "Copy") -> bool:
        return self.contains(other) and (self.is_finished or not other.contains(self))


def merge(given: Any, family: Sequence[Any], is_own: bool) -> Plan:
    """`given` is whole. It `is_own` if it was played in this browser, and not imported."""
    game, copies = Copy(given), list(map(Copy, family))
    if game.is_finished and (plan := _among_finished(game, copies)):
        return plan
    # To leave a stale copy is not to lose the game, which was played on elsewhere.
    if not game.is_finished or (is_own and copies and game.resigned_at is not None):
        for copy in copies:
            if copy.is_ahead_of(game):
                return Plan("behind", copy.id)
    unfinished = [copy for copy in copies if not copy.is_finished]
    if not game.is_finished:
        for copy in unfinished:
            # With the same moves, the later clock stands. A tab may also take over from its equal.
            lead = copy.last_event[0] - game.last_event[0]
            if copy.contains(game) and (lead > 0 or (lead == 0 and not is_own)):
                return Plan("present", copy.id)
    if passed := [copy.id for copy in unfinished if game.contains(copy)]:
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
        if not copy.record and _is_ruin_of(copy, game):
            return Plan("mended", copy.id)
        if copy.contains(game) and game.contains(copy) and copy.resigned_at == game.resigned_at:
            return Plan("present", copy.id)
    return None


def _has_worse_summary(copy: Copy, game: Copy) -> bool:
    """A damaged one, or one that was made again without the date that the given game still has."""
    ours, theirs = intact_summary(copy.stored), read_summary(game.stored["summary"])
    assert theirs
    return not ours or theirs.date != ours.date == guessed_date(ours.id, ours.time)


def _is_ruin_of(copy: Copy, game: Copy) -> bool:
    """With its record unreadable, only a summary can tell one copy from another."""
    ours, theirs = (read_summary(one.stored["summary"]) for one in (copy, game))
    assert theirs
    return (ours.won, ours.time) == (theirs.won, theirs.time) if ours else copy.id == game.id


def _free_id(game: Copy, taken: set[str]) -> str:
    game_id = game.id
    while game_id in taken:
        suffix = crc32(repr((game_id, game.moves)).encode())
        game_id = f"{ids.family(game.id)}{ids.BRANCH}{suffix:08x}"
    return game_id
