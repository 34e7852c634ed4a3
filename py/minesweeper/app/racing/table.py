"""A race as it stands: the results that links have brought, and the player's own.

Those come from the history, so a game counts even if it was played before any link came.
"""

from contextlib import suppress
from typing import NamedTuple

from ...basics.errors import InputError
from ...history import ids
from ...history.known import Tries
from ...history.summary import Summary
from ...race.race import Race, Racer, in_order, racer_id, racer_with
from ...race.tries import Try, play_through, try_in_stages
from ...records.codec import decode
from ...rules.game import GameState
from ...rules.record import Record
from ...store import games
from ...store.races import race_on
from ..page import Page


class Table(NamedTuple):
    race: Race
    tries: Tries
    # The player's own line, if they have finished a try, and the game that gave its result.
    own: Racer | None
    game: GameState | None

    @property
    def rivals(self) -> list[Racer]:
        """The leader comes first."""
        return in_order(one for one in self.race.racers if one is not self.own)


async def table_of(page: Page, board: Race, played: Record | None = None) -> Table:
    """`played` is a finished game of the player's. It stands in if the history has none."""
    fingerprint = board.layout.fingerprint
    stored = await race_on(page.store, fingerprint)
    race = stored.merged_with(board) if stored else board
    tries = (await page.history()).history.tries_at(fingerprint)
    records = await _read_own(page, tries) or ([(played, not tries.is_shown)] if played else [])
    replayed = [await page.browser.in_slices(play_through(*one)) for one in records]
    results = [result for result, _ in replayed]
    own_ids = [racer_id(family) for family in tries.begun]
    if not results:  # Their games may have been deleted, and have then come back in a link.
        own = next((one for one in race.racers if one.id in own_ids), None)
        return Table(race, tries, own, None)
    own_id = own_ids[0] if own_ids else racer_id(str(results[0]))
    # After an import, the player may be here twice: once from each browser.
    others = tuple(one for one in race.racers if one.id not in own_ids[1:])
    race = race._replace(racers=others).joined_by(racer_with(own_id, results))
    own = next(one for one in race.racers if one.id == own_id)
    game = next((game for result, game in replayed if result == own.result), replayed[0][1])
    return Table(race, tries, own, game)


async def own_try(page: Page, table: Table, record: Record) -> Try:
    """One of the player's finished games, which need not be among those that the table has."""
    # A large game is slow to play through again. Its last event tells it from any other.
    if table.own and table.game and table.game.record.events[-1] == record.events[-1]:
        return table.own.result
    return await page.browser.in_slices(try_in_stages(record, is_first=False))


def can_rank(tries: Tries, game_id: str) -> bool:
    """Whether this game, which is not finished, is a first try."""
    return not tries.is_shown and tries.begun[:1] in ([], [ids.family(game_id)])


async def _read_own(page: Page, tries: Tries) -> list[tuple[Record, bool]]:
    """The first try and any that may be the best later one, each with whether it is the first."""
    found, later = [], sorted(tries.later, key=_worth)
    # A slower win of a daily may have cost fewer lives, which its summary does not tell.
    rivals = [game for game in later if game.won and game.daily] if later and later[0].daily else []
    for game in filter(None, (tries.first, *(rivals or later[:1]))):
        with suppress(InputError):  # It may be damaged, or have just been deleted.
            record = decode(await games.record_text(page.store, game.id))
            found.append((record, game is tries.first))
    return found


def _worth(game: Summary) -> tuple[bool, bool, int]:
    return not game.won, game.assisted, game.time if game.won else -game.solved
