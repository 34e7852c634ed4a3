"""A seeded player who does anything at any moment, even while the browser has yet to answer.

Each 25 of MINESWEEPER_WANDER add a seed.
"""

import os
import re
from inspect import getmembers, getsource, isfunction
from itertools import count
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from minesweeper.app import intents
from minesweeper.app.buttons import KEYS, buttons_of
from minesweeper.geometry.variants import VARIANTS
from minesweeper.records.link import replay_link
from minesweeper.store.preferences import DEFAULTS
from tests.app.english import CATALOGUE, word
from tests.app.player import WALL, Player, board_link, visit
from tests.app.profile import Profile
from tests.app.tab import Tab
from tests.engine.archives import archive
from tests.engine.playing import humanlike_record
from tests.engine.racing import scripted_link
from tests.engine.sample_files import OTHERS, REPLAYS

ROOT = Path(__file__).parents[2]
STEPS = 1000
SEEDS = range(1, 1 + max(1, int(os.environ.get("MINESWEEPER_WANDER", "150")) // 25))
MARKUP = "".join(
    path.read_text(encoding="utf-8")
    for path in (ROOT / "index.html", *ROOT.glob("static/**/*.html"))
)
IN_MARKUP = set(re.findall(r'data-press="(.*?)"', MARKUP))
BUTTONS = sorted(IN_MARKUP | {"new-game", "new-game-by-tap", "shareBoard", "shareReplay"})
BUTTONS += ["card-0", "card-1", "card-2", "card-share"]
# The other kinds of event are made by the game itself.
INPUTS = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "cc", "sc", "cancel"]
INPUTS += ["dig", "flag", "mark", "hover", "hold", "let-go"]
SIZES = [
    "9x9x10",
    "5x5x17",
    "4x4x2",
    "1x1x0",
    "3x1x1",
    "6x4x11",
    "16x16x40",
    "6x5x6-hex",
    "3x4x3-wrap",
]
SIZES += ["5x5x5-knight", "4x4x6-cross"]
DAYS = ["2027-03-05", "2027-03-04", "2026-12-25"]
LINKS = [f"#size={size}" for size in (*SIZES, "0x0x0")]
LINKS += ["#daily", "#daily=2027-03-04", "#board=4x3.EBA&start=2,1", board_link(WALL), "#nothing"]
LINKS += [replay_link(humanlike_record("beginner", 1)), "#replay=x", "#puzzle=x"]
RACES = [scripted_link(name, name < "B", "#board=4x3.EBA&start=2,1") for name in ("Ann", "Bo", "")]
LINKS += [*RACES, RACES[0][:-5], scripted_link("Cy", False, "#daily=2027-03-05")]
LINKS += ["#puzzle=5x3x2.HHHHH-11211-00000.all"]
EXPORTS = {path.name: path.read_bytes() for path in ROOT.glob("tests/samples/*-1.jsonl")}
FILES = sorted({**REPLAYS, **OTHERS, **EXPORTS, "bad.avf": b"4"}.items())
TEXTS = ["", "3", "12", "１", "1.5", "-1", "999", "2-9", "9-1", "4x1x1\n2HHH", "4x2x2\n1FHH\nHHHH"]
CHOICES = [(name, on) for name in DEFAULTS if type(DEFAULTS[name]) is bool for on in (True, False)]
CHOICES += [("detailed", True)] * 6 + [("grade", "any"), ("grade", "counting"), ("skin", "classic")]
ACTIVITIES = [("home", ""), ("rated", ""), ("run", ""), ("mistakes", ""), ("lesson", "numbers")]
FALLIBLE = ["load", "share", "copy", "read_file"]
STORES = ("games", "unfinished")
SLOW = ["transact", "lock", "load", "next_task", "after_paint", "call_worker", "confirm", "share"]
SLOW += ["next_task", "start_worker", "read_file"]


def phrases_in(value):
    if isinstance(value, dict) and value.keys() == {"key", "values"}:
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from phrases_in(part)


FIELDS = ("total", "total", "code", "draft", "level", "task", "speed", "without-solver")


class Wanderer(Player):
    """Each method that begins with `any_` is one thing that it may do."""

    def __init__(self, seed):
        self.random, self.begun, self._worded = Random(seed), set(), {}
        super().__init__(Profile(seed))

    def _do_confirm(self, question):
        """It deletes Learn's progress, but never a game."""
        return question[0]["key"] == "confirmReset"

    def _do_call_worker(self, message):
        return None if self.random.random() < 0.2 else super()._do_call_worker(message)

    def pick(self, options):
        return self.random.choice(list(options))

    def place(self):
        """On the board that is on show."""
        rows = self.rows()
        return self.random.randint(1, len(rows)), self.random.randint(1, len(rows[0]))

    def any_click(self):
        self.pick([self.click, self.click, self.flag])(*self.place())

    def any_good_move(self):
        if self.screen == "play" and self.status == "playing":
            for place in self.shut(self.layout.safe)[: self.pick([1, 99])]:
                self.input("dig", *place)

    def any_input(self):
        self.input(self.pick(INPUTS), *self.pick([self.place(), self.place(), (0, 0), (99, 99)]))
        self.send("does_tap_flag", self.place())
        self.send("neighbours_of", self.place())

    def any_button(self):
        self.press(self.pick(BUTTONS))

    def any_button_in_sight(self):
        if self.dialog == "breakdown":
            names = self.view["breakdown"]["buttons"]
        elif self.dialog == "share":
            names = ["send", "save-evf", "save-mbf", "shareBoard", "shareRace", "race-again"]
        elif self.dialog == "spoiler":
            names = ["race-first", "watch-anyway"]
        elif self.view.get("card"):
            names = self.card_buttons.values()
        elif self.view.get("course"):
            names = ["own-mistakes", "reset-progress"]
        else:
            names = ["hint", "odds", "bot-step", "step-back", "step-on", "playback"]
        self.press(self.pick(names or ["close"]))

    def any_key(self):
        self.key(self.pick([*self.view["screen"]["keys"], *KEYS, "p"]), cursor=self.place())

    def any_action(self):
        self.send("act", self.pick([*self.actions, *self.actions, "undo", "share"]))

    def any_offer(self):
        self.send("take_offer", self.random.randrange(3))

    def any_link(self):
        self.follow(self.pick(LINKS))
        for start in self.marked("start"):
            self.click(*start)

    def any_choice(self):
        self.set(*self.pick(CHOICES))

    def any_form(self):
        size, text = self.pick(SIZES), self.pick(TEXTS)
        forms = [
            ("choose_level", size),
            ("check_size", text, "9", self.pick(TEXTS), self.pick(VARIANTS)),
        ]
        forms += [("edit_range", size, None), ("edit_range", self.pick(SIZES[2:5]), text)]
        forms += [("play_daily", self.pick(DAYS)), ("show_month", self.pick(DAYS))]
        self.send(*self.pick(forms))

    def any_control(self):
        text, number = self.pick(TEXTS), self.pick([0, 1, 3, 700, 10**6])
        controls = [("seek", number), ("set_speed", self.pick([0.5, 4]))]
        controls += [("go_before", one["played"]) for one in self.view.get("badges", [])[:1]]
        controls += [("pick_brush", self.pick("HF018")), ("fill_in", self.pick(FIELDS), text)]
        self.send(*self.pick([*controls, ("paste", text, False), ("paste", text, True)]))

    def any_activity(self):
        course = self.view.get("course") or {"lessons": [], "skills": []}
        tiles = [tile["opens"] for tile in course["lessons"] + course["skills"]]
        self.send("learn", *self.pick(ACTIVITIES + tiles))

    def any_row(self):
        history, statistics = self.view.get("history"), self.view.get("statistics")
        options = [("open_row", "files", row["id"]) for row in self.file_rows if row["canOpen"]]
        if history:
            for row in history["rows"][:3]:
                options += [("open_row", "history", row["id"]), ("delete_game", row["id"])]
            query = {"category": self.pick(history["categories"])["value"], "days": 7}
            query |= {"outcome": self.pick(["", "no-flag"]), "order": self.pick(["", "time"])}
            options.append(("filter_history", {**query, "showsRestarts": False}))
        if statistics:
            options += [("open_row", "statistics", row["id"]) for row in statistics["best"][:1]]
            for choice in statistics["categories"][:2]:
                query = {"category": choice["value"]}
                options.append(("filter_statistics", {**query, "days": self.pick([0, 7])}))
        self.send(*self.pick([*options, ("press", "history"), ("press", "statistics")]))

    def any_file(self):
        if self.random.random() < 0.2:
            self.send("import_files", [self.hand_over(*self.pick(FILES))])
        else:
            self.drop(dict(self.random.sample(FILES, self.pick([1, 1, 3]))))

    def any_sight(self):
        if self.dialog:
            self.close_dialog()
        elif self.random.random() < 0.2:
            self.open_dialog("menu")
        else:
            for sight in self.pick(["hidden", "shown", "shown", "closing restored shown"]).split():
                self.send("change_sight", sight)

    def any_news(self):
        self.send("hear", self.pick(get_args(intents.News)))

    def any_answers(self):
        for _ in range(self.pick([1, 3, 20])):
            self.profile.step()

    def any_wait(self):
        self.wait(self.pick([0, 20, 400, 3000]))

    def any_pace(self):
        """How promptly and how well the browser answers from now on."""
        self.to_do += self.held
        self.held, self.holds = [], set(self.random.sample(SLOW, self.pick([0, 0, 1, 2])))
        self.profile.settles_by_itself = self.random.random() < 0.5
        self.has_worker = self.random.random() < 0.8
        self.profile.failing = self.pick([0, 0, 0, 0.5])
        self.refuses = dict.fromkeys(self.random.sample(FALLIBLE, self.pick([0, 0, 1])), "Error")

    def any_reload(self):
        """What is drawn must be what is made of the saved game."""
        self.profile.failing, self.refuses = 0, {}
        self.release().close_dialog()
        self.profile.settles_by_itself = True
        self.wait(0).press("escape", "escape", "escape", "escape").close_dialog()
        is_under_way, rows = self.screen == "play" and self.status == "playing", self.rows()
        self.reload()
        if is_under_way:
            assert (self.status, self.rows()) == ("paused", rows)

    def check(self):
        for name, part in self.view.items():
            if self._worded.get(name) is not part:
                self._worded[name] = part
                self.requests.append(part)
        for phrase in phrases_in(self.requests):
            assert "{" not in word(phrase)
        assert all(action in CATALOGUE for action in self.actions)
        self.requests.clear()
        if self.screen == "play" and self.status in ("playing", "won", "lost"):
            self.begun.add(self.app.live.saver.id)
        self.check_coach()
        if not (self.to_do or self.held):
            self.check_nothing_is_awaited()

    def check_coach(self):
        """The odds are for the board on show, and no help with the live game goes unnoted."""
        hint, percents = self.view["hint"], self.view["odds"]["percents"]
        if percents:
            signs = zip(self.view["board"]["cells"], percents, strict=False)
            assert all((percent is not None) == (sign in "HFQS") for sign, percent in signs)
        if self.screen == "play" and (hint or percents):
            is_hint_behind_dialog = self.app.page.is_behind_dialog and not percents
            assert self.game.was_assisted
            assert self.status == "playing" or is_hint_behind_dialog

    def check_nothing_is_awaited(self):
        view = self.view
        assert view["odds"]["percents"] is not None
        assert not view.get("isHistoryBusy") or "import-own" in view["importButtons"]
        own = {"play": "play", "replay": "replay", "analyser": "analyser", "learn": "card"}
        shown = [view["hint"], view["notice"], view.get(own.get(self.screen, "botStatus"))]
        shown += [view["breakdown"]] if self.dialog == "breakdown" else []
        assert not {phrase["key"] for phrase in phrases_in(shown)} & {"thinking", "searchingWay"}
        assert not (self.screen == "play" and view["play"]["search"])
        assert bool(view.get("card")) + bool(view.get("course")) == (self.screen == "learn")


WEIGHTS = {"click": 14, "good_move": 6, "button": 10, "button_in_sight": 8, "key": 6, "action": 10}
WEIGHTS |= {"answers": 10, "wait": 4, "sight": 5, "input": 4, "link": 3, "control": 3, "row": 3}
WEIGHTS |= {"pace": 3, "offer": 2, "choice": 2, "form": 2, "reload": 0.5, "news": 0.5}


def wander(seed, steps):
    player = Wanderer(seed)
    things = [name.removeprefix("any_") for name in vars(Wanderer) if name.startswith("any_")]
    weights = [WEIGHTS.get(name, 1) for name in things]
    for name in [*player.random.choices(things, weights, k=steps), "reload"]:
        getattr(player, f"any_{name}")()
        player.check()
    stored = [key for name in STORES for key in player.profile.tables[name].getAllKeys()]
    assert len(player.begun) > 1
    assert [game for game in player.begun if game not in stored] == []


@pytest.fixture(autouse=True)
def steady_clock(monkeypatch):
    """Work is cut into slices by a count, so that a seed takes one path on every machine."""
    ticks = count()
    monkeypatch.setattr("minesweeper.browser.browser.perf_counter", lambda: next(ticks) / 200)
    monkeypatch.setattr("minesweeper.app.thinking.LONGEST_STAGE", 60)
    monkeypatch.setattr("minesweeper.generator.deal._RANGE_DRAWS", 200)  # It may ask in vain.
    monkeypatch.setattr("minesweeper.app.fewest_clicks._latest", [])


@pytest.mark.parametrize("seed", [0, *(pytest.param(one, marks=pytest.mark.bulk) for one in SEEDS)])
def test_nothing_raises_every_phrase_has_words_and_no_game_is_lost(seed):
    wander(seed, STEPS if seed else STEPS // 4)


def test_it_knows_every_intent():
    source = Path(__file__).read_text(encoding="utf-8") + getsource(Player) + getsource(Tab)
    names = [name for name, _ in getmembers(intents.Intents, isfunction) if name[0] != "_"]
    assert [name for name in names if f'"{name}"' not in source] == []


def test_every_button_in_the_markup_is_one_that_some_state_has(monkeypatch):
    def note_buttons(*given):
        known.update(buttons := buttons_of(*given))
        return buttons

    known = set()
    monkeypatch.setattr(intents, "buttons_of", note_buttons)
    player = visit(detailed=True).board(*WALL).click(3, 3).press("").flag(1, 2)
    for column in (1, 1, 3, 5):
        player.click(1, column)
    for action in ("breakdown", "share", "watch"):
        player.do(action).press("").close_dialog()
    player.press("learn", "").follow(replay_link(humanlike_record("beginner", 1))).press("")
    player.import_all(archive(12))
    player.press("statistics", "")  # It opens on what has just been imported.
    player.close_dialog()
    player.press("workshop", "")
    assert len(IN_MARKUP) > 30
    assert IN_MARKUP - known == set()
