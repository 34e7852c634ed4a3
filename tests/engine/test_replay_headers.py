"""What a replay's file says of its game: its rules, its result and its mode."""

from dataclasses import replace
from datetime import datetime

import pytest

from minesweeper import InputError, formats
from minesweeper.formats import evf_writer
from minesweeper.rules.game import GameState
from tests import corpus
from tests.engine.sample_files import REPLAYS, ROWS, evf, evfs, rawvf


def test_a_replay_keeps_the_date_that_its_file_gives():
    def ended(name, content):
        return formats.read(name, content).content.ended

    local = 1000 * round(datetime(2027, 1, 1, 1, 1, 1).timestamp()) + 1040
    assert ended("a.avf", REPLAYS["game.avf"]) == local
    for stamp in (b"1.1.2027.01:01:01:5503", b"2027-01-01T01:01:01", b"%d" % (local // 1000 - 1)):
        assert ended("a.rawvf", b"Timestamp: " + stamp + b"\n" + rawvf()) == local
    for stamp in (b"31.2.2027.1:1:1:1", b"0", b"9" * 5000, b"\xff", b""):
        assert ended("a.rawvf", b"Timestamp: " + stamp + b"\n" + rawvf()) is None
    saved = evf_writer.write(formats.read("a.avf", REPLAYS["game.avf"]).content)
    assert (ended("a.evf", saved), ended("a.evf", evf(4))) == (local, None)


# The last click is on an open number, so it wins only if a plain click chords.
CHORDED = b"""RawVF_Version: Rev6.2
SuperClick: On
SquareSize: 64
Status: won
Board:
000*
0000
000*
Events:
0.000 lc 0 0 (5 5)
0.000 lr 0 0 (5 5)
0.400 rc 3 0 (200 5)
0.400 rr 3 0 (200 5)
0.900 lc 2 0 (140 5)
0.900 lr 2 0 (140 5)
"""


def outcome_and_doubt(name, content):
    reading = formats.read(name, content)
    outcome = GameState(reading.content).board.outcome
    doubt = reading.doubt(outcome)
    return outcome, doubt and doubt.code


def test_rawvf_needs_no_size_and_a_plain_click_chords_if_it_says_so():
    record = formats.read("a.rawvf", CHORDED).content
    assert record.layout.rows() == ROWS
    assert outcome_and_doubt("a.rawvf", CHORDED) == ("won", None)
    assert outcome_and_doubt("a.evf", evf_writer.write(record)) == ("won", None)


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.rawvf", CHORDED.replace(b": On", b": Off"), (None, "stated-won")),
        ("a.rawvf", CHORDED.replace(b"won", b"loss"), ("won", "stated-lost")),
        ("a.rawvf", rawvf() + b"1.040 boom\n", ("won", "stated-lost")),
        ("a.rawvf", rawvf() + b"won\n", ("won", None)),
        ("a.evf", b"\3\0" + evf(3)[2:], ("won", "stated-not-won")),
        ("a.rmv", REPLAYS["version-2.rmv"][:-7] + b"\x0f\0\4\x10sum", ("won", "stated-lost")),
        ("a.mvf", REPLAYS["middle.mvf"][:88] + b"\0" + REPLAYS["middle.mvf"][89:],
         ("won", "stated-not-won")),
    ],
    ids=range(7),
)  # fmt: skip
def test_a_stated_result_is_held_against_the_moves(name, content, expected):
    assert outcome_and_doubt(name, content) == expected


@corpus.needs_corpus
def test_no_real_replay_is_doubted():
    for name in (name for name, known in corpus.expected_replays().items() if "won" in known):
        assert not outcome_and_doubt(name, (corpus.FOLDER / "replays" / name).read_bytes())[1], name


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (rawvf().replace(b"Height: 3", b"Height: 2"), "says Height: 2, but its board has 3"),
        (rawvf().replace(b"Mines: 2", b"Mines: 3"), "says Mines: 3, but its board has 2"),
        (rawvf().replace(b"Mines: 2", b"Mines: two"), "Mines is not a whole number"),
        (rawvf().replace(b"(50 10)", b""), "Line 14 "),
        (CHORDED.replace(b"\n0000", b"\n00x0"), "Row 2 "),
        (CHORDED.replace(b"\n0000", b"\n000"), "Row 2 "),
        (CHORDED.replace(b"SuperClick", b"SuperFlag"), "mode SuperFlag"),
        (b"Lives: 3\n" + CHORDED, "mode Lives"),
        (CHORDED + b"Board:\n*000\n0000\n000*\nEvents:\n", "the mines move"),
        (CHORDED * 2, "holds 2 games"),
    ],
    ids=range(10),
)
def test_rawvf_that_cannot_be_played_as_written_names_the_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        formats.read("a.rawvf", content)


def test_sets_are_split_into_numbered_files_that_keep_no_name():
    second = b"Description:\n" + rawvf()
    assert formats.split("a.rawvf", CHORDED + second) == {"a-1.rawvf": CHORDED, "a-2.rawvf": second}
    content = evfs(evf(4), evf(3))
    assert formats.split("download", content) == {
        "download-1.evf": evf(4),
        "download-2.evf": evf(3),
    }
    whole, cut = formats.split("a.evfs", content[:-20]).items()
    assert whole == ("a-1.evf", evf(4))
    with pytest.raises(InputError, match="cut short"):
        formats.read(*cut)


@pytest.mark.parametrize(
    ("origin", "settings", "events", "mode"),
    [
        ("dealt", {"opening": False}, [], 0),
        ("dealt", {}, [], 4),
        ("dealt", {"no_guess": True}, [], 5),
        ("daily", {"no_guess": True}, [], 5),
        ("given", {}, [], 1),
        ("imported", {"opening": False}, [], 1),
        ("dealt", {"no_guess": True}, [(0, "assist", -1, -1)], 2),
    ],
)
def test_evf_is_written_with_the_games_true_mode(origin, settings, events, mode):
    record = formats.read("a.rawvf", rawvf()).content
    settings = record.settings._replace(**settings)
    record = replace(record, origin=origin, settings=settings, events=events + record.events)
    assert evf_writer.write(record)[8:10] == mode.to_bytes(2)


def test_a_files_own_mode_is_read():
    files = {
        "a.avf": REPLAYS["game.avf"],
        "a.evf": evf(4, mode=10),
        "a.rmv": REPLAYS["version-1.rmv"].replace(b"\0\0\0\3\2\0\x10", b"\0\0\3\3\2\0\x10"),
        "a.mvf": REPLAYS["late.mvf"][:79] + b"\3" + REPLAYS["late.mvf"][80:],
        "a.rawvf": b"Mode: Classic NG\n" + rawvf(),
    }
    assert [formats.read(*file).mode for file in files.items()] == [0, 10, 3, 1, 5]
