"""What counts as a best time, a streak, a try or a pause."""

from minesweeper.formats import evf_writer
from tests.app.english import figures, words
from tests.app.player import visit
from tests.app.records import DAY, daily_start, quick_win, sent, shared, stored, under_way
from tests.engine.playing import humanlike_record
from tests.engine.sample_files import REPLAYS

YESTERDAY, TODAY, TOMORROW = "2027-03-04", "2027-03-05", "2027-03-06"


def open_daily(player, day=TODAY):
    assert player.follow(f"#daily={day}").marked("start") == {daily_start(day)}
    return player


def win_daily(player, day=TODAY):
    assert open_daily(player, day).win().view["play"]["result"]["streak"]
    return player.result


def test_choosing_the_daily_again_resumes_the_first_try():
    player = visit("#daily").click(*daily_start(TODAY))
    begun = player.rows()
    player.follow("#size=beginner").reload().press("daily")
    assert (player.status, player.rows()) == ("paused", begun)
    assert "first time to beat. Daily streak: 1 day." in player.win().result
    assert "later try" not in sent(player)


def test_a_daily_is_known_in_a_second_tab_after_an_import_and_after_its_replay():
    first = visit()
    second = open_daily(first.new_tab())
    assert "time to beat" in win_daily(first)
    assert "That was practice" in second.click(*daily_start(TODAY)).wait(50).win().result
    assert "on a later try" in sent(second)

    importer = visit(seed=2)
    assert "Added" in importer.take_in(first.export())
    assert "That was practice" in win_daily(importer)

    watcher = visit(seed=3).watch(shared(first)[1]).key(",").do("tryAgain").win()
    assert "daily" not in sent(watcher)  # It is no try at the daily.
    watcher.history()
    watcher.delete_row(0)  # The race that was sent.
    assert "No finished games" in watcher.delete_row(0).reported("history")
    watcher.close_dialog()
    assert "That was practice" in win_daily(watcher)
    assert "on a later try" in sent(watcher)


def test_only_a_daily_begun_on_its_date_counts_towards_the_streak():
    player = visit()
    for day in (YESTERDAY, TOMORROW):
        assert "opened on its own day" in win_daily(player, day)
    open_daily(player).click(*daily_start(TODAY))
    player.profile.date += DAY
    assert "Daily streak: 1 day." in player.reload().win().result


def test_the_bots_win_raises_no_win_rate_or_streak():
    player = visit("#board=4x1.EA&start=1,1").press("bot").wait(5000)
    assert player.status == "won"
    shown = player.press("statistics").view["statistics"]
    assert "with help" in words(shown["helpedWins"])
    assert list(figures(shown["totals"]).values()) == ["1", "–", "0", "0"]


def test_adding_replays_gives_the_true_count():
    same = {name: REPLAYS[name] for name in ("game.avf", "late.mvf", "version-4.evf")}
    others = {f"{n}.evf": evf_writer.write(humanlike_record("beginner", n)) for n in (1, 2)}
    player = visit().drop(same | others).press("keep-files", "import-others")
    assert player.reported("history").startswith("Added 3 games to the history")
    assert "2 games were there already" in player.reported("history")
    assert stored(player) == 3


def test_only_a_real_pause_is_marked():
    player = visit().board(".*.").click(1, 1)
    player.open_dialog("menu")
    player.press("give-up").close_dialog()
    player.board(".*.").click(1, 1).click(1, 2).do("undo").click(1, 3)
    player.board(".*.").click(1, 1).key("p", "p").click(1, 3)
    assert ["paused" in row for row in player.history()] == [True, False, False, False]


def test_a_friends_link_leaves_the_saved_level():
    player = visit()
    player.send("choose_level", "30x16x99")
    assert quick_win(player).key("n").view["screen"]["level"] == "30x16x99"
    assert player.follow("#size=beginner").key("n").view["screen"]["level"] == "9x9x10"
    assert player.reload().view["screen"]["level"] == "30x16x99"


def test_a_replay_outlives_a_reload_and_joins_a_history_once():
    player = quick_win(visit())
    replay = shared(player)[1]
    visitors = player.key("n").follow(replay), visit().watch(replay)
    for visitor, outcome in zip(visitors, ("1 game was there already", "Added 1"), strict=True):
        assert visitor.reload().rows() == ["1F1"]
        assert outcome in visitor.do("addToHistory").notice
        assert "there already" in visitor.do("addToHistory").notice
        assert (visitor.press("close").reload().status, visitor.outcomes()) == ("ready", ["Won"])


def test_deleting_a_best_time_gives_the_next_even_after_an_import():
    first, second = under_way().win(), visit(seed=2)
    assert "your first time to beat" in first.result
    assert "Added 1" in second.take_in(first.export())
    for player in (first, second):
        player.history()
        assert "No finished games" in player.delete_row(0).reported("history")
        assert "No finished games yet." in player.press("statistics").reported("statistics")
    assert "time to beat" not in first.result


def test_the_new_day_shows_in_a_tab_that_was_left_open():
    player = visit()
    win_daily(player)
    assert (player.view["streak"]["days"], player.view["streak"]["isTodayWon"]) == (1, True)
    # A second is left until midnight when the tab is next seen, and nothing happens after that.
    player.profile.date = player.view["streak"]["until"] - 1000
    player.send("change_sight", "shown")
    player.wait(1000)
    assert (player.view["streak"]["days"], player.view["streak"]["isTodayWon"]) == (1, False)
    assert player.history() == [f"Won: Cross 11×14 · 40 · daily of {TODAY}"]
    player.confirms = False
    player.press("delete-all").close_dialog()
    assert player.questions[0].endswith("Your daily streak of 1 day goes too.")
    days = (
        open_daily(player, TOMORROW).click(*daily_start(TOMORROW)).press("daily").view["calendar"]
    )
    assert [day for day, mark in days["days"].items() if mark == "begun"] == [TOMORROW]


def test_a_flag_on_the_dailys_mark_comes_off_like_any_other():
    player, (row, column) = visit("#daily", flagMode=True), daily_start(TODAY)
    assert player.flag(row, column).rows()[row - 1][column - 1] == "F"
    assert player.send("does_tap_flag", (row, column))
    assert player.input("flag", row, column).rows()[row - 1][column - 1] == "H"
