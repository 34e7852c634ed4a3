"""Adds replays from files and links to the history."""

from collections.abc import Awaitable, Callable, Sequence
from copy import copy
from dataclasses import replace
from zlib import crc32

from ..basics.errors import InputError
from ..basics.stages import Stages
from ..browser.database import StoreError
from ..history.finished import Finished, entry_in_stages
from ..history.summary import read_summaries
from ..messages import Text, phrase
from ..records.path import path_length
from ..records.replay import Replay
from .page import Page


async def add_to_history(page: Page, sources: Sequence[Callable[[], Awaitable[Replay]]]) -> Text:
    """Answers with what to tell the player."""
    history = (await page.history()).history  # The player's own game may come back as a file.
    added = present = 0
    faults = []
    for source in sources:
        try:
            game = await page.browser.in_slices(_imported(await source(), page.browser.clock[0]))
            is_new = not any(map(history.has, read_summaries([game["summary"]])))
            is_new = (
                is_new and (await page.store.merge([dict(game)], False))[0].outcome != "present"
            )
            added, present = added + is_new, present + (not is_new)
        except InputError as error:
            faults.append(error.as_phrase())
            if isinstance(error, StoreError):
                break
    return [
        *[phrase("addedToHistory", count=added)] * bool(added),
        *[phrase("alreadyInHistory", count=present)] * bool(present),
        *faults,
    ]


def _imported(replay: Replay, date: int) -> Stages[Finished]:
    """The id comes from the game itself, so that adding it twice keeps one."""
    game = copy(replay.final)
    yield 0
    fingerprint = crc32(repr(game.record.events).encode())
    yield 0
    path = path_length(replay.record)
    game.record = replace(replay.record, origin="imported", daily=None, path=path)
    yield 0
    return (yield from entry_in_stages(game, f"file-{game.time}-{fingerprint:08x}", date))
