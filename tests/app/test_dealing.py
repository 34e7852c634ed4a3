"""The boards that a first click gets: of which size and kind, and what if none can be had."""

import pytest

from tests.app.english import word
from tests.app.player import visit


def win_by_logic(player):
    assert player.status == "playing"
    while player.status == "playing":
        safe = player.safe_cells()
        assert safe, "a guess is needed"
        for place in safe:
            player.click(*place)
    assert player.status == "won"
    return player


@pytest.fixture
def searching(monkeypatch):
    """A player whose first click has been waiting for its board for a while."""
    monkeypatch.setattr("minesweeper.browser.browser._FIRST_SLICE", 0)
    player = visit("#size=40x40x400")
    player.holds = {"next_task", "start_worker", "call_worker"}
    assert player.click(20, 20).wait(1000).view["play"]["search"]
    return player


def test_a_new_player_never_has_to_guess_and_needs_no_worker():
    win_by_logic(visit("#size=9x9x35").click(1, 9))
    player = visit("#size=expert").click(8, 8)
    assert (player.status, player.asked("start_worker")) == ("playing", [])


def test_an_asked_grade_is_dealt_and_shown():
    player = win_by_logic(visit(detailed=True).set("grade", "counting").click(5, 5))
    assert player.breakdown()["Hardest step needed"] == "Counting the mines left"


def test_a_refusal_deals_nothing_and_offers_a_classic_board():
    player = visit("#size=5x5x17").click(3, 3)
    assert "No board of this size" in player.notice
    assert (player.status, player.rows()) == ("ready", ["HHHHH"] * 5)
    player.take_offer("A classic board, guesses and all")
    assert (player.status, player.rows()[2][2].isdigit()) == ("playing", True)


def test_an_impossible_grade_offers_the_possible_ones():
    player = visit("#size=4x4x1", grade="chains").click(1, 1)
    assert player.take_offer("One number at a time").rows()[0][0] == "0"


@pytest.mark.parametrize("size", ["30x30x240", "30x16x200"])
def test_dense_boards_come(size):
    assert visit(f"#size={size}").click(15, 15).status == "playing"


@pytest.mark.parametrize("by", ["form", "link"])
def test_crowded_boards_give_a_game_or_a_refusal(by):
    def ask(mines):
        """Answers with the refusal, if there is one."""
        if by == "link":
            return player.follow(f"#size=5x5x{mines}").notice
        checked = player.send("check_size", "5", " 5 ", str(mines), "standard")
        size = checked["size"]
        return player.send("choose_level", size) if size else word(checked["fault"])

    player = visit(noGuess=False)
    for mines in (24, 17, 16):
        for place in ((3, 3), (1, 1)):
            ask(mines)
            assert (player.status, player.view["board"]["minesLeft"]) == ("ready", mines)
            assert player.click(*place).status in ("playing", "won")
    before = player.rows()
    assert "0 to 24 mines" in ask(25)
    assert player.rows() == before


def test_the_level_is_remembered():
    player = visit()
    player.send("choose_level", "30x20x130")
    assert player.reload().view["board"]["size"] == "30x20x130"


def test_the_kind_of_board_is_the_one_chosen_at_the_first_click():
    player = visit().set("noGuess", False).flag(1, 1).set("noGuess", True).click(5, 5)
    assert (player.status, player.rows()[0][0]) == ("playing", "F")
    assert "no guessing" in player.key("n").history()[0]


@pytest.mark.parametrize("has_worker", [True, False])
def test_a_long_search_drops_later_clicks_and_is_not_on_the_clock(searching, has_worker):
    player = searching.flag(1, 1)
    player.has_worker = has_worker
    player.to_do.append(player.held.pop())  # The worker starts before the page has got further.
    player.wait(0).release()
    assert (player.status, player.view["board"]["time"]) == ("playing", 0)
    assert (player.rows()[19][19], player.rows()[0][0] != "F") == ("0", True)
    assert bool(player.asked("call_worker")) == has_worker


def test_the_page_finds_the_board_if_the_worker_keeps_dying(searching):
    searching._do_call_worker = lambda _: None
    searching.to_do.append(searching.held.pop())
    assert (searching.wait(0).release().status, searching.notice) == ("playing", "")
    assert searching.asked("call_worker")


@pytest.mark.parametrize("way", ["escape", "another kind", "another game"])
def test_a_search_can_be_stopped(searching, way):
    player = searching
    if way == "escape":
        assert "The search is stopped" in player.key("escape").notice
    elif way == "another kind":
        player.set("fair", True).set("noGuess", False)
    else:
        player.follow("#size=9x9x10")
    player.release().wait(500)
    assert (player.status, set("".join(player.rows()))) == ("ready", {"H"})
    assert (player.view["play"]["search"], player.marked("sunk")) == (None, set())
    assert player.click(6, 6).status == "playing"


def test_a_range_of_3bv_is_met_or_said_not_to_be():
    def choose(size, text):
        player.send("edit_range", size, None)
        fault = player.send("edit_range", size, text)["fault"]
        return fault and word(fault)

    player = visit(detailed=True)
    assert "smaller number first" in choose("9x9x10", "30-20")
    assert choose("9x9x10", " 25 to 27") is None
    assert "smaller number first" in choose("9x9x10", "9-1")
    assert "3BV from 25 to 27" in player.tip
    assert player.click(5, 5).win().breakdown()["3BV"] in ("25", "26", "27")
    assert player.history() == ["Won: Beginner · no guessing · 3BV 25–27 · no flags"]
    player.close_dialog()
    player.follow("#size=4x4x2")
    choose("4x4x2", "13-")
    assert "No board with a 3BV from 13 to 14" in player.click(1, 1).notice
    assert player.take_offer("Drop the range").status != "ready"
