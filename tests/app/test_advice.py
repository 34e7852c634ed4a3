"""A speed player brings their replays, and is told what to practise."""

from collections import deque

import pytest

from minesweeper.formats import modes
from minesweeper.learn.habits import HABIT_DRILLS
from minesweeper.records.codec import decode
from tests.app.english import dotted, figures, words
from tests.app.player import visit
from tests.app.records import SAMPLES, lines_of, stored
from tests.engine.archives import BEGUN, DAY_MS, archive, replay_file
from tests.engine.sample_files import OTHERS, REPLAYS, evfs


def advice(player):
    shown = player.press("statistics").view["advice"]
    return words(shown["text"]), words(shown["outcome"])


def clear_drill(player):
    while "Next board" not in player.card_buttons:
        player.click(*player.safe_cells()[0])
    return player.card


def test_own_replays_keep_their_dates_and_give_figures_a_trend_and_advice():
    player = visit(detailed=True)
    assert "Added 20 games of your own" in player.import_all(archive(20, gain=0.4))
    dates = [row["date"] for row in player.wait(10).press("history").view["history"]["rows"]]
    assert [round((date - BEGUN) / DAY_MS) for date in dates] == list(range(19, -1, -1))
    assert advice(player)[0].startswith("Cut the clicks that do nothing")
    shown, charts = player.view["statistics"], player.view["charts"]
    assert (shown["today"], len(shown["best"])) == ([], 5)
    assert "–" not in figures(shown["totals"]).values()
    assert words(charts["change"]).startswith("You are getting faster.")
    assert all(map(float.__lt__, charts["low"], charts["high"]))

    player.press("show-moment").close_dialog()
    assert "did nothing" in player.remark
    [(row, column)] = player.marked("coming")
    assert player.rows()[row - 1][column - 1] == "H"
    assert player.press("step-on").rows()[row - 1][column - 1] != "H"
    assert (player.press("close").dialog, player.view["advice"]["hasButtons"]) == ("records", True)

    player.wait(10).reload().requests.clear()
    assert advice(player)[0].startswith("Cut the clicks")
    assert "['games', 'get'," not in str(player.asked("transact"))


def test_it_says_later_whether_the_drill_worked_and_an_export_remembers():
    player = visit()
    player.import_all(archive(12))
    assert advice(player)[1] == ""
    player.press("drill").close_dialog()
    assert "Drill: make every click count" in player.card
    assert "After 5 more games" in advice(player.press("close"))[1]
    player.close_dialog()
    day = (player.profile.date - BEGUN) // DAY_MS + 1
    player.profile.date += 20 * DAY_MS
    player.import_all({f"{n}.evf": replay_file(day + n) for n in range(12)})
    told = advice(player)[1]
    assert told.startswith("The practice worked: you now lose")
    assert "do nothing" not in advice(player)[0]
    other = visit(seed=2)
    other.take_in(player.export())
    assert advice(other)[1] == told


def test_whose_games_they_are_can_be_put_right_and_help_never_counts():
    player, files = visit(), archive(6) | {"known.evf": replay_file(9, mode=modes.KNOWN_BOARD)}
    assert "Added 7 games to the history, marked as imported" in player.import_all(
        files, "import-others"
    )
    assert (player.press("statistics").view.get("advice"), player.view["charts"]) == (None, None)
    assert "6 games that were here are now marked as yours" in player.import_all(files)
    assert "1 of them was played with help" in visit().import_all(files)
    assert player.import_all(files) == "7 games were there already."
    player.drop({"a.evf": files["001.evf"]}).do("addToHistory")
    assert sum("your own replays" in row for row in player.history()) == 6
    records = [line["record"] for line in lines_of(player.export())[1:]]
    assert (
        sorted(record[0] + decode(record).origin for record in records)
        == ["1imported"] + ["5archive"] * 6
    )


def test_one_import_takes_a_folder_with_backups_sets_and_other_things():
    files = {"day.evfs": evfs(*archive(3).values()), "undated.evf": REPLAYS["version-4.evf"]}
    files |= {
        "backup": (SAMPLES / "export-2.jsonl").read_bytes(),
        "desktop.ini": b"[View]",
        **OTHERS,
    }
    files |= {f"bad-{n}.avf": b"4" for n in range(5)}
    player = visit()
    report = player.import_all(files)
    for part in (
        "Added 5; already",
        "Added 4 games of your own",
        "3 files hold no",
        "2 more could",
    ):
        assert part in report
    assert "bad-0.avf: This AVF file is cut short" in report
    assert "Whose" not in player.take_in(b"[View]", "desktop.ini")


def test_cancel_stops_it_and_so_does_leaving_the_question():
    player, files = visit(), archive(3)
    assert player.import_all(files, "import-cancel") == "You cancelled the import."
    player.import_all(files, "no answer")
    assert player.notice == ""
    assert (stored(player), player.view["importButtons"], player.view["isHistoryBusy"]) == (
        0,
        [],
        False,
    )
    player.send("import_files", [player.hand_over(*file) for file in files.items()])
    player.holds = {"read_file"}
    assert "0 of 3" in player.press("import-own", "import-others").reported("history")
    assert "stopped after adding 1" in player.press("import-cancel").release().reported("history")
    assert stored(player) == 1


@pytest.mark.bulk
def test_a_long_import_goes_on_in_the_worker_while_the_player_plays():
    player = visit().board(".*.")
    player.send("import_files", [player.hand_over(*file) for file in archive(60).items()])
    player.holds = {"read_file"}
    player.press("import-own").close_dialog()
    assert player.click(1, 1).click(1, 3).status == "won"
    assert "Added 60 games of your own" in player.release().wait(300).notice
    assert (len(player.asked("call_worker")) >= 58, stored(player)) == (True, 61)


def test_cancel_stops_a_long_export_between_its_pieces():
    player, export = visit(), (SAMPLES / "export-2.jsonl").read_bytes()
    player.holds = {"read_file"}
    player.send("import_files", [player.hand_over("a.jsonl", export + b"\n" * 2_000_000)])
    for _ in range(2):  # Its head, and then its first piece.
        player.to_do, player.held = player.to_do + deque(player.held), []
        player.profile.settle()
    report = player.press("import-cancel").release().reported("history")
    assert ("stopped after adding" in report, report.endswith("cancelled the import.")) == (
        True,
        True,
    )


def test_statistics_that_are_opened_during_an_import_catch_up():
    player = visit()
    player.send("import_files", [player.hand_over(*file) for file in archive(3).items()])
    player.holds = {"read_file"}
    assert not player.press("import-own", "statistics").view["statistics"]["hasGames"]
    assert figures(player.release().view["statistics"]["totals"])["Games"] == "3"


def test_an_import_that_ends_behind_another_dialog_leaves_the_statistics_alone():
    player = visit()
    player.send("import_files", [player.hand_over(*file) for file in archive(3).items()])
    player.holds = {"read_file"}
    player.press("import-own", "statistics").close_dialog()
    player.open_dialog("menu")
    assert not player.release().view["statistics"]["hasGames"]
    assert figures(player.press("statistics").view["statistics"]["totals"])["Games"] == "3"


def test_too_few_games_give_no_advice_and_no_trend():
    player = visit()
    player.import_all(archive(3))
    assert "Advice needs 2 more games" in advice(player)[0]
    assert "at least 5 more wins" in words(player.view["charts"]["change"])
    assert player.press("drill").screen == "play"


@pytest.mark.parametrize("habit", HABIT_DRILLS)
def test_each_drill_can_be_cleared_and_outlasts_a_reload(habit):
    player = visit()
    player.send("learn", "drill", habit)
    rows = player.rows()
    assert player.reload().rows() == rows
    assert "Drill" in clear_drill(player)
    assert player.answer("Next board").rows() != rows


def test_a_drill_marks_its_habit_and_a_guess_ends_the_board():
    player = visit()
    player.send("learn", "drill", "wasted-clicks")
    assert "That makes 1 in a row" in clear_drill(player)
    player.answer("Next board").click(5, 5).click(5, 5)
    first = player.safe_cells()[0]
    assert "2 clicks did nothing" in clear_drill(player)
    assert player.marked("lit-area") == {first}
    player.answer("Next board").click(*next(cell for cell, p in player.chances().items() if p))
    assert player.view["card"]["tone"] == "wrong"


def test_a_stored_archive_opens_whole():
    player = visit()
    assert "Added 1" in player.take_in((SAMPLES / "record-5.jsonl").read_bytes())
    [row] = player.press("history").view["history"]["rows"]
    assert (dotted(row["details"]), round(row["date"] / DAY_MS)) == (
        "Beginner · your own replays",
        BEGUN // DAY_MS + 1,
    )
    assert player.open_row(0).status == "won"
