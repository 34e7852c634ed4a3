"""A game in progress outlasts a reload, a crash, and a visit to another board."""

from tests.app.english import figures
from tests.app.player import board_link, visit
from tests.app.records import stored, take_up


def begin(**settings):
    return visit(**settings).board(".*.*.", ".....", "*...*").click(1, 1).flag(1, 2)


def assert_resumes(player):
    assert player.status == "paused"
    assert (player.key("p").status, player.rows()) == ("playing", ["1FHHH", "HHHHH", "HHHHH"])


def test_a_reload_brings_the_game_back_paused_with_its_clock():
    player = begin(detailed=True).wait(1100).reload().wait(3000)
    assert player.view["board"]["time"] == 1200
    assert_resumes(player)
    player.click(1, 4).do("breakdown")
    assert figures(player.view["breakdown"]["figures"])["Clicks"] == "2+1+0"
    assert player.reload().status == "ready"


def test_a_crash_loses_no_move_and_under_a_second_of_the_clock():
    player = begin().wait(3100)
    player.crash()
    player = player.new_tab()
    assert 2200 < player.view["board"]["time"] <= 3200
    assert_resumes(player)


def test_a_link_or_a_level_sets_the_game_aside():
    player = begin().follow("#size=expert").take_offer("Go back to it")
    assert_resumes(player)
    player.close()
    player = player.new_tab(board_link(["..*"]))
    assert player.rows() == ["HHH"]
    assert "kept in the history" in player.notice
    assert_resumes(take_up(player))


def test_a_damaged_game_in_progress_is_reported_and_kept():
    player = begin()
    player.crash()
    moves = player.profile.tables["moves"]
    moves.put("[[oops", moves.getAllKeys()[0])
    player = player.new_tab()
    assert player.status == "ready"
    assert "could not be brought back" in player.notice
    assert stored(player, "unfinished") == 1
