"""Learn's screens: lessons, puzzles, runs, and the player's own mistakes."""

import json
from pathlib import Path

from tests.app.english import word
from tests.app.player import WALL, visit

PUZZLE = "#puzzle=5x3x2.HHHHH-11211-00000"


def solve(player):
    return player.click(*player.safe_cells()[0])


def lessons_done(player):
    return [lesson["share"] for lesson in player.view["course"]["lessons"]].count(1)


def own_mistakes(player):
    told, is_looking = player.press("learn").view["mistakes"]
    assert not is_looking
    return word(told)


def seconds_left(player):
    return player.view["board"]["time"] // 1000


def test_a_newcomer_takes_the_first_lesson_through_a_slip_and_a_reload():
    player = visit()
    assert player.view["play"]["lesson"]
    player.press("first-lesson")
    for step in (1, 2, 3, 4):
        assert f"{step} of 8" in player.card
        player.answer("Next")
    assert "5 of 8" in player.card
    assert "5 of 8" in player.reload().card
    assert "must be a mine" in player.click(2, 3).card
    while "Try again" not in player.card_buttons:
        player.answer("Next")
    player.answer("Try again")
    for step in (5, 6, 7, 8):
        assert f"{step} of 8" in player.card
        assert "Right." in solve(player).card
        player.answer("Next")
    assert "Lesson done." in player.card
    assert (player.answer("Play").screen, player.view["play"]["lesson"]) == ("play", None)
    other = player.new_tab().press("learn")
    assert (lessons_done(other), len(other.view["course"]["lessons"])) == (1, 19)


def test_a_puzzle_link_is_solved_and_a_damaged_one_is_refused():
    player = visit(f"{PUZZLE}.all")
    assert "0 of 3" in player.card
    assert "1 of 3" in player.click(1, 1).card
    assert "Those are all the safe cells" in player.click(1, 3).click(1, 5).card
    assert "rating 900" in player.key("n").card
    assert player.key("n").screen == "learn"
    assert player.follow(PUZZLE.replace("11211", "11811") + ".one").notice


def test_a_loss_becomes_a_puzzle():
    player = visit().board(*WALL).click(3, 3)
    before = player.rows()
    assert "row" not in player.click(1, 2).result
    assert "a cell was certain to be safe" in player.do("seeWhy").card
    assert player.rows() == before
    assert "comes back tomorrow" in player.click(1, 1).card
    assert "mistake" in player.answer("Whole game").remark
    assert (player.key("escape").screen, player.status) == ("play", "lost")
    assert "1 comes back tomorrow" in own_mistakes(player)


def test_a_win_with_a_needless_guess_says_so_and_the_guess_comes_back():
    player = visit(detailed=True)  # Or the one sentence would say that a given board is not ranked.
    player.board("....*", *WALL).click(4, 3)
    for place in ((1, 1), (1, 2), (1, 3), (1, 4), (2, 1), (2, 3), (2, 5)):
        player.click(*place)
    assert player.status == "won"
    assert "needless guess" in player.result
    assert "needless guess" in player.said
    assert "to practise now" in own_mistakes(player)
    assert ("Show me" in player.press("own-mistakes").card_buttons, len(player.rows())) == (True, 4)
    assert "Right." in solve(player).card


def test_a_run_ends_on_time_and_its_clock_stops_behind_a_dialog_and_over_a_reload():
    player = visit()
    player.send("learn", "run", "")
    player.answer("Start").wait(1000)
    while "Solved 1" not in player.card:
        assert "3 lives left" in solve(player).card
    assert 170 <= seconds_left(player) < 180
    player.open_dialog("menu")
    player.wait(200_000).close_dialog()
    assert "3 lives left" in player.card
    title = player.wait(60_000).view["card"]["title"]
    assert "paused, with 1:" in player.reload().card
    player.wait(200_000).answer("Resume")
    assert (seconds_left(player) // 60, player.view["card"]["title"]) == (1, title)
    assert "Time is up" in player.wait(120_000).card


def test_a_rated_puzzle_that_another_tab_has_answered_says_so():
    player = visit()
    other = player.new_tab()
    for tab in (player, other):
        tab.send("learn", "rated", "")
        assert "rating 900" in tab.card
    assert player.rows() == other.rows()
    assert "falls by" in other.answer("Show me").card
    assert "in another tab" in player.answer("Show me").card
    assert player.view["card"]["title"] == other.view["card"]["title"]


def test_a_game_that_the_coach_failed_on_is_examined_again():
    player = visit().board(*WALL).click(3, 3).click(1, 2)
    games = player.profile.tables["games"]
    [(name, record)] = games.items()
    for text, said in ((record[:20], "From your games"), (record, "1 to practise now")):
        games.put(text, name)
        assert said in own_mistakes(player)
        player.key("escape")


def test_progress_is_imported_once_exported_whole_and_deleted_apart_from_the_games():
    sample = (Path(__file__).parents[1] / "samples/progress-1.jsonl").read_bytes()
    header, *games = map(json.loads, sample.splitlines())
    player = visit().press("learn")
    assert "Learn" in player.take_in(sample)
    assert "Added 0" in player.take_in(sample)
    assert json.loads(player.export().splitlines()[0])["progress"] == header["progress"]
    assert lessons_done(player) == 1
    assert "Rating 490" in word(player.view["course"]["rated"])
    assert lessons_done(player.press("reset-progress")) == 0
    assert len(player.export().splitlines()) == 1 + len(games)
