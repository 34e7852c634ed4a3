"""Where each thing lies in the databases, as operations that read or write it."""

from typing import Any, NotRequired, TypedDict

from ..browser.database import between, clear, delete, get, get_all, put
from ..browser.requests import Operation
from ..history.ids import BRANCH

GAMES, LEARN, RACES = "minesweeper", "minesweeper-learn", "minesweeper-races"
# The version and the stores of each. An upgrade only ever adds stores.
DATABASES = {
    GAMES: (2, ["games", "summaries", "unfinished", "moves", "times", "seen", "cache"]),
    LEARN: (1, ["entries"]),
    RACES: (1, ["races"]),
}

# Any transaction that changes the history either adds to the cache or drops it.
DROP_CACHE = clear("cache")


class Heading(TypedDict):
    """An unfinished game without its moves."""

    id: str
    head: str
    size: str
    date: int
    clock: int
    # Whether it waits in the history, and is not resumed by itself.
    aside: bool
    # New at every write, so that a tab can tell whether another has written.
    stamp: NotRequired[float]


# A `Finished` game, or a heading with its `moves`. Until it is checked, it may hold anything.
StoredGame = dict[str, Any]


def is_finished(game: StoredGame) -> bool:
    return "record" in game


def has_id(stored: Any) -> bool:
    return isinstance(stored, dict) and isinstance(stored.get("id"), str)


def heading_of(game: StoredGame) -> Any:
    return {name: value for name, value in game.items() if name != "moves"}


def family_keys(family: str) -> object:
    return between(family, f"{family}{BRANCH}~")


def read_finished(game_id: str) -> list[Operation]:
    return [get("games", game_id), get("summaries", game_id)]


def as_finished(game_id: str, record: object, summary: object) -> StoredGame | None:
    found = {"id": game_id, "record": record or "", "summary": summary or ""}
    return found if record or summary else None


def read_unfinished(game_id: str) -> list[Operation]:
    return [get("unfinished", game_id), get_all("moves", _pieces(game_id))]


def as_unfinished(game_id: str, heading: object, moves: object) -> StoredGame | None:
    if not isinstance(heading, dict):
        return None
    return {**heading, "id": game_id, "head": heading.get("head"), "moves": moves}


def put_finished(game_id: str, record: str, summary: str) -> list[Operation]:
    return [put("games", game_id, record), put("summaries", game_id, summary)]


def put_unfinished(heading: Heading, moves: list[str], first_piece: int = 0) -> list[Operation]:
    """The pieces of its moves before `first_piece` stay as they are."""
    game_id = heading["id"]
    return [
        *([] if first_piece else [delete("moves", _pieces(game_id))]),
        *(put("moves", [game_id, at], piece) for at, piece in enumerate(moves, first_piece)),
        put("unfinished", game_id, heading),
    ]


def drop_finished(game_id: str) -> list[Operation]:
    return [delete("games", game_id), delete("summaries", game_id), DROP_CACHE]


def drop_unfinished(game_id: str) -> list[Operation]:
    return [delete("unfinished", game_id), delete("moves", _pieces(game_id))]


def _pieces(game_id: str) -> object:
    return between([game_id, 0], [game_id, []])
