"""Random legal moves at 8x8x10, resets included, beside POPGym's Minesweeper. Best of seven."""

from random import Random
from time import perf_counter

import gymnasium

from tests.benchmarks import peers
from tests.benchmarks.report import report

STEPS = 10_000


def our_speed(env, choose):
    _, info = env.reset(seed=1)
    began = perf_counter()
    for _ in range(STEPS):
        _, _, terminated, truncated, info = env.step(choose(info["action_mask"]))
        if terminated or truncated:
            _, info = env.reset()
    return STEPS / (perf_counter() - began)


def run():
    env, random = gymnasium.make("minesweeper.gym:Minesweeper-v0", size="8x8x10"), Random(1)

    def by_choice(mask):
        return random.choice(mask.nonzero()[0].tolist())

    ways = {
        "POPGym, unwrapped": lambda: peers.popgym_speed(STEPS),
        "through gymnasium.make": lambda: our_speed(env, by_choice),
        "unwrapped": lambda: our_speed(env.unwrapped, by_choice),
        "through make, by action_space.sample": lambda: our_speed(env, env.action_space.sample),
    }
    # They take turns, so that a busy spell on the machine slows them all.
    rounds = [[way() for way in ways.values()] for _ in range(7)]
    (peer_name, peer), *ours = zip(ways, map(max, zip(*rounds, strict=True)), strict=True)
    report(f"{peer_name}: steps a second", peer, "")
    for name, speed in ours:
        report(f"  {name}, {speed:,.0f} a second", speed / peer, "x", at_least=2)
