"""From navigation until a click can be played, beside a bare page that only calls loadPyodide.

A first visit is a new browser on an empty profile. A return visit is a new browser on that profile.
"""

import gzip
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tooling.workspace import DIST, PYODIDE

from tests.benchmarks.report import report
from tests.browser.site import chromium_type, launch_options, serving

ROUNDS = 5
STOCK_PAGE = """<body data-status="loading"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.dataset.status = "ready";
</script>"""
NOTE_READY = """new MutationObserver(() => {
    if (document.body.dataset.status !== "loading") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-status"] });"""


def time_visit(chromium, profile, address):
    with chromium.launch_persistent_context(profile, **launch_options()) as context:
        page = context.new_page()
        page.add_init_script(NOTE_READY)
        page.wait_for_timeout(1500)  # The browser's own start must be over.
        page.goto(address)
        ready = page.wait_for_function("() => window.readyAt", polling=250).json_value()
        page.wait_for_timeout(1500)  # Time to fill its caches.
        return ready


def run():
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in DIST.rglob("*.*"))
    report("dist/, gzipped", size / 1e6, "MB", at_most=5)
    with TemporaryDirectory() as folder, chromium_type() as chromium:
        stock = shutil.copytree(PYODIDE, Path(folder) / "stock")
        (stock / "index.html").write_text(STOCK_PAGE)
        times = {}
        with serving(stock) as theirs, serving(DIST) as ours:
            for turn in range(ROUNDS):
                for name, address in (("stock", theirs), ("ours", ours)):
                    for visit in ("first", "return"):
                        took = time_visit(chromium, Path(folder) / f"{name}{turn}", address)
                        times.setdefault((visit, name), []).append(took)
    for visit, target in (("first", 2), ("return", 2.5)):
        stock_time, our_time = (median(times[visit, name]) for name in ("stock", "ours"))
        report(f"{visit} visit, stock Pyodide", stock_time, "ms")
        report(f"{visit} visit, the game", our_time, "ms")
        report(f"{visit} visit, times sooner", stock_time / our_time, "x", at_least=target)
