"""Has several bots play the same boards. None of their code runs in this process."""

import builtins
import os
import pickle
from collections.abc import Callable
from typing import NamedTuple

from ..api.arguments import Cell
from ..api.evaluation import Evaluation
from ..api.game import settings_from
from ..api.player import refuse_input
from ..api.pool import play_packed
from ..api.progress_bar import ProgressBar
from ..api.trial import Bot, BotError, Loss, Run, Trial, UnsendableError
from ..geometry.size import Size
from .own_bots import import_bot

# However short the time for a move, an import has this many seconds, as libraries are slow to load.
LEAST_IMPORT_TIME = 5


class Contestant(NamedTuple):
    """A bot has either a rank and a result, or a fault."""

    rank: int | None
    name: str
    result: Evaluation | None
    fault: str | None


def placings_of(
    names: list[str],
    size: Size,
    *,
    games: int,
    seed: int,
    jobs: int | None,
    kind: str,
    opening: bool,
    grade: str | None,
    start: Cell | None,
    time_limit: float,
) -> list[Contestant]:
    """The most wins first, and the bots that failed last. The arguments are `evaluate`'s."""
    trial = Trial.of(settings_from(size, kind, opening, grade), start)
    run = Run(trial, range(seed, seed + games), time_limit)
    finished: list[tuple[str, Evaluation]] = []
    failed: list[Contestant] = []
    with ProgressBar(len(names)) as progress:
        for name in names:
            try:
                finished.append((name, _evaluation_of(name, run, jobs)))
            except (BotError, UnsendableError) as error:
                failed.append(Contestant(None, name, None, str(error)))
            progress.advance()
    finished.sort(key=lambda entry: -entry[1].wins)
    wins = [result.wins for _, result in finished]
    ranked = [
        Contestant(1 + wins.index(result.wins), name, result, None) for name, result in finished
    ]
    return ranked + failed


def _evaluation_of(name: str, run: Run, jobs: int | None) -> Evaluation:
    packed, games = pickle.dumps(_ImportedOnArrival(name)), len(run.seeds)
    batches = play_packed(packed, run, jobs, max(run.time_limit, LEAST_IMPORT_TIME))
    losses = [Loss(seed, run.trial, moves) for _, lost in batches for seed, moves in lost]
    return Evaluation(str(run.size), run.seeds.start, games, games - len(losses), losses)


class _ImportedOnArrival:
    """Unpickling this, which a worker does, gives the bot of that name."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __reduce__(self) -> tuple[Callable[[str], Bot], tuple[str]]:
        return _import_without_terminal, (self._name,)


def _import_without_terminal(name: str) -> Bot:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):  # Standard input, output and error.
        os.dup2(nowhere, stream)
    builtins.input = refuse_input
    return import_bot(name)
