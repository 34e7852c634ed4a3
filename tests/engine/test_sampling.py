from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random

import pytest

from minesweeper import InputError, Solver
from minesweeper.geometry.grid import members
from tests.engine.playing import positions_from_play
from tests.engine.test_bot import all_layouts
from tests.engine.test_solver import position, scattered_clues


class OnlyBits:
    """Has nothing of `Random` but the one method that is the same in every Python."""

    def __init__(self, seed):
        self.getrandbits = Random(seed).getrandbits


def fits(seen, layout):
    mines, around = set(members(layout)), seen.size.grid.neighbours
    return (
        len(mines) == seen.size.mines
        and all(chr(seen.signs[cell]) in "HF" for cell in mines)
        and all(
            len(mines.intersection(around[cell])) == int(sign)
            for cell, sign in enumerate(seen.signs.decode())
            if sign.isdigit()
        )
    )


def exact_chances(census, monkeypatch):
    """Each layout's chance, by trying every value of the one number that picks the frontier.

    The interior is left to `scatter`, whose evenness test_dealing.py checks.
    """
    chances, last = Counter(), {"value": -1, "limit": 1}

    def next_value(_, limit):
        last.update(value=last["value"] + 1, limit=limit)
        return last["value"]

    def note_interior(_, room, count):
        last.update(cells=members(room), count=count)
        return 0

    monkeypatch.setattr("minesweeper.solver.sample.below", next_value)
    monkeypatch.setattr("minesweeper.solver.sample.scatter", note_interior)
    while last["value"] + 1 < last["limit"]:
        outside = frozenset(members(census.sample(None)))
        each = Fraction(1, last["limit"] * comb(len(last["cells"]), last["count"]))
        for inside in combinations(last["cells"], last["count"]):
            chances[outside.union(inside)] += each
    return chances


def shuffled_order(shape, _):
    boxes = range(len(shape[1]))
    return Random(0).sample(boxes, len(boxes))


@pytest.mark.parametrize("few_boxes", [32, 0], ids=["small groups", "as if large"])
def test_every_layout_of_brute_force_has_exactly_the_same_chance(few_boxes, monkeypatch):
    monkeypatch.setattr("minesweeper.solver.count._FEW_BOXES", few_boxes)
    monkeypatch.setattr("minesweeper.solver.count.best_order", shuffled_order)
    random, solver, varying = Random(8), Solver(), Counter()
    samples = [position(4, "H1H1HHH1H1HH"), position(5, "H1H1HH1H1HHH1H1H")]
    for _ in range(120):
        width, height = random.choice([(16, 1), (8, 2), (5, 3), (4, 4)])
        mines, opened = random.randint(0, 6), random.randint(2, 6)
        samples.append(position(mines, *scattered_clues(random, width, height, mines, opened)))
    for seen in samples:
        census, layouts = solver.census(seen), all_layouts(seen)[1]
        even = dict.fromkeys(layouts, Fraction(1, len(layouts)))
        assert exact_chances(census, monkeypatch) == even
        varying[sum(len(tally.ways) > 1 for tally in census.frontier.tallies)] += 1
    assert varying.keys() == {0, 1, 2, 3}


def test_seeded_samples_are_even():
    seen = position(4, "H1H2HH", "HHHHHH")
    census, random, layouts = Solver().census(seen), OnlyBits(1), all_layouts(seen)[1]
    times = Counter(frozenset(members(census.sample(random))) for _ in range(100 * len(layouts)))
    assert times.keys() == layouts
    chi_squared = sum((n - 100) ** 2 / 100 for n in times.values())
    assert chi_squared < len(layouts) + 4 * (2 * len(layouts)) ** 0.5


def test_samples_fit_positions_from_play_and_tangles():
    random, solver = Random(9), Solver()
    tangles = [position(45, *scattered_clues(random, 18, 12, 45, 40)) for _ in range(5)]
    extremes = [position(0, "H"), position(0, "0"), position(13000, *["H" * 255] * 255)]
    for seen in [*positions_from_play("expert", 1, flagging=0.5), *tangles, *extremes]:
        assert fits(seen, solver.census(seen).sample(random))


def test_a_cell_can_be_made_safe_or_a_mine_unless_the_opposite_is_certain():
    random, solver = Random(10), Solver()
    for seen in list(positions_from_play("9x9x18", 2))[::4]:
        for cell, chance in enumerate(solver.chances(seen)):
            if chance is None:
                continue
            found = []
            with suppress(InputError):
                found.append(solver.census(seen.with_signs({cell: ord(".")})).sample(random))
            with suppress(InputError):
                found.append(solver.census(seen.with_mines([cell])).sample(random) | (1 << cell))
            assert all(fits(seen, layout) for layout in found)
            assert [(layout >> cell) & 1 for layout in found] == {0: [0], 1: [1]}.get(
                chance, [0, 1]
            )


def test_a_seed_gives_one_sample_in_every_python_whatever_the_solver_remembers():
    seen, solver = position(6, "H1HHH2HH", "HHH2HHHH", "HHHHHH1H"), Solver()
    for _ in range(2):
        assert members(solver.census(seen).sample(Random(3))) == [2, 6, 13, 18, 19, 25]
