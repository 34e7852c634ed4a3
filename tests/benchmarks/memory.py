"""Growth over 1,000 Expert games clicked at random; then both interpreters, after every feature."""

from tests.benchmarks import features
from tests.benchmarks.pages import visiting
from tests.benchmarks.report import report

# Pyodide registers each proxy for finalising, and unregisters it when it is destroyed.
WATCH_PROXIES = """window.proxies = 0;
const { register, unregister } = FinalizationRegistry.prototype;
FinalizationRegistry.prototype.register = function (...given) {
    proxies++;
    return register.apply(this, given);
};
FinalizationRegistry.prototype.unregister = function (token) {
    const found = unregister.call(this, token);
    proxies -= found;
    return found;
};"""
WATCH_HEAP = """const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    globalThis.heap ??= imports?.env?.memory ?? instance.exports?.memory;
    return instance;
};"""
PLAY = """async (games) => {
    const cells = document.querySelectorAll("[role=gridcell]");
    const pause = () => new Promise((done) => setTimeout(done));
    for (let game = 0; game < games; game++) {
        document.getElementById("new-game").click();
        while (!["won", "lost"].includes(document.body.dataset.status)) {
            cells[Math.floor(Math.random() * cells.length)].click();
            if (document.body.dataset.status === "ready") await pause();
        }
        await pause();
    }
}"""


def measure(player):
    player.page.wait_for_timeout(10_000)  # The games come faster than the store takes them.
    player.devtools("HeapProfiler.collectGarbage")
    return {
        ("Python's heap", "MB", 0): player.page.evaluate("heap.buffer.byteLength") / 1e6,
        ("JavaScript's heap", "MB", 0.5): player.devtools("Runtime.getHeapUsage")["usedSize"] / 1e6,
        # The last board's digits are nodes too, and boards differ.
        ("DOM nodes", "", 480): player.devtools("Memory.getDOMCounters")["nodes"],
        ("live proxies", "", 0): player.page.evaluate("proxies"),
    }


def both_heaps(size):
    """A wasm heap never shrinks, so its size at the end is its peak."""
    with visiting(WATCH_HEAP + features.WATCH, worker_script=WATCH_HEAP) as player:
        player.page.set_default_timeout(120_000)
        player.follow("#size=40x40x100").click(20, 20)
        player.expect_status("playing")
        player.press("h")  # On a board this large, that starts the worker.
        for _, act, condition in features.steps(player, size):
            act()
            player.page.wait_for_function(f"() => {condition}")
        (worker,) = player.page.workers
        return sum(part.evaluate("heap.buffer.byteLength") for part in (player.page, worker))


def run():
    with visiting(WATCH_PROXIES + WATCH_HEAP) as player:
        player.follow("#size=expert").page.evaluate(PLAY, 200)
        before = measure(player)
        player.page.evaluate(PLAY, 1000)
        for key, value in measure(player).items():
            name, unit, slack = key
            report(f"{name}: growth from {before[key]:.1f}", value - before[key], unit, slack)
    for size in ("30x16x99", "80x60x990", "255x255x13000"):
        report(f"{size}: both interpreters' heaps", both_heaps(size) / 1e6, "MB", at_most=150)
