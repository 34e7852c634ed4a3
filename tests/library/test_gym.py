import copy
import pickle
import re
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.utils.env_checker import check_env, data_equivalence

from minesweeper import Game, InputError, safe_cells
from minesweeper.geometry.variants import VARIANTS
from tests.cli.command import ENVIRONMENT
from tests.library.test_docs import blocks

pytestmark = pytest.mark.filterwarnings("error")
NAME = "minesweeper.gym:Minesweeper-v0"
KINDS = ("classic", "no-guess", "fair")


def make(size="9x6x9", **settings):
    return gymnasium.make(NAME, size=size, **settings)


def played(env, games):
    """Each step of so many games that always open the first covered cell."""
    steps = []
    for _ in range(games):
        _, info = env.reset()
        while "is_success" not in info:
            steps.append(env.step(info["action_mask"].argmax()))
            info = steps[-1][-1]
    return steps


@pytest.mark.parametrize("kind", KINDS)
def test_gymnasiums_own_checks_pass_without_a_warning(kind):
    check_env(make(kind=kind).unwrapped)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("kind", KINDS)
def test_an_episode_is_the_librarys_game_and_shows_no_mine(kind, variant):
    settings = {"kind": kind, "variant": variant, "opening": False}
    env, endings = make(**settings, render_mode="ansi"), set()
    for seed in range(12):
        game, total = Game("9x6x9", seed=seed, **settings), 0
        _, info = env.reset(seed=seed)
        env.action_space.seed(seed)
        while game.status in ("ready", "playing"):
            safe = safe_cells(env.unwrapped.position) if seed % 2 else []
            row, column = (safe or [divmod(env.action_space.sample(info["action_mask"]), 9)])[0]
            opened = game.open(row, column)
            board, reward, terminated, truncated, info = env.step(9 * row + column)
            expected = np.maximum(game.position, -1)  # A won game has flags on its mines.
            assert board.tolist() == expected.tolist() == np.array(env.unwrapped.position).tolist()
            assert info["action_mask"].tolist() == (expected.ravel() == -1).tolist()
            assert reward == {"lost": -1, "won": 1}.get(game.status, 0) + opened / 45
            assert (terminated, truncated) == (game.layout is not None, False)
            total += reward
        assert env.render().rstrip() == str(game)
        assert info["is_success"] == (game.status == "won") == (total == pytest.approx(2))
        endings.add(game.status)
    assert endings == {"won", "lost"}


def test_a_seed_fixes_the_later_boards_too_and_what_was_returned_stays():
    runs = []
    for seed in (1, np.int64(1), 2):
        env = make()
        env.reset(seed=seed)
        runs.append(played(env, 6))
    assert [data_equivalence(runs[0], run) for run in runs[1:]] == [True, False]
    assert len({board.tobytes() for board, _, terminated, _, _ in runs[0] if terminated}) == 6
    first = env.reset(seed=5), env.step(0)
    kept = copy.deepcopy(first)
    played(env, 2)
    assert data_equivalence(first, kept)


def test_writing_on_what_was_returned_does_not_reach_the_game():
    env = make()
    env.reset(seed=1)
    board, *_, info = env.step(0)
    kept = board.tolist(), info["action_mask"].tolist()
    board[:], info["action_mask"][:] = 7, 0
    board, *_, info = env.step(0)
    assert (board.tolist(), info["action_mask"].tolist()) == kept


def test_an_open_cell_costs_a_little_and_cannot_be_named_for_ever():
    env = make()
    for _ in range(2):
        env.reset(seed=1)
        env.step(0)
        steps = [env.step(0)[1:4] for _ in range(54)]
        assert steps == [(-1 / 54, False, False)] * 53 + [(-1 / 54, False, True)]
        with pytest.raises(ResetNeeded):
            env.step(0)


def test_a_bad_action_changes_nothing_and_a_step_needs_a_game():
    env, twin = make().unwrapped, make()
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset(seed=1)
    twin.reset(seed=1)
    for action in (-1, 54, 10**30):
        with pytest.raises(ValueError, match="from 0 to 53"):
            env.step(action)
    for action in (1.0, True, None, "1", (0, 1)):
        with pytest.raises(TypeError, match="an action must be a whole number"):
            env.step(action)
    assert data_equivalence(env.step(np.array(53, np.uint8)), twin.step(53))
    played(env, 1)
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_bad_settings_are_refused():
    with pytest.raises(ValueError, match="kind must be one of"):
        make(kind="easy")
    with pytest.raises(ValueError, match="render_mode must be"):
        type(make().unwrapped)(render_mode="human")
    with pytest.raises(ValueError, match="no options"):
        make().reset(options={"size": "expert"})
    env = make("2x2x1", kind="no-guess")
    env.reset(seed=1)
    with pytest.raises(InputError, match="No board"):
        env.step(0)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alone_and_alike(clone, kind):
    env = make("16x16x40", kind=kind)
    env.reset(seed=1)
    mask = env.step(0)[-1]["action_mask"]
    env.step(np.ravel_multi_index(safe_cells(env.unwrapped.position)[0], (16, 16)))
    runs = [[one.step(mask.nonzero()[0][-1]), *played(one, 2)] for one in (clone(env), env)]
    assert data_equivalence(*runs)


def test_vector_environments_play_what_single_ones_do():
    runs = []
    for mode, more in (("sync", {}), ("async", {"context": "spawn"})):
        envs = gymnasium.make_vec(NAME, 2, mode, more, size="9x6x9")
        _, info = envs.reset(seed=7)
        runs.append([])
        for _ in range(40):
            boards, _, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
            runs[-1].append((boards[1].tolist(), terminated[1]))
        envs.close()
    single = make()
    single.reset(seed=8)
    assert runs[0] == runs[1]
    assert runs[0][0][0] == single.step(0)[0].tolist()
    assert sum(terminated for _, terminated in runs[0]) > 2


def test_actions_are_drawn_as_gymnasium_draws_them():
    ours, theirs = make("3x2x1").action_space, Discrete(6, seed=1)
    ours.seed(1)
    for mask in [None, *np.int8([[0, 1, 0, 1, 1, 0], [0] * 6, [1] * 6])] * 20:
        assert ours.sample(mask) == theirs.sample(mask)
    for mask in (np.int8([2, 1, 0, 0, 0, 0]), np.ones(6, bool), np.ones(5, np.int8)):
        with pytest.raises((AssertionError, TypeError, ValueError)):
            ours.sample(mask)


@pytest.mark.parametrize(("variant", "indent"), [("standard", 0), ("hex", 16)])
def test_a_picture_has_one_tile_for_each_sign(variant, indent):
    text, picture = (make("9x6x20", variant=variant, render_mode=m) for m in ("ansi", "rgb_array"))
    for env in (text, picture):
        env.reset(seed=1)
        played(env, 1)
    frame, tiles = picture.render(), set()
    assert frame.shape == (6 * 32, 9 * 32 + indent, 3)
    for row, signs in enumerate(text.render().split()):
        for column, sign in enumerate(signs):
            left = 32 * column + indent * (row % 2)
            tiles.add((sign, frame[32 * row :, left:][:32, :32].tobytes()))
    assert len(tiles) == len(dict(tiles)) == len({tile for _, tile in tiles}) > 4


def test_the_library_needs_neither_package_and_the_environment_says_how_to_get_them():
    script = (
        "import sys; sys.modules['gymnasium'] = sys.modules['numpy'] = None\n"
        "import minesweeper; print(minesweeper.Game().position[0, 0]); import minesweeper.gym"
    )
    done = subprocess.run([sys.executable, "-c", script], env=ENVIRONMENT, capture_output=True)
    assert done.stdout.split() == [b"H"]
    assert done.stderr.rstrip().endswith(b"pip install gymnasium")


def test_the_docs_examples_run_and_the_agent_learns(capsys):
    (first, shown), (learner, _) = blocks("docs/gymnasium.md", "python")
    exec(first, {})
    assert capsys.readouterr().out == shown
    exec(learner.replace("GAMES = 20_000", "GAMES = 2000"), {})
    early, late = map(int, re.findall(r"(\d+)%", capsys.readouterr().out))
    assert early < 25 < 40 < late
