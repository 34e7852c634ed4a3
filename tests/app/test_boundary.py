"""What crosses between the page and Python, and how long work is cut up."""

import _tracemalloc
import json
from itertools import count

import pytest

from minesweeper.records.link import replay_link
from tests.app.player import visit
from tests.engine.playing import do, game_on, humanlike_record


def test_nothing_hidden_is_drawn_during_a_game():
    def views(row):
        player = visit().board(row)
        moves = [("dig", 1), ("flag", 4), ("lc", 5), ("cancel", 5)]
        return [json.dumps(player.input(kind, 1, column).view) for kind, column in moves]

    assert views(".*.*..") == views(".*..*.")
    assert json.loads(views(".*.*..")[-1])["board"]["cells"] == "1HHFHH\n"


def test_a_refusal_keeps_the_game():
    player = visit().click(5, 5)
    before = player.rows()
    assert "24 mines" in player.follow("#size=5x5x25").notice
    assert (player.status, player.rows()) == ("playing", before)


@pytest.mark.parametrize("where", ["page", "worker"])
def test_long_work_gives_one_answer_however_it_is_sliced(monkeypatch, where):
    def review(seconds):
        for name in ("browser._FIRST_SLICE", "browser._SLICE", "worker._SLICE_SECONDS"):
            monkeypatch.setattr(f"minesweeper.browser.{name}", seconds)
        player = visit().watch(replay_link(humanlike_record("9x9x20", 1)))
        return len(player.requests), player.view["badges"], player.view["replay"]["remark"]

    monkeypatch.setattr("minesweeper.app.thinking.LONGEST_STAGE", 60)
    monkeypatch.setattr("minesweeper.app.thinking._MOST_QUICK_CELLS", 1000 * (where == "page"))
    sliced, whole = review(0), review(60)
    assert sliced[0] > whole[0] + 20
    assert sliced[1:] == whole[1:]
    assert whole[1]


def test_out_of_time_the_worker_answers_and_no_worse(monkeypatch):
    def bots_move():
        player = visit().board(".*.......", *["........*"] * 8).click(1, 1).press("bot-step")
        return player.rows(), any(name == "call_worker" for name, *_ in player.requests)

    monkeypatch.setattr("minesweeper.app.thinking.LONGEST_STAGE", 60)
    (rows, was_in_worker), clock = bots_move(), count()
    monkeypatch.setattr("minesweeper.app.thinking.perf_counter", lambda: 1e12 * (next(clock) > 20))
    assert (was_in_worker, bots_move()) == (False, (rows, True))


def test_moves_on_the_largest_board_keep_no_board_sized_numbers():
    player = visit().board(".*.").win().do("watch")  # This imports all that a replay needs.
    player.board(*["." * 255, "*" * 255] * 127, "." * 255).input("dig", 255, 255)
    player.profile.transact = lambda _, operations: operations
    _tracemalloc.start()
    for column in range(1, 255):
        player.input("dig", 255, column).requests.clear()
    player.profile.settles_by_itself = False
    player.press("give-up").do("watch").to_do.popleft()  # That would be to store the game.
    while player.screen != "replay":
        assert player.profile.step()
    player.requests.clear()
    kept = _tracemalloc.get_traced_memory()[0]
    _tracemalloc.stop()
    assert player.view["replay"]["duration"] > 250 * 50
    assert kept < 1_500_000


def test_nor_do_a_games_counters_hold_any():
    game, counts = game_on(*["." * 255, "*" * 255] * 127, "." * 255), []
    do(game, "reveal", 255, 255)
    game.opening_clicks = game.changes = 1000  # Smaller numbers are shared, and never made anew.
    _tracemalloc.start()
    for column in range(1, 255):
        do(game, "reveal", 255, column)
        counts += game.opening_clicks, game.changes
    kept = _tracemalloc.get_traced_memory()[0]
    _tracemalloc.stop()
    assert kept < 300_000
