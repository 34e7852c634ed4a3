"""Filters and sorts the history."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple, Protocol

from .summary import Summary

# A quick restart is a loss within so many milliseconds, with under this share of its 3BV solved.
_QUICK_MS, _QUICK_SHARE = 10_000, 0.25


class Played(Protocol):
    """As much of a summary as says how far a game got."""

    @property
    def won(self) -> bool: ...
    @property
    def time(self) -> int: ...
    @property
    def bbbv(self) -> int: ...
    @property
    def solved(self) -> int: ...


class Query(NamedTuple):
    # Empty for every category.
    category: str
    # `won`, `lost` or `no-flag`, or anything else for all.
    outcome: str
    # The earliest end of a game, in milliseconds since 1970.
    since: int
    # One of `_ORDERS`, or anything else for the newest first.
    order: str


_OUTCOMES: dict[str, Callable[[Summary], bool]] = {
    "won": attrgetter("won"),
    "lost": lambda game: not game.won,
    "no-flag": lambda game: game.won and game.no_flag,
}
# The best comes first. A loss's time and pace cannot be compared with a win's, so wins come first.
_ORDERS: dict[str, Callable[[Summary], float]] = {
    "time": lambda game: game.time if game.won else float("inf"),
    "speed": lambda game: -game.speed if game.won else 1,
    "efficiency": lambda game: -game.efficiency if game.won else 1,
    "bbbv": lambda game: -game.bbbv,
    "cleared": lambda game: -game.cleared,
}


def is_quick_restart(game: Played) -> bool:
    return not game.won and game.time < _QUICK_MS and game.solved < _QUICK_SHARE * game.bbbv


def games_since(games: Sequence[Summary], date: int) -> Sequence[Summary]:
    return [game for game in games if game.date >= date] if date else games


def select(
    games: Sequence[Summary], query: Query, folds_restarts: bool
) -> tuple[list[Summary], int]:
    """The games that are asked for, and how many quick restarts were among those that match."""
    found = list(reversed(games_since(games, query.since)))
    if category := query.category:
        found = [game for game in found if game.category == category]
    if matches := _OUTCOMES.get(query.outcome):
        found = list(filter(matches, found))
    others = [game for game in found if not is_quick_restart(game)]
    restarts, found = len(found) - len(others), others if folds_restarts else found
    if key := _ORDERS.get(query.order):
        found.sort(key=key)
    return found, restarts
