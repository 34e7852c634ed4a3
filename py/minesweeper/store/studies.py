"""Keeps each game's study in the cache, since making one takes the solver."""

from contextlib import suppress

from ..browser.database import StoreError, count, get, put
from ..browser.storage import read_json, write_json
from ..coach.waits import Wait
from ..history.summary import Summary
from ..records.codec import DAMAGE
from ..training.studies import VERSION, Study
from .store import Store


async def cached_study(store: Store, game: Summary) -> Study | None:
    with suppress(StoreError, *DAMAGE):
        [text] = await store.games.run(get("cache", _key(game)))
        cleared, edges, blunder, waits = read_json(text)
        return Study(cleared, edges, blunder, list(map(Wait._make, waits)))
    return None


async def cache_study(store: Store, game: Summary, study: Study) -> None:
    """Unless the game has been deleted meanwhile. A failure only costs time later."""
    with suppress(StoreError):
        is_there = count("games", game.id), 1
        await store.games.run_if([is_there], put("cache", _key(game), write_json(study)))


def _key(game: Summary) -> list[object]:
    return ["study", VERSION, game.id, game.seal]
