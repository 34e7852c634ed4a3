"""What statistics need to know of a finished game, so that they never have to replay it.

A summary is only a cache: it can be rebuilt from the id and record. To add a figure, append a field
and raise `VERSION`. The page then makes every older summary anew, in the background.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, get_type_hints
from zlib import crc32

from ..basics.days import is_day, midnight_of, read_day
from ..geometry.size import Size
from ..records.category import Category, is_category
from ..records.codec import DAMAGE, DATE_LIMIT, TIME_LIMIT, possible_date
from ..records.figures import Figures, is_no_flag
from ..records.path import path_length
from ..records.ranking import is_own_play, is_ranked
from ..records.zini import greedy_zini
from ..rules.game import GameState
from . import ids
from .old_formats import SUMMARY_LENGTHS, padded_summary, seems_on_its_day

VERSION = 4
# Working out the ZiNi of a larger board would keep the page busy for too long.
MAX_ZINI_CELLS = 5000

_FORMS: dict[str, Callable[[str], object]] = {
    "id": ids.FORM.fullmatch,
    "category": is_category,
    "daily": lambda text: not text or is_day(text),
}
# Any other number in a summary is below the limit for a date.
_LIMITS = {"time": TIME_LIMIT}


class Summary(NamedTuple):
    """Stored as a JSON array in this order. docs/storage.md describes it."""

    id: str
    date: int
    category: str
    won: bool
    time: int
    bbbv: int
    solved: int
    clicks: int
    zini: int
    ranked: bool
    paused: bool
    assisted: bool
    daily: str
    # Version 1 ended here.
    version: int
    # Whether this is a daily board that was begun on its own date.
    on_its_day: bool
    # The layout's fingerprint, or 0 while that is not known.
    board: int
    seal: int
    # Version 2 ended here. The path is 0 where it is not known.
    effective: int
    no_flag: bool
    path: int
    # Version 3 ended here. Games are put in order by this, which never goes back as a clock may.
    order: int
    # When a daily's date began for the player, or 0 where that is not known.
    midnight: int
    by_bot: bool

    @property
    def is_outdated(self) -> bool:
        """Whether making it anew would change it. Version 3 counted automatic flags as clicks."""
        return self.version < (4 if Category.parse(self.category).has_auto_flags else 3)

    @property
    def kind(self) -> str:
        return Category.parse(self.category).kind

    @property
    def size(self) -> Size:
        return Category.parse(self.category).size

    @property
    def is_own_play(self) -> bool:
        return is_own_play(self.kind, self.assisted or self.by_bot)

    @property
    def speed(self) -> float:
        return 1000 * self.solved / self.time if self.time else 0

    @property
    def efficiency(self) -> float:
        return self.solved / self.clicks if self.clicks else 0

    @property
    def cleared(self) -> float:
        """The share of its 3BV that was solved."""
        return self.solved / self.bbbv if self.bbbv else 0

    def text(self) -> str:
        return json.dumps(self[: SUMMARY_LENGTHS.get(self.version)], separators=(",", ":"))

    def seal_with(self, record_text: str) -> int:
        """A checksum of the record and these figures, to detect damage without a replay."""
        # The id is left out because a merge may store the game under another.
        figures = json.dumps(self._replace(id="", seal=0)[: SUMMARY_LENGTHS.get(self.version)])
        return crc32((record_text + figures).encode(errors="replace"))


_TYPES = tuple(get_type_hints(Summary).values())


def summarize(game: GameState, game_id: str, date: int, record_text: str) -> Summary:
    record, figures = game.record, Figures.of(game)
    layout, daily = record.layout, record.daily or ""
    assert layout
    has_zini = figures.won and layout.grid.all.bit_count() <= MAX_ZINI_CELLS
    if record.begun is None:
        on_its_day = seems_on_its_day(game_id, daily)
    else:
        on_its_day = bool(daily) and record.begun == daily
    summary = Summary(
        game_id,
        date,
        str(Category.of(record)),
        figures.won,
        figures.time_ms,
        figures.bbbv,
        figures.bbbv_solved,
        figures.clicks,
        greedy_zini(layout) if has_zini else 0,
        is_ranked(game),
        game.was_paused,
        game.was_assisted,
        daily,
        VERSION,
        on_its_day,
        layout.fingerprint,
        seal=0,
        effective=figures.effective,
        no_flag=is_no_flag(game),
        path=path_length(record) or 0,
        order=record.order or date,
        midnight=possible_date(midnight_of(read_day(daily), record.zone))
        if daily and record.zone is not None
        else 0,
        by_bot=game.was_played_by_bot,
    )
    return summary._replace(seal=summary.seal_with(record_text))


def read_summary(text: object) -> Summary | None:
    return next(iter(read_summaries([str(text)])), None)


def read_summaries(texts: list[str]) -> list[Summary]:
    """Reads summaries of any version. A text that is not a sound summary is left out."""
    rows = _parse(texts)
    if not _are_sound(rows):
        # A newer summary is cut to the fields that we know.
        rows = [row and row[: len(_TYPES)] for row in map(padded_summary, rows)]
        rows = rows if _are_sound(rows) else [row for row in rows if _are_sound([row])]
    return _as_summaries(rows)


def pack(summaries: list[Summary]) -> str:
    """Its checksum stands for all the checks that these have passed, so it is quick to read."""
    rows = json.dumps(summaries, separators=(",", ":"))
    return f"{_checksum(rows)} {rows}"


def unpack(text: str) -> list[Summary]:
    """There are none if the text is damaged, or was packed under another `VERSION`."""
    checksum, _, rows = text.partition(" ")
    return _as_summaries(json.loads(rows)) if checksum == _checksum(rows) else []


def _checksum(rows: str) -> str:
    return str(crc32(rows.encode(errors="replace"), VERSION))


def _as_summaries(rows: list[Any]) -> list[Summary]:
    return list(map(partial(tuple.__new__, Summary), rows))


def _parse(texts: list[str]) -> list[Any]:
    """Parses all the texts in one call if it can. A text that is not JSON gives None."""
    with suppress(*DAMAGE):
        if len(rows := list(json.loads(f"[{','.join(texts)}]"))) == len(texts):
            return rows
    rows = [None] * len(texts)
    for index, text in enumerate(texts):
        with suppress(*DAMAGE):
            rows[index] = json.loads(text)
    return rows


def _are_sound(rows: list[Any]) -> bool:
    """Whether every row is a summary. Going a column at a time lets built-ins do the looping."""
    if set(map(type, rows)) != {list} or set(map(len, rows)) != {len(_TYPES)}:
        return False
    for name, kind, column in zip(Summary._fields, _TYPES, zip(*rows, strict=True), strict=True):
        if set(map(type, column)) != {kind}:
            return False
        if kind is int and (min(column) < 0 or max(column) >= _LIMITS.get(name, DATE_LIMIT)):
            return False
        if kind is str and not all(map(_FORMS[name], set(column))):
            return False
    return True
