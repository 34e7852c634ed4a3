"""The one source of truth: best times, streaks, tries and known boards all come from here."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice
from operator import attrgetter

from ..geometry.layout import Layout
from ..play.daily import EARLY_SIZE
from ..records.category import Category
from .facts import BestTime, SeenBoard
from .known import Tries, games_on_known_boards, tries_among
from .summary import Summary

# Of two equal times, the earlier is the best.
_ORDER_OF_MERIT = attrgetter("time", "date")


class History:
    def __init__(
        self,
        games: Iterable[Summary] = (),
        seen_boards: Sequence[SeenBoard] = (),
        lone_times: Sequence[BestTime] = (),
    ) -> None:
        """The `lone_times` are best times that were stored with no game."""
        # In the order in which they ended.
        self.games = sorted(games, key=attrgetter("order"))
        self.seen_boards = seen_boards
        self._lone_times = _without_games(lone_times, self.games)
        if known := games_on_known_boards(self.games, seen_boards):
            self.games = [_on_known_board(g) if g.id in known else g for g in self.games]

    def ranking(self, category: str) -> list[Summary]:
        """The wins that can set a best time, fastest first."""
        wins = [game for game in self.games if game.ranked and game.category == category]
        # The games are in order and the sort is stable, so the time alone gives the order of
        # merit. A single key sorts much faster.
        return sorted(wins, key=attrgetter("time"))

    def wins_like(self, category: Category) -> list[Summary]:
        """Its ranking or, if that is empty, the ranking of every category of its size."""
        size = category.size
        return self.ranking(str(category)) or sorted(
            (win for win in self.games if win.ranked and win.size == size), key=attrgetter("time")
        )

    def count_times(self, category: str) -> int:
        """How many times have competed in a category, those with no game included."""
        return len(self.ranking(category)) + sum(b.category == category for b in self._lone_times)

    def no_flag_times(self, category: str, count: int) -> list[BestTime]:
        wins = filter(attrgetter("no_flag"), self.ranking(category))
        return list(map(_best_time, islice(wins, count)))

    def best_times(self, category: str, count: int) -> list[BestTime]:
        """The best times, fastest first. One with no game is listed only while it is unbeaten."""
        times = list(map(_best_time, self.ranking(category)[:count]))
        lone_times = [best for best in self._lone_times if best.category == category]
        first = min(times[:1] + lone_times, key=_ORDER_OF_MERIT, default=None)
        return [first, *times][:count] if first and not first.id else times

    def bests(self) -> dict[str, BestTime]:
        wins = sorted([game for game in self.games if game.ranked], key=attrgetter("time"))
        fastest = {game.category: game for game in reversed(wins)}
        times = sorted([*map(_best_time, fastest.values()), *self._lone_times], key=_ORDER_OF_MERIT)
        return {time.category: time for time in reversed(times)}

    def categories(self) -> list[str]:
        """The most played comes first."""
        played = Counter([game.category for game in self.games])
        played.update(dict.fromkeys((best.category for best in self._lone_times), 0))
        return [name for name, _ in played.most_common()]

    def knows(self, layout: Layout, daily: str) -> bool:
        """Whether the player has seen this daily board. The first releases noted only its date."""
        names = {layout.fingerprint, daily if layout.size == EARLY_SIZE else None}
        return any(seen.board in names for seen in self.seen_boards) or any(
            game.board in names or game.daily in names for game in self.games
        )

    def tries_at(self, board: int) -> Tries:
        """At the board with this fingerprint."""
        return tries_among(*self._by_board.get(board, ([], [])))

    @cached_property
    def _by_board(self) -> dict[int | str, tuple[list[Summary], list[SeenBoard]]]:
        found: dict[int | str, tuple[list[Summary], list[SeenBoard]]] = defaultdict(
            lambda: ([], [])
        )
        for game in self.games:
            found[game.board][0].append(game)
        for seen in self.seen_boards:
            found[seen.board][1].append(seen)
        return found


def _best_time(game: Summary) -> BestTime:
    return BestTime(game.category, game.time, game.paused, game.date, game.id, game.bbbv)


def _on_known_board(game: Summary) -> Summary:
    category = Category.parse(game.category)._replace(kind="given", bbbv_range=None)
    return game._replace(category=str(category), ranked=False)


def _without_games(lone_times: Sequence[BestTime], games: list[Summary]) -> list[BestTime]:
    """Drops each time that matches a game here, since that game decides if it counts."""
    times = {best.time for best in lone_times}
    played = {(game.category, game.time) for game in games if game.time in times}
    return [best for best in lone_times if (best.category, best.time) not in played]
