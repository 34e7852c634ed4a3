"""The bot editor, with its real sandbox."""

import re
from time import perf_counter

from playwright.sync_api import expect

from tests.browser import records
from tests.library.ladder_bots import ANSWERS

# Each way out that a bot could try from its worker, and whether that was refused.
PRYING = """
import pyodide_js
scope = pyodide_js._module.HEAP8.constructor.constructor
try:
    scope("return self")
except Exception as error:
    print("eval:", "refused")
"""
IN_THE_WORKER = """async (address) => {
    const tries = {
        store: () => indexedDB.open("minesweeper"),
        caches: () => caches.keys(),
        fetch: () => fetch(address + "index.html?leak", { mode: "no-cors" }),
        script: () => import(address + "sw.js?leak"),
    };
    const allowed = [];
    for (const [name, attempt] of Object.entries(tries)) {
        try { await attempt(); allowed.push(name); } catch {}
    }
    return [self.origin, allowed];
}"""


def press(player, name):
    player.page.get_by_role("button", name=name).click()


def run(player, code, told, button="Run"):
    player.page.get_by_role("textbox").fill(code)
    press(player, button)
    player.expect_text("#bot-status", told, 60_000)


def test_a_student_types_runs_stops_and_passes_a_task(player):
    page = player.page
    player.menu("#write-bot")
    page.get_by_role("textbox").click()
    player.press("Control+a")
    page.keyboard.type("def bot(position):\nprint('<b>n</b>')\nwhile True: pass")
    press(player, "Run")
    player.expect_text("#bot-output", "<b>n</b>", 60_000)
    began = perf_counter()
    press(player, "Stop")
    player.expect_text("#bot-status", "Stopped")
    assert perf_counter() - began < 1
    player.reload().expect_text("#bot-editor", "while True: pass")

    page.check("#without-solver")
    run(player, "import minesweeper as ms\ndef bot(p):\n    return ms.safe_cells(p)", "line 3")
    player.expect_text("#bot-detail", "our solver is switched off")
    expect(page.locator(".at-fault")).to_have_text("return ms.safe_cells(p)")
    run(player, "from minesweeper.solver.odds import Solver\nSolver()", "line 2")
    run(player, "import importlib, minesweeper.solver.odds as o\nimportlib.reload(o)", "line 2")
    run(
        player, "import fractions, heapq\n" + ANSWERS["mines"], "passed “Spot the mines”", "Measure"
    )
    player.expect_text("#bot-scores", re.compile(r"one-number logic7\d\.\d%"))
    page.locator("#bot-losses button").first.click()
    player.expect_text("#viewer", "Your code counts from 0")
    player.look().page.click("#back")
    run(
        player,
        "def bot(p):\n    kept = []\n    while True: kept.append(bytearray(10**7))",
        "out of memory",
    )
    assert records.contents(player)["games"] == []


def test_a_phone_is_shown_the_error(phone):
    run(phone.follow("#bot"), "def bot(position):\n    return coverd", "line 2")
    for part in ("#bot-status", "#bot-detail"):
        expect(phone.page.locator(part)).to_be_in_viewport(ratio=0.9)


def test_the_sandbox_reaches_no_records_and_no_network(new_player, faults):
    player = new_player()
    with player.page.expect_worker(lambda one: one.url.startswith("data:"), timeout=60_000) as made:
        player.visit("#bot")
    answered = []
    player.page.context.on("response", lambda response: answered.append(response.url))
    run(player, PRYING, "must define")
    player.expect_text("#bot-output", "eval: refused")
    assert made.value.evaluate(IN_THE_WORKER, player.address) == ["null", []]
    assert [url for url in answered if "leak" in url] == []
    faults.clear()  # The policy has reported each refusal.
