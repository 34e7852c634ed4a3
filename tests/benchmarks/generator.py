"""One no-guess board, beside ms_toollib and Simon Tatham's Mines. Medians, unless marked."""

from statistics import median

from tests.benchmarks import peers
from tests.benchmarks.pages import centres, visiting
from tests.benchmarks.report import percentile, report
from tests.benchmarks.runtimes import runtimes

TIME_FIRST_CLICKS = """let began;
addEventListener("mousedown", () => {
    window.opened = new Promise((done) => new MutationObserver((_, observer) => {
        observer.disconnect();
        done(performance.now() - began);
    }).observe(document.body, { attributeFilter: ["data-status"] }));
}, true);
addEventListener("mouseup", () => { began = performance.now(); }, true);"""


def first_clicks(player, count):
    point, times = centres(player), []
    for game in range(count):
        player.press("n")
        player.mouse.click(*point(1 + game * 7 % 16, 1 + game * 11 % 30))
        times.append(player.page.evaluate("opened"))
    return times


def run():
    with runtimes() as runners:
        runners["Pyodide"]("boards", "30x20x130", 100)  # The browser compiles hot wasm again.
        peer = median(peers.toollib_boards("expert", 300))
        report("Expert: ms_toollib", peer, "ms")
        for (runtime, runner), target in zip(runners.items(), (3, 1), strict=True):
            ours = median(runner("boards", "expert", 300))
            report(f"  {runtime}, {ours:.2f} ms", peer / ours, "x", at_least=target)
        for size, count in (("30x16x170", 60), ("100x100x2000", 15)):
            if not (times := peers.tatham_boards(size, count)):
                print("  Tatham's sgt-mines (Debian: sgt-puzzles) is missing: no ratio for", size)
                continue
            report(f"{size}: Tatham", median(times), "ms")
            for (runtime, runner), target in zip(runners.items(), (None, 0.25), strict=True):
                ours = median(runner("boards", size, count))
                report(f"  {runtime}, {ours:.2f} ms", median(times) / ours, "x", at_least=target)
        for size in ("beginner", "9x9x35", "30x16x200", "255x255x13000", "255x255x20000"):
            count = 1 if size.startswith("255") else 30
            report(f"{size}: Pyodide", median(runners["Pyodide"]("boards", size, count)), "ms")

    with visiting(TIME_FIRST_CLICKS) as player:
        player.follow("#size=expert")
        times = first_clicks(player, 200)
        report(
            "page: first click to open Expert, 95th percentile", percentile(times, 0.95), "ms", 50
        )
        for grade in ("basic", "patterns", "chains", "counting"):
            player.set("grade", grade, "#level")
            report(
                f"page: asking for {grade}, worst of 60", max(first_clicks(player, 60)), "ms", 300
            )
