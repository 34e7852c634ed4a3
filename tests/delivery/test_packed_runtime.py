"""The library that the site ships holds only some modules. It must lack none that can be wanted."""

import subprocess
import sys
from zipfile import ZipFile

from tests.cli.command import ENVIRONMENT
from tests.delivery.wasm_imports import names_given_to_importers
from tooling.site import ARCHIVE
from tooling.workspace import PYODIDE, ROOT, pyodide_command

# What the interpreter can import and the site leaves out, by a word that the engine would have to
# use in order to bring that about.
LEFT_OUT = {
    "asyncio": {
        "asyncio.base_futures",
        "asyncio.base_tasks",
        "asyncio.coroutines",
        "asyncio.events",
        "asyncio.exceptions",
    },
    "ctypes": {"ctypes._layout"},
    "_interpreters": {"pickle"},
    "templatelib": {"string.templatelib"},
    "run_sync": {"threading"},  # Pyodide wants it only to switch stacks.
    "sqlite3": {"sqlite3.dump"},
    "strptime": {"_strptime"},
    "_testcapi": {"tracemalloc"},
    "ElementTree": {"xml.etree.ElementPath"},
    "zoneinfo": {"zoneinfo._common", "zoneinfo._tzpath"},
}
AT_THE_PROMPT = {"_pyrepl.main", "rlcompleter"}
INSIDE_THE_WASM = {"codecs", "io", "runpy", "site", "zipimport"}


def modules_in(path):
    with ZipFile(path) as library:
        names = (name.rpartition(".")[0] for name in library.namelist())
        return {name.removesuffix("/__init__").replace("/", ".") for name in names} - {""}


def test_every_module_that_the_interpreter_imports_is_packed_or_out_of_reach():
    named = names_given_to_importers((PYODIDE / "pyodide.asm.wasm").read_bytes())
    imported = named & modules_in(PYODIDE / "python_stdlib.zip")
    missing = imported - modules_in(ARCHIVE) - INSIDE_THE_WASM - AT_THE_PROMPT
    assert missing == set().union(*LEFT_OUT.values())
    with ZipFile(ARCHIVE) as library:
        engine = [library.read(name) for name in library.namelist() if "minesweeper/" in name]
    assert [word for word in LEFT_OUT if any(word.encode() in code for code in engine)] == []


def test_the_largest_boards_get_cpythons_answers_with_nothing_lent():
    script = ROOT / "tests/delivery/largest_boards.py"
    packed, native = (
        subprocess.check_output(command, cwd=ROOT, env=ENVIRONMENT, text=True, timeout=120)
        for command in (pyodide_command(ARCHIVE, script), [sys.executable, script])
    )
    assert "hint 255x255x13000" in packed
    assert packed == native
