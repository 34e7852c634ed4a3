"""One command's output, and the page's export, are another's input."""

import json
import subprocess
from xml.etree import ElementTree

import pytest

from tests.cli.command import COMMAND, ENVIRONMENT, in_a_process, minesweeper, refusal
from tests.engine.sample_files import REPLAYS
from tooling.workspace import ROOT

EXPORT = (ROOT / "tests/samples/export-2.jsonl").read_text(encoding="utf-8")


def objects(*words, typed):
    done = minesweeper(*words, "--json", typed=typed)
    return [json.loads(line) for line in done.stdout.splitlines()], done.stderr


def test_generated_boards_are_read_in_either_form_and_past_the_limit_on_links():
    words = ("generate", "--no-guess", "--seed", 1, "--count", 120)
    as_json = minesweeper(*words, "--json").stdout
    boards = [json.loads(line) for line in as_json.splitlines()]
    for typed in (as_json, minesweeper(*words).stdout, json.dumps(boards, indent=2)):
        read, complaints = objects("review", "-", typed=typed)
        assert [(b["layout"], b["start"]) for b in read] == [(b["layout"], [5, 5]) for b in boards]
        assert not complaints
    [analysis], _ = objects("analyze", "-", typed=as_json.splitlines()[0])
    row, column = analysis["hint"]["cell"]
    assert (analysis["p"][4][4], boards[0]["layout"][row - 1][column - 1]) == (None, ".")


@pytest.mark.parametrize(
    "typed", ["*..\n..*", "\ufeff* . .\r\n\r\n. . *\r\n", "3x2x1, start 1,2, basic\n*..\n..*\n"]
)
def test_a_board_that_is_typed_or_edited_is_read_from_its_rows(typed):
    [board], _ = objects("review", "-", typed=typed)
    assert board["layout"] == ["*..", "..*"]


def test_an_export_gives_the_results_that_the_page_stored():
    games = [json.loads(line) for line in EXPORT.splitlines()[1:]]
    read, complaints = objects("review", "-", typed=EXPORT)
    assert (len(read), complaints) == (len(games), "")
    for game, facts in zip(games, read, strict=True):
        assert game["id"] in facts["file"]
        if "summary" in game:
            assert json.loads(game["summary"])[3:5] == [facts["won"], facts["time_ms"]]


@pytest.mark.parametrize(
    ("typed", "games", "cause"),
    [
        (EXPORT.replace('"record":"1.eJ', '"record":"1.AA', 1), 4, "damaged"),
        ("\n".join(EXPORT.splitlines()[:2]), 1, "4 games are missing"),
        (EXPORT.replace('"version":2', '"version":3', 1), 0, "newer release"),
        ('{"layout": ["*.", "."]}\n{"layout": ["*."]}', 1, "rows of one length"),
        ('```\n{"layout": ["*."], "start": ["1", 2.0]}\n{"layout": ["*."],}\n```', 1, "valid JSON"),
        ('{"layout": ["*."], "start": [1, null]}', 0, "start is [row, column]"),
        ("3x1x1, start 1,3, classic, seed 1\n*..\n#board=3x1.QA&start=1,3", 0, "delete the link"),
        ("3x2x1, start 1,3, classic, seed 1\n*..\n", 0, "height of 2"),
        ("*..\n...\n\n*.\n...\n", 1, "rows of one length"),
        ("", 0, "empty"),
    ],
)
def test_a_fault_is_named_and_costs_no_other_game(typed, games, cause):
    read, complaints = objects("review", "-", typed=typed)
    assert (len(read), len(complaints.splitlines()), cause in complaints) == (games, 1, True)


def test_convert_draws_and_pipes(tmp_path):
    def piped(content, *words):
        command = [*COMMAND, "convert", "-", "-", "--to", *words]
        return subprocess.check_output(command, input=content, env=ENVIRONMENT)

    position = piped(piped(REPLAYS["game.avf"], "evf"), "mine")
    assert position.startswith(b"4x3x2\n")
    assert b"%<" not in piped(b"3x1x1\nH1H", "svg")
    assert b">50%<" in piped(b"3x1x1\nH1H", "svg", "--odds")
    assert minesweeper("convert", "-", tmp_path, "--to", "svg", typed=EXPORT).returncode == 0
    pictures = [ElementTree.parse(path).getroot().tag for path in tmp_path.iterdir()]
    assert pictures == ["{http://www.w3.org/2000/svg}svg"] * 5
    assert "5 games" in minesweeper("convert", "-", "-", "--to", "svg", typed=EXPORT).stderr
    assert "--to must name" in refusal("convert", "a.evf", "-")


def test_analyze_prints_the_proof_even_where_its_signs_cannot_be_written():
    assert (
        "The ringed 1 touches only 1 cell"
        in minesweeper("analyze", "-", typed="4x1x1\n01HH").stdout
    )
    plain = {**ENVIRONMENT, "PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output([*COMMAND, "analyze", "-"], input=b"4x1x1\n01HH", env=plain)
    assert b"at row 1, column 4, is safe." in printed


def test_puzzles_repeat_by_seed_and_are_read_by_analyze():
    words = ("puzzle", "--pattern", " 1-2-1", "--seed", 3, "--count", 2)
    as_json = in_a_process(*words, "--json").stdout
    puzzles = [json.loads(line) for line in as_json.splitlines()]
    assert [(one["seed"], one["grade"]) for one in puzzles] == [(3, "patterns"), (4, "patterns")]
    for typed in (as_json, minesweeper(*words, "--answers").stdout):
        analyses, complaints = objects("analyze", "-", typed=typed)
        assert not complaints
        for puzzle, analysis in zip(puzzles, analyses, strict=True):
            assert analysis["hint"]["cell"] in puzzle["safe"]
    assert "not chains" in refusal("puzzle", "--grade", "chains", "--pattern", "1-1")
