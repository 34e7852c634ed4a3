import json
from dataclasses import replace
from random import Random

import pytest

from minesweeper.basics.errors import InputError
from minesweeper.basics.stages import finish
from minesweeper.history.finished import entry, intact_summary, rebuild
from minesweeper.history.merge import merge
from minesweeper.history.old_formats import guessed_date
from minesweeper.history.summary import read_summary
from minesweeper.records.codec import decode, encode
from minesweeper.records.journal import read_journal
from minesweeper.rules.game import GameState
from minesweeper.store.merging import checked
from tests.app.player import visit
from tests.engine.playing import at, record_on

ID = "myeddhc0-a"
DATE = 1_798_891_999_999


def copy(*columns, then=(), row=".*.*.*.*.", game_id=ID, gave_up=False):
    """The game with a reveal in each column, a second apart, and then some notes."""
    events = [(1000 * turn, "reveal", *at(1, column)) for turn, column in enumerate(columns)]
    events += [(events[-1][0] + 10 * turn, kind, -1, -1) for turn, kind in enumerate(then, 1)]
    game = GameState(replace(record_on([row]), events=events, gave_up=gave_up))
    if game.board.outcome:
        return entry(game, game_id, DATE)
    return {"id": game_id, "head": encode(record_on([row])), "moves": [json.dumps(events)]}


WIN, LOSS, LEFT = copy(1, 3, 5, 7, 9), copy(1, 3, 4), copy(1, 3, then=["pause", "resign"])
GIVEN_UP = copy(1, 3, then=["pause", "resign"], gave_up=True)


@pytest.mark.parametrize(
    ("given", "stored", "outcome"),
    [
        (copy(1), copy(1, 3), "behind"),
        (copy(1, 3, then=["pause", "mt"]), WIN, "behind"),
        (copy(1, 3), GIVEN_UP, "behind"),
        (copy(1, 3), copy(1, 3), "present"),
        (copy(1, 3), copy(1, 3, then=["pause"]), "present"),
        (copy(1, 3, then=["pause"]), copy(1, 3), "updated"),
        (copy(1, 3), copy(1, then=["pause"]), "updated"),
        (WIN, copy(1, 3), "updated"),
        (WIN, WIN, "present"),
        (WIN, entry(GameState(decode(WIN["record"])), ID, 5), "present"),
        (copy(1, 5), copy(1, 3), "added"),
        (copy(1, 3, then=["assist"]), copy(1, 3, 5), "added"),
        (copy(1, 5), WIN, "added"),
        (copy(1), copy(1, row=".**..*.*."), "added"),
        (LOSS, WIN, "added"),
        (GIVEN_UP, WIN, "added"),
        (WIN, GIVEN_UP, "added"),
        (LEFT, WIN, "behind"),
        (LEFT, LOSS, "behind"),
        (LEFT, copy(1, 3), "behind"),
        (LEFT, copy(1), "updated"),
        (LEFT, copy(1, 5), "added"),
        (WIN, LEFT, "updated"),
        (copy(1, 3, 5), LEFT, "updated"),
        (copy(1, 3), LEFT, "behind"),
        (copy(1, 5), LEFT, "added"),
        (WIN, copy(1, 5), "added"),
        (WIN, {**WIN, "summary": "{}"}, "mended"),
        (WIN, {**WIN, "summary": WIN["summary"].replace("4000", "3000")}, "mended"),
        (WIN, {**WIN, "record": WIN["record"][:-9]}, "mended"),
        (WIN, {"id": ID, "record": None, "summary": None}, "mended"),
        (WIN, {**LOSS, "record": "1.x"}, "added"),
        (copy(1), {**copy(1), "moves": ["[[oops"]}, "mended"),
    ],
)
def test_what_an_import_does_with_each_kind_of_copy(given, stored, outcome):
    plan = merge(given, [stored], False)
    assert (plan.outcome, plan.id == ID) == (outcome, outcome != "added")


def test_leaving_a_stale_copy_is_no_loss_unless_it_was_played_on():
    for further in (WIN, copy(1, 3, 5)):
        assert merge(LEFT, [further], True).outcome == "behind"
        assert merge(copy(1, 5, then=["resign"]), [further], True).outcome == "added"
    assert merge(LEFT, [copy(1, 3)], True).outcome == "updated"


def test_a_record_from_a_newer_release_is_never_replaced():
    player = visit()
    player.profile.tables["games"].put("99.abc", ID)
    assert "Added 0; already here 1" in player.take_in(json.dumps(WIN).encode())
    assert player.profile.tables["games"].getAll() == ["99.abc"]


def keep(store, game):
    plan = merge(game, list(store.values()), False)
    if plan.outcome not in ("present", "behind"):
        for replaced in plan.replaces:
            del store[replaced]
        assert plan.id not in store
        summary = read_summary(game.get("summary"))
        store[plan.id] = {
            **game,
            "id": plan.id,
            "summary": summary and summary._replace(id=plan.id).text(),
        }


def test_in_any_order_the_store_ends_with_each_copy_that_no_other_has_passed():
    random = Random(1)
    for _ in range(60):
        plays = {(1, *random.sample([2, 3, 5, 7], random.randint(0, 3))) for _ in range(6)}
        plays = sorted({play[: play.index(2) + 1] if 2 in play else play for play in plays})
        tips = [p for p in plays if not any(q != p and q[: len(p)] == p for q in plays)]
        first, second = {}, {}
        for play in random.sample(plays * 2, 2 * len(plays)):
            keep(random.choice([first, second]), copy(*play))
        for source, target in ((first, second), (second, first), (first, second)):
            for game in list(source.values()):
                keep(target, game)
        for store in (first, second):
            records = [
                decode(g["record"]) if "record" in g else read_journal(g) for g in store.values()
            ]
            assert sorted(tuple(e[2] // 16 + 1 for e in r.events) for r in records) == tips
            assert all(intact_summary(game) for game in store.values() if "record" in game)


def test_a_summary_is_made_again_from_the_record_alone():
    assert finish(rebuild({**WIN, "summary": ""})).text() == WIN["summary"]


def test_an_old_record_takes_its_date_from_its_summary_or_else_from_its_id():
    old = {
        "id": ID,
        "record": encode(replace(decode(WIN["record"]), ended=None)),
        "summary": json.dumps(read_summary(WIN["summary"])[:13]),
    }
    assert finish(rebuild(old)).date == DATE
    guessed = finish(rebuild({**old, "summary": "?"}))
    assert guessed.date == guessed_date(ID, 4000) == 1_798_891_204_000
    assert merge(old, [{**old, "summary": guessed.text()}], False).outcome == "mended"
    assert merge({**old, "summary": guessed.text()}, [old], False).outcome == "present"


def corrections(game):
    try:
        return {k: v for k, v in finish(checked(game)).items() if v != game.get(k) and k != "aside"}
    except InputError as error:
        return {"fault": "newer" if error.code == "record-version" else "damaged"}


def test_a_game_from_outside_is_passed_mended_or_refused():
    faster = {**WIN, "summary": WIN["summary"].replace("4000", "3000")}
    bad = [{**WIN, "record": WIN["record"][:-2] + "xx"}, {**WIN, "id": "<b>"}, {"id": "a"}]
    bad += [{**copy(1), "moves": 5}, {**copy(1), "clock": "9"}, {"id": "a", "record": []}]
    given = [WIN, faster, {**copy(1), "clock": 700}, {**WIN, "record": "99.a"}, *bad]
    assert list(map(corrections, given)) == [
        {},
        {"summary": WIN["summary"]},
        {"size": "9x1x4", "date": 0},
        {"fault": "newer"},
        *[{"fault": "damaged"}] * len(bad),
    ]


def sealed(game, **changes):
    summary = read_summary(game["summary"])._replace(**changes)
    return {**game, "summary": summary._replace(seal=summary.seal_with(game["record"])).text()}


@pytest.mark.parametrize(
    "nonsense",
    [
        {"time": 1},
        {"time": 1 << 44},
        {"category": "999x999x5/opening/classic"},
        {"category": "30x16x99/opening/classic"},
        {"daily": "2027-02-30"},
        {"daily": "2027-02-03"},
        {"bbbv": 5000},
        {"date": 7},
    ],
    ids=str,
)
def test_a_right_seal_does_not_get_nonsense_into_the_store(nonsense):
    assert corrections(sealed(WIN, **nonsense)) == {"summary": WIN["summary"]}


def test_a_daily_of_a_date_that_never_was_is_refused():
    record = encode(replace(decode(WIN["record"]), daily="2027-02-30"))
    game = sealed({**WIN, "record": record}, daily="2027-02-30")
    assert corrections(game) == {"fault": "damaged"}
    assert read_summary(game["summary"]) is None
