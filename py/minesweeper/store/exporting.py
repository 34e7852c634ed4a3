"""Writes the history, the races, Learn's log, the bots and the settings as JSON Lines."""

from collections.abc import Callable

from ..browser.database import StoreError, get_keys
from ..browser.storage import write_json
from ..history.history import History
from ..messages import Text, phrase
from . import games
from .drafts import drafts
from .preferences import Choices
from .progress import read_progress
from .races import race_rows
from .store import QUEUED_GAME, Store
from .tables import StoredGame

FORMAT, VERSION = "minesweeper-export", 2
_BATCH = 100


async def export(
    store: Store, history: History, choices: Choices, name: str, on_progress: Callable[[int], None]
) -> Text:
    """Answers with what to tell the player. If the database fails, the file has all the rest."""
    browser, written, is_whole = store.browser, list[str](), True

    def write(some: list[StoredGame]) -> None:
        browser.append_to_file(name, "".join([f"{write_json(game)}\n" for game in some]))
        written.extend(game["id"] for game in some)
        on_progress(len(written))

    # A game can move on meanwhile: from the queue to the database, or from unfinished to finished.
    # Reading them in that order means that it may be written twice, but is never missed.
    last, stored_ids = list(store.queued(QUEUED_GAME).values()), []
    try:
        for heading in await games.stored_headings(store):
            game = await games.stored_unfinished(store, heading["id"])
            last += [game] if game and game["moves"] else []
        [stored_ids] = await store.games.run(get_keys("games"))
        for first in range(0, len(stored_ids), _BATCH):
            write(await games.stored_finished(store, stored_ids[first : first + _BATCH]))
    except StoreError:
        is_whole = False
    write([{k: v for k, v in game.items() if k not in ("aside", "stamp")} for game in last])
    progress, has_all_progress = await read_progress(store)
    races, has_all_races = await race_rows(store)
    header = {
        "format": FORMAT,
        "version": VERSION,
        "games": len(written),
        "settings": choices,
        "bestTimes": {category: best._asdict() for category, best in history.bests().items()},
        "seen": history.seen_boards,
        "progress": progress,
        "races": races,
        "drafts": (bots := drafts(browser)),
    }
    browser.prepend_to_file(name, f"{write_json(header)}\n")
    count, deleted = len(set(written)), len(set(stored_ids) - set(written))
    if not (is_whole and has_all_progress and has_all_races):
        return [phrase("exportPartial", count=count)]
    if written:
        told = phrase("exportedWithLearn" if progress else "exported", count=count)
    else:
        told = phrase("exportedLearn" if progress else "exportedSettings")
    others = {"exportedRaces": len({row["id"] for row in races}), "exportedDrafts": len(bots)}
    others["exportLacks"] = deleted
    return [told, *(phrase(key, count=count) for key, count in others.items() if count)]
