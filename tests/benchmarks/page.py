"""Every feature's first use on a fresh page, at each size. Milliseconds, from input to paint.

In brackets is the longest task on the page's thread, where one passed 50 ms.
"""

from minesweeper.grid import members
from minesweeper.replay import Replay
from minesweeper.size import LEVELS
from tests.benchmarks.inputs import SIZES, inputs, table
from tests.benchmarks.pages import visiting
from tests.benchmarks.report import report
from tests.browser.test_files import pick

WATCH = """window.longest = 0;
new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
}).observe({ type: "longtask" });
window.$ = (selector) => document.querySelector(selector);
window.is = (state) => [document.body.dataset.status, document.body.dataset.mode].includes(state);
window.says = (id) => !/^(Thinking|$)/.test(document.getElementById(id).textContent);"""
ARM = """() => {
    longest = 0;
    const listening = new AbortController();
    window.took = new Promise((done) => {
        const begin = () => {
            listening.abort();
            const began = performance.now();
            const finish = () => done(performance.now() - began);
            const look = () => (CONDITION ? setTimeout(finish) : requestAnimationFrame(look));
            requestAnimationFrame(look);
        };
        for (const type of ["mouseup", "keydown", "input", "hashchange"]) {
            addEventListener(type, begin, { capture: true, signal: listening.signal });
        }
    });
}"""


def steps(player, size):
    """Each feature's name, the input that calls for it, and what is true once it has answered."""
    page, files, record = player.page, inputs(size).files(), inputs(size).record
    grid, replay = record.layout.grid, Replay(record)

    def press(key):
        return lambda: player.press(key)

    def push(selector):
        return lambda: page.click(selector)

    def click(cell):
        player.cell(*grid.place(cell)).scroll_into_view_if_needed()
        return lambda: player.click(*grid.place(cell))

    def menu(item):
        page.click("#menu")
        return push(item)

    def drop(name):
        return lambda: pick(player, {name: files[name]})

    yield "a new board", lambda: player.follow(f"#size={size}"), "true"
    yield "a no-guess first click", click(0), "!is('ready')"
    yield "opening a replay", drop("game.evf"), "is('replay')"
    yield "its review, after that", press("Shift"), "says('review-text')"
    yield "sharing it", push("#viewer [data-shares]"), "$('#share-dialog').open"
    yield "saving it as a file", push("#save-evf"), "true"
    player.close_dialog()
    yield "adding it to the history", push("#keep-replay"), "!$('#notice').hidden"
    page.click("#notice-close")
    yield "seeking", push("#scrubber"), "true"
    yield "a hint", press("h"), "says('coach-text')"
    yield "odds", press("o"), "$('#board.odds')"
    page.click("#hint-close")
    page.locator("#scrubber").press("End")
    yield "playing on from its end", push("#try-again"), "is('playing')"
    yield "a winning click", click(replay.final.last_move.cell), "is('won')"
    yield "the same board again", press("F3"), "is('ready')"
    click(0)()
    yield "the bot's first move", menu("#start-bot"), "!$('#bot').hidden"
    page.click("#bot-close")
    yield "a losing click", click(members(record.layout.mines)[0]), "is('lost')"
    yield "opening a position", drop("stuck.mine"), "$('#board.odds')"
    yield "the best guess", press("h"), "says('coach-text')"
    yield "statistics", menu("#open-statistics"), "$('#totals dd')"
    player.close_dialog()
    yield "the history", menu("#open-history"), "$('#games li')"
    yield "an export", push("#export"), "true"
    player.close_dialog()
    yield "the daily board", menu("#daily"), "is('play')"


def measure(size):
    with visiting(WATCH) as player:
        player.page.set_default_timeout(300_000)
        for name, act, condition in steps(player, size):
            player.page.evaluate(ARM.replace("CONDITION", condition))
            act()
            took = player.page.evaluate("took")
            if name != "opening a replay":
                player.page.wait_for_timeout(150)  # What it left for later counts as its task too.
            yield name, took, player.page.evaluate("longest")


def run():
    measured = {size: list(measure(size)) for size in SIZES}
    table(
        [
            {name: f"{took:.0f}" + f" ({task:.0f})" * bool(task) for name, took, task in column}
            for column in measured.values()
        ]
    )
    long = [task for size in LEVELS.values() for *_, task in measured[str(size)] if task]
    report("tasks of over 50 ms on the three levels", len(long), "", at_most=0)
