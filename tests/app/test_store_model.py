"""Tabs of two browsers do things in a seeded random order, while writes fail and tabs die.

A round is a few actions whose requests are answered in a random order, so one tab acts while
another is still saving. After each round nothing has been lost or changed, and every figure equals
a plain recount. MINESWEEPER_MODEL_SEEDS sets how many seeds are run.
"""

import os
from collections import Counter
from random import Random

import pytest

from minesweeper.basics.days import day_of
from tests.app.player import CLASSIC, SMALL, Player
from tests.app.profile import Profile
from tests.app.recount import Kept, family, position

SEEDS = int(os.environ.get("MINESWEEPER_MODEL_SEEDS", "4"))
HOUR = 3_600_000
# A tab that dies leaves the tasks that it had not begun.
pytestmark = pytest.mark.filterwarnings("ignore:coroutine .* was never awaited")


@pytest.fixture(autouse=True)
def _repeatable_and_quick(monkeypatch):
    # Long work is cut up by the real time that it takes, which no seed could repeat.
    for module in ("browser.browser", "app.thinking"):
        monkeypatch.setattr(f"minesweeper.{module}.perf_counter", float)
    # Looking through each win for guesses stores nothing, and would take a quarter of the time.
    monkeypatch.setattr("minesweeper.app.result.MOST_REVIEWED_CELLS", 0)


class HastyTab(Player):
    """Its player does not wait for the store, and its other requests overtake its transactions."""

    def __init__(self, browser):
        self.browser, self.is_dying = browser, False
        # The positions shown in this round, and those that a running import must bring.
        self.shown, self.importing = set(), None
        super().__init__(browser)

    def send(self, name, *given):
        is_move = name == "input" and self.status in ("ready", "playing")
        super().send(name, *given)
        if is_move and self.game.view.opened:
            self.shown.add(position(self.game))
            self.browser.mines[family(self.app.live.saver.id)] = self.layout.mines
        for _ in range(self.profile.random.choice([0, 0, 1, 3])):
            self.profile.step()

    def finish(self):
        """Other tabs may be left with work to do."""
        while self.to_do:
            self.profile.step()
        return self

    def _take(self, number, name, given):
        waiting = len(self.to_do)
        super()._take(number, name, given)
        if name in ("next_task", "after_paint", "lock", "read_file"):
            self.to_do.insert(self.profile.random.randint(0, waiting), self.to_do.pop())

    def _call(self, name, *given):
        if self.is_dying:
            return
        super()._call(name, *given)
        report = self.status_lines.get("history")
        if self.importing is not None and report and report[0]["key"] == "imported":
            assert "unreadable 0" in self.reported("history")
            self.shown, self.importing = self.shown | self.importing, None


class Browser(Profile):
    def __init__(self, seed, tabs, has_locks, mines):
        super().__init__(seed, **CLASSIC)
        # While figures are being shown, each state that the store goes through.
        self._states = None
        self.has_locks, self.settles_by_itself, self.mines = has_locks, False, mines
        for _ in range(tabs):
            HastyTab(self)
        self.failing, self.kept = 0.3, Kept(self)
        # Every position that must still be there, and the games deleted in this round.
        self.promised, self.deleted = set(), set()
        # It may be deleted later.
        self.has_ended_a_game = False

    def transact(self, checks, operations):
        if self._states and any(method == "put" for _, method, _ in operations):
            self._states.append(Kept(self))
        return super().transact(checks, operations)

    def not_deleted(self, positions):
        boards = {self.mines.get(family(name)) for name in self.deleted}
        return {one for one in positions if one[0] not in boards}

    def check(self, tab):
        self.settle()
        self.is_unreadable = False
        for one in self.tabs:
            self.promised |= one.shown
            one.shown, one.importing = set(), None
        self.has_ended_a_game |= any(has_ended for *_, has_ended in self.promised)
        before = self.kept
        self._check_nothing_is_lost()
        assert len(before.games) - len(self.kept.games) <= 2 * len(self.deleted) or not self.deleted
        self.deleted = set()
        self._check_figures(tab)

    def _check_nothing_is_lost(self):
        before, self.kept = self.kept, Kept(self)
        for name, _ in before.records.items() - self.kept.records.items():
            assert name in self.deleted or before.was_only_left(name)
        lost = self.kept.lacks(self.promised)
        # Only what no other game had may go with a deleted one.
        assert not self.not_deleted(lost)
        assert before.lacks(lost, without=self.deleted) == lost
        self.promised -= lost

    def _check_figures(self, tab):
        self.settles_by_itself = True
        tab.close_dialog()
        self._states = [Kept(self)]
        shown = {
            name: [*list(totals.values())[:4], best]
            for name, (totals, best) in tab.statistics().items()
        }
        self.settles_by_itself = False
        states, self._states = self._states, None
        self._check_nothing_is_lost()
        # What was owed may have been stored, a game at a time, while the dialog opened.
        states.append(self.kept)
        assert shown in (kept.statistics() for kept in states)
        today = day_of(self.date, self.zone), self.zone
        assert tab.view["streak"]["days"] in (kept.streak(*today) for kept in states)


class World:
    """Each action is given a tab with no dialog open."""

    def __init__(self, browsers, random):
        self.browsers, self.random, self.exports = browsers, random, []

    def _open(self, tab, cells):
        while tab.status != "playing":
            if tab.status == "paused":
                tab.key("p").finish()
            else:
                tab.follow(f"#size={SMALL}").click(1, 1)
        tab.input("dig", *self.random.choice(tab.shut(getattr(tab.layout, cells))))

    def _pick_row(self, tab, title=None):
        rows = tab.press("history").finish().view["history"]["rows"]
        names = [row["id"] for row in rows if title in (None, row["title"][0]["key"])]
        return self.random.choice(names) if names else None

    def play(self, tab):
        self._open(tab, "safe")

    def lose(self, tab):
        self._open(tab, "mines")

    def win(self, tab):
        self.play(tab)
        while tab.status == "playing":
            self.play(tab)

    def take_a_hint(self, tab):
        self.play(tab)
        tab.key("h", "escape")

    def new_game(self, tab):
        tab.key("n")

    def tap_new_game(self, tab):
        self.play(tab)
        tab.press("new-game-by-tap")
        if self.random.random() < 0.5:
            tab.send("take_offer", 0)

    def daily(self, tab):
        tab.follow("#daily").finish()
        for start in tab.marked("start"):
            tab.input("dig", *start)

    def win_the_daily(self, tab):
        self.daily(tab)
        self.win(tab)

    def take_up(self, tab):
        if name := self._pick_row(tab, "unfinished"):
            tab.send("open_row", "history", name)

    def delete(self, tab):
        if name := self._pick_row(tab):
            tab.browser.deleted.add(name)
            tab.send("delete_game", name)

    def export(self, tab):
        browser = tab.browser
        promised = browser.not_deleted(browser.promised | tab.finish().shown)
        tab.press("history").finish().press("export").finish()
        is_whole = not (browser.is_unreadable or "may lack some" in tab.reported("history"))
        self.exports.append((tab.downloads.popitem()[1], promised if is_whole else set()))

    def take_in(self, tab, export=None):
        if not self.exports:
            self.export(self.random.choice(self.browsers).tabs[0])
        content, promised = export or self.random.choice(self.exports[-2:])
        tab.finish().press("history").finish()
        tab.status_lines.clear()
        tab.importing = promised
        tab.send("import_files", [tab.hand_over("games.jsonl", content)])

    def finish_elsewhere(self, tab):
        """The game goes by an export to the other browser, and the copy here is left."""
        other = next(one for one in self.browsers if one is not tab.browser).tabs[0]
        self.play(tab)
        self.export(tab)
        self.take_in(other, self.exports[-1])
        tab.close_dialog()
        self.new_game(tab)
        self.take_up(other.finish())
        other.finish().close_dialog()
        self.win(other)
        self.export(other)
        self.take_in(tab, self.exports[-1])

    def reload(self, tab):
        """The page is told that it is closing, so nothing that it has shown may be lost."""
        tab.importing = None
        tab.reload()

    def die(self, tab):
        """Its next request may be carried out unanswered. Only this round's moves may be lost."""
        tab.is_dying = True
        if tab.to_do and self.random.random() < 0.5:
            tab.to_do.popleft()()
        tab.crash()
        HastyTab(tab.browser)

    def look_away(self, tab):
        tab.send("change_sight", "hidden")
        tab.send("change_sight", "shown")

    def go_away_and_back(self, tab):
        """By way of the back/forward cache."""
        for sight in ("closing", "restored", "shown"):
            tab.send("change_sight", sight)

    def wait(self, tab):
        tab.wait(self.random.choice([600, 3000]))

    def sleep(self, _):
        for browser in self.browsers:
            browser.date += 24 * HOUR

    def set_the_clock_back(self, tab):
        tab.browser.date -= self.random.choice([1, 20]) * HOUR

    def travel(self, tab):
        tab.browser.zone = self.random.choice([-480, -300, 0, 480, 660])

    def lose_the_store(self, tab):
        """Until the end of the round."""
        tab.browser.is_unreadable = True

    def change_the_weather(self, tab):
        tab.browser.failing = self.random.choice([0, 0.3, 0.6, 1])
        tab.browser.failure = self.random.choice(["AbortError", "QuotaExceededError"])


ACTIONS = Counter(play=8, win=5, lose=2, take_a_hint=1, new_game=2, tap_new_game=2, take_up=4)
ACTIONS.update(daily=2, win_the_daily=1, delete=3, export=2, take_in=3, finish_elsewhere=1)
ACTIONS.update(reload=4, die=3, look_away=1, go_away_and_back=1, wait=1, lose_the_store=1)
ACTIONS.update(change_the_weather=3, sleep=2, set_the_clock_back=1, travel=1)


def run(seed, has_locks, times):
    random, mines = Random(f"{seed} {has_locks}"), {}
    browsers = [
        Browser(random.getrandbits(32), tabs, has_locks, mines)
        for tabs in (random.choice([2, 3]), 1)
    ]
    world, done = World(browsers, random), set()
    actions = [*ACTIONS.elements()] * times
    random.shuffle(actions)
    for action in actions:
        browser = random.choices(browsers, [3, 1])[0]
        tab = random.choice(browser.tabs)
        print(browsers.index(browser), browser.tabs.index(tab), action)
        tab.close_dialog()
        getattr(world, action)(tab)
        done.add(action)
        if random.random() < 0.3:
            print("check")
            for browser in browsers:
                browser.check(random.choice(browser.tabs))
    assert done == {name for name in vars(World) if name[0] != "_"}
    for browser in browsers:
        browser.failing = 0
        browser.check(browser.tabs[0])
        assert browser.kept.owed == []
    assert any(browser.has_ended_a_game for browser in browsers)


def test_a_short_run_loses_nothing():
    run(0, has_locks=True, times=1)


@pytest.mark.bulk
@pytest.mark.parametrize("has_locks", [True, False])
@pytest.mark.parametrize("seed", range(1, SEEDS + 1))
def test_nothing_is_lost_and_every_figure_is_a_recount(seed, has_locks):
    run(seed, has_locks, times=3)
