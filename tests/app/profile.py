"""A browser in plain Python: its stores, its locks and its clock. Time passes only when told to."""

import json
from collections import deque
from heapq import heappop, heappush
from itertools import count
from random import Random

from minesweeper.store.tables import DATABASES

# Noon UTC on Friday, 5 March 2027.
START = 1_804_248_000_000


class RequestError(Exception):
    """Its argument is the name of the error that a browser would give."""


class TextStore(dict):
    """localStorage or sessionStorage."""

    def read(self, key):
        return self.get(key, "")

    def write(self, key, text):
        self[key] = text
        if not text:
            del self[key]
        return True

    def names(self):
        return json.dumps(list(self))

    def values_of(self, prefix):
        return [json.loads(text) for key, text in self.items() if key.startswith(prefix)]


def _sortable(key):
    """In IndexedDB's order: numbers, then texts, then lists."""
    if isinstance(key, list):
        return 2, tuple(map(_sortable, key))
    return int(isinstance(key, str)), key


class Table:
    """One of IndexedDB's stores. Values are kept as JSON, so nothing is shared with the caller."""

    def __init__(self):
        self._rows = {}

    def _within(self, keys):
        if isinstance(keys, dict):
            lower, upper = _sortable(keys["lower"]), _sortable(keys["upper"])
            return sorted(key for key in self._rows if lower <= key <= upper)
        return sorted(self._rows) if keys is None else self._rows.keys() & {_sortable(keys)}

    def items(self, keys=None, most=0):
        found = list(self._within(keys))[: most or None]
        return [json.loads(self._rows[key]) for key in found]

    def get(self, key):
        return next(iter(self.getAll(key)), None)

    def getAll(self, keys=None, most=0):
        return [value for _, value in self.items(keys, most)]

    def getAllKeys(self, keys=None, most=0):
        return [key for key, _ in self.items(keys, most)]

    def count(self, keys=None):
        return len(self._within(keys))

    def put(self, value, key):
        self._rows[_sortable(key)] = json.dumps([key, value])

    def delete(self, keys):
        for key in self._within(keys):
            del self._rows[key]

    def clear(self):
        self._rows.clear()


class Profile:
    def __init__(self, seed=1, date=START, zone=0, **settings):
        self.random = Random(seed)
        self.local = TextStore({f"setting:{k}": json.dumps(v) for k, v in settings.items()})
        self.tables = {name: Table() for _, stores in DATABASES.values() for name in stores}
        self.tabs, self.locks = [], {}
        # The page's own clock, which never goes back, and the player's, which may.
        self.now, self.date, self.zone = 0, date, zone
        # This share of the writes fails, with this error. Reads fail too if it `is_unreadable`.
        self.failing, self.failure, self.is_unreadable = 0, "AbortError", False
        # Without locks, every tab gets every claim.
        self.has_locks = True
        # Unless it settles by itself, what tabs have asked for waits for `step` or `settle`.
        self.settles_by_itself = True
        self._timers, self._timer_order = [], count()

    def transact(self, checks, operations):
        def run(store, method, given):
            return getattr(self.tables[store], method)(*given)

        writes = any(method in ("put", "delete", "clear") for _, method, _ in operations)
        if self.is_unreadable or (writes and self.random.random() < self.failing):
            raise RequestError(self.failure)
        if any(run(*operation) != expected for operation, expected in checks):
            return None
        return [run(*operation) for operation in operations]

    def contents(self):
        """Each store's keys and values."""
        return {name: table.items() for name, table in self.tables.items()}

    def lay_out(self, sample):
        """Fills the stores as one of tests/samples has them."""
        self.local |= {key.removeprefix("minesweeper:"): v for key, v in sample["local"].items()}
        for name, rows in sample["stores"].items():
            for key, value in rows:
                self.tables[name].put(value, key)
        return self

    def step_until(self, condition):
        """Stops in the middle of whatever the tabs are doing."""
        while not condition():
            assert self.step(), "every request has been answered"

    def set_timer(self, milliseconds, action):
        heappush(self._timers, (self.now + milliseconds, next(self._timer_order), action))

    def step(self):
        """Answers one request, of a tab that is picked at random. False if there is none."""
        busy: list[deque] = [tab.to_do for tab in self.tabs if tab.to_do]
        if busy:
            self.random.choice(busy).popleft()()
        return bool(busy)

    def settle(self):
        while self.step():
            pass

    def wait(self, milliseconds):
        end = self.now + milliseconds
        self.settle()
        while self._timers and self._timers[0][0] <= end:
            moment, _, action = heappop(self._timers)
            self._advance_to(moment)
            action()
            self.settle()
        self._advance_to(end)

    def _advance_to(self, moment):
        self.date += round(moment) - round(self.now)
        self.now = moment
