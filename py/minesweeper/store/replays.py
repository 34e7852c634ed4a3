"""Brings replays from files and links into the history."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from .. import formats
from ..basics.errors import InputError
from ..basics.stages import Stages
from ..browser.requests import Operation
from ..formats import modes
from ..history.finished import Finished, entry_in_stages
from ..history.history import History
from ..history.summary import Summary, read_summaries
from ..records.path import path_length
from ..rules.game import GameState
from ..rules.record import Record, actions_in
from . import tables
from .store import Store

_FROM_A_FILE = "file-"


class Provenance(NamedTuple):
    is_own: bool
    # In milliseconds since 1970. A replay with no date, or one still to come, gets `otherwise`.
    now: int
    otherwise: int


def entry_of_file(name: str, content: bytes, source: Provenance) -> Stages[Finished | None]:
    """None for a board or a position."""
    reading = yield from formats.read_in_stages(name, content, whole_path=False)
    if not isinstance(record := reading.content, Record):
        return None
    # A game on a known board or with help says nothing of how well its player plays.
    is_true = reading.mode not in (modes.KNOWN_BOARD, modes.ASSISTED) and record.origin != "given"
    return (yield from entry_of(record, source._replace(is_own=source.is_own and is_true)))


def entry_of(record: Record, source: Provenance) -> Stages[Finished]:
    """The id comes from the game itself, so that adding it twice keeps one."""
    if not record.layout:
        raise InputError("record-form")
    game = yield from GameState.in_stages(record)
    actions = actions_in(game.record.events)
    # An unfinished game's time runs to its last event, even if that is the pointer's.
    actions += [event for event in game.record.events[-1:] if event[1] == "mv"]
    game_id = f"{_FROM_A_FILE}{game.time}-{crc32(repr(actions).encode()):08x}"
    yield 0
    date = record.ended if record.ended and record.ended <= source.now else source.otherwise
    game.record = replace(game.record, daily=None, path=path_length(game.record))
    game.record.origin = "archive" if source.is_own else "imported"
    return (yield from entry_in_stages(game, game_id, date))


class ReplayAdder:
    """Skips a game that the history has under any id: the player's own may come back as a file."""

    def __init__(self, store: Store, history: History, can_reassign: bool) -> None:
        """`can_reassign` says that the player has just told whose games these are."""
        self._store, self._can_reassign = store, can_reassign
        self._known = {_facts(game): game for game in history.games}
        self._taken: set[object] = set()
        self._writes: list[Operation] = []
        self._unsaved = Counter[str]()
        # How many games were `added`, `present` or `reassigned`. It counts only what is stored.
        self.counts = Counter[str]()
        # How many of the player's own went into each category. Any others are under "".
        self.categories = Counter[str]()

    @property
    def waiting(self) -> int:
        return self._unsaved.total()

    def take(self, game: Finished) -> None:
        [summary] = read_summaries([game["summary"]])
        facts = _facts(summary)
        stored = self._known.get(facts)
        if facts in self._taken or (stored and not self._replaces(summary, stored)):
            self.counts["present"] += 1
            return
        self._taken.add(facts)
        self.categories[summary.category if summary.kind == "archive" else ""] += 1
        self._unsaved["reassigned" if stored else "added"] += 1
        self._writes += tables.drop_finished(stored.id) if stored else []
        self._writes += tables.put_finished(game["id"], game["record"], game["summary"])

    async def save(self) -> None:
        writes, unsaved = self._writes, self._unsaved
        self._writes, self._unsaved = [], Counter()
        if writes:
            await self._store.games.run(*writes, tables.DROP_CACHE)
            self.counts += unsaved

    def _replaces(self, game: Summary, stored: Summary) -> bool:
        return (
            self._can_reassign and stored.id.startswith(_FROM_A_FILE) and stored.kind != game.kind
        )


def _facts(game: Summary) -> object:
    return game.board, game.won, game.time, game.solved
