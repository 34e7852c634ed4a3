"""One try at a raced board: how it ended, and how it got there."""

from bisect import bisect_left
from dataclasses import replace
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from ..basics.stages import Stages
from ..rules.game import GameState
from ..rules.record import Record

# How far a try got is counted in steps, and this many win. No board has more cells.
WHOLE_WAY = 0xFFFF
# The way that a try went is cut into this many equal parts, and each part is timed.
PARTS = 16
# A link has room for times of up to 37 hours. A longer one counts as that.
LONGEST_MS = (1 << 27) - 1
# Two tries are compared over this many stretches. In shorter ones, rounding would show.
_STRETCHES = 8


class Try(NamedTuple):
    won: bool
    time_ms: int
    reached: int
    # Whether the player had never seen the board before.
    is_first: bool
    had_help: bool
    # When each part but the last was done, as a whole percentage of the time.
    splits: tuple[int, ...] = ()
    # The mines that it hit and survived.
    lives_lost: int = 0

    @property
    def ranks(self) -> bool:
        return self.is_first and not self.had_help

    @property
    def merit(self) -> tuple[bool, int, int]:
        """The least is the best: a win by its lives and its time, then a loss by how far it got."""
        return (False, self.lives_lost, self.time_ms) if self.won else (True, 0, -self.reached)

    @property
    def percent(self) -> int:
        """It is rounded down, so that no loss looks like a win."""
        return 100 * self.reached // WHOLE_WAY

    @property
    def share(self) -> float:
        return self.reached / WHOLE_WAY

    def progress(self) -> list[tuple[float, float]]:
        """Milliseconds and the share of the way that was done by then, from start to end."""
        percents = enumerate((0, *self.splits, 100))
        return [(self.time_ms * at / 100, self.share * part / PARTS) for part, at in percents]

    def time_to_reach(self, share: float) -> float:
        points = self.progress()
        part, rest = divmod(PARTS * share / self.share, 1)
        (before, _), (after, _) = points[int(part)], points[min(int(part) + 1, PARTS)]
        return before + rest * (after - before)


class Course(NamedTuple):
    """The way is measured in the safe cells that the first click leaves, which may be very few.

    It goes by cells because solved 3BV would tell a player about hidden openings.
    """

    opening: int
    length: int

    @staticmethod
    def of(game: GameState) -> "Course":
        layout, first = game.record.layout, game.first_cell
        assert layout
        start = 0 if first is None else (1 << first) & layout.safe
        opening = layout.grid.flood(start, layout.zeros, layout.safe).bit_count()
        return Course(opening, layout.safe.bit_count() - opening)

    def share(self, opened: int) -> float:
        return max(0, opened - self.opening) / (self.length or 1)


def try_in_stages(record: Record, is_first: bool) -> Stages[Try]:
    return (yield from play_through(record, is_first))[0]


def play_through(record: Record, is_first: bool) -> Stages[tuple[Try, GameState]]:
    game = GameState(replace(record, events=[]))
    # After each move, how many cells are open, and the time.
    counts, times = [0], [0]
    for event in record.events:
        if (move := game.play(event)) and move.opened:
            counts.append(counts[-1] + move.opened.bit_count())
            times.append(game.time)
            yield 0
    course, won = Course.of(game), game.board.outcome == "won"
    shares = list(map(course.share, counts))
    done = (times[bisect_left(shares, shares[-1] * part / PARTS)] for part in range(1, PARTS))
    splits = tuple(round(100 * time / (game.time or 1)) for time in done)
    reached = WHOLE_WAY if won else ceil(WHOLE_WAY * shares[-1])
    time_ms, survived = (
        min(game.time, LONGEST_MS),
        min(game.view.struck.bit_count(), game.board.lives - 1),
    )
    return Try(won, time_ms, reached, is_first, game.was_assisted, splits, survived), game


def gains(own: Try, other: Try) -> list[tuple[float, float]]:
    """For each stretch that both got through: the share at its end, and the time gained."""
    if not (both := min(own.share, other.share)):
        return []
    ends = [both * stretch / _STRETCHES for stretch in range(_STRETCHES + 1)]
    leads = [other.time_to_reach(end) - own.time_to_reach(end) for end in ends]
    return list(zip(ends[1:], (after - before for before, after in pairwise(leads)), strict=True))
