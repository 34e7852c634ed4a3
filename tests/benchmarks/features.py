"""Every feature's first use on a fresh page, at each size. Milliseconds, from input to paint.

In brackets is the longest task on the page's thread, where one passed 50 ms. The three levels have
medians of three rounds, since a busy machine can stretch any one task.
"""

import json
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from minesweeper.formats import mine
from minesweeper.geometry.grid import members
from minesweeper.geometry.size import LEVELS
from minesweeper.history.finished import entry
from minesweeper.records.codec import encode
from minesweeper.records.replay import Replay
from minesweeper.rules.game import GameState
from tests import corpus
from tests.benchmarks.files import with_denser_path
from tests.benchmarks.inputs import SEED, SIZES, inputs, table
from tests.benchmarks.pages import visiting
from tests.benchmarks.report import report
from tests.engine.playing import bot_game

ROUNDS = 3
_FOLDER = TemporaryDirectory()
WATCH = """window.longest = 0;
new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
}).observe({ type: "longtask" });
window.saved = 0;
const { createObjectURL } = URL;
URL.createObjectURL = (blob) => (saved++, createObjectURL(blob));
window.$ = (selector) => document.querySelector(selector);
window.is = (state) => [document.body.dataset.status, document.body.dataset.screen].includes(state);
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
FILL = """const [record, summary, count] = given;
for (let game = 0; game < count; game++) {
    store("games").put(record, `game-${game}`);
    store("summaries").put(summary.replace('"game"', `"game-${game}"`), `game-${game}`);
}
store("cache").clear();"""
LEAVE_UNFINISHED = """store("unfinished").put({ id: "long", head: given[0], date: 1 }, "long");
store("moves").put(given[1], ["long", 0]);"""


def pick(player, files):
    """From disk. Given bytes, Playwright would hold the page up by unpacking them there."""
    ((name, content),) = files.items()
    (path := Path(_FOLDER.name) / name).write_bytes(content)
    player.page.set_input_files("#files", path)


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
        return player.unfold(item).click

    def action(name):
        if not page.locator(f"[data-does={name}]:visible").count():
            page.click("#actions [aria-haspopup]:visible")
            page.wait_for_timeout(510)
        return page.locator(f"[data-does={name}]:visible").last.click

    def drop(name):
        return lambda: pick(player, {name: files[name]})

    yield "a new board", lambda: player.follow(f"#size={size}"), "true"
    yield "a no-guess first click", click(0), "!is('ready')"
    yield "opening a replay", drop("game.evf"), "is('replay')"
    yield "its review, after that", press("Shift"), "says('review-text')"
    yield "sharing it", action("share"), "$('#share-dialog[open]')"
    yield "saving it as a file", player.unfold("#save-evf").click, "true"
    player.close_dialog()
    yield "adding it to the history", action("addToHistory"), "!$('#notice').hidden"
    page.click("#notice-close")
    yield "seeking", push("#scrubber"), "true"
    yield "a hint", press("h"), "says('coach-text')"
    yield "odds", press("o"), "$('#board.odds')"
    page.click("#hint-close")
    page.locator("#scrubber").press("End")
    yield "playing on from its end", action("tryAgain"), "is('playing')"
    yield "a winning click", click(replay.final.last_move.cell), "is('won')"
    yield "sharing it as a race", action("share"), "$('#share-dialog').open"
    link = "#" + page.locator("#shares input").first.input_value().split("#")[1]
    player.close_dialog()
    yield "that link, to its results", lambda: player.follow(link), "$('#share-dialog').open"
    player.close_dialog()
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
    yield "a game from it", push("#games .won .game >> nth=0"), "is('replay')"
    page.wait_for_function("() => says('review-text')")
    page.click("#back")
    page.wait_for_selector("#records-dialog[open]")
    player.close_dialog()
    yield "the daily board", push("#daily"), "is('play')"
    yield "its calendar", push("#caption"), "$('#calendar-dialog[open]')"
    player.close_dialog()
    yield "Learn", push("#learn"), "$('#lesson-list li')"
    yield "a lesson", push("#next-lesson"), "says('card-text')"
    player.with_details()
    drop("game.evf")()
    page.wait_for_function("() => is('replay') && says('review-text')")
    done = "$('#breakdown-dialog[open]') && $('#time-spent tbody tr')"
    yield "a breakdown, to its time by step", action("breakdown"), done
    yield "its fewest clicks, after that", press("Shift"), "says('fewest')"


def heavy_steps(player):
    """The dearest things that can come up on Expert."""
    page, record = player.page, with_denser_path(inputs("30x16x99").record, 4)
    game = GameState(record)
    page.click("#level")
    yield "choosing the level", lambda: page.click("#levels button:last-child"), "true"
    moves = json.dumps(record.events[:-2])
    player.in_store(LEAVE_UNFINISHED, encode(replace(record, events=[])), moves)
    player.reload().press("p")
    last = game.grid.place(game.last_move.cell)
    yield "winning after a long game", lambda: player.click(*last), "is('won')"
    yield (
        "reviewing that",
        lambda: page.click("[data-does=watch]"),
        "is('replay') && says('review-text')",
    )
    for seed in range(SEED, SEED + 30):
        for position in bot_game("expert", seed)[1][-1:]:
            pick(player, {"ending.mine": mine.write(position)})
            page.wait_for_selector("#board.odds")
            yield "the last guess of a game", lambda: player.press("h"), "says('coach-text')"
            player.press("Escape", "Escape")
    for name in corpus.expert_replays() if corpus.FOLDER else ():
        file = {name: (corpus.FOLDER / "replays" / name).read_bytes()}
        player.reload()
        done = "is('replay') && says('review-text')"
        yield "a real replay, reviewed", lambda file=file: pick(player, file), done
    stored = entry(game, "game", 0)
    player.in_store(FILL, stored["record"], stored["summary"], 10_000)
    for name, item, done in (
        ("statistics of 10,000 games", "#open-statistics", "$('#trend-chart canvas')"),
        ("a history of 10,000", "#open-history", "$('#games li')"),
    ):
        player.reload().page.click("#menu")
        yield name, lambda item=item: page.click(item), done
    yield "its spreadsheet", lambda: player.download("#export-csv"), "saved == 1"
    exports = []
    yield "its export", lambda: exports.append(player.download("#export")), "saved == 2"
    player.in_store("store('games').clear(); store('summaries').clear(); store('cache').clear()")
    done = "/^Added/.test($('#history-status').textContent)"
    yield "importing that", lambda: page.set_input_files("#import-file", exports), done


def measure(script, *arguments, slowdown=1):
    """For each step's name, its worst time and its longest task."""
    worst = {}
    with visiting(WATCH) as player:
        player.page.set_default_timeout(120_000)
        player.devtools("Emulation.setCPUThrottlingRate", rate=slowdown)
        for name, act, condition in script(player, *arguments):
            player.page.evaluate(ARM.replace("CONDITION", condition))
            act()
            took = player.page.evaluate("took")
            if name != "opening a replay":
                player.page.wait_for_timeout(150)  # What it left for later counts as its task too.
            figures = took, player.page.evaluate("longest")
            worst[name] = tuple(map(max, figures, worst.get(name, figures)))
    return worst


def written(worst):
    return {
        name: f"{took:.0f}" + f" ({task:.0f})" * bool(task) for name, (took, task) in worst.items()
    }


def medians(rounds):
    return {
        name: tuple(map(median, zip(*(one[name] for one in rounds), strict=True)))
        for name in rounds[0]
    }


def run():
    levels = list(map(str, LEVELS.values()))
    taken = {size: [measure(steps, size)] for size in SIZES} | {"heavy": [measure(heavy_steps)]}
    for _ in range(ROUNDS - 1):
        for size in levels:
            taken[size].append(measure(steps, size))
        taken["heavy"].append(measure(heavy_steps))
    table([written(medians(taken[size])) for size in SIZES])
    table([written(medians(taken["heavy"]))], ["Expert, worst"])

    def long_tasks(columns):
        return [task for column in columns for _, task in column.values() if task]

    held = [taken[name] for name in (*levels, "heavy")]
    blocking = len(long_tasks(map(medians, held)))
    report("on the three levels, features with a task of over 50 ms", blocking, "", at_most=0)
    for size, limit in (("80x60", 100), ("255x255", 400)):
        columns = [taken[name][0] for name in SIZES if name.startswith(size)]
        report(f"{size}: the longest task", max(long_tasks(columns), default=0), "ms", limit)
    singles = [one for rounds in held for one in rounds]
    stray = long_tasks(singles)
    report(f"  in any one of their {sum(map(len, singles))} timings", len(stray), "")
    report("  the longest such task", max(stray, default=0), "ms")
