"""What statistics need of a finished game, so that they never have to play one again."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from ..figures import Figures
from ..game import Game
from ..ranking import category, is_ranked
from ..zini import greedy_zini

# Larger boards would keep the page busy for too long.
MAX_ZINI_CELLS = 5000

_ID = re.compile(r"[0-9a-z][0-9a-z-]{0,63}")
_CATEGORY = re.compile(r"\d{1,3}x\d{1,3}x\d{1,5}/(opening|safe)/[a-z][a-z-]{0,19}")
_DAY = re.compile(r"(\d{4}-\d\d-\d\d)?")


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


_TYPES = (str, int, str, bool, int, int, int, int, int, bool, bool, bool, str)


def summarize(game: Game, game_id: str, date: int) -> Summary:
    figures, layout = Figures.of(game), game.record.layout
    assert layout
    has_zini = figures.won and layout.grid.all.bit_count() <= MAX_ZINI_CELLS
    return Summary(
        game_id,
        date,
        category(game.record),
        figures.won,
        figures.time_ms,
        figures.bbbv,
        figures.bbbv_solved,
        figures.clicks,
        greedy_zini(layout) if has_zini else 0,
        is_ranked(game),
        game.was_paused,
        game.was_assisted,
        game.record.daily or "",
    )


def sound_summaries(rows: Iterable[Any]) -> list[Summary]:
    """The rows that are summaries. The rest are left out."""
    make = tuple.__new__
    typed = [
        make(Summary, row)
        for row in rows
        if type(row) is list and tuple(map(type, row)) == _TYPES and _in_range(row)
    ]
    # Few categories and days occur, so each is checked once.
    categories = set(filter(_CATEGORY.fullmatch, {row[2] for row in typed}))
    days = set(filter(_DAY.fullmatch, {row[12] for row in typed}))
    is_id = _ID.fullmatch
    return [row for row in typed if row[2] in categories and row[12] in days and is_id(row[0])]


def _in_range(row: list[Any]) -> bool:
    # A negative number sets every high bit.
    return not (row[1] | row[4] | row[5] | row[6] | row[7] | row[8]) >> 45
