"""One game in two places: two tabs, two browsers, or a page and the back/forward cache."""

import pytest

from tests.app.player import visit
from tests.app.records import SMALL_NAME, stored, take_up, under_way


def carried_from(first):
    """Another browser, which has taken up the game from an export."""
    second = visit(seed=2)
    second.take_in(first.export())
    return take_up(second)


def test_a_stale_copy_on_the_screen_never_undoes_a_win_from_elsewhere():
    first = under_way()
    assert "Added 1" in first.take_in(carried_from(first).win().export())
    assert "played on elsewhere" in first.notice
    assert first.key("n").reload().outcomes() == ["Won"]


def test_a_stale_row_neither_opens_nor_deletes_the_finished_game():
    first = under_way()
    second, third = first.new_tab(), first.new_tab()
    assert [tab.history() for tab in (second, third)] == [[f"Unfinished: {SMALL_NAME}"]] * 2
    assert "open in another tab" in second.delete_row(0).reported("history")
    first.win().key("n")
    assert "since been finished or deleted" in second.open_row(0).reported("history")
    assert [row["isWon"] for row in third.delete_row(0).view["history"]["rows"]] == [True]
    assert first.outcomes() == ["Won"]


def test_a_second_tab_leaves_the_first_tabs_game_alone_and_both_wins_are_kept():
    first = visit().board(".*.").click(1, 1)
    second = first.new_tab()
    assert second.status == "ready"
    second.board(".*.").click(1, 1)
    for tab in (first, second):
        tab.click(1, 3)
    assert first.outcomes() == ["Won", "Won"]


@pytest.fixture
def twins():
    """Two tabs that both hold one game."""
    first = under_way().key("p")
    first.profile.has_locks = False
    second = first.new_tab()
    assert (second.status, second.rows()) == ("paused", first.rows())
    return first, second


def test_copies_that_part_ways_are_both_kept_and_only_the_first_to_end_is_ranked(twins):
    first, second = twins
    first.profile.settles_by_itself = False  # Neither tab hears of the other's move first.
    for index, tab in enumerate(twins):
        tab.key("p").move(index)
    first.profile.settles_by_itself = True
    boards = [tab.wait(0).rows() for tab in twins]
    assert boards[0] != boards[1]
    assert [tab.reload().rows() for tab in twins] == boards
    assert "your first time to beat" in second.win().result
    assert "shared or replayed" in first.win().result
    assert ["shared or replayed" in row for row in first.history()] == [True, False]


def test_new_game_on_a_stale_copy_is_no_loss(twins):
    first, second = twins
    first.win()
    assert second.key("n").outcomes() == ["Won"]


def test_a_game_deleted_from_under_its_tab_is_saved_whole_again(twins):
    first, second = twins
    second.follow("#size=beginner").history()
    assert "No finished games" in second.delete_row(0).reported("history")
    played = first.key("p").move().rows()
    assert (first.reload().status, first.rows()) == ("paused", played)


def test_an_import_brings_the_further_copy_or_both_if_they_have_parted():
    first = under_way()
    early = first.export()
    second = carried_from(first).key("p").move()
    assert "1 unfinished game was replaced by a further copy" in first.take_in(second.export())
    assert "played further elsewhere" in first.notice
    assert (first.status, first.rows()) == ("paused", second.rows())
    assert "Added 0; already here 1" in first.take_in(early)
    first.key("p").move(0)
    parted = second.move(1).export()
    assert "Added 1" in first.take_in(parted)
    assert "Added 0; already here 1" in first.take_in(parted)
    assert take_up(first).rows() == second.rows()


def test_a_copy_that_was_only_left_changes_nothing_in_either_browser():
    first = under_way()
    second = carried_from(first).win()
    left, won = first.key("n").export(), second.export()
    assert "Added 0" in second.take_in(left)
    assert "no longer counts as lost" in first.take_in(won)
    row = f"Won: {SMALL_NAME} · classic · no opening area · paused"
    assert first.history() == second.history() == [row]


def test_a_game_that_only_the_queue_ever_had_never_replaces_its_own_win():
    first = visit()
    profile = first.profile
    profile.failing = 1
    first.board(".*.*.*.").click(1, 1).key("p")
    profile.failing, second = 0, visit(seed=2)
    other_tab = first.new_tab()  # It moves the game from the queue into the database.
    second.take_in(other_tab.export())
    other_tab.take_in(take_up(second).key("p").click(1, 3).win().export())
    [won] = profile.tables["games"].getAll()
    assert "played on elsewhere" in first.key("p").notice
    assert (stored(first, "unfinished"), profile.tables["games"].getAll()) == (0, [won])


def test_a_page_in_the_back_forward_cache_lets_go_of_its_game():
    first = under_way()
    first.send("change_sight", "closing")
    first.send("change_sight", "restored")
    second = first.new_tab()
    assert second.status == "ready"
    first.send("change_sight", "closing")
    assert second.reload().status == "paused"
    first.send("change_sight", "restored")
    assert first.status == "ready"
    assert (second.win().outcomes(), second.notice) == (["Won"], "")
