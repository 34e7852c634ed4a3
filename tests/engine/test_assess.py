from functools import cache
from random import Random

import pytest

from minesweeper import formats
from minesweeper.basics.stages import finish
from minesweeper.solver.odds import Solver
from minesweeper.training.advice import gains, outcome
from minesweeper.training.doubt import Estimate
from minesweeper.training.studies import study_in_stages
from minesweeper.training.trend import Fit
from tests.corpus import FOLDER, needs_corpus
from tests.engine.flawed_player import CONSTANT_WEAKNESSES, WEAKNESSES, FlawedGame
from tests.engine.playing import at, game_on


def studied(record):
    return finish(study_in_stages(record, Solver()))


@cache
def flawed_games(weakness, size="intermediate"):
    return [FlawedGame(size, seed, weakness) for seed in range(60)]


@cache
def played(weakness, size="intermediate"):
    return [(studied(one.game.record), one.cost_ms / 1000) for one in flawed_games(weakness, size)]


def studies(weakness):
    return [study for study, _ in played(weakness)]


def simulated_wins(random, count, pace=1.0, bbbvs=(110, 230)):
    sizes = [random.randint(*bbbvs) for _ in range(count)]
    return [
        (round(4000 * pace * size**0.6 * random.lognormvariate(0, 0.08)), size) for size in sizes
    ]


def claims(draw, trials):
    verdicts = [Fit(draw()).trend().verdict for _ in range(trials)]
    return {verdict: verdicts.count(verdict) / trials for verdict in ("faster", "slower")}


@pytest.mark.bulk
@pytest.mark.parametrize("weakness", [*WEAKNESSES, *CONSTANT_WEAKNESSES])
def test_a_planted_weakness_comes_first_with_about_its_seconds(weakness):
    random, found = Random(1), 0
    # Where every easy move is slow, the player's own play shows only a part of what that costs.
    least = 0 if weakness == "easy-steps" else 0.7
    for _ in range(20):
        games = random.sample(
            played(weakness, "expert" if weakness == "guessing" else "intermediate"), 30
        )
        first = gains([study for study, _ in games])[0]
        planted = sum(cost for _, cost in games) / sum(study.cleared for study, _ in games)
        found += (
            first.habit == CONSTANT_WEAKNESSES.get(weakness, weakness)
            and least < first.seconds / planted < 1.3
        )
    assert found >= 18


@pytest.mark.bulk
def test_edge_clicks_come_first_for_a_player_who_has_had_a_stretch_without_the_habit():
    random, found = Random(1), 0
    flawed, sound = (flawed_games(one, "intermediate") for one in ("edge-clicks", None))
    for _ in range(20):
        seeds, begins = random.sample(range(60), 30), random.randrange(19)
        stretch = seeds[begins : begins + 12]
        first = gains([studies(None if s in stretch else "edge-clicks")[s] for s in seeds])[0]
        lost = [flawed[s].usual_seconds - sound[s].usual_seconds for s in seeds if s not in stretch]
        found += first.habit == "edge-clicks" and 0.7 < first.seconds / (sum(lost) / 30) < 1.3
    assert found >= 18
    assert "edge-clicks" not in [gain.habit for gain in gains(studies("edge-clicks"))[:1]]


@pytest.mark.bulk
def test_a_habit_that_the_player_lacks_costs_next_to_nothing():
    costs = {gain.habit: gain.seconds for gain in gains(studies(None))}
    assert not costs.keys() & {"wasted-clicks", "flags", "slips", "needless-guesses"}
    assert max(costs.get(habit, 0) for habit in ("travel", "hesitation", "patterns")) < 0.3
    assert costs.get("edge-clicks", 0) < 0.7


@pytest.mark.bulk
@pytest.mark.parametrize("habit", ["wasted-clicks", "one-number", "slips"])
def test_a_drill_has_worked_only_if_the_habit_has_gone(habit):
    flawed, sound = studies(habit), studies(None)
    assert outcome(habit, flawed[:30], sound[30:]).verdict == "better"
    assert outcome(habit, sound[:30], flawed[30:]).verdict == "worse"
    assert outcome(habit, flawed[:30], flawed[30:]).verdict == "unclear"
    assert outcome(habit, flawed, sound[:4]) is None


def test_each_wait_says_what_may_explain_it():
    game = game_on("*.*.*.*.*.", "..........", "..........")
    moves = [("reveal", 3, 1), ("reveal", 3, 1), ("chord", 2, 2), ("mark", 1, 9)]
    for time, (kind, row, column) in enumerate([*moves, ("reveal", 1, 2), ("reveal", 1, 4)]):
        game.play((100 * time, kind, *at(row, column)))
    flag, far, near = studied(game.record).waits
    assert (flag.time_ms, flag.idle_clicks, flag.distance, far.idle_clicks) == (300, 2, 8.2, 0)
    assert (far.distance, near.distance, near.is_detour) == (7, 2, False)


def test_a_flag_is_spare_unless_a_chord_beside_it_opens_two_cells():
    for moves, spare in (([("chord", 1, 2)], ""), ([("reveal", 1, 3), ("reveal", 2, 1)], "flag")):
        game = game_on("*...", "....")
        for time, (kind, *place) in enumerate([("reveal", 1, 2), ("mark", 1, 1), *moves]):
            game.play((time, kind, *at(*place)))
        assert (game.board.outcome, studied(game.record).waits[0].spare) == ("won", spare)


def test_an_edge_is_a_cell_that_an_opening_would_have_uncovered():
    game = game_on("...*...")
    for time, column in enumerate((1, 5, 7)):
        game.play((time, "reveal", *at(1, column)))
    study = studied(game.record)
    assert ([wait.spare for wait in study.waits], study.edges) == (["edge", ""], 1)


def test_the_margin_is_students():
    # The table's values for a two-sided 2.5%.
    for freedom, expected in {4: 3.495, 10: 2.634, 30: 2.360}.items():
        assert Estimate(0, 1, freedom).margin == pytest.approx(expected, rel=0.01)


@pytest.mark.bulk
def test_noise_and_easier_boards_are_no_trend_and_a_real_change_is():
    random = Random(2)
    for count in (8, 30):
        assert sum(claims(lambda n=count: simulated_wins(random, n), 600).values()) < 0.05

    def halves(pace, bbbvs):
        return lambda: simulated_wins(random, 15) + simulated_wins(random, 15, pace, bbbvs)

    assert sum(claims(halves(1, (100, 130)), 600).values()) < 0.05
    assert claims(halves(0.85, (110, 230)), 100)["faster"] > 0.95
    assert claims(halves(1.2, (110, 230)), 100)["slower"] > 0.95


def test_an_unclear_trend_says_how_many_wins_it_would_take():
    assert Fit([]).trend()[:2] == ("unclear", 0)
    assert Fit([(5000, 20)] * 5).trend().wins_needed == 3
    assert Fit([(0, 0)] * 9).trend().verdict == "unclear"  # A stored game may be nonsense.
    assert Fit([(5000, 20)] * 20).trend().verdict == "unclear"
    noise = [100, -100] * 5
    earlier, later = ([(time + one, 20) for one in noise] for time in (5000, 4950))
    needed = Fit(earlier + later).trend().wins_needed
    times = (20 + needed) // 20 + 1
    assert (needed > 20, Fit(earlier * times + later * times).trend().verdict) == (True, "faster")


def test_the_band_of_doubt_holds_a_steady_players_level():
    wins = simulated_wins(Random(3), 600)
    fit = Fit(wins)
    curve, level = fit.curve(range(600)), 4 * fit.trend().bbbv ** 0.6
    assert sum(low < level < high for low, high in zip(*curve[2:], strict=True)) > 540
    assert curve.high[300] / curve.low[300] < 1.05


@pytest.mark.bulk
@needs_corpus
def test_one_real_players_games():
    import csv  # The page's runtime has no `tarfile`.
    import tarfile

    with (FOLDER / "one-player.csv").open(newline="") as file:
        wins = [
            (round(1000 * float(row["seconds"])), int(row["bbbv"])) for row in csv.DictReader(file)
        ]
    random = Random(4)
    for count in (10, 30, 200):
        assert sum(claims(lambda n=count: random.sample(wins, n), 500).values()) <= 0.05
    real = claims(lambda: random.sample(wins[:300], 15) + random.sample(wins[-300:], 15), 200)
    assert real["faster"] > 0.99

    with tarfile.open(FOLDER / "one-player.tar.xz") as archive:
        files = [archive.extractfile(one).read() for one in archive if one.isfile()]
    games, agreed = [studied(formats.read("a.avf", file).content) for file in files], 0
    assert "edge-clicks" in [gain.habit for gain in gains(games)]
    for _ in range(30):
        random.shuffle(games)
        agreed += gains(games[:20])[0].habit == gains(games[20:])[0].habit
    assert (len(games), agreed >= 24) == (40, True)
