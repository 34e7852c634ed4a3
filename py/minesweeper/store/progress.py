"""Learn's log. An entry is queued first, so that it outlasts a failed write or a closed tab."""

from typing import Any

from ..browser.database import StoreError, clear, get_all
from .store import QUEUED_ENTRY, Store
from .tables import has_id


async def read_progress(store: Store) -> tuple[list[Any], bool]:
    """The entries, and whether those are all. The queue is read twice, so that none slips by."""
    queued, stored, is_whole = store.queued(QUEUED_ENTRY), [], True
    try:
        [stored] = await store.learn.run(get_all("entries"))
    except StoreError:
        is_whole = False
    if queued := queued | store.queued(QUEUED_ENTRY):
        store.flush()
    entries = {entry["id"]: entry for entry in [*queued.values(), *stored] if has_id(entry)}
    return list(entries.values()), is_whole


def save_progress(store: Store, entries: list[Any]) -> None:
    for entry in entries:
        store.browser.local.write(QUEUED_ENTRY + entry["id"], entry)
    if entries:
        store.flush()


async def delete_progress(store: Store) -> None:
    await store.learn.run(clear("entries"))
    store.forget(list(store.queued(QUEUED_ENTRY)))
    store.browser.tell_other_tabs()
