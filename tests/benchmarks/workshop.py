"""The bot editor: opening it, and measuring a student's bots on 1,000 Beginner boards."""

from time import perf_counter

from tests.benchmarks.pages import visiting
from tests.benchmarks.report import report
from tests.library.ladder_bots import ANSWERS


def run():
    with visiting() as player:
        page = player.page

        def seconds_until(told, button):
            began = perf_counter()
            page.click(f"[data-press=bot-{button}]")
            page.wait_for_function(
                "(told) => document.getElementById('bot-status').textContent.includes(told)",
                arg=told,
            )
            return perf_counter() - began

        began = perf_counter()
        player.follow("#bot").page.get_by_role("textbox").wait_for()
        report("opening the editor", perf_counter() - began, "s")
        report("  and then until a first move", seconds_until("first click", "step"), "s")
        for task, code in ANSWERS.items():
            page.get_by_role("textbox").fill(code)
            report(f"measuring the answer to {task}", seconds_until("won", "measure"), "s", 10)
        page.get_by_role("textbox").fill("while True: pass")
        seconds_until("thinking", "run")
        report("stopping an endless loop", seconds_until("Stopped", "stop"), "s", 1)
