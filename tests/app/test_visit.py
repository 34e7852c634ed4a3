"""A whole visit, with no browser."""

import json
from inspect import getmembers, isfunction

from minesweeper.app.intents import Intents
from tests.app.english import words
from tests.app.player import visit
from tests.engine.learning import right_cells


def answer_card(player):
    card, board = player.view["card"], player.view["board"]
    if any(button["isMain"] for button in card["buttons"]):
        return player.press("card-0")
    lit = [(look, places) for look, places in board["marks"].items()]
    return player.click(*right_cells({**board, "text": card["text"], "lit": lit})[0])


def test_start_play_lose_review_daily_lesson_and_export():
    player = visit()
    assert (player.status, player.rows()) == ("ready", ["H" * 9] * 9)
    assert player.click(5, 5).rows()[4][4] == "0"
    assert player.lose().result.startswith("Boom.")

    player.do("seeWhy")
    assert (player.screen, player.status) == ("learn", "ready")
    player.press("card-1")
    assert player.screen == "replay"
    assert "1 mistake" in words(player.view["replay"]["remark"])

    assert player.press("daily").view["board"]["daily"] == "2027-03-05"
    assert "Daily streak: 1 day" in player.win().result
    assert player.view["streak"]["days"] == 1

    player.key("n").press("first-lesson")
    for _ in range(100):
        if any(entry["kind"] == "lesson" for entry in player.profile.tables["entries"].getAll()):
            break
        answer_card(player)
    assert player.press("learn").view["course"]["lessons"][0]["share"] == 1

    export = player.export()
    header, *games = map(json.loads, export.splitlines())
    assert (header["games"], len(games)) == (2, 2)
    elsewhere = visit(seed=2)
    assert elsewhere.take_in(export).startswith("Added 2; already here 0; unreadable 0")
    assert (elsewhere.outcomes(), elsewhere.view["streak"]["days"]) == (["Won", "Lost"], 1)
    assert elsewhere.press("learn").view["course"]["lessons"][0]["share"] == 1


def test_the_answer_to_a_move_has_both_its_drawing_and_its_write():
    player = visit().board(".*.*.").click(1, 1)
    player.profile.settles_by_itself = False
    player.calls.clear()
    player.requests.clear()
    player.input("dig", 1, 3)
    [write] = [request for request in player.requests if request[0] == "transact"]
    assert (player.calls, player.rows()) == (["input"], ["1H2HH"])
    assert '"reveal",40,8' in json.loads(json.dumps(write))[3][0][2][0]


def test_a_finished_game_crosses_once_and_never_comes_back():
    player = visit().board(".*.").click(1, 1)
    read, transact = [], player.profile.transact
    player.profile.transact = lambda *given: read.append(transact(*given)) or read[-1]
    player.click(1, 3)
    [record] = player.profile.tables["games"].getAll()
    assert json.dumps(player.requests).count(record) == 1
    assert record not in json.dumps(read)
    assert "reveal" not in json.dumps(read)


def test_there_are_at_most_forty_intents_and_queries():
    assert len([name for name, _ in getmembers(Intents, isfunction) if name[0] != "_"]) < 40
