"""What a player's games say of them: whether they are getting faster, and what to practise."""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..basics.stages import finish
from ..geometry.size import Size
from ..messages import in_english
from ..records.figures import Figures
from ..rules.game import GameState
from ..rules.record import Record, without_path
from ..solver.odds import Solver
from ..training import wording
from ..training.advice import gains
from ..training.studies import MOST_GAMES, is_telling, recent, study_in_stages
from ..training.trend import Direction, Fit
from .arguments import Cell, shown, size_from
from .game import Game, state_of


@dataclass(frozen=True)
class Advice:
    # The habit. docs/speed.md lists them.
    kind: str
    # What could be gained on a whole board.
    seconds: float
    text: str
    # An example: which of the games, counted from 0, its clock, and the cell of the move.
    game: int
    time_ms: int
    cell: Cell

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Assessment:
    # The size that was assessed, and how many finished games and wins it has. "" if there are none.
    size: str
    games: int
    wins: int
    # The later half of the wins against the earlier, corrected for 3BV.
    trend: Direction
    # While that is unclear, about how many more wins it would take.
    wins_needed: int
    # The greatest gain comes first.
    advice: list[Advice]
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


class _Played(NamedTuple):
    # Games are put in order by this, and then by `number`, which counts them as they came.
    date: int
    number: int
    won: bool
    time: int
    bbbv: int
    solved: int


class Assessor:
    """Takes games in any order. It keeps the moves of only the latest, so memory stays small."""

    def __init__(self) -> None:
        self._games: defaultdict[Size, list[_Played]] = defaultdict(list)
        self._latest: defaultdict[Size, list[tuple[_Played, Record]]] = defaultdict(list)

    def take(self, game: GameState, number: int, date: int = 0) -> None:
        """An unfinished game is left out."""
        if not (game.board.outcome and game.started):
            return
        figures, size = Figures.of(game), game.record.settings.size
        played = _Played(date, number, figures.won, game.time, figures.bbbv, figures.bbbv_solved)
        self._games[size].append(played)
        if is_telling(played):
            insort(self._latest[size], (played, without_path(game.record)))
            del self._latest[size][:-MOST_GAMES]

    def assessment(self, size: Size | None) -> Assessment:
        """By default, of the size with the most games."""
        size = size or max(self._games, key=lambda one: len(self._games[one]), default=None)
        games, records = (sorted(self._games[size]), dict(self._latest[size])) if size else ([], {})
        trend = Fit([(game.time, game.bbbv) for game in games if game.won and game.time]).trend()
        pooled = recent(reversed(records), size.width * size.height) if size else []
        studies = [finish(study_in_stages(records[game], Solver())) for game in pooled]
        advice = []
        for gain in gains(studies):
            game, wait = gain.moment.game, gain.moment.wait
            clock = sum(one.time_ms for one in studies[game].waits if one.played <= wait.played)
            cell = divmod(wait.cell, records[pooled[game]].settings.size.grid.stride)
            text = in_english([wording.gain_in_words(gain)], wording.CATALOGUE)
            advice.append(Advice(gain.habit, gain.seconds, text, pooled[game].number, clock, cell))
        lines = [in_english(wording.trend_in_words(trend), wording.CATALOGUE)]
        none = in_english([wording.why_no_advice(len(studies))], wording.CATALOGUE)
        told = "\n".join([*lines, advice[0].text if advice else none])
        return Assessment(
            str(size or ""), len(games), trend.wins, trend.verdict, trend.wins_needed, advice, told
        )


def assess(games: Iterable[Game], size: str | Size | None = None) -> Assessment:
    """For one player's games, given oldest first. Unfinished ones are left out.

    size: which games to assess, if they are of several sizes. By default it is the commonest.
    """
    wanted, assessor = None if size is None else size_from(size), Assessor()
    if not isinstance(games, Iterable):
        raise TypeError(f"a list of games is wanted, not {shown(games)}")
    for number, game in enumerate(games):
        if not isinstance(game, Game):
            raise TypeError(f"a Game is wanted, such as Game.from_file(path), not {shown(game)}")
        assessor.take(state_of(game), number)
    return assessor.assessment(wanted)
