"""WebKit on an iPhone or iPad can crash on wasm's garbage collection, which Pyodide must avoid."""

import pytest

from tests.browser.player import board_link

# Pyodide's two helpers that use it are known by what they export.
HELPERS = {"trampoline_call", "Jsv_GetError_import"}
WATCH = """{
    globalThis.exported = [];
    const note = (module) => {
        exported.push(...WebAssembly.Module.exports(module).map(({ name }) => name));
        return module;
    };
    const { compile, Module } = WebAssembly;
    WebAssembly.compile = (bytes) => compile(bytes).then(note);
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
}
"""
# An iPad calls itself a Mac, and differs only in its touch points, which a worker is not given.
MAC = """Object.defineProperties(navigator, {
    platform: { value: "MacIntel" },
    maxTouchPoints: { value: %d },
});"""


@pytest.mark.parametrize(("touch_points", "used"), [(0, HELPERS), (5, set())], ids=["Mac", "iPad"])
def test_neither_interpreter_uses_it_on_an_ipad(new_player, touch_points, used):
    player = new_player()
    page = player.page
    page.add_init_script(WATCH + MAC % touch_points)
    page.context.route(
        "**/worker-*.js",
        lambda route: route.fulfill(response=(sent := route.fetch()), body=WATCH + sent.text()),
    )
    # A hint on a board of this size is the worker's.
    player.visit(board_link([".*" + "." * 38, *["." * 40] * 29])).click(1, 1)
    with page.expect_worker() as worker:
        player.press("h")
    page.wait_for_function("() => /[^…]$/.test(document.getElementById('coach-text').textContent)")
    for thread in (page, worker.value):
        assert HELPERS & set(thread.evaluate("exported")) == used
    assert worker.value.evaluate("exported.length")
