"""Have the bot play classic boards, and report how often it wins."""

import json
import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from multiprocessing import Pool

from ..bot.trial import interval, wins
from ..geometry.size import Size
from .arguments import add_json_argument, positive, read_seed
from .progress import Progress

# A pool waits on all its workers and a few pipes at once, and Windows can wait on only 63 things.
_MOST_JOBS_ON_WINDOWS = 60


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--size", default="expert", help="a level or WIDTHxHEIGHTxMINES")
    parser.add_argument("--games", type=positive, default=1000, help="default: %(default)s")
    parser.add_argument("--opening", action="store_true", help="the first click opens an area")
    parser.add_argument("--seed", type=int, help="of the first game; each takes the next")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count(), help="default: all cores")
    add_json_argument(parser)


def run(options: Namespace) -> int:
    size, games, seed = Size.parse(options.size), options.games, read_seed(options)
    jobs, won = min(options.jobs or 1, games), 0
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    batch = max(1, min(50, games // (4 * jobs)))
    # The workers ignore Ctrl-C, so that only this process handles it.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool, Progress(games) as bar:
        play = partial(wins, size, options.opening)
        for outcome in pool.imap_unordered(play, range(seed, seed + games), batch):
            won += outcome
            bar.advance()
    low, high = interval(won, games)
    if options.json:
        facts = {"size": str(size), "opening": options.opening, "seed": seed}
        print(json.dumps({**facts, "games": games, "wins": won, "interval": [low, high]}))
    else:
        print(f"{size}, from seed {seed}: won {won} of {games}, {won / games:.2%}")
        print(f"95% interval: {low:.2%} to {high:.2%}")
    return 0
