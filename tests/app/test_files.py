"""Files that are dropped on the page, and files that it saves."""

from minesweeper import formats
from minesweeper.records.figures import Figures
from minesweeper.rules.game import GameState
from tests.app.english import dotted, words
from tests.app.player import visit
from tests.app.records import SAMPLES, last_download, result_time, stored
from tests.engine.sample_files import OTHERS, REPLAYS, evf, evfs, rawvf


def assert_lists(player, *parts):
    rows = [dotted(row["title"] + row["details"]) for row in player.file_rows]
    assert all(part in row for part, row in zip(parts, rows, strict=True)), rows


def open_listed(player, index):
    player.send("open_row", "files", player.file_rows[index]["id"])
    return player


def odds(player):
    return [percent for percent in player.view["odds"]["percents"] if percent is not None]


def test_a_dropped_replay_is_reviewed_and_can_join_the_history_once():
    player = visit().drop({"GAME.AVF": REPLAYS["game.avf"]})
    assert "2 safe moves" in words(player.view["replay"]["remark"])
    assert player.rows() == ["001F", "0022", "001F"]
    player.requests.clear()
    [row] = player.do("addToHistory").do("addToHistory").history()
    assert ("imported" in row, stored(player)) == (True, 1)
    assert player.asked("read_file") == []  # It may have gone by now.
    assert [key for key in player.profile.local if "best" in key] == []


def test_many_files_are_listed_and_a_bad_one_leaves_the_game_alone():
    player = visit().board(".*.").click(1, 1).drop({"x.evf": REPLAYS["version-4.evf"][:40]})
    assert "x.evf: This EVF file is cut short" in player.notice
    assert (player.status, player.rows()) == ("playing", ["1HH"])
    player.drop({"huge.avf": bytes(16_000_100), "late.mvf": REPLAYS["late.mvf"], **OTHERS})
    assert_lists(player, "16 MB", "Won · 1.04 s", "a board", "a position")
    for index, screen in ((1, "replay"), (3, "analyser")):
        assert open_listed(player, index).screen == screen
        assert (player.press("close").dialog, player.view["files"]["focus"]) == (
            "files",
            str(index),
        )
    assert (open_listed(player, 2).status, player.rows()) == ("ready", ["HHHH"] * 3)
    assert "kept in the history" in player.notice


def test_a_set_is_listed_an_export_is_imported_and_a_doubtful_result_is_told():
    player = visit().drop({"day.evfs": evfs(evf(4, mode=5), b"\3\0" + evf(3)[2:])})
    assert_lists(player, "day-1.evf", "says that this game was not won")
    assert "already" in player.press("keep-files", "import-others").reported("history")
    assert stored(player) == 1
    open_listed(player, 0).do("share").press("save-evf")
    assert formats.read("a.evf", last_download(player)).mode == 5
    assert "a.rawvf: The file says" in player.drop({"a.rawvf": b"Status: lost\n" + rawvf()}).notice
    player.drop({"backup": (SAMPLES / "export-2.jsonl").read_bytes()})
    assert (len(player.view["history"]["rows"]), player.dialog) == (6, "records")


def test_links_open_however_they_were_passed_on():
    player = visit("?b=0403&m=208").click(2, 1)
    assert (player.rows(), player.address) == (["001H", "002H", "001H"], "")
    assert player.follow("#board%3D4x3.EBA%26amp;start=3,1).").marked("start") == {(3, 1)}
    shortcut = b"[InternetShortcut]\r\nURL=https://a.example/#board=4x3.EBA&start=1,2"
    assert player.drop({"a.url": shortcut}).marked("start") == {(1, 2)}


def test_a_slow_file_says_that_it_is_being_read():
    player = visit()
    player.holds = {"read_file"}
    assert "Reading long.avf" in player.drop({"long.avf": REPLAYS["game.avf"]}).wait(300).notice
    assert (player.release().screen, player.notice) == ("replay", "")


def test_a_keyboard_game_is_saved_for_other_programs():
    player = visit().board(".*.").input("dig", 1, 1).input("dig", 1, 3)
    time = result_time(player)
    player.do("share").follow("#size=expert")  # The dialog stays with the game that it was for.
    saved = formats.read("a.evf", last_download(player.press("save-evf"))).content
    figures = Figures.of(GameState(saved))
    assert (figures.won, f"{figures.time_ms // 10 / 100:.2f} s") == (True, time)
    assert last_download(player.press("save-mbf")) == b"\3\1\0\1\1\0"


def test_the_analyser_follows_each_edit_and_points_at_a_contradiction():
    player = visit().drop({"a.mine": b"5x1x1\nHHHHH"})
    assert odds(player) == [20] * 5
    assert odds(player.click(1, 2)) == [50, 50, 0, 0]
    player.send("fill_in", "total", "2")
    assert odds(player) == [50] * 4
    player.send("fill_in", "total", "4")
    assert "from 1 to 3 mines" in words(player.view["analyser"]["message"])
    player.do("asText").send("paste", "6X1X3\r\n1H0H2H", True)
    player.close_dialog()
    assert "No layout" in words(player.view["analyser"]["message"])
    assert player.marked("at-fault") == {(1, 1), (1, 3)}
    player.send("pick_brush", "2")
    assert odds(player.click(1, 3)) == [100] * 3
    assert last_download(player.do("savePosition")) == b"6x1x3\n1H2H2H\n"


def test_analysing_a_live_game_gives_hints_and_counts_as_help():
    player = visit().board("*....").click(1, 2).press("analyse")
    assert odds(player) == [50, 50, 0, 0]
    assert "safe move" in words(player.key("h").view["hint"]["text"])
    [row] = player.key("escape", "escape", "p").click(1, 3).history()
    assert "with help" in row
