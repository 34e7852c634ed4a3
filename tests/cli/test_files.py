import json
from math import inf
from random import Random

import ms_toollib
import pytest

from minesweeper import formats
from minesweeper.formats import evf_writer
from minesweeper.geometry.grid import members
from minesweeper.records.figures import Figures
from minesweeper.records.link import replay_link
from tests import corpus
from tests.cli.command import minesweeper, refusal
from tests.cli.test_tools import objects
from tests.engine.playing import at, dealt, do, game_on
from tests.engine.sample_files import OTHERS, REPLAYS, evf, evfs, rawvf
from tests.engine.speed_player import speed_game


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


@corpus.needs_corpus
def test_review_agrees_with_ms_toollib_on_real_replays():
    readers = {".avf": "AvfVideo", ".evf": "EvfVideo", ".rmv": "RmvVideo", ".mvf": "MvfVideo"}
    # It loses track of the first, which has question marks, and crashes on the others.
    beyond_it = {"avf-17.avf", "mvf-05.mvf", "mvf-06.mvf", "mvf-08.mvf"}
    paths = [corpus.FOLDER / "replays" / name for name in corpus.expected_replays()]
    paths = [path for path in paths if path.suffix in readers and path.name not in beyond_it]
    assert len(paths) > 30
    for path, ours in zip(paths, objects("review", *paths), strict=True):
        video = getattr(ms_toollib, readers[path.suffix])(str(path))
        video.parse()
        video.analyse()
        video.current_time = 1e9
        theirs = video.ce, video.cl - video.ce, round(video.path), video.ioe, video.thrp
        figures = [ours[key] for key in ("effective", "wasted", "path", "efficiency", "throughput")]
        assert figures == pytest.approx(theirs), path.name
        assert (ours["speed"] or inf) == pytest.approx(video.bbbv_s), path.name


def test_review_says_where_the_time_and_the_clicks_went():
    game = speed_game("intermediate", 1)
    link, clicks = replay_link(game.record), Figures.of(game).clicks
    [facts] = objects("review", link, "--fewest-clicks")
    assert sum(part["time_ms"] for part in facts["time_spent"]) == facts["time_ms"]
    assert sum(map(len, facts["lost_clicks"].values())) == clicks - facts["fewest_clicks"]
    assert (facts["pace"][-1], facts["path"]) == ([game.time, facts["bbbv"]], None)
    text = minesweeper("review", link, "--fewest-clicks").stdout
    assert f"Fewest clicks found: {facts['fewest_clicks']}." in text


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
    told = "1,1: That was a needless guess, at 50% risk: row 1, column 4 was certain to be safe."
    assert told in minesweeper("review", path).stdout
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


def test_convert_replaces_a_file_only_by_force_and_never_an_input(folder):
    first, second = folder / "version-3.evf", folder / "version-4.evf"
    assert "exists; --force" in refusal("convert", first, second)
    assert "exists; --force" in refusal("convert", second, folder / "version-3.evf")
    assert "is a file" in refusal("convert", first, second, "--to", "mbf")
    assert "not replaced" in refusal("convert", second, folder, "--to", "evf", "--force")
    assert (first.read_bytes(), second.read_bytes()) == (evf(3), evf(4))
    assert minesweeper("convert", first, second, "--force").returncode == 0
    assert second.read_bytes() != evf(4)
    assert toollib_figures(second) == (True, 1040, 2, 2)
    assert not list(folder.glob(".*"))


def test_a_set_is_reviewed_and_converted_game_by_game(tmp_path):
    path, out = tmp_path / "day.evfs", tmp_path / "out"
    path.write_bytes(evfs(evf(4, mode=5), evf(4)[:40], evf(3, mode=1)))
    done = minesweeper("review", path)
    assert [line.split()[1] for line in done.stdout.splitlines()[1:]] == ["won", "won"]
    assert (done.returncode, "day-2.evf: This EVF file is cut short" in done.stderr) == (1, True)
    assert "3 games, where one is wanted. Name a folder" in refusal("convert", path, "one.evf")
    assert "cut short" in refusal("convert", path, out, "--to", "evf")
    videos = {path.name: ms_toollib.EvfVideo(str(path)) for path in out.iterdir()}
    for video in videos.values():
        video.parse()
    assert {name: video.mode for name, video in videos.items()} == {"day-1.evf": 5, "day-3.evf": 1}


def test_a_set_is_left_off_once_it_has_cost_a_million_clicks(tmp_path):
    content = evf_writer.write(formats.read("a.rawvf", rawvf()).content)
    after_the_win = content[:-3] + b"\7\0\0\0\0\0" * 510_000 + content[-3:]
    (path := tmp_path / "long.evfs").write_bytes(evfs(after_the_win, after_the_win, content))
    assert "long-3.evf: This game and those after" in refusal(
        "convert", path, tmp_path, "--to", "mbf"
    )


def test_a_set_that_ms_toollib_wrote_opens(tmp_path):
    written = ms_toollib.Evfs()
    for name in "ab":
        written.push(evf(3), name, b"checksum")
    written.generate_evfs_v0_raw_data()
    written.save_evfs_file(str(tmp_path / "set"))
    assert [game["time_ms"] for game in objects("review", *tmp_path.iterdir())] == [1040, 1040]


def test_a_result_that_the_moves_do_not_bear_out_is_pointed_out(tmp_path):
    path = tmp_path / "game.rawvf"
    path.write_bytes(b"Status: won\n" + rawvf().replace(b"1.040 lr", b"1.040 mv"))
    done = minesweeper("review", path, "--json")
    assert (done.returncode, "says that this game was won" in done.stderr) == (0, True)
    assert [json.loads(done.stdout)[key] for key in ("result", "stated")] == ["unfinished", "won"]


def test_links_are_read_from_a_file_or_from_the_command_line(tmp_path):
    [board] = objects("review", "https://example.org/#board=4x3.EBA&amp;start=2,1).")
    assert (board["layout"], board["start"]) == (["...*", "....", "...*"], [2, 1])
    path, words = tmp_path / "boards.txt", ("generate", "--count", 3, "--seed", 1)
    path.write_text(minesweeper(*words).stdout)
    made = [(board["layout"], board["start"]) for board in objects(*words)]
    assert [(board["layout"], board["start"]) for board in objects("review", path)] == made
    assert "up to 1000000" in refusal("generate", "--count", 10**12)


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
