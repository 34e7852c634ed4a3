"""The worked count in docs/solver.md, whose numbers are read from the page itself."""

from fractions import Fraction
from math import comb
from pathlib import Path

from minesweeper import Solver
from minesweeper.solver.count import retrace
from tests.engine.test_solver import position

PAGE = (Path(__file__).parents[2] / "docs/solver.md").read_text(encoding="utf-8")
EXAMPLE = PAGE.split("### A worked count")[1].split("###")[0]


def table(first_heading):
    _, _, *rows = EXAMPLE.split(f"\n| {first_heading} |")[1].split("\n\n")[0].splitlines()
    return [[entry.strip() for entry in row.strip("|").split("|")] for row in rows]


def counted():
    """The census, its one group and tally, and each cell's name in the picture."""
    picture = EXAMPLE.split("```text")[1].split("```")[0].split()
    census = Solver().census(position(3, *picture[::2]))
    [group], [tally] = census.frontier.groups, census.frontier.tallies
    return census, group, tally, "\n".join(picture[1::2])


def test_the_boxes_and_the_pass_forward():
    _, group, tally, names = counted()
    assert ["".join(names[cell] for cell in box) for box in group.boxes] == ["AA", "BB", "CC"]
    layers = retrace(group.shape, tally)
    rows = [
        [after, *map(str, (state % 16 - 8, state // 16 - 8, mines, ways))]
        for after, layer in zip(["no box", *"ABC"], layers, strict=True)
        for state, packed in layer.items()
        for mines in range(group.size + 1)
        if (ways := (packed >> (mines * tally.slot)) % (1 << tally.slot))
    ]
    assert [row[:5] for row in table("After")] == rows
    assert all(f"`{state:#x}`" in EXAMPLE for state in (*layers[0], *layers[-1]))


def test_the_tally_and_its_weights():
    census, _, tally, _ = counted()
    rows = []
    for extra, ways in enumerate(tally.ways):
        only_these = [int(other == extra) for other in range(len(tally.ways))]
        by_box = [mines for mines, _ in tally.fractions(only_these)]
        interior = comb(census.interior, 3 - tally.least - extra)
        rows.append(list(map(str, (tally.least + extra, ways, *by_box, interior, ways * interior))))
    assert table("Mines in the group") == rows
    assert f"So {census.layout_count()} layouts fit" in EXAMPLE


def test_the_chances():
    census, _, _, names = counted()
    [chances] = table("A | B")
    expected = [float(Fraction(chance)) for chance in chances]
    assert [census.chances()[names.index(name)] for name in "ABCi"] == expected
