"""What the history knows apart from its games: best times with no game, and boards already seen."""

from typing import Any, NamedTuple

from ..geometry.size import Size
from ..records.category import Category, is_category
from ..records.codec import DATE_LIMIT, TIME_LIMIT


class BestTime(NamedTuple):
    """A best time, with the id of the game that set it.

    One from an export, or from a release that kept no history, may have no game and so no id.
    """

    category: str
    time: int
    paused: bool
    date: int
    id: str = ""
    # 0 for a time with no game.
    bbbv: int = 0


class SeenBoard(NamedTuple):
    """The player came to know a board: by beginning a game on it, or by watching a replay."""

    # The layout's fingerprint. The first releases noted only a daily board's date.
    board: int | str
    # The id of the game that was begun, or "" for a replay.
    game: str
    # As a game's: it is the date, unless the clock had been set back.
    order: int


def read_times(given: Any) -> list[BestTime]:
    """Reads times with no game from `[category, {time, paused, date}]` pairs, if undamaged.

    A time that has a game's id is skipped too: only that game, with its checksum, can vouch for it.
    """
    times = []
    for category, best in _rows(given, 2):
        is_sound = isinstance(category, str) and is_category(category)
        if (
            is_sound
            and isinstance(best, dict)
            and _is_number(best.get("time"), TIME_LIMIT)
            and not best.get("id")
        ):
            date = best["date"] if _is_number(best.get("date")) else 0
            times.append(BestTime(category, best["time"], bool(best.get("paused")), date))
    return times


def is_time_of(best: BestTime, size: Size, time: int) -> bool:
    """Whether a time that was stored with no game is that of this one.

    Only the sizes are compared, since a game's category changes if its board proves to be known.
    """
    return best.time == time and Category.parse(best.category).size == size


def read_seen_boards(given: Any) -> list[SeenBoard]:
    return [
        SeenBoard(board, game, order)
        for board, game, order in _rows(given, 3)
        if (_is_number(board) or _is_name(board)) and _is_name(game) and _is_number(order)
    ]


def _rows(given: Any, length: int) -> list[list[Any]]:
    rows = given if isinstance(given, list) else []
    return [row for row in rows if isinstance(row, list) and len(row) == length]


def _is_number(value: object, limit: int = DATE_LIMIT) -> bool:
    return type(value) is int and 0 <= value < limit


def _is_name(value: object) -> bool:
    return isinstance(value, str) and len(value) <= 80 and value.isascii()
