from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from minesweeper import InputError, Solver, UndecidedError
from minesweeper.rules.position import PlainPosition
from minesweeper.solver.census import _chance
from minesweeper.solver.odds import probabilities
from tests.corpus import needs_corpus, positions
from tests.engine.plain import PlainBoard, neighbours


def position(mines, *rows):
    return PlainPosition.parse("\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows]))


def brute_force(mines, rows):
    """The odds, by trying every layout; None if none fits."""
    width, height = len(rows[0]), len(rows)
    cells = [(r, c) for r in range(height) for c in range(width)]
    covered = [(r, c) for r, c in cells if rows[r][c] in "HF"]
    numbers = [
        (neighbours((r, c), width, height), int(rows[r][c])) for r, c in cells if rows[r][c] < "9"
    ]
    layouts = [
        layout
        for layout in map(set, combinations(covered, mines))
        if all(len(around & layout) == number for around, number in numbers)
    ]
    if not layouts:
        return None
    chance = {cell: sum(cell in layout for layout in layouts) / len(layouts) for cell in covered}
    return [[chance.get((r, c)) for c in range(width)] for r in range(height)]


def scattered_clues(random, width, height, mines, opened, zeros=True):
    layout = set(random.sample(range(width * height), mines))
    plain = PlainBoard(
        ["".join(".*"[r * width + c in layout] for c in range(width)) for r in range(height)]
    )
    clues = [cell for cell in sorted(plain.safe) if zeros or plain.number[cell]]
    plain.opened = set(random.sample(clues, opened))
    plain.flags = {cell for cell in plain.cells if random.random() < 0.1}
    return plain.rows()


def test_small_positions_agree_exactly_with_brute_force_and_so_do_refusals():
    random, solver, refused = Random(5), Solver(), 0
    for _ in range(1200):
        width, height = random.randint(1, 7), random.randint(1, 4)
        cells = width * height
        mines = random.randint(0, min(cells - 1, 7))
        rows = scattered_clues(
            random, width, height, mines, random.randint(max(0, cells - 13), cells - mines)
        )
        if random.random() < 0.2:
            mines = random.randrange(cells)
        if random.random() < 0.2:
            rows[0] = random.choice("01238") + rows[0][1:]
        if expected := brute_force(mines, rows):
            assert solver.probabilities(position(mines, *rows)) == expected
            census = solver.census(position(mines, *rows))
            chances = enumerate(census.chances())
            assert census.certain() == {cell: p == 1 for cell, p in chances if p in (0, 1)}
        else:
            refused += 1
            with pytest.raises(InputError, match=r"No layout|These numbers need"):
                solver.probabilities(position(mines, *rows))
    assert 100 < refused < 600


@pytest.mark.bulk
def test_what_a_solver_has_seen_changes_no_answer_and_no_refusal():
    def answer(solver, asked):
        try:
            census = solver.census(asked)
        except InputError as error:
            return str(error)
        return census.chances(), census.sample(Random(1))

    random, solver, refused = Random(8), Solver(), 0
    for _ in range(60):
        width, height = random.choice([(8, 6), (6, 8)])
        whole = scattered_clues(random, width, height, 10, 38)
        rows = [["H"] * width for _ in range(height)]
        for _ in range(60):
            row, column = random.randrange(height), random.randrange(width)
            before, right = rows[row][column], whole[row][column]
            rows[row][column] = random.choice([right] * 12 + ["H", "F", "1", "3"])
            asked = position(10, *map("".join, rows))
            found = answer(solver, asked)
            assert found == answer(Solver(), asked)
            if isinstance(found, str):
                rows[row][column], refused = before, refused + 1
    assert 200 < refused < 2000


def test_tangled_positions_are_consistent_and_the_same_when_transposed():
    random = Random(6)
    for _ in range(5):
        rows = scattered_clues(random, 18, 12, 45, 40)
        odds = probabilities(position(45, *rows))
        turned = probabilities(position(45, *map("".join, zip(*rows, strict=True))))
        assert odds == [list(row) for row in zip(*turned, strict=True)]
        assert sum(chance or 0 for row in odds for chance in row) == pytest.approx(45)


@needs_corpus
def test_known_answers():
    for entry in positions():
        odds = probabilities(PlainPosition.parse(entry["text"]))
        for ours, known in zip(odds, entry["p"], strict=True):
            assert ours == pytest.approx(known, abs=1e-9), entry["id"]
            assert [p in (0, 1) for p in ours] == [p in (0, 1) for p in known], entry["id"]


def test_the_total_clears_the_interior_whatever_the_flags_say():
    assert probabilities(position(1, "H1HFF")) == [[0.5, None, 0.5, 0, 0]]


def test_only_certainty_is_0_or_1():
    assert 0 < _chance(1, 10**400) < Fraction(1, 10**300)
    assert 0.999 < _chance(10**30 - 1, 10**30) < 1


@pytest.mark.parametrize(
    ("mines", "rows", "cause"),
    [
        (1, ["H1H", "HH8"], "row 2, column 3"),
        (2, ["HHHH", "1221", "1111"], "row 3"),
        (2, ["H1HH1H1H1H", "HHHH1H2H1H"], "row 1, column 5"),
        (3, ["H1HH"], "from 1 to 2 mines in all, not 3"),
    ],
)
def test_a_refusal_names_its_cause(mines, rows, cause):
    with pytest.raises(InputError, match=cause):
        probabilities(position(mines, *rows))


def test_past_the_budget_it_is_undecided_whatever_it_remembers():
    lattice = position(900, *["H" * 61, "H2" * 30 + "H"] * 30, "H" * 61)
    solver = Solver(work=200_000)
    for _ in range(2):
        with pytest.raises(UndecidedError):
            solver.probabilities(lattice)


def test_a_frontier_of_a_thousand_cells():
    """The first 2 has its mines within two columns, so every third column is free."""
    rows = ["H" * 254, "2" * 254, "H" * 254, "H" * 254, "2" * 254, "H" * 254]
    odds = probabilities(position(2 * 170, *rows))
    assert odds[0] == [0.5, 0.5, 0] * 84 + [0.5, 0.5]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff3X2X1\r\nh1f\r\nHHH\r\n",
        "\n 3 x 2 x 1 \n\nH1F  \n\n?Mm\nAnything may follow.",
        "3x2x1\rH1F\rHHH",
    ],
)
def test_positions_as_people_save_them(text):
    assert PlainPosition.parse(text) == position(1, "H1F", "HHH")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "begins with a line"),
        ("H1H", "begins with a line"),
        ("300x1x1\nH", "1 to 255"),
        ("3x2x1\nH1H", "2 rows, and has 1"),
        ("3x1x1\nH1", "3 cells, and has 2"),
        ("3x1x1\nH9H", "column 2 is '9'"),
    ],
)
def test_a_malformed_position_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        PlainPosition.parse(text)


def test_a_group_of_thousands_of_numbers_is_undecided_before_it_is_counted():
    lattice = position(15000, *["H" * 255, "H2" * 127 + "H"] * 127, "H" * 255)
    with pytest.raises(UndecidedError):
        Solver(work=10**12).probabilities(lattice)
