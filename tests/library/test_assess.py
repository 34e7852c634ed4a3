import json
from itertools import count

import pytest

import minesweeper as ms
from tests.cli.command import minesweeper, refusal
from tests.engine.archives import archive


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Its names run against the dates."""
    path = tmp_path_factory.mktemp("replays")
    for name, content in archive(20, gain=0.4).items():
        (path / name).write_bytes(content)
    return path


def test_the_command_goes_by_the_files_dates_and_agrees_with_the_library(folder):
    paths = sorted(folder.iterdir())
    found = ms.assess(map(ms.Game.from_file, paths[::-1]))
    assert (found.trend, found.advice[0].kind, found.wins) == ("faster", "wasted-clicks", 20)
    assert ms.assess(map(ms.Game.from_file, paths)).trend == "slower"
    facts = json.loads(minesweeper("assess", *paths, "--json").stdout)
    assert facts["trend"] == "faster"
    assert [(one["kind"], one["seconds"]) for one in facts["advice"]] == [
        (one.kind, one.seconds) for one in found.advice
    ]
    assert facts["advice"][0]["file"] == str(paths[::-1][found.advice[0].game])
    assert str(found) in minesweeper("assess", str(folder)).stdout


def test_a_bad_file_spoils_nothing_and_no_game_counts_twice(folder, tmp_path):
    (tmp_path / "bad.avf").write_bytes(b"4")
    done = minesweeper("assess", folder, folder, tmp_path / "bad.avf", "--json")
    assert (json.loads(done.stdout)["games"], "bad.avf" in done.stderr, done.returncode) == (
        20,
        True,
        1,
    )
    assert "size 30x16x99" in refusal("assess", folder, "--size", "expert")


def test_it_takes_games_of_any_kind_and_number():
    def played(size, seed, variant=None):
        game = ms.Game(
            size, seed=seed, variant=variant, clock=count(0, 0).__next__ if seed % 2 else None
        )
        while game.status in ("ready", "playing"):
            game.open(*ms.best_guess(game.position).cell)
        return game

    assert (ms.assess([]).trend, ms.assess([ms.Game()]).advice) == ("unclear", [])
    games = [played("beginner", seed, "hex") for seed in range(14)]
    games += [played("3x3x1", seed) for seed in range(12)]
    assert (ms.assess(games).size, ms.assess(games, "3x3x1").games) == (str(games[0].size), 12)
    with pytest.raises(TypeError, match="from_file"):
        ms.assess(["a.avf"])
