from functools import cache
from itertools import combinations, product

import pytest

from minesweeper import Solver
from minesweeper.bot.guess import best_guess
from minesweeper.bot.supposing import Supposer
from minesweeper.bot.tosses import possible_tosses
from minesweeper.solver.budget import Budget
from tests.engine.playing import bot_game
from tests.engine.test_solver import position


def guess_for(seen):
    return best_guess(seen, Solver().chances(seen), Solver())


def all_layouts(seen):
    around = seen.size.grid.neighbours
    covered = [cell for cell, sign in enumerate(seen.signs) if sign >= ord("A")]
    numbers = [(cell, sign - 48) for cell, sign in enumerate(seen.signs) if 48 <= sign <= 56]
    return covered, frozenset(
        layout
        for layout in map(frozenset, combinations(covered, seen.size.mines))
        if all(len(layout.intersection(around[cell])) == shown for cell, shown in numbers)
    )


def chances_to_win(seen):
    """For each covered cell, by trying every order of play with no pruning."""
    around, (covered, layouts) = seen.size.grid.neighbours, all_layouts(seen)

    def won_by(cell, possible):
        parts = {}
        for layout in possible:
            if cell not in layout:
                parts.setdefault(len(layout.intersection(around[cell])), set()).add(layout)
        return sum(won(frozenset(part)) for part in parts.values() if part != possible)

    @cache
    def won(possible):
        return 1 if len(possible) == 1 else max(won_by(cell, possible) for cell in covered)

    return {cell: won_by(cell, layouts) / len(layouts) for cell in covered}


def test_a_searched_ending_gives_the_best_cell_and_its_true_chance():
    riskier = 0
    for seen in {seen for seed in range(100) for seen in bot_game("4x3x4", seed)[1]}:
        guess, chances = guess_for(seen), chances_to_win(seen)
        assert guess.reason == "searched"
        assert guess.chance == chances[guess.cell] == max(chances.values())
        assert Solver().census(seen).layout_count() == len(all_layouts(seen)[1])
        riskier += guess.risk > guess.least_risk
    assert riskier


def test_an_unavoidable_toss_is_taken_before_safer_cells():
    seen = position(9, "H1" + "H" * 25, "H1" + "H" * 25).with_signs({2: ord("."), 30: ord(".")})
    guess = guess_for(seen)
    assert (guess.reason, guess.cell, guess.risk) == ("toss", 0, 0.5)
    assert guess.least_risk < 0.2


def test_a_square_of_two_fillings_is_a_toss_too():
    seen = position(12, "1HH1" + "H" * 23, "1HH1" + "H" * 23, "H11H" + "H" * 23)
    walls = [56, 59, 4, 32, 60]
    guess = guess_for(seen.with_signs(dict.fromkeys(walls, ord("."))))
    assert (guess.reason, guess.risk) == ("toss", 0.5)


def test_a_small_pocket_waits_for_the_mine_total():
    rows = ["HHH" + "H" * 24, "H1H" + "H" * 24, "HHH" + "H" * 24]
    guess = guess_for(position(20, *rows).with_signs(dict.fromkeys((3, 31, 59), ord("."))))
    assert (guess.least_risk, guess.advantage) == (1 / 8, "pocket")
    assert guess.cell % 28 > 3


def test_a_possible_toss_can_outweigh_a_little_risk():
    guesses = [guess_for(seen) for seed in (1, 28, 33) for seen in bot_game("expert", seed)[1]]
    credited = [guess for guess in guesses if guess.advantage == "toss"]
    assert credited
    assert all(guess.risk > guess.least_risk for guess in credited)


def uncertain_positions(size, seeds):
    for seen in sorted(
        {seen for seed in range(seeds) for seen in bot_game(size, seed)[1]}, key=str
    ):
        chances = Solver().chances(seen)
        yield seen.with_mines([cell for cell, chance in enumerate(chances) if chance == 1])


def test_the_odds_after_each_number_are_those_of_brute_force():
    checked = 0
    for seen in uncertain_positions("4x4x4", 12):
        (covered, layouts), solver = all_layouts(seen), Solver()
        supposer = Supposer(solver.census(seen), seen.size.mines, solver)
        for cell, number in product(covered, range(9)):
            around = [near for near in seen.size.grid.neighbours[cell] if near in covered]
            if number > len(around):
                continue
            fits = [x for x in layouts if cell not in x and len(x.intersection(around)) == number]
            outcome = supposer.reveal((cell, number, around), Budget())
            assert (outcome.chance if outcome else 0) == pytest.approx(len(fits) / len(layouts))
            for other in set(covered) - {cell} if fits else ():
                expected = sum(other in layout for layout in fits) / len(fits)
                if other not in around or 0 < number < len(around):
                    risk = outcome.risks.get(other, outcome.interior_risk)
                    assert risk == pytest.approx(expected)
                    checked += 1
    assert checked > 1000


def test_no_number_tells_the_two_fillings_of_a_toss_apart():
    found = 0
    for seen in uncertain_positions("9x9x18", 15):
        grid = seen.size.grid
        risks = {cell: 0.5 for cell, sign in enumerate(seen.signs) if sign >= ord("A")}
        numbers = [cell for cell, sign in enumerate(seen.signs) if chr(sign).isdigit()]
        tosses = possible_tosses(grid, grid.set_of(numbers), grid.set_of(risks), risks)
        for mines, safe, walls in tosses:
            for cell in {*risks, *numbers} - {*mines, *safe, *walls}:
                near = set(grid.neighbours[cell])
                assert len(near.intersection(mines)) == len(near.intersection(safe))
            found += 1
    assert found > 100
