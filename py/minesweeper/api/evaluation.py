"""Measures a bot, or two bots against each other."""

import warnings
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from ..basics.intervals import paired_interval, win_rate_interval
from ..bot.time_limit import SECONDS_A_MOVE
from ..geometry.size import Size
from .arguments import Cell, seconds_from, shown, size_from, whole_number
from .game import seed_from, settings_from
from .player import LostGame, Player
from .progress_bar import ProgressBar
from .trial import Bot, BotError, Loss, Run, Trial, UnsendableError
from .watch import GameSoFar, interrupting_when_late


class _Report:
    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        """IPython calls this to show a value, so a notebook shows `str()` in place of `repr()`."""
        printer.text(str(self))


@dataclass(frozen=True)
class Evaluation(_Report):
    size: str
    # The first game's seed. Each later game took the next number.
    seed: int
    games: int
    wins: int
    # In the order of their seeds.
    losses: list[Loss] = field(repr=False)

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The true win rate is in this range, 19 times out of 20."""
        return win_rate_interval(self.wins, self.games)

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"{self.size}, from seed {self.seed}: won {self.wins} of {self.games}, "
            f"{self.win_rate:.2%}\n95% interval: {low:.2%} to {high:.2%}"
        )


@dataclass(frozen=True)
class Comparison(_Report):
    first: Evaluation
    second: Evaluation

    @property
    def only_first(self) -> list[Loss]:
        """The second bot's losses on boards that the first won."""
        return _lost_by_one(self.second, self.first)

    @property
    def only_second(self) -> list[Loss]:
        """The first bot's losses on boards that the second won."""
        return _lost_by_one(self.first, self.second)

    @property
    def difference(self) -> float:
        """The first bot's win rate less the second's."""
        return (self.first.wins - self.second.wins) / self.first.games

    @property
    def interval(self) -> tuple[float, float]:
        """The true difference is in this range, 19 times out of 20."""
        return paired_interval(len(self.only_first), len(self.only_second), self.first.games)

    def __str__(self) -> str:
        first, second, (low, high) = self.first, self.second, self.interval
        better = "The first is better" if low > 0 else "The second is better"
        return (
            f"{first.size}, from seed {first.seed}: the first won {first.wins} of {first.games}, "
            f"and the second {second.wins}\nDifference: {100 * self.difference:+.2f} points; "
            f"95% interval: {100 * low:+.2f} to {100 * high:+.2f}\n"
            f"{'These games do not tell them apart' if low <= 0 <= high else better}."
        )


def evaluate(
    bot: Bot,
    size: str | Size = "expert",
    *,
    games: int = 1000,
    seed: int | None = None,
    jobs: int | None = None,
    kind: str = "classic",
    opening: bool = False,
    grade: str | None = None,
    variant: str | None = None,
    start: Cell | None = None,
    time_limit: float | None = SECONDS_A_MOVE,
    progress: bool = True,
) -> Evaluation:
    """Has a bot play many games, and counts its wins.

    bot: a function from a `Position` to the (row, column) to open, or to several of those.
    seed: of the first game; each takes the next. The result does not depend on `jobs`.
    jobs: how many processes play. By default there is one for each core. With 1 the bot plays in
        this process, and otherwise each has a copy of it.
    size, kind, grade, variant: as for `Game`.
    opening: whether the first cell is a 0. Published win rates are for a cell that is only safe.
    start: the first click, which is made for the bot. By default it is the built-in bot's.
    time_limit: the seconds that the bot may take over one move, or None for no limit.
    progress: whether a terminal or a notebook shows a progress bar.

    Raises `BotError`, with the seed, if the bot raises an error, opens nothing, passes the time
    limit or crashes.
    """
    _check_bot(bot)
    settings, games = (
        settings_from(size_from(size, variant), kind, opening, grade),
        whole_number(games, "games", 1),
    )
    seed, trial = seed_from(seed), Trial.of(settings, start)
    run = Run(trial, range(seed, seed + games), seconds_from(time_limit, "time_limit"))
    jobs = None if jobs is None else whole_number(jobs, "jobs", 1)
    losses: list[Loss] = []
    with ProgressBar(games, progress) as bar, closing(_play(bot, run, jobs)) as batches:
        for batch, lost in batches:
            losses += [Loss(lost_seed, trial, moves) for lost_seed, moves in lost]
            bar.advance(len(batch))
    return Evaluation(str(settings.size), seed, games, games - len(losses), losses)


def compare(
    first: Bot,
    second: Bot,
    size: str | Size = "expert",
    *,
    games: int = 1000,
    seed: int | None = None,
    jobs: int | None = None,
    kind: str = "classic",
    opening: bool = False,
    grade: str | None = None,
    variant: str | None = None,
    start: Cell | None = None,
    time_limit: float | None = SECONDS_A_MOVE,
    progress: bool = True,
) -> Comparison:
    """Has two bots play the same boards, which tells them apart in far fewer games.

    The other arguments are those of `evaluate`.
    """
    _check_bot(second)  # Now, and not only after the first bot has played all its games.
    seed = seed_from(seed)

    def run(bot: Bot, which: str) -> Evaluation:
        try:
            return evaluate(
                bot, size, games=games, seed=seed, jobs=jobs, kind=kind, variant=variant,
                opening=opening, grade=grade, start=start, time_limit=time_limit, progress=progress,
            )  # fmt: skip
        except BotError as error:
            raise BotError(f"The {which} bot failed. {error}", error.seed, error.position) from None

    return Comparison(run(first, "first"), run(second, "second"))


def _check_bot(bot: object) -> None:
    if not callable(bot):
        raise TypeError(f"a bot is a function from a Position to a (row, column), not {shown(bot)}")


def _play(
    bot: Bot, run: Run, jobs: int | None
) -> Generator[tuple[range, list[LostGame]], None, None]:
    """Each batch of seeds in order, with the games of it that were lost."""
    if jobs != 1:
        try:
            from .pool import play_in_workers  # Only here does the library need other packages.

            yield from play_in_workers(bot, run, jobs)
            return
        except ModuleNotFoundError as error:
            cause = f"the package {error.name} is not installed"
        except UnsendableError as error:
            cause = f"it cannot be copied to other processes: {error}"
        warnings.warn(f"This bot plays on one core, as {cause}", stacklevel=3)
    so_far = GameSoFar(bytearray(GameSoFar.bytes_for(run.size)), run.seeds.start)
    player = Player(bot, run, so_far)
    with interrupting_when_late(so_far, run.time_limit):
        for batch in run.batches(jobs=1):
            yield batch, player.play(batch)


def _lost_by_one(loser: Evaluation, other: Evaluation) -> list[Loss]:
    also_lost = {loss.seed for loss in other.losses}
    return [loss for loss in loser.losses if loss.seed not in also_lost]
