"""The races that links have brought or that the player has sent, one for each board.

Like an entry of Learn's log, a race is queued first, and is merged into the database from there.
"""

from contextlib import suppress
from typing import Any

from ..browser.database import StoreError, clear, delete, get, get_all
from ..race.race import Race
from ..records.codec import possible_date
from .store import QUEUED_RACE, Store
from .stored_race import Dated, read_rows, row_of
from .tables import has_id


def save_race(store: Store, race: Race) -> None:
    row = row_of(Dated(race, possible_date(store.browser.clock[0])))
    store.browser.local.write(f"{QUEUED_RACE}{store.new_stamp()}", row)
    store.flush()


async def race_on(store: Store, board: int) -> Race | None:
    """If the database fails, this has only what waits in the queue."""
    rows = [row for row in store.queued(QUEUED_RACE).values() if row["id"] == str(board)]
    with suppress(StoreError):
        rows = [*await store.races.run(get("races", str(board))), *rows]
    found = read_rows(rows)
    return found.race if found else None


async def race_rows(store: Store) -> tuple[list[Any], bool]:
    """Every row, of which a board may have several, and whether those are all."""
    queued = list(store.queued(QUEUED_RACE).values())
    try:
        [stored] = await store.races.run(get_all("races"))
    except StoreError:
        return queued, False
    return [*filter(has_id, stored), *queued], True


async def delete_races(store: Store, board: str | None) -> None:
    """That of one board, or with None all of them."""
    await store.flush()
    await store.races.run(delete("races", board) if board else clear("races"))
    queued = store.queued(QUEUED_RACE)
    store.forget([key for key, row in queued.items() if board in (None, row["id"])])
