import _tracemalloc
import os
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest

from minesweeper import InputError, formats
from minesweeper.basics.stages import finish
from minesweeper.formats import evf_writer, mbf, mine
from minesweeper.records.codec import decode, encode
from minesweeper.records.figures import Figures
from minesweeper.records.replay import Replay
from minesweeper.rules.game import GameState
from minesweeper.rules.record import Record
from tests import corpus
from tests.engine.playing import do, game_on
from tests.engine.sample_files import OTHERS, REPLAYS, ROWS, evf, rawvf

FIGURES = (True, 1040, 2, 2, 2, 1, 0, 3)


def figures_of(name, content):
    return Figures.of(GameState(formats.read(name, content).content))


@pytest.mark.parametrize("name", REPLAYS)
def test_every_format_gives_the_same_game_and_keeps_no_name(name):
    reading = formats.read(name.upper(), REPLAYS[name])
    assert (reading.content.layout.rows(), Figures.of(GameState(reading.content))) == (
        ROWS,
        FIGURES,
    )
    assert "Private" not in repr(reading)
    if name != "early.mvf":  # It alone has nothing to know it by.
        assert figures_of("download", REPLAYS[name]) == FIGURES


def test_boards_and_positions_are_written_as_they_are_read():
    for (name, content), writer in zip(OTHERS.items(), (mbf, mine), strict=True):
        assert writer.write(formats.read(name, content).content) == content


@pytest.mark.parametrize(
    "change",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b" \t\r\n\r\n"),
        lambda text: text.replace(b"\n", b"\r").upper(),
        lambda text: text.replace(b"Events:\n", b"").replace(b" 1 1 ", b" "),
        lambda text: text.replace(b"0.000 lc", b"-0.250 lc"),
        lambda text: text.replace(b"0.300 mv", b"1.900 mv").replace(b"0.000 lc", b"0.020 lc"),
    ],
)
def test_rawvf_as_people_and_programs_save_it(change):
    record = formats.read("game.rawvf", change(rawvf())).content
    assert Figures.of(GameState(decode(encode(record)))) == FIGURES


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("photo.png", b"\x89PNG\r\n" + bytes(50), "not an AVF"),
        ("empty", b"", "is empty"),
        ("game.avf", REPLAYS["version-1.rmv"], "named as AVF, but its content is RMV"),
        ("game.avf", REPLAYS["game.avf"][:90], "cut short"),
        ("game.evf", evf(4)[:-30], "cut short"),
        ("game.evf", evf(3, mode=12), "mode 12"),
        ("game.evf", b"\5" + evf(4)[1:], "says 5"),
        ("game.rawvf", b"Mode: cheat\n" + rawvf(), "mode Cheat"),
        ("game.rawvf", rawvf().replace(b"Width: 4", b"Width: 256"), "1 to 255"),
        ("board.mbf", b"\4\3\0\2\3\0\3\0", "damaged"),
        ("game.evf", bytes(16_000_001), "16 MB"),
    ],
    ids=range(11),
)
def test_a_bad_file_names_its_cause(name, content, cause):
    with pytest.raises(InputError, match=cause):
        formats.read(name, content)


def test_a_million_events_is_the_limit():
    content = REPLAYS["game.avf"]
    at = content.index(b"].....") + 6
    with pytest.raises(InputError, match="1000000 events"):
        formats.read("long.avf", content[:at] + content[at : at + 8] * 1_000_000 + content[at:])


def test_a_long_path_is_thinned_evenly_without_ever_being_held_whole(monkeypatch):
    monkeypatch.setattr("minesweeper.formats.recording._MOST_PATH", 120)
    game = game_on(*ROWS)
    do(game, "lc lr", 1, 3)
    game.record.events += [(time, "mv", time % 60, 1) for time in range(1, 50_001)]
    content = evf_writer.write(game.record)
    _tracemalloc.start()
    record = finish(formats.read_in_stages("a.evf", content, whole_path=False)).content
    peak = _tracemalloc.get_traced_memory()[1]
    _tracemalloc.stop()
    assert (Figures.of(GameState(record)), peak < 500_000) == (Figures.of(game), True)
    times = [event[0] for event in record.events]
    assert len(times) <= 123
    assert max(later - earlier for earlier, later in pairwise(times)) < 1100


def mutated(random, content):
    content = bytearray(content)
    for _ in range(random.randint(1, 3)):
        at, length = random.randrange(len(content) + 1), random.choice([1, 1, 1, 2, 8])
        odd = bytes([random.choice([0, 1, 127, 255, 10, 57])]) * length
        content[at : at + random.choice([0, length, length, length, 999])] = random.choice(
            [random.randbytes(length), odd, odd, b"", content[at // 2 : at]]
        )
    return bytes(content)


@pytest.mark.parametrize("name", [*REPLAYS, *OTHERS])
def test_mutations_give_a_game_that_can_be_stored_or_our_own_error(name):
    random, refused, rounds = Random(name), 0, int(os.environ.get("MINESWEEPER_FUZZ", "200"))
    for _ in range(rounds):
        try:
            content = formats.read(name, mutated(random, {**REPLAYS, **OTHERS}[name])).content
        except InputError:
            refused += 1
            continue
        if isinstance(content, Record):
            assert Figures.of(Replay(decode(encode(content))).final) == Figures.of(
                GameState(content)
            )
            with suppress(InputError):
                evf_writer.write(content)
    assert 0 < refused < rounds


def test_evf_refuses_a_game_with_no_move():
    with pytest.raises(InputError, match="no cell was opened"):
        evf_writer.write(game_on(*ROWS).record)


@corpus.needs_corpus
def test_real_replays_give_their_figures_and_keep_them_as_evf():
    for name, expected in corpus.expected_replays().items():
        if "won" in expected:
            record = formats.read(name, (corpus.FOLDER / "replays" / name).read_bytes()).content
            figures = Figures.of(GameState(record))
            assert figures[:7] == tuple(expected[key] for key in Figures._fields[:7]), name
            assert figures_of("again.evf", evf_writer.write(record))[:4] == figures[:4], name
