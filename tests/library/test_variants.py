import json
import pickle

import pytest

import minesweeper as ms
from minesweeper.cli.main import main

pytestmark = pytest.mark.parametrize("variant", ["hex", "wrap", "knight", "cross"])


def test_a_variant_goes_through_the_whole_library(variant):
    game = ms.Game("intermediate", kind="no-guess", seed=2, variant=variant.upper())
    game.open(8, 8)
    position = game.position
    assert (game.variant, position.variant, repr(game)[:20]) == (
        variant,
        variant,
        f"<Game intermediate-{variant}"[:20],
    )
    rows = ms.Position(list(position), position.mines, variant=variant)
    assert rows == ms.Position(str(position)) == pickle.loads(pickle.dumps(position)) == position
    assert position != ms.Position(list(position), position.mines)
    assert variant in position.svg(odds=True, hint=True)
    assert variant in ms.hint(position)._repr_html_()
    while game.status == "playing":
        game.open(*ms.hint(game.position).cell)
    for (row, column), number in game.position.numbers().items():
        assert number == sum(game.layout[r][c] == "*" for r, c in position.neighbours(row, column))
    watched, raced = ms.Game.from_link(game.link()), ms.Game.from_link(game.race_link("Ann"))
    assert (watched.status, watched.variant, raced.variant) == ("won", variant, variant)
    again = ms.Game.from_layout(game.layout, variant=variant)
    for action, *cell in ms.fewest_clicks(game.layout, variant=variant):
        getattr(again, action)(*cell)
    assert again.status == "won"
    assert ms.Game.from_link(ms.Game(variant=variant).link()).size == ms.Game(variant=variant).size


def test_the_bot_wins_every_no_guess_board(variant):
    result = ms.evaluate(
        ms.builtin_bot, "beginner", games=10, jobs=1, kind="no-guess", variant=variant
    )
    assert (result.wins, result.size.endswith(variant)) == (10, True)


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_what_generate_prints_is_read_back_as_that_variant(variant, form, capsys, tmp_path):
    assert main(["generate", "--variant", variant, "--no-guess", "--seed", "1", *form]) == 0
    (path := tmp_path / "boards.txt").write_text(capsys.readouterr().out)
    assert ms.Game.from_file(path).variant == variant
    assert main(["review", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["variant"] == variant
    assert main(["analyze", str(path)]) == 0
    assert "is safe" in capsys.readouterr().out
    assert main(["convert", str(path), str(tmp_path / "board.mbf")]) != 0
    assert "only standard boards" in capsys.readouterr().err
