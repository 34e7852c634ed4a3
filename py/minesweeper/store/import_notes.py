"""Notes each import while it runs, so that one which is cut off can be reported."""

from contextlib import suppress

from ..browser.database import StoreError, between, delete, get_all, put
from .store import Store

# The notes lie among the unfinished games, since a browser that is killed may lose its last writes
# to localStorage. No game can have such a key.
_NOTE = "import:"


async def interrupted_imports(store: Store) -> dict[str, str]:
    """The files' names, by their notes' keys. No tab is running these."""
    found = {}
    with suppress(StoreError):
        [notes] = await store.games.run(get_all("unfinished", between(_NOTE, f"{_NOTE}~")))
        for note in notes:
            if await store.browser.claim(note["key"]):
                found[note["key"]] = note["name"]
                store.browser.release(note["key"])
    return found


async def forget_imports(store: Store, keys: list[str]) -> None:
    with suppress(StoreError):
        await store.games.run(*(delete("unfinished", key) for key in keys))


async def note_import(store: Store, name: str) -> list[str]:
    """Answers with the keys for `end_import`: its own first, and any earlier try's."""
    earlier = [key for key, same in (await interrupted_imports(store)).items() if same == name]
    await store.browser.claim(key := f"{_NOTE}{store.new_stamp()}")
    with suppress(StoreError):  # The import's own writes will meet the same trouble.
        await store.games.run(put("unfinished", key, {"key": key, "name": name}))
    return [key, *earlier]


async def end_import(store: Store, keys: list[str]) -> None:
    await forget_imports(store, keys)
    store.browser.release(keys[0])
