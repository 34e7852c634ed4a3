import re
from collections import Counter

from tooling.workspace import ROOT

STATIC = ROOT / "static"
ENTRY_POINTS = ("main.js", "early.js", "sw.js", "worker.js", "frame.js")
# A tab has one interpreter, one store and one language, so these may keep them in variables.
ONE_A_TAB = ("engine", "store", "i18n")


def modules():
    paths = [path for path in STATIC.rglob("*.js") if path.name not in ENTRY_POINTS]
    assert len(paths) > 50
    return [(path, path.read_text(encoding="utf-8")) for path in paths]


def test_only_an_entry_point_runs_statements_when_it_is_imported():
    declaration = r"(import|export|const|let|class|function|async function) "
    for path, source in modules():
        statements = re.findall(rf"(?m)^(?!{declaration})[A-Za-z].*", source)
        assert not statements, path


def test_state_lives_in_objects_and_not_in_modules():
    for path, source in modules():
        if path.parent.name not in ONE_A_TAB:
            assert not re.search(r"(?m)^(export )?let ", source), path


def test_no_two_types_have_one_name():
    sources = (path.read_text(encoding="utf-8") for path in ROOT.glob("py/minesweeper/**/*.py"))
    names = re.findall(r"(?m)^(?:class )?([A-Z][a-z]\w+)(?:[(:]| = )", "".join(sources))
    assert len(names) > 200
    assert [name for name, count in Counter(names).items() if count > 1] == []
