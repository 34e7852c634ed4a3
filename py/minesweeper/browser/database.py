"""IndexedDB, through transactions that can be decided on in Python."""

from collections.abc import Awaitable, Callable
from typing import Any

from ..basics.errors import PageError
from .browser import Browser
from .requests import BrowserError, Check, Operation
from .tasks import Awaited

_CAUSES = {
    "QuotaExceededError": "storeFull",
    "VersionError": "storeNewer",
    "BlockedError": "storeBlocked",
}


class StoreError(PageError):
    def __init__(self, browser_error: str) -> None:
        super().__init__(_CAUSES.get(browser_error, "gamesNotSaved"))


class Database:
    def __init__(self, browser: Browser, name: str) -> None:
        self._browser, self._name = browser, name

    async def run(self, *operations: Operation) -> list[Any]:
        """In one transaction."""
        return await self.run_if([], *operations) or []

    async def run_if(self, checks: list[Check], *operations: Operation) -> list[Any] | None:
        """None if a check fails. They are made inside the transaction, whatever other tabs do."""
        try:
            return await self._browser.transact(self._name, checks, list(operations))
        except BrowserError as error:
            raise StoreError(error.code) from None

    async def change(self, decide: Callable[["Change"], Awaitable[Awaited]]) -> Awaited:
        """Makes the writes that `decide` adds. If what it read has changed, it is asked again."""
        while True:
            change = Change(self)
            result = await decide(change)
            if not change.writes or await self.run_if(change.checks, *change.writes):
                return result


class Change:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.checks: list[Check] = []
        self.writes: list[Operation] = []

    async def read(self, *operations: Operation) -> list[Any]:
        found = await self._database.run(*operations) if operations else []
        self.checks += zip(operations, found, strict=True)
        return found


def between(lower: object, upper: object) -> dict[str, object]:
    """A range of keys, with both ends. Any number comes before any text, and that before a list."""
    return {"lower": lower, "upper": upper}


def get(store: str, key: object) -> Operation:
    return store, "get", [key]


def get_all(store: str, keys: object = None, most: int = 0) -> Operation:
    return store, "getAll", [keys, most]


def get_keys(store: str, keys: object = None, most: int = 0) -> Operation:
    return store, "getAllKeys", [keys, most]


def count(store: str, keys: object = None) -> Operation:
    return store, "count", [keys]


def put(store: str, key: object, value: object) -> Operation:
    return store, "put", [value, key]


def delete(store: str, keys: object) -> Operation:
    return store, "delete", [keys]


def clear(store: str) -> Operation:
    return store, "clear", []
