"""A simulated player's replays, as another program would have saved them."""

from dataclasses import replace

from minesweeper.formats import evf_writer, modes
from tests.engine.flawed_player import FlawedGame

# The first of January 2021.
BEGUN = 1_609_459_200_000
DAY_MS = 86_400_000


def replay_file(seed, weakness=None, pace=1.0, size="beginner", mode=modes.STANDARD):
    """The seed is also the day on which it was played."""
    record = FlawedGame(size, seed, weakness, pace).game.record
    return evf_writer.write(replace(record, ended=BEGUN + seed * DAY_MS), mode)


def archive(count, weakness="wasted-clicks", gain=0.0, size="beginner"):
    """By name, the newest first. The later half is quicker by the `gain`."""
    paces = {seed: 1 - gain * (seed >= count / 2) for seed in reversed(range(count))}
    return {
        f"{count - seed:03}.evf": replay_file(seed, weakness, pace, size)
        for seed, pace in paces.items()
    }
