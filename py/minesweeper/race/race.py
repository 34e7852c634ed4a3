"""A board and everyone's results on it. Races merge alike in any order, any number of times."""

from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

from ..geometry.grid import lowest
from ..geometry.layout import Layout
from ..play.daily import daily_size
from ..rules.game import GameState
from .tries import Try

LAST_EDITION = 63


class Racer(NamedTuple):
    # It tells apart two people with one name, and is new in each race.
    id: int
    # Empty for someone who gave none.
    name: str
    # Their first try or, if they had seen the board before, their best.
    result: Try
    # The best of their tries after the first.
    later: Try | None = None
    # It goes up when they change their name, so that the newest name wins a merge.
    edition: int = 0

    @property
    def won(self) -> bool:
        return self.result.won

    @property
    def time_ms(self) -> int:
        return self.result.time_ms

    @property
    def tries(self) -> list[Try]:
        return [self.result, self.later] if self.later else [self.result]

    def renamed(self, name: str) -> "Racer":
        edition = min(self.edition + (name != self.name), LAST_EDITION)
        return self._replace(name=name, edition=edition)


class Race(NamedTuple):
    layout: Layout
    # Everyone begins at this cell.
    start: int
    # The date, if this is a daily board.
    daily: str | None = None
    # Whoever sent the latest link comes first.
    racers: tuple[Racer, ...] = ()

    @staticmethod
    def on_board_of(game: GameState) -> "Race":
        layout, start = game.record.layout, game.safe_start()
        assert layout
        start = lowest(layout.zeros or layout.safe) if start is None else start
        # An older release may have dealt another board for that date.
        daily = game.record.daily
        return Race(layout, start, daily if daily and daily_size(daily) == layout.size else None)

    def joined_by(self, *racers: Racer) -> "Race":
        """They come first."""
        by_id: dict[int, Racer] = {}
        for racer in (*racers, *self.racers):
            by_id[racer.id] = _merged(racer, by_id.get(racer.id, racer))
        # A result that was taken from a replay gives way once its own player has sent it.
        for racer in list(by_id.values()):
            for twin in {id_of_replay(one) for one in racer.tries} - {racer.id}:
                by_id.pop(twin, None)
        return self._replace(racers=tuple(by_id.values()))

    def merged_with(self, newer: "Race") -> "Race":
        """Both are on one layout. Two people may have begun a board with no start differently."""
        board = max(self, newer, key=lambda race: (race.daily or "", -race.start))
        return board._replace(racers=self.racers).joined_by(*newer.racers)


def racer_id(source: str) -> int:
    return crc32(source.encode()) & 0xFFFFFF


def id_of_replay(result: Try) -> int:
    """A replay does not say whose it is."""
    return racer_id(f"{result.time_ms} {result.reached}")


def racer_with(racer_id: int, tries: Iterable[Try]) -> Racer:
    """Keeps the first try, and the best of the others."""
    best, *others = sorted(tries, key=lambda one: (not one.is_first, *_worth(one)))
    later = next((one for one in others if best.is_first and not one.is_first), None)
    return Racer(racer_id, "", best, later._replace(splits=()) if later else None)


def in_order(racers: Iterable[Racer]) -> list[Racer]:
    """The winner comes first, and those whose results do not rank come last."""
    return sorted(racers, key=lambda one: (not one.result.ranks, one.result.merit, one.id))


def place_of(result: Try, racers: Iterable[Racer]) -> int:
    """Equal results share a place."""
    return 1 + sum(one.result.ranks and one.result.merit < result.merit for one in racers)


def _worth(one: Try) -> tuple[object, ...]:
    """The try itself comes last, so that no two different ones are equal."""
    return not one.won, one.had_help, one.merit, one


def _merged(first: Racer, second: Racer) -> Racer:
    edition, name = max((one.edition, one.name) for one in (first, second))
    return racer_with(first.id, first.tries + second.tries)._replace(name=name, edition=edition)
