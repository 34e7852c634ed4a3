"""What is said once a game is over, and the review of it."""

from minesweeper.records.link import replay_link
from tests.app.english import figures, words
from tests.app.player import CLASSIC, WALL, visit
from tests.engine.playing import humanlike_record


def detail(player):
    return words(player.view["play"]["result"]["detail"])


def main_actions(player):
    names = [action["name"] for action in player.view["actions"] if action["shown"] == "main"]
    return names + ["new-game"] * player.view["play"]["isNewGameMain"]


def win_in_two_clicks(player, wait=0):
    """Deals until the mine is in the middle."""
    while player.follow("#size=3x1x1").click(1, 1).status != "playing":
        pass
    return player.wait(wait).click(1, 3)


def test_a_flag_blocks_the_spread_and_the_win_flags_the_rest():
    player = visit().board("....*").flag(1, 2).click(1, 1)
    assert (player.rows(), player.view["board"]["minesLeft"]) == (["0FHHH"], 0)
    player.flag(1, 2).click(1, 2)
    assert (player.rows(), player.status) == (["0001F"], "won")
    assert "sets no best time" in player.result


def test_a_fatal_chord_names_the_wrong_flag():
    player = visit().board("*.*.*", ".....").click(2, 2).flag(1, 1).flag(1, 2).click(2, 2)
    assert (player.rows()[0], player.status) == ("FWXHM", "lost")
    assert "flag at row 1, column 2 was wrong" in player.result


def test_giving_up_shows_the_mines():
    player = visit().board(".*.*.").click(1, 1).press("give-up")
    assert (player.rows(), player.status) == (["1MHMH"], "lost")


def test_the_best_time_is_kept_across_visits():
    player = win_in_two_clicks(visit(detailed=True, **CLASSIC))
    first = figures(player.view["play"]["result"]["figures"])
    assert "first time to beat" in player.result
    assert (first["Efficiency"], "new best" in player.result) == ("100%", False)
    assert f"Your best is {first['Time']}" in win_in_two_clicks(player.reload(), 2000).result
    today = figures(player.press("statistics").view["statistics"]["today"])
    assert today["Played this visit"] == "0:02"


def test_a_casual_result_is_one_sentence_and_one_main_action():
    player = visit().board(*WALL).click(3, 3).click(1, 2)
    assert player.result == "Boom. That move was sure to hit a mine, and the numbers showed it."
    assert (player.view["play"]["result"]["figures"], main_actions(player)) == ([], ["seeWhy"])
    assert main_actions(player.do("undo").win()) == ["new-game"]


def test_a_loss_is_explained_at_once_with_its_proof_a_tap_away():
    player = visit().board(*WALL).click(3, 3)
    player.profile.settles_by_itself = False
    assert "sure to hit a mine" in detail(player.click(1, 2))
    player.profile.settles_by_itself = True
    assert "is safe (✓)" in player.do("seeWhy").answer("Show me").card
    assert player.rows()[0] == "HHHHH"
    assert "forced guess, at 33% risk" in detail(player.board("*.", "..").click(2, 2).click(1, 1))
    assert (player.do("undo").status, player.rows()) == ("playing", ["HH", "H1"])


def test_a_chord_on_an_unlucky_flag_is_a_forced_guess_like_the_lucky_one():
    def chord(flag):
        player = visit("#board=9x9.gAA4AAAAAAAAAAA&start=9,9")
        return player.click(9, 9).flag(*flag).click(1, 2)

    lucky, unlucky = chord((1, 1)).press("give-up"), chord((2, 1))
    assert "That was a forced guess, at 50% risk." in detail(unlucky)
    assert (main_actions(unlucky), unlucky.marked("chorded")) == (["new-game"], {(1, 2)})
    assert lucky.review().remark == unlucky.review().remark
    assert "safe move" in lucky.remark
    assert "1 forced guess, 0 mistakes" in lucky.remark


def test_losing_by_the_best_guess_says_so_even_if_it_was_not_the_safest():
    player = visit("#board=8x8.gQvBAAIkIAA&start=4,4").click(4, 4)
    assert "worth the difference" in player.whole_hint()[-1]
    player.click(*min(player.marked("lit-guess")))
    assert "It was the best guess there was." in detail(player)
    assert "safest" not in detail(player)


def test_the_review_marks_the_timeline_and_play_goes_on_from_there():
    player = visit("#board=5x1.gA&start=1,2").click(1, 2)
    player.wait(1600).click(
        1, 3
    ).review()  # Long enough to be a hesitation, which must not hide it.
    summary = "1 safe move, 0 forced guesses, 1 mistake. Chance of surviving the risks taken: 50%."
    assert player.remark == summary
    [badge] = [one for one in player.view["badges"] if "needless guess" in words(one["text"])]
    player.send("go_before", badge["played"])
    assert "row 1, column 4 was certain to be safe" in player.remark
    assert (player.do("tryAgain").status, player.rows()) == ("playing", ["H1HHH"])
    assert player.reload().rows() == ["H1HHH"]


def test_the_next_move_is_the_very_next_even_if_it_is_a_right_flag():
    player = visit().board(".*.*.").click(1, 1).flag(1, 2).click(1, 4).review()
    assert "safe move" in player.remark
    for column in (4, 2, 1):
        assert f"The next move is at row 1, column {column}." in player.key(",").remark


def test_hint_and_odds_answer_at_either_end_of_a_replay_and_leave_nothing_behind():
    player = visit().board(*WALL).click(3, 3)
    before_the_mine = player.rows()
    assert "1 mistake" in player.click(1, 2).review().remark
    assert player.press("odds").view["odds"]["percents"]
    assert player.rows() == before_the_mine
    assert player.key(",").status == "ready"
    assert "prove that there is a mine" in player.next_hint()
    assert player.key("h").marked("lit-clue")
    assert player.view["odds"]["percents"]
    view = player.press("close").view
    assert (player.status, view["hint"], view["odds"]["percents"]) == ("lost", None, [])
    assert not any(view["board"]["marks"].values())
    assert "no position to work out" in player.board("..*").click(1, 1).review().key("h").notice


def test_a_long_game_that_is_still_being_opened_gives_way_to_a_new_one(monkeypatch):
    player = visit().watch(replay_link(humanlike_record("intermediate", 1)))
    player.do("tryAgain").press("give-up")
    monkeypatch.setattr("minesweeper.browser.browser._FIRST_SLICE", 0)
    player.holds = {"next_task"}
    assert player.do("watch").screen == "play"
    assert (player.key("n").release().screen, player.status) == ("play", "ready")


def test_a_share_that_fails_can_be_copied():
    player = visit().board("..*").click(1, 1).do("share")
    player.refuses = {"share": "AbortError"}
    assert player.press("send").clipboard is None
    assert "The link is copied" in player.take_offer("Copy the link").notice
    assert player.clipboard.startswith(words(player.view["share"]["text"]))
    assert "#race=" in player.clipboard
