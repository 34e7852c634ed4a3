"""Runs a workload in CPython, and in Chromium on the site's own Pyodide and library."""

import json
import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import workloads
from tests.benchmarks.pages import FineClockHandler
from tests.browser.site import chromium_type, launch_options, serving
from tooling.site import ARCHIVE
from tooling.workspace import PYODIDE

START = """async (source) => {
    const { loadPyodide } = await import("./pyodide.mjs");
    const python = await loadPyodide({ stdLibURL: "python.zip" });
    python.runPython(source);
    window.work = python.runPython(
        "import json; lambda name, given: json.dumps(globals()[name](*json.loads(given)))");
}"""


def in_cpython(name, *arguments):
    return getattr(workloads, name)(*arguments)


@contextmanager
def runtimes():
    with TemporaryDirectory() as folder, chromium_type() as chromium:
        site = shutil.copytree(PYODIDE, Path(folder) / "site")
        shutil.copy(ARCHIVE, site)
        with serving(site, FineClockHandler) as address:
            page = chromium.launch(**launch_options()).new_page()
            page.goto(address)
            page.evaluate(START, Path(workloads.__file__).read_text(encoding="utf-8"))

            def in_pyodide(name, *arguments):
                given = [name, json.dumps(arguments)]
                return json.loads(page.evaluate("(given) => work(...given)", given))

            yield {"CPython": in_cpython, "Pyodide": in_pyodide}
