"""Which games are worth pooling, and what is kept of each. This is the slow part of advice."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, NamedTuple, TypeVar

from ..basics.errors import UndecidedError
from ..basics.stages import Stages
from ..coach.verdict import judge
from ..coach.waits import Wait, waits_in_stages
from ..history.listing import Played, is_quick_restart
from ..rules.game import GameState
from ..rules.record import Record, without_path
from ..solver.odds import Solver

# Studies are cached under this. Raise it with any change to what one holds.
VERSION = 1
# Recent games are the latest that add up to so many whole boards. On boards larger than Expert
# they are fewer, down to the least, so that studying them takes no longer.
_MOST_BOARDS, _LEAST_BOARDS, _MOST_CELLS = 50, 8, 24_000
MOST_GAMES = 200

_Game = TypeVar("_Game", bound=Played)


class Study(NamedTuple):
    # The share of the board's 3BV that was solved.
    cleared: float
    # How many of the open cells lie on the edge of an opening, other than the first click's.
    edges: int
    # Why the game was lost, if some cell was provably safe at the time.
    blunder: Literal["", "needless-guesses", "slips"]
    waits: list[Wait]


def is_telling(game: Played) -> bool:
    """A quick restart is a gamble on purpose, and a game of one click has no moves to time."""
    return bool(game.solved and game.bbbv and game.time) and not is_quick_restart(game)


def recent(newest_first: Iterable[_Game], cells: int) -> list[_Game]:
    """The games to pool, the oldest first."""
    boards: float = min(max(_LEAST_BOARDS, _MOST_CELLS // cells), _MOST_BOARDS)
    chosen: list[_Game] = []
    for game in newest_first:
        if boards <= 0 or len(chosen) == MOST_GAMES:
            break
        if is_telling(game):
            chosen.append(game)
            boards -= game.solved / game.bbbv
    return chosen[::-1]


def study_in_stages(record: Record, solver: Solver) -> Stages[Study]:
    record = without_path(record)
    waits = yield from waits_in_stages(record, solver)
    game, layout = (yield from GameState.in_stages(record)), record.layout
    assert layout
    opened, first = game.view.opened, 1 << (game.first_cell or 0)
    given = layout.grid.flood(first, layout.zeros, layout.safe)
    edges = (opened & ~(layout.lone | layout.zeros | given)).bit_count()
    return Study(layout.solved_bbbv(opened) / layout.bbbv, edges, _blunder(game, solver), waits)


def _blunder(game: GameState, solver: Solver) -> Literal["", "needless-guesses", "slips"]:
    if game.board.exploded and (move := game.last_move):
        with suppress(UndecidedError):
            position = game.position()
            verdict = judge(position, solver.chances(position), move, solver)
            if verdict.was_avoidable:
                is_slip = verdict.kind == "mine" or move.action == "chord"
                return "slips" if is_slip else "needless-guesses"
    return ""
