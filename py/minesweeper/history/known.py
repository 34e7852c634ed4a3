"""Which games were played on a board that the player already knew.

A record says that its board was known if that was plain when the game began. But it may come out
only later: when two browsers' histories are merged, or when two tabs each finish a copy of a game.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..play.daily import EARLY_SIZE
from . import ids
from .facts import SeenBoard
from .summary import Summary


class Tries(NamedTuple):
    """The player's own games on one board."""

    # The one that was played before they had seen the board, if it is finished, and the others.
    first: Summary | None
    later: list[Summary]
    # The family of each that was begun, the earliest first, even if it is unfinished or deleted.
    begun: list[str]
    # Whether a finished game or a replay has shown them the board.
    is_shown: bool

    @property
    def finished(self) -> list[Summary]:
        return [self.first, *self.later] if self.first else self.later


def tries_among(games: Sequence[Summary], seen_boards: list[SeenBoard]) -> Tries:
    """All are of one board, and `games` must be in the order in which they ended."""
    # A Fair game had its last layout only at the end.
    own = [game for game in games if game.kind not in ("imported", "fair")]
    first = own[0] if own and own[0] is games[0] and not _was_seen(own[0], seen_boards) else None
    begun = [(seen.order, seen.game) for seen in seen_boards if seen.game]
    begun += [(game.order, ids.family(game.id)) for game in own]
    return Tries(
        first,
        [game for game in own if game is not first],
        list(dict.fromkeys(family for _, family in sorted(begun))),
        is_shown=bool(games) or not all(seen.game for seen in seen_boards),
    )


def games_on_known_boards(games: Sequence[Summary], seen_boards: Sequence[SeenBoard]) -> set[str]:
    """Returns the ids of those games. `games` must be in the order in which they ended."""
    return {*_later_copies(games), *_later_dailies(games, seen_boards)}


def _later_copies(games: Sequence[Summary]) -> Iterator[str]:
    """The ids of copies that ended after another copy of their game had shown the mines."""
    branched = {ids.family(game.id) for game in games if ids.BRANCH in game.id}
    ended = set()
    for game in games if branched else ():
        if (family := ids.family(game.id)) in branched:
            # The copies of a Fair game may end with different mines, and are still one board.
            board = 0 if game.kind == "fair" else game.board
            if (family, board) in ended and game.kind != "imported":
                yield game.id
            ended.add((family, board))


def _later_dailies(games: Sequence[Summary], seen_boards: Sequence[SeenBoard]) -> Iterator[str]:
    """The ids of games that claim to be a first try at a daily board, which was already known."""
    boards = {game.board for game in games if game.daily} - {0}
    by_board = defaultdict(list)
    for seen in seen_boards:
        by_board[seen.board].append(seen)
    # Boards are matched by both date and fingerprint, because a board that came by a link or a
    # file has no date, and an old summary has no fingerprint.
    ended: set[int | str] = set()
    for game in [game for game in games if game.daily or game.board in boards]:
        # An older release may have dealt an early board for a date that now has another.
        date = game.daily if game.size == EARLY_SIZE else ""
        names: set[int | str] = {name for name in (date, game.board) if name}
        if game.kind == "daily" and ((names & ended) or _was_seen(game, by_board[game.board])):
            yield game.id
        ended |= names


def _was_seen(game: Summary, seen_boards: list[SeenBoard]) -> bool:
    """Whether the board was seen in a replay before this game ended, or in a game begun earlier."""
    family = ids.family(game.id)
    begun = min((seen.order for seen in seen_boards if seen.game == family), default=game.order)
    return any(seen.order < (begun if seen.game else game.order) for seen in seen_boards)
