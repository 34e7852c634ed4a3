import pytest

import minesweeper as ms


def solve(game):
    game.open(*(game.start or (8, 15)))
    while game.status == "playing":
        game.open(*ms.hint(game.position).cell)
    return game


def results(link):
    return [(one.name, one.won, one.time_ms) for one in ms.Game.from_link(link).rivals]


def test_a_race_goes_from_game_to_game():
    first = solve(ms.Game("expert", kind="no-guess", seed=1))
    link, time = first.race_link("Sam", site="https://example.test/"), first.figures.time_ms
    assert (first.rivals, first.race_link("Sam", "https://example.test/")) == ([], link)
    assert len(link.split("#")[1]) <= 250
    second = ms.Game.from_link(f"Beat me ({link}).")
    assert (second.status, second.start) == ("ready", (8, 15))
    third = ms.Game.from_link(solve(second).race_link("Sam"))
    third.open(8, 15)
    third.give_up()
    assert results(third.race_link("王芳")) == [("Sam", True, time)] * 2 + [("王芳", False, 300)]
    assert results(solve(third.again()).race_link("王芳")) == results(third.race_link("王芳"))


def test_a_daily_has_its_days_variant_and_start():
    game = ms.Game.from_link("#daily=2027-01-21")
    assert (game.variant, str(game.size), game.start) == ("hex", "10x14x28-hex", (11, 3))
    assert solve(game).status == "won"


def test_a_daily_can_be_raced():
    link = solve(ms.Game.from_link("#daily=2027-01-02")).race_link()
    assert [one.name for one in ms.Game.from_link(link).rivals] == [""]


def test_what_cannot_be_raced_says_why():
    game = ms.Game(kind="fair", seed=1)
    game.open(4, 4)
    with pytest.raises(ValueError, match="finished game"):
        game.race_link("Ann")
    game.give_up()
    with pytest.raises(ms.InputError, match="Fair board cannot be raced"):
        game.race_link("Ann")
    game = solve(ms.Game.from_layout(["..*"], start=(0, 0)))
    with pytest.raises(ms.InputError, match="up to 20 Latin letters, or 10 characters"):
        game.race_link("x" * 21)
    with pytest.raises(ms.InputError, match="cut short"):
        ms.Game.from_link(game.race_link("Ann")[:-2])
