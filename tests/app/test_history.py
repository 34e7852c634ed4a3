"""The history's dialog: importing, exporting and deleting."""

import csv
import json

import pytest

from tests.app.english import figures
from tests.app.player import visit
from tests.app.records import (
    SAMPLES,
    last_download,
    lines_of,
    many_games,
    quick_win,
    stored,
    take_up,
)

SAMPLE = (SAMPLES / "export-1.jsonl").read_bytes()


def as_version_1(game):
    """Without what later versions have added."""
    if "summary" in game:
        return {**game, "summary": json.loads(game["summary"])[:13]}
    return {**game, "clock": None}


def spreadsheet(player):
    player.press("history", "export-csv").close_dialog()
    return list(csv.DictReader(last_download(player).decode().splitlines()))


def test_version_1_imports_once_and_exports_whole():
    player = visit()
    assert "Added 4; already here 0; unreadable 0" in player.take_in(SAMPLE)
    assert "Added 0; already here 4" in player.take_in(SAMPLE)
    assert len(player.outcomes()) == 4
    ours, theirs = lines_of(player.export()), lines_of(SAMPLE)
    assert (ours[0]["games"], ours[0]["bestTimes"]["9x9x10/opening/no-guess"]["time"]) == (4, 387)
    assert list(map(as_version_1, ours[1:])) == list(map(as_version_1, theirs[1:]))
    assert [row["result"] for row in spreadsheet(player)] == ["won", "won", "lost"]
    assert take_up(player).status == "paused"
    totals, _ = player.statistics()["9x9x10/opening/no-guess"]
    assert (totals["Games"], totals["Won"]) == ("3", "67%")
    assert len(player.press("statistics").view["charts"]["numbers"]) == 2
    player.send("open_row", "statistics", player.view["statistics"]["best"][0]["id"])
    assert player.screen == "replay"


def test_a_file_as_people_save_it_and_bad_files():
    (header, *games), player = SAMPLE.decode().splitlines(), visit()
    for text, outcome in [
        ("a,b\n1,2", "not a Minesweeper export"),
        ("\n".join([header.replace('"version":1', '"version":3'), *games]), "newer release"),
        (
            "\n".join([header, games[0][:-30], games[1], "null"]),
            "Added 1; already here 0; unreadable 2",
        ),
        ("\n".join([header[9:], *games[:2]]), "Added 1; already here 1; unreadable 0. Its first"),
        ("\ufeff" + " \r\n\r\n".join([header, *games]), "Added 2; already here 2; unreadable 0"),
    ]:
        assert outcome in player.take_in(text.encode(), "games.txt")


def test_a_best_time_from_before_the_history_carries_over():
    player, category = visit(), "9x9x10/opening/classic"
    best = {"time": 4321, "paused": False, "date": 1798000000000}
    player.profile.local[f"best:{category}"] = json.dumps(best)
    assert player.statistics()[category][1] == ["4.32 s"]


def test_a_new_game_counts_as_a_loss_and_deleting_asks_first():
    player = quick_win(visit()).board(".*.").click(1, 1).key("n")
    assert player.outcomes() == ["Lost", "Won"]
    player.history()
    for delete, left in (
        (lambda: player.delete_row(0), 1),
        (lambda: player.press("delete-all"), 0),
    ):
        for player.confirms, count in ((False, left + 1), (True, left)):
            delete()
            assert (len(player.view["history"]["rows"]), stored(player)) == (count, count)


@pytest.mark.bulk
def test_an_import_of_many_batches_is_cut_off_and_then_comes_back_whole():
    games, player = many_games(3100), visit()
    content, profile = "\n".join(map(json.dumps, games)).encode(), player.profile

    def begin_import():
        profile.settles_by_itself = False
        player.send("import_files", [player.hand_over("many.jsonl", content)])
        profile.step_until(lambda: stored(player) and "Importing" in player.reported("history"))
        profile.settles_by_itself = True

    player.history()
    begin_import()
    assert "The import of many.jsonl has not finished" in player.reload().notice
    player.history()
    assert "The import of many.jsonl has not finished" in player.reported("history")
    begin_import()
    player.close_dialog()
    assert "unreadable 0" in player.notice
    assert lines_of(player.export())[1:] == games
    assert len(spreadsheet(player)) == 3100


def test_escape_from_a_replay_returns_to_its_row():
    player = visit()
    player.take_in(SAMPLE)
    player.history()
    row = player.view["history"]["rows"][-1]["id"]
    assert (player.open_row(-1).screen, player.dialog) == ("replay", None)
    assert (player.key("escape").dialog, player.view["history"]["focus"]) == ("records", row)


def test_open_records_catch_up_with_another_tab_when_they_come_back_into_sight():
    player = quick_win(visit())
    other = player.new_tab()
    player.press("history").send("change_sight", "hidden")
    quick_win(other)
    player.send("change_sight", "shown")
    assert len(player.view["history"]["rows"]) == 2
    player.press("statistics").send("change_sight", "hidden")
    quick_win(other)
    player.send("change_sight", "shown")
    assert figures(player.view["statistics"]["totals"])["Games"] == "3"
