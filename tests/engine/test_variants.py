"""Each variant against the rules written plainly, and against trying every layout."""

from itertools import combinations
from random import Random

import pytest

from minesweeper.basics.errors import InputError
from minesweeper.basics.stages import finish
from minesweeper.bot.guess import next_cell
from minesweeper.coach.hint import find_hint, retold
from minesweeper.coach.steps import flattened
from minesweeper.formats import evf_writer, mbf, mine
from minesweeper.generator.clearing import BASIC, Clearing
from minesweeper.generator.deal import deal
from minesweeper.generator.pairs import each_pair_deductions, pair_deductions
from minesweeper.geometry.grid import Grid, grid_of, members
from minesweeper.geometry.layout import Layout
from minesweeper.geometry.size import Size, levels_of
from minesweeper.geometry.variants import VARIANTS
from minesweeper.play.session import Session
from minesweeper.records.codec import decode, encode
from minesweeper.records.fewest_clicks import fewest_clicks_in_stages, record_of_way
from minesweeper.rules.game import GameState
from minesweeper.rules.position import PlainPosition
from minesweeper.rules.record import GRADES, Record, Settings
from minesweeper.solver.nearby import certain_nearby
from minesweeper.solver.odds import Solver
from tests.engine.plain import PlainBoard, scattered_rows
from tests.engine.playing import do, seen

pytestmark = pytest.mark.parametrize("variant", list(VARIANTS)[1:])


def any_board(random, variant, largest=8, density=0.3):
    while True:
        width, height = random.randint(1, largest), random.randint(1, largest)
        rows = scattered_rows(
            random, width, height, int(width * height * density * random.random())
        )
        try:
            return Layout.from_rows(rows, variant), PlainBoard(rows, variant)
        except InputError:
            continue


def as_pairs(grid, cells):
    return {divmod(cell, grid.stride) for cell in cells}


def test_the_grid_agrees_with_the_plain_rule(variant):
    random = Random(1)
    for _ in range(40):
        layout, plain = any_board(random, variant)
        grid, most = layout.grid, len(VARIANTS[variant].steps[0])
        for place in plain.cells:
            cell = grid.cell(*place)
            assert [divmod(c, grid.stride) for c in grid.neighbours[cell]] == sorted(
                plain.around[place]
            )
            assert as_pairs(grid, members(grid.grow(1 << cell))) == {place, *plain.around[place]}
            assert (grid.edge() >> cell) & 1 == (len(plain.around[place]) < most)
        assert len(list(grid.groups(grid.all))) == 1
        assert layout.bbbv == plain.finishing_clicks()


def test_play_agrees_with_the_plain_rules_and_comes_back_from_its_record(variant):
    random = Random(2)
    for _ in range(40):
        layout, plain = any_board(random, variant)
        game = GameState(Record(Settings(layout.size), layout))
        while not plain.outcome:
            action = random.choice(["reveal", "mark", "chord", "chord"])
            wanted = plain.mines if action == "mark" else plain.safe
            place = random.choice(
                sorted(wanted) if wanted and random.random() < 0.97 else plain.cells
            )
            getattr(plain, action)(place)
            do(game, action, place[0] + 1, place[1] + 1)
            assert seen(game) == plain.rows()
        text = encode(game.record)
        assert (text[:2], seen(GameState(decode(text)))) == ("4.", plain.rows())


def fitting(plain, numbers, covered, total=None):
    """Every set of mines among the covered cells that these numbers allow."""
    counts = range(len(covered) + 1) if total is None else [total]
    for mines in (set(one) for count in counts for one in combinations(covered, count)):
        if all(len(plain.around[at] & mines) == plain.number[at] for at in numbers):
            yield mines


def test_odds_and_proofs_agree_with_trying_every_layout(variant):
    random, proofs = Random(3), set()
    for _ in range(120):
        layout, plain = any_board(random, variant, largest=5, density=0.45)
        grid, safe = layout.grid, sorted(plain.safe)
        plain.opened = set(random.sample(safe, max(0, len(safe) - random.randint(1, 6))))
        covered = sorted(set(plain.cells) - plain.opened)
        if len(covered) > 11:
            continue
        position, solver = (
            PlainPosition.parse("\n".join([str(layout.size), *plain.rows()])),
            Solver(),
        )
        layouts = list(fitting(plain, plain.opened, covered, len(plain.mines)))
        chances = solver.chances(position)
        for place in covered:
            share = sum(place in mines for mines in layouts) / len(layouts)
            assert chances[grid.cell(*place)] == pytest.approx(share)
        hint = find_hint(position, chances, solver)
        assert bool(hint) == (0 in chances)
        if not hint:
            assert chances[next_cell(position, solver)] < 1
            continue
        total = len(plain.mines) if hint.uses_total else None
        allowed = list(fitting(plain, as_pairs(grid, hint.clues), covered, total))
        assert not any(divmod(hint.cell, grid.stride) in mines for mines in allowed)
        for depth, step in flattened(retold(hint, position, chances, solver).steps):
            proofs.add(step.rule)
            assert not step.pattern
            for mines in [] if depth else allowed:
                assert as_pairs(grid, step.mines) <= mines
                assert mines.isdisjoint(as_pairs(grid, step.safe))
    assert len(proofs) > 3


def is_cleared_by_logic(layout, start):
    game, solver = GameState(Record(Settings(layout.size), layout)), Solver()
    cells = [start]
    while cells:
        for cell in cells:
            do(game, "reveal", *layout.grid.place(cell))
        cells = [] if game.board.outcome else solver.census(game.position()).safe()
    return game.board.outcome == "won"


def test_a_no_guess_board_of_any_level_grade_or_density_needs_no_guess(variant):
    asked = [(size, None) for size in levels_of(variant).values()]
    asked += [(levels_of(variant)["intermediate"], grade) for grade in GRADES]
    asked += [(Size(9, 9, 30, variant), None), (Size(40, 40, 330, variant), None)]
    for seed, (size, grade) in enumerate(asked):
        start = size.grid.cell(seed % 4, 3)
        layout, found = deal(Settings(size, no_guess=True, asked_grade=grade), start, seed)
        assert (layout.size, found) == (size, grade or found)
        assert (layout.zeros >> start) & 1
        assert is_cleared_by_logic(layout, start)


def test_a_fair_board_is_won_by_right_play(variant):
    for seed in range(4):
        settings = Settings(Size(7, 6, 13, variant), opening=False, fair=True)
        session, solver = Session(Record(settings), seed=seed), Solver()
        session.act(0, "reveal", 0)
        session.deal(0, deal(settings, 0, seed))
        while session.status == "playing":
            session.act(0, "reveal", next_cell(session.game.position(), solver))
        assert session.status == "won"
        assert seen(GameState(session.game.record)) == seen(session.game)


def test_a_window_proves_only_what_is_true(variant):
    random, proved = Random(4), 0
    layout = Layout.from_rows(scattered_rows(random, 31, 29, 130), variant)
    game = GameState(Record(Settings(layout.size), layout))
    game.view.open(layout.grid.set_of(random.sample(members(layout.safe), 600)), layout.numbers)
    for cell in members(layout.grid.all)[::13]:
        for other, is_mine in certain_nearby(game.position(), cell, Solver()).items():
            assert (layout.mines >> other) & 1 == is_mine
            proved += 1
    assert proved > 500


def test_the_fewest_clicks_clear_the_board_and_beat_plain_reveals(variant):
    size = levels_of(variant)["intermediate"]
    layout = deal(Settings(size), 0, 1).layout
    way = finish(fewest_clicks_in_stages(layout))
    assert GameState(record_of_way(layout, way)).board.outcome == "won"
    assert len(way) < layout.bbbv


def test_other_programs_formats_refuse_it(variant):
    layout = Layout.from_rows(["*...", "....", "...."], variant)
    game = GameState(Record(Settings(layout.size), layout))
    do(game, "reveal", 1, 1)
    for write, given in ((evf_writer, game.record), (mbf, layout), (mine, game.position())):
        with pytest.raises(InputError, match=f"only standard boards, and this one is {variant}"):
            write.write(given)


def test_a_size_names_its_variant_and_one_too_small_is_refused(variant):
    size = levels_of(variant)["expert"]
    for text in (str(size), f" Expert-{variant.upper()} ", f"30 x 16 x {size.mines} {variant}"):
        assert Size.parse(text) == Size.parse("expert", variant) == size
    with pytest.raises(InputError, match="is asked for"):
        Size.parse(str(size), "standard")
    if too_small := {"hex": (1, 9), "wrap": (9, 2), "knight": (3, 3)}.get(variant):
        with pytest.raises(InputError, match=f"A {variant} board needs a size of at least"):
            Size(*too_small, 1, variant)


def test_the_standard_short_cuts_agree_with_the_general_way(variant):
    """The variant only gives another seed."""
    random, met = Random(variant), set()
    for _ in range(60):
        layout, _ = any_board(random, "standard", largest=12, density=0.35)
        quick = grid_of(layout.grid.width, layout.grid.height, "standard")
        general, start = Grid(quick.width, quick.height, "standard"), members(layout.safe)[0]
        assert general.grow(layout.mines) == quick.grow(layout.mines)
        assert quick.rows(general.counts(layout.mines).decode()) == quick.rows(
            layout.numbers.decode()
        )
        assert general.beside_one(layout.mines) == quick.beside_one(layout.mines)
        assert general.edge() == quick.edge()
        assert general.within(start, 2) == quick.within(start, 2)
        clearing = Clearing(quick, layout.mines, start, Solver())
        clearing.advance(BASIC)
        given = quick, clearing.opened, clearing.safe_left, clearing.mines_left
        some, every = pair_deductions(*given), each_pair_deductions(*given)
        assert (bool(some), some & every) == (bool(every), some)
        met.add(bool(some))
    assert met == {True, False}
