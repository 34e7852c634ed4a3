from random import Random

import ms_toollib
import pytest

from minesweeper.figures import Figures
from minesweeper.formats import evf_writer
from minesweeper.grid import members
from minesweeper.link import replay_link
from tests import corpus
from tests.cli.command import minesweeper, refusal
from tests.cli.test_tools import objects
from tests.engine.playing import at, dealt, do, game_on
from tests.engine.sample_files import OTHERS, REPLAYS


@pytest.fixture
def folder(tmp_path):
    for name, content in {**REPLAYS, **OTHERS, "bad.avf": b"4...."}.items():
        (tmp_path / name).write_bytes(content)
    return tmp_path


def toollib_figures(path):
    """By its own playing of the events."""
    video = ms_toollib.EvfVideo(str(path))
    video.parse()
    video.analyse()
    video.current_time = 1e9
    return video.is_completed, video.rtime_ms, video.bbbv, video.bbbv_solved


@corpus.needs_corpus
def test_review_gives_every_figure_of_every_real_file():
    expected = corpus.expected_replays()
    found = objects("review", *(corpus.FOLDER / "replays" / name for name in expected))
    for (name, known), ours in zip(expected.items(), found, strict=True):
        # A position does not hold the layout that it came from.
        keys = known.keys() - {"source"} - ({"layout"} if known["format"] == "mine" else set())
        assert {key: ours[key] for key in keys} == {key: known[key] for key in keys}, name


def test_review_makes_a_table_and_goes_on_past_a_bad_file(folder):
    done = minesweeper("review", *(folder / name for name in ("bad.avf", "late.mvf", "board.mbf")))
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    rows = [line.split()[:-1] for line in done.stdout.splitlines()[1:]]
    assert rows == [
        ["4x3x2", "won", "1.040", "2/2", "1.92", "2+1+0", "0", "0"],
        ["4x3x2", "board", "2"],
    ]


def test_review_and_analyze_read_a_saved_link(tmp_path):
    game, path = game_on("*...."), tmp_path / "link.txt"
    do(game, "reveal", 1, 2)
    do(game, "reveal", 1, 1, time=700)
    path.write_text(f"http://127.0.0.1/{replay_link(game.record)}\n")
    assert [move["verdict"] for move in objects("review", path)[0]["moves"]] == ["safe", "needless"]
    assert "1,1: needless guess at 50%; 1,4 was safe" in minesweeper("review", path).stdout
    assert objects("analyze", path)[0]["p"] == [[0.5, None, 0.5, 0, 0]]


def test_convert_writes_whole_files_or_none(folder):
    out = folder / "out"
    done = minesweeper("convert", *sorted(folder.glob("*.?vf")), out, "--to", "MBF")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert {path.read_bytes() for path in out.iterdir()} == {OTHERS["board.mbf"]}
    assert minesweeper("convert", folder / "game.avf", out / "game.EVF").returncode == 0
    assert toollib_figures(out / "game.EVF") == (True, 1040, 2, 2)
    before = {path: path.read_bytes() for path in out.iterdir()}
    for source, target, cause in [
        ("board.mbf", "game.EVF", "no cell was opened"),
        ("position.mine", "new.mbf", "where the mines are"),
        ("game.avf", "new.png", "must end in"),
        ("game.avf", "absent/new.evf", "cannot write"),
        ("out/game.EVF", "game.EVF", "not replaced"),
    ]:
        assert cause in refusal("convert", folder / source, out / target)
    assert {path: path.read_bytes() for path in out.iterdir()} == before


def test_ms_toollib_reads_our_games_however_they_were_played(tmp_path):
    random, path, results = Random(13), tmp_path / "game.evf", set()
    gestures = ["lc lr", "dig", "mv", "mc mr", "sc lr", "lc rc lr rr", "lc cancel", "rc lc rr lr"]
    for seed in range(150):
        session = dealt("7x6x6", 3, 3, seed, questions=seed % 2)
        game, now = session.game, 0
        if seed % 3 == 0:  # With plain buttons, and marks before the first reveal.
            session = type(session)(game_on(*game.record.layout.rows()).record)
            game = session.game
            for kind, place in (("rc", (1, 1)), ("rr", (1, 1)), ("lc", (3, 3)), ("lr", (3, 3))):
                session.send(0, kind, *at(*place))
        for _ in range(random.choice([10, 400, 400])):
            cell = random.choice(members(game.grid.all))
            marking = random.random() < (0.97 if game.record.layout.mines >> cell & 1 else 0.05)
            usable = ["rc rr"] if marking else ["lc lr", "mc mr"] if seed % 3 == 0 else gestures
            for kind in random.choice(usable).split():
                now += random.choice([0, 20, 300, 70_000])
                session.send(now, kind, *at(*game.grid.place(cell)))
        session.resign(now + 5)
        path.write_bytes(evf_writer.write(game.record))
        assert toollib_figures(path) == Figures.of(game)[:4], seed
        results.add((game.board.outcome, bool(game.board.exploded)))
    assert len(results) == 3
