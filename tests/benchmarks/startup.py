"""From navigation until a click can be played, beside a bare page that only calls loadPyodide.

A first visit is a new browser on an empty profile. The return visits are a new browser on that
profile, which is the slowest kind, and then the page opened again in that browser. It keeps machine
code only once there is enough of it, so the game is timed with and without any play.
"""

import gzip
import shutil
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.report import report
from tests.browser.site import chromium_type, launch_options, serving
from tooling.workspace import DIST, PYODIDE

ROUNDS = 5
STOCK_PAGE = """<body data-status="loading"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.dataset.status = "ready";
</script>"""
NOTE_READY = """new MutationObserver(() => {
    if (document.body.dataset.status !== "loading") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-status"] });"""
ASKED_FOR = """performance.getEntriesByType("resource")
    .filter(({ startTime }) => startTime < readyAt).map(({ name }) => name)"""


def time_visits(chromium, profile, address, visits, games):
    with chromium.launch_persistent_context(profile, **launch_options()) as context:
        page = context.new_page()
        page.add_init_script(NOTE_READY)
        for visit in visits:
            page.goto("about:blank")
            page.wait_for_timeout(1500)  # The browser's own start must be over.
            page.goto(address)
            yield visit, page.wait_for_function("() => window.readyAt", polling=250).json_value()
            for _ in range(games):
                page.locator("[role=gridcell]").nth(40).click()
                page.keyboard.press("h")
                page.click("#new-game")
            page.wait_for_timeout(1500)  # Time to fill its caches.


def bytes_before_the_first_move(chromium, address):
    """All that the page has asked for by the time that it can be played, gzipped."""
    with chromium.launch(**launch_options()) as browser:
        page = browser.new_page()
        page.add_init_script(NOTE_READY)
        page.goto(address)
        page.wait_for_function("() => window.readyAt")
        urls = page.evaluate(ASKED_FOR)
    names = {"index.html", *(url.removeprefix(address) for url in urls)}
    return sum(len(gzip.compress((DIST / name).read_bytes(), 6)) for name in names)


def run():
    with TemporaryDirectory() as folder, chromium_type() as chromium:
        stock = shutil.copytree(PYODIDE, Path(folder) / "stock")
        (stock / "index.html").write_text(STOCK_PAGE)
        times = {}
        with serving(stock) as theirs, serving(DIST) as ours:
            size = bytes_before_the_first_move(chromium, ours)
            report("before the first move, gzipped", size / 1e6, "MB", at_most=4.7)
            visitors = {"stock": (theirs, 0), "with play": (ours, 3), "with no click": (ours, 0)}
            for turn, (name, (address, games)) in product(range(ROUNDS), visitors.items()):
                profile = Path(folder) / f"{name}{turn}"
                for visits in (["first visit"], ["return, new browser", "return, same browser"]):
                    for visit, took in time_visits(chromium, profile, address, visits, games):
                        times.setdefault(visit, {}).setdefault(name, []).append(took)
    for visit, taken in times.items():
        stock_time = median(taken.pop("stock"))
        report(f"{visit}: stock Pyodide", stock_time, "ms")
        for name, ours in taken.items():
            sooner, target = stock_time / median(ours), 2 if visit == "first visit" else 3
            report(f"  {name}, {median(ours):.0f} ms: times sooner", sooner, "x", at_least=target)
