import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import nullcontext, suppress
from pathlib import Path
from random import Random

import pytest

from minesweeper import InputError
from minesweeper.basics.stages import finish
from minesweeper.geometry.size import LEVELS
from minesweeper.history.finished import entry, intact_summary, rebuild
from minesweeper.history.summary import summarize
from minesweeper.play.daily import daily_record
from minesweeper.records.codec import decode, decode_columns, encode, unpack
from minesweeper.records.figures import Figures
from minesweeper.records.link import read_replay_link, replay_link
from minesweeper.records.replay import Replay
from minesweeper.rules.game import GameState
from minesweeper.rules.record import Record, Settings
from tests.engine.plain_logic import grade_of
from tests.engine.playing import humanlike_record, seen

SETTINGS = Settings(LEVELS["beginner"])
SAMPLE = Path(__file__).parents[1] / "samples/export-1.jsonl"


def packed(content):
    return "1." + urlsafe_b64encode(zlib.compress(content)).decode()


def test_a_record_survives_encoding():
    record = humanlike_record("intermediate", 1)
    again = decode(encode(record))
    assert again.layout.rows() == record.layout.rows()
    assert {**vars(again), "layout": None} == {**vars(record), "layout": None}


def test_games_stored_by_version_1_give_the_figures_that_they_were_stored_with():
    games = [line for line in map(json.loads, SAMPLE.read_text().splitlines()) if "record" in line]
    assert len(games) == 3
    for stored in games:
        summary = json.loads(stored["summary"])
        assert list(finish(rebuild(stored)))[:13] == summary


def test_version_2_records_give_the_version_3_summaries_that_they_were_stored_with():
    lines = SAMPLE.with_name("games-record-2-summary-3.jsonl").read_text().splitlines()
    assert len(lines) == 3
    for stored in map(json.loads, lines):
        assert stored["record"].startswith("2.")
        old, new = intact_summary(stored), finish(rebuild(stored))
        assert old.is_outdated or new._replace(version=3, seal=old.seal) == old
        assert old.is_outdated == (old.clicks != new.clicks) == ("+auto" in old.category)


def test_the_latest_versions_give_the_summaries_that_they_were_stored_with():
    lines = SAMPLE.with_name("games-record-3-summary-4.jsonl").read_text().splitlines()
    assert len(lines) == 2
    for stored in map(json.loads, lines):
        assert finish(rebuild(stored)).text() == stored["summary"]


def test_a_stored_expert_game_is_small_and_keeps_every_click():
    game = GameState(humanlike_record("expert", 2))
    stored = entry(game, "a", 5)
    kept = decode(stored["record"])
    assert len(game.record.events) > 4000
    assert len(json.dumps(stored)) <= 10_000
    assert sum(event[1] == "mv" for event in kept.events) == 1000
    assert Figures.of(GameState(kept)) == Figures.of(game)
    linked = read_replay_link(replay_link(kept)[8:])
    assert Figures.of(GameState(linked)) == Figures.of(game)
    assert (kept.ended, linked.ended) == (5, None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "damaged"),
        (encode(Record(SETTINGS))[:-9], "cut short"),
        ("99.AAAA", "newer release"),
        (packed(b" " * 3_000_000), "larger than the limit"),
        (packed(b"[" * 200), "damaged"),
        ("1." + "A" * 100_000, "longer than the limit"),
    ],
    ids=range(6),
)
def test_a_bad_replay_link_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_replay_link(text)


@pytest.mark.parametrize(
    ("steps", "is_sound"),
    [
        ([[0, 2**40 - 1], [2**29, 0], [0, 1 - 2**29]], True),
        ([[0, 0], [2**29, 0], [0, -(2**29)]], False),
        ([[1, 2**40 - 1], [0, 0], [0, 0]], False),
        ([[5, -1], [0, 0], [0, 0]], False),
        ([[0, 0], [0, 1.0], [0, 0]], False),
        ([[0, 0], [0, 0], [True, 0]], False),
        ([[0, 0], [0, 0], [0]], False),
    ],
)
def test_events_are_checked_to_their_limits_without_being_built(steps, is_sound):
    fields = json.loads(unpack(encode(Record(SETTINGS)))) | {"kinds": ["mv", "mv"], "steps": steps}
    with nullcontext() if is_sound else pytest.raises(InputError, match="damaged"):
        decode_columns(packed(json.dumps(fields).encode()))


def test_whatever_decodes_can_be_played():
    random, text = Random(8), encode(humanlike_record("5x4x3", 1), most_path=2)
    fields = json.loads(zlib.decompress(urlsafe_b64decode(text[2:] + "==")))
    odd = [None, -1, 0, 1e300, 10**30, "", "x", "1x1x0", [], [[]], {}, [9, 9], True, "resign"]
    played = 0
    for _ in range(600):
        changed = json.loads(json.dumps(fields))
        part = random.choice([changed, changed, changed["kinds"], *changed["steps"]])
        part[random.choice(list(part) if part is changed else range(len(part)))] = random.choice(
            odd
        )
        with suppress(InputError):
            summarize(Replay(decode(packed(json.dumps(changed).encode()))).final, "a", 0, "")
            played += 1
    assert 30 < played < 300


def test_seeking_gives_the_game_as_it_stood():
    record = humanlike_record("intermediate", 3)
    replay, random = Replay(record), Random(9)
    for time in [0, replay.final.time, *random.sample(range(replay.final.time), 30)]:
        then = GameState(
            Record(record.settings, record.layout, [e for e in record.events if e[0] <= time])
        )
        sought = replay.game_at(replay.played_by(time))
        assert (seen(sought), Figures.of(sought)[2:]) == (seen(then), Figures.of(then)[2:])


@pytest.mark.parametrize("units", [16, 25])
def test_a_game_that_is_played_on_is_just_what_its_record_replays(units):
    record = humanlike_record("7x6x8", 5)
    record.events = [(t, kind, x * units // 16, y * units // 16) for t, kind, x, y in record.events]
    record.events.insert(40, (record.events[39][0], "pause", -1, -1))
    record.cell_units = units
    replay = Replay(record)

    def facts(game):
        return seen(game), Figures.of(game), game.was_paused, game.was_assisted, game.last_move

    for played in range(len(replay.actions) + 1):
        game = replay.continuation(played)
        assert (game.was_assisted, game.board.outcome) == (True, None)
        assert facts(game) == facts(GameState(decode(encode(game.record))))


def test_each_step_changes_the_board_and_steps_go_both_ways():
    replay, points = Replay(humanlike_record("beginner", 4)), [0]
    while points[-1] < len(replay.actions):
        points.append(replay.after_next_move(points[-1]))
    assert len({tuple(seen(replay.game_at(point))) for point in points}) == len(points)
    assert [replay.after_previous_move(point) for point in points[1:]] == points[:-1]


@pytest.mark.parametrize(
    ("day", "start", "board"),
    [
        ("2027-01-02", (12, 6), "16x16.AAgAAKEAAYBIgQAQgAQAsBBAIJBAQhCFoRAABBJMAQI"),
        ("2027-01-17", (7, 13), "16x16.GECA0AEgAEICAQgBQQMEAAACBAAABECBBAgYEMgQhKI"),
    ],
)
def test_daily_boards_never_change(day, start, board):
    record = daily_record(day, SETTINGS)
    assert (record.layout.grid.place(record.start), record.layout.code()) == (start, board)
    assert grade_of(record.layout.rows(), (start[0] - 1, start[1] - 1)) == "patterns"
