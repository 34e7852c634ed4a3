"""Times other programs on the same work: ms_toollib (Rust), Tatham's Mines (C) and POPGym."""

import shutil
import subprocess
from multiprocessing import get_context
from random import Random
from time import perf_counter

import ms_toollib

from minesweeper import Position
from minesweeper.geometry.size import Size
from tests.benchmarks.workloads import timed
from tooling.programs import install_debian_package
from tooling.workspace import install_python_packages


def _odds(texts):
    times = []
    for position in map(Position.parse, texts):
        size, signs = position.size, position.signs
        rows = [[int(s) if s.isdigit() else 10 for s in row] for row in signs.decode().split()]
        times.append(timed(ms_toollib.cal_probability_onboard, rows, float(size.mines)))
    return times


def toollib_odds(texts):
    # In a process of its own, because some positions take it minutes.
    with get_context("spawn").Pool(1) as pool:
        return pool.apply_async(_odds, (texts,)).get(timeout=300)


def toollib_boards(size, count):
    size = Size.parse(size)
    order = (size.height, size.width, size.mines, size.height // 2, size.width // 2)
    return [timed(ms_toollib.laymine_solvable, *order) for _ in range(count)]


def tatham_boards(size, count):
    """Less the time that the program takes to start. None without it."""

    def find():
        return shutil.which("sgt-mines") or shutil.which("/usr/games/sgt-mines")

    def generate(boards, parameters):
        subprocess.check_output([program, "--generate", str(boards), parameters])

    if not (program := find() or (install_debian_package("sgt-puzzles") and find())):
        return None
    start = min(timed(generate, 1, "4x4n1") for _ in range(9))
    parameters = "{0.width}x{0.height}n{0.mines}".format(Size.parse(size))
    return [timed(generate, 1, f"{parameters}#{seed}") - start for seed in range(count)]


def popgym_speed(steps):
    """Steps a second at 8x8x10. It has no mask, so the cells that are left are kept here."""
    install_python_packages("popgym")
    from popgym.envs.minesweeper import MineSweeper

    env, random = MineSweeper("hard"), Random(1)
    cells = [divmod(cell, 8) for cell in range(64)]
    env.reset(seed=1)
    left, began = cells.copy(), perf_counter()
    for _ in range(steps):
        _, _, terminated, truncated, _ = env.step(left.pop(random.randrange(len(left))))
        if terminated or truncated:
            env.reset()
            left = cells.copy()
    return steps / (perf_counter() - began)
