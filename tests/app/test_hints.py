"""Hints and odds. All that they say follows from the player's view, and is exactly true."""

import re

import pytest

from tests.app.english import word
from tests.app.player import WALL, visit

# Adding up proves nothing here.
SUPPOSING = """9x8x14
HHHHHHHHH
HHHHHHHHH
H221HHHHH
HH1HHHHHH
122HH1HHH
01F2112HH
022201HHH
01F101HHH"""


def test_a_hint_goes_a_step_further_at_each_press_and_is_spoken():
    player = visit().board(*WALL).click(3, 3)
    assert player.next_hint() == "There is a safe move: no guess is needed."
    assert not player.marked("lit-clue")
    assert "ringed numbers" in player.next_hint()
    assert (player.marked("lit-clue"), player.marked("lit-safe")) == ({(2, 1), (2, 2)}, set())
    assert player.next_hint().startswith("The 1-1 pattern: A has 1 mine")
    assert (player.marked("lit-area"), player.marked("lit-safe")) == ({(1, 1), (1, 2)}, {(1, 3)})
    assert "A is at row 2, column 1; B is at row 2, column 2" in player.said
    assert "row 1, column 3, is safe" in player.next_hint()
    for column in (3, 1, 5):
        assert not player.click(1, column).marked("lit-safe")
    assert player.status == "won"
    assert "with help" in player.history()[0]


def test_two_layouts_behind_one_view_give_the_same_answers():
    players = [visit().board(row).click(1, 2).key("o", "h") for row in ("*..*...", "..*...*")]
    assert all(players[0].view[part] for part in ("hint", "odds"))
    assert players[0].view == players[1].view
    assert players[0].said == players[1].said


def test_odds_are_never_stale_and_end_with_the_game():
    player = visit().board("*...*..").click(1, 2).press("odds")
    assert player.view["odds"]["percents"][:7] == [50, None, 50, 25, 25, 25, 25]
    player.holds = {"after_paint"}
    assert player.click(1, 4).view["odds"]["percents"] is None
    assert player.release().view["odds"]["percents"][:7] == [33, None, 67, None, 33, 33, 33]
    assert player.key("n").view["odds"] == {"isOn": False, "percents": []}


def test_a_large_board_thinks_in_the_worker():
    player = visit("#size=40x40x200").click(20, 20)
    assert "safe move" in player.next_hint()
    assert player.asked("call_worker")


def test_a_worker_that_crashes_is_not_called_undecided():
    player = visit("#size=40x40x200").click(20, 20)
    player._do_call_worker = lambda _: None
    assert "Something went wrong" in player.next_hint()


def test_the_best_guess_is_named_with_its_exact_chance():
    player = visit().board("*.", "..").click(2, 2)
    assert "The chance of a mine there is 33%" in player.next_hint()
    assert len(player.marked("lit-guess")) == 3
    assert "With perfect play it wins 33%" in player.next_hint()
    assert len(player.marked("lit-guess")) == 1
    assert "best guess" in player.click(1, 1).review().key(",").remark


@pytest.mark.parametrize(
    ("position", "sentence"),
    [
        ("16x3x11\nHHHF4FHHHHHHHHHH\nH1HF6FHHHHHHHHHH\nHHHF4FHHHHHHHHHH", "its small area"),
        ("9x9x14\n00001HHHH\n01122HHHH\n13H3H2HHH\nHHH422HHH" + "\nHHHHHHHHH" * 5, "a 50/50"),
    ],
    ids=["pocket", "toss"],
)
def test_a_riskier_guess_says_why_it_is_the_better(position, sentence):
    assert sentence in visit().analyse(position).whole_hint()[1]


def test_what_is_supposed_neither_looks_nor_reads_as_proved():
    player = visit().analyse(SUPPOSING)
    chances, supposed, text = player.chances(), 0, player.next_hint()
    while player.view["hint"]["next"]:
        for look, chance in (("safe", 0), ("was-safe", 0), ("mine", 1), ("was-mine", 1)):
            assert all(chances[place] == chance for place in player.marked(f"lit-{look}"))
        if player.view["hint"]["isSupposed"]:
            supposed += 1
            assert re.search("would|Suppose", text)
            assert not re.search("✓|✕|(is|are) safe", text + player.said)
        text = player.next_hint()
    assert supposed >= 3


def test_sentences_name_reduced_numbers_blanks_and_ties_truly():
    player = visit()
    steps = " ".join(player.analyse("5x3x3\nHHHHH\n22111\nF1000").whole_hint())
    assert "Subtract known mines: A counts as a 1, B as a 1." in steps
    assert "The ringed 0 touches no mine" in player.analyse("3x1x1\n0HH").whole_hint()[2]
    assert "81 cells tie as the safest" in player.analyse("9x9x10" + "\nHHHHHHHHH" * 9).next_hint()


@pytest.mark.parametrize("flag_mode", [False, True])
def test_a_tap_on_a_flag_that_the_hint_calls_wrong_opens_the_cell(flag_mode):
    player = visit(flagMode=flag_mode).board(*WALL).click(3, 3)
    for column in range(1, 6):
        player.flag(1, column)
    assert "is wrong" in player.whole_hint()[-1]
    place = min(player.marked("lit-safe"))
    assert (player.send("does_tap_flag", place), player.send("does_tap_flag", (1, 2))) == (
        False,
        flag_mode,
    )
    assert sum(map(player.input("dig", *place).rows()[0].count, "FH")) == 4


def test_a_hint_leads_to_its_lesson_and_back():
    player = visit().board(*WALL).click(3, 3)
    before = player.rows()
    assert "Show" in word(player.key("h").view["hint"]["next"])
    player.send("learn", "lesson", player.key("h", "h").view["hint"]["lesson"])
    assert player.card.startswith("The 1-1 pattern")
    assert (player.key("escape").status, player.key("p").rows()) == ("paused", before)


def test_a_hint_outlasts_the_menu_but_not_a_pause_or_the_games_end():
    player = visit().board(".*.*.", ".....", ".....").click(3, 3).press("hint", "hint")
    hint = player.view["hint"]
    player.open_dialog("menu")
    player.set("language", "zh").close_dialog()
    assert (player.view["hint"], player.view["hint"]["hasBack"]) == (hint, True)
    assert player.press("pause").view["hint"] is None
    player.press("pause", "hint").open_dialog("menu")
    player.press("give-up").close_dialog()
    assert (player.status, player.view["hint"]) == ("lost", None)
