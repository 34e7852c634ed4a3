"""Tabs and browsers do things in a seeded random order while writes fail at random.

After each step, nothing has been lost or changed, and every figure equals a plain recount.
MINESWEEPER_MODEL_STEPS sets how many steps; each 200 add a round of seeds.
"""

import os
from datetime import UTC, datetime
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser import records
from tests.browser.recount import Kept
from tests.browser.site import untrusted

STEPS = int(os.environ.get("MINESWEEPER_MODEL_STEPS", "12"))
ORIGINS = {
    "trusted": (str, ""),
    "untrusted": (untrusted, ""),
    "untrusted, with tabs that cannot hear each other": (untrusted, records.DEAF),
}
RUNS = [(origin, seed) for seed in range(1, 2 + STEPS // 200) for origin in ORIGINS]
IS_QUIET = """() => !window.busy && !document.querySelector("[aria-disabled=true]")"""


# The page's calendar and time zone can be moved, and its clocks run on.
CALENDAR = """{
    const { now } = Date;
    Date.now = () => now() + Number(localStorage.shift ?? 0);
    Date.prototype.getTimezoneOffset = () => -Number(localStorage.zone ?? 0);
}"""
HOUR = 3_600_000


def today(tab):
    moment, zone = tab.page.evaluate("[Date.now(), Number(localStorage.zone ?? 0)]")
    return datetime.fromtimestamp(moment / 1000 + 60 * zone, UTC).date(), zone


def move_clock(tab, hours):
    script = "(by) => localStorage.shift = Number(localStorage.shift ?? 0) + by"
    tab.page.evaluate(script, hours * HOUR)


class Browser:
    def __init__(self, player, tabs):
        self.tabs = [player.visit(), *(player.new_tab() for _ in range(tabs - 1))]
        self.failing = 0
        self.kept = Kept(player)
        # Each position that a tab has shown, as its layout and open cells, and each that ended.
        self.reached, self.ended = set(), set()
        self.layouts = {}
        self.has_ended_a_game = False

    def layout(self, tab):
        return self.layouts[records.current_id(tab).split("--")[0]]

    def settle(self):
        for _ in range(2):
            for tab in self.tabs:
                tab.page.evaluate("new Promise((done) => setTimeout(done, 5))")
                tab.page.wait_for_function(IS_QUIET, polling=5)

    def check(self, tab, may_delete):
        self.settle()
        before, now = self.kept, Kept(tab)
        self.kept = now
        self.layouts |= now.layouts()
        for name, record in before.records.items():
            is_deleted = may_delete and name not in now.records
            assert now.records.get(name) == record or is_deleted or before.was_only_left(name)
        if may_delete:
            assert len(before.games) - len(now.games) <= may_delete
            self.reached = set(filter(now.has_reached, self.reached))
            self.ended = set(filter(now.has_ended, self.ended))
        assert all(map(now.has_reached, self.reached))
        assert all(map(now.has_ended, self.ended))
        self.check_statistics(tab)

    def check_statistics(self, tab):
        tab.page.evaluate("document.getElementById('statistics-status').textContent = '…'")
        tab.menu("#open-statistics")
        expect(tab.page.locator("#statistics-status")).not_to_have_text("…")
        shown = tab.page.evaluate(READ_STATISTICS)
        tab.close_dialog()
        self.settle()
        earlier, self.kept = self.kept, Kept(tab)
        # What was owed may have been stored between the two looks.
        assert shown in (earlier.statistics(), self.kept.statistics())
        changed = earlier.records.items() - self.kept.records.items()
        assert all(earlier.was_only_left(name) for name, _ in changed)
        streaks = [kept.streak(*today(tab)) for kept in (earlier, self.kept)]
        assert int(tab.text("#daily-days") or 0) in streaks

    def note_position(self, tab):
        self.settle()
        self.layouts |= Kept(tab).layouts()
        rows, layout = tab.rows(), self.layout(tab)
        opened = {
            (r, c) for r, row in enumerate(rows, 1) for c, s in enumerate(row, 1) if s.isdigit()
        }
        position = layout.code(), frozenset(opened)
        self.reached.add(position)
        if tab.status == "won" or "X" in "".join(rows):
            self.ended.add(position)
            self.has_ended_a_game = True  # It may be deleted later.


READ_STATISTICS = """() => {
    const chooser = document.getElementById("category");
    const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
    return Object.fromEntries([...chooser.options].map(({ value }) => {
        chooser.value = value;
        chooser.dispatchEvent(new Event("change"));
        return [value, [...texts("#totals dd").slice(0, 4), texts("#best-times strong")]];
    }));
}"""


class World:
    def __init__(self, browsers, random):
        self.browsers, self.random, self.exports = browsers, random, []

    def begin(self, browser, tab):
        """Answers with the layout of a game that is under way."""
        if tab.status == "paused":
            tab.press("p")
            browser.settle()
        while tab.status != "playing":
            tab.follow(f"#size={records.SMALL}").click(1, 1)
            browser.note_position(tab)
        return browser.layout(tab)

    def play(self, browser, tab):
        layout = self.begin(browser, tab)
        tab.click(*self.random.choice(records.shut_cells(tab, layout, layout.safe)))
        browser.note_position(tab)

    def lose(self, browser, tab):
        layout = self.begin(browser, tab)
        tab.click(*self.random.choice(records.shut_cells(tab, layout, layout.mines)))
        browser.note_position(tab)

    def win(self, browser, tab):
        records.win(tab, self.begin(browser, tab))
        browser.note_position(tab)

    def take_a_hint(self, browser, tab):
        self.begin(browser, tab)
        tab.press("h", "Escape")

    def new_game(self, _, tab):
        tab.press("n")

    def win_the_daily(self, browser, tab):
        self.daily(browser, tab)
        self.win(browser, tab)

    def sleep(self, *_):
        for browser in self.browsers:
            move_clock(browser.tabs[0], 24)

    def set_the_clock_back(self, _, tab):
        move_clock(tab, -self.random.choice([1, 20]))

    def travel(self, _, tab):
        zone = self.random.choice([-480, -300, 0, 480, 660])
        tab.page.evaluate("(zone) => localStorage.zone = zone", zone)

    def finish_elsewhere(self, browser, tab):
        """The game goes by an export to the other browser, and the copy here is left."""
        self.play(browser, tab)
        other = next(one for one in self.browsers if one is not browser)
        self.export(browser, tab)
        self.take_in(other, other.tabs[0], self.exports[-1])
        self.new_game(browser, tab)
        other.check(other.tabs[0], 0)
        self.take_up(other, other.tabs[0])
        self.win(other, other.tabs[0])
        other.check(other.tabs[0], 0)
        self.export(other, other.tabs[0])
        self.take_in(browser, tab, self.exports[-1])

    def daily(self, browser, tab):
        tab.follow("#daily")
        tab.page.wait_for_function("() => board.children.length === 16")
        tab.page.wait_for_timeout(200)  # It may already have been showing one.
        browser.settle()
        if tab.status == "ready":
            tab.press("Enter")
            browser.note_position(tab)

    def take_up(self, _, tab):
        rows = [at for at, row in enumerate(records.history(tab)) if row.startswith("Unfinished")]
        if rows:
            tab.page.locator("#games .game").nth(self.random.choice(rows)).click()
            tab.page.wait_for_selector(":root:not(:has(dialog[open])), #history-status:not(:empty)")
        tab.close_dialog()

    def delete(self, browser, tab):
        if rows := records.history(tab):
            records.delete_row(tab, self.random.randrange(len(rows)))
            browser.settle()
        tab.close_dialog()
        # A game whose end is owed is also stored as an unfinished one.
        return 2

    def export(self, browser, tab):
        self.exports.append((records.export(tab), set(browser.reached), set(browser.ended)))

    def take_in(self, browser, tab, export=None):
        if not self.exports:
            other = self.random.choice(self.browsers)
            self.export(other, other.tabs[0])
        path, reached, ended = export or self.random.choice(self.exports[-2:])
        records.history(tab)
        records.import_file(tab, path, "")
        tab.page.wait_for_function(
            "() => /Added|stopped/.test(document.getElementById('history-status').textContent)"
        )
        if "Added" in tab.text("#history-status"):
            assert "unreadable 0" in tab.text("#history-status")
            browser.reached |= reached
            browser.ended |= ended
        tab.close_dialog()

    def reload(self, _, tab):
        tab.reload()

    def die(self, browser, tab):
        tab.crash()
        browser.tabs[browser.tabs.index(tab)] = tab.new_tab()

    def drop_the_connection(self, _, tab):
        tab.page.evaluate("connections.forEach((connection) => connection.close())")

    def change_the_weather(self, _, tab):
        records.fail_writes(tab, self.random.choice([0, 0.3, 0.6, 1]))


ACTIONS = {World.play: 8, World.win: 5, World.lose: 2, World.take_a_hint: 1, World.new_game: 2}
ACTIONS |= {World.daily: 1, World.take_up: 4, World.delete: 2, World.export: 3, World.take_in: 4}
ACTIONS |= {World.reload: 3, World.die: 2, World.drop_the_connection: 1}
ACTIONS |= {World.change_the_weather: 3, World.finish_elsewhere: 2, World.win_the_daily: 3}
ACTIONS |= {World.sleep: 3, World.set_the_clock_back: 2, World.travel: 2}


@pytest.mark.parametrize(("origin", "seed"), RUNS)
def test_nothing_is_lost_and_every_figure_is_a_recount(new_player, address, origin, seed):
    (place, script), random = ORIGINS[origin], Random(f"{origin} {seed}")
    browsers = []
    for tabs in (random.choice([2, 3]), 1):
        player = new_player(place(address))
        luck = f"window.seed = {random.randrange(1, 1 << 30)};"
        player.page.context.add_init_script(luck + records.CLASSIC + records.FAULTS + ";" + script)
        player.page.context.add_init_script(CALENDAR)
        browsers.append(Browser(player, tabs))
        records.fail_writes(player, 0.3)
    world = World(browsers, random)
    for action in random.choices([*ACTIONS], ACTIONS.values(), k=STEPS):
        browser = random.choices(browsers, [3, 1])[0]
        index = random.randrange(len(browser.tabs))
        print(browsers.index(browser), index, action.__name__)
        may_delete = action(world, browser, browser.tabs[index])
        browser.check(browser.tabs[index], may_delete)
    assert any(browser.has_ended_a_game for browser in browsers)
    for browser in browsers:
        records.fail_writes(browser.tabs[0], 0)
        browser.check(browser.tabs[0], 0)
        assert browser.kept.owed == []
