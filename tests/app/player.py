"""Plays in a tab as a person does, and reads what it shows. Rows and columns count from 1."""

from minesweeper.geometry.grid import members
from minesweeper.geometry.layout import Layout
from minesweeper.rules.position import PlainPosition
from minesweeper.solver.odds import probabilities
from tests.app.english import dotted, figures, word, words
from tests.app.profile import Profile
from tests.app.tab import Tab
from tests.engine.playing import at

# Small enough to win in a few clicks, and the first of them cannot win.
SMALL = "7x2x5"
CLASSIC = {"noGuess": False, "opening": False}
# Opening the bottom row's middle leaves a 1-2-1 against the top row.
WALL = (".*.*.", ".....", ".....")


def visit(address="", **profile):
    """In a new profile, which may be given a `seed`, a `date`, a `zone`, and any settings."""
    return Player(Profile(**profile), address)


def board_link(rows):
    return f"#board={Layout.from_rows(rows).code()}"


class Player(Tab):
    def new_tab(self, address=""):
        return Player(self.profile, address)

    def wait(self, milliseconds):
        self.profile.wait(milliseconds)
        return self

    def follow(self, address):
        self.address = address
        self.send("open_address", address)
        return self

    def watch(self, replay):
        """Follows the link to a board that is not known, and passes the warning."""
        assert self.follow(replay).dialog == "spoiler"
        self.press("watch-anyway").close_dialog()
        return self

    def board(self, *rows):
        return self.follow(board_link(rows))

    def input(self, kinds, row, column):
        """Each takes 50 ms."""
        for kind in kinds.split():
            self.profile.now, self.profile.date = self.profile.now + 50, self.profile.date + 50
            self.send("input", self.profile.now, kind, *at(row, column))
        return self

    def click(self, row, column):
        return self.input("lc lr", row, column)

    def flag(self, row, column):
        return self.input("rc rr", row, column)

    def press(self, *buttons):
        for button in buttons:
            self.send("press", button)
        return self

    def key(self, *keys, cursor=(1, 1)):
        for key in keys:
            self.send("press_key", key, cursor)
        return self

    def do(self, action):
        assert action in self.actions
        self.send("act", action)
        return self

    def set(self, name, value):
        self.send("choose", name, value)
        return self

    def take_offer(self, label):
        self.send("take_offer", list(map(word, self.view["notice"]["offers"])).index(label))
        return self

    @property
    def status(self):
        return self.view["board"]["status"]

    @property
    def screen(self):
        return self.view["screen"]["name"]

    @property
    def actions(self):
        return [action["name"] for action in self.view["actions"]]

    @property
    def notice(self):
        return words(self.view["notice"]["text"]) if self.view["notice"] else ""

    @property
    def result(self):
        result = self.view["play"]["result"]
        told = (result[part] for part in ("race", "detail", "hindsight", "streak", "guesses"))
        return " ".join([word(result["headline"]), *filter(None, map(words, told))])

    @property
    def tip(self):
        return words(self.view["play"]["tip"])

    @property
    def remark(self):
        """Of a replay."""
        return words(self.view["replay"]["remark"])

    def next_hint(self):
        return words(self.key("h").view["hint"]["text"])

    def whole_hint(self):
        slides = [self.next_hint()]
        while self.view["hint"]["next"]:
            slides.append(self.next_hint())
        return slides

    @property
    def card(self):
        """Its title, and then its text."""
        card = self.view["card"]
        return f"{word(card['title'])}: {words(card['text'])}".replace("\xa0", " ")

    @property
    def card_buttons(self):
        return {word(one["label"]): one["name"] for one in self.view["card"]["buttons"]}

    def answer(self, label):
        return self.press(self.card_buttons[label])

    def review(self):
        """After a loss, the way to the whole game leads through See why."""
        self.do("seeWhy" if "seeWhy" in self.actions else "watch")
        return self.answer("Whole game") if self.screen == "learn" else self

    def analyse(self, text):
        return self.drop({"a.mine": text.encode()})

    def breakdown(self):
        """Its figures. Detailed figures must be on."""
        self.do("breakdown").close_dialog()
        return figures(self.view["breakdown"]["figures"])

    def chances(self):
        """Of a mine, for each cell that is shut, from what is on show alone."""
        odds = probabilities(
            PlainPosition.parse("\n".join([self.view["board"]["size"], *self.rows()]))
        )
        cells = ((r, c, p) for r, row in enumerate(odds, 1) for c, p in enumerate(row, 1))
        return {(row, column): chance for row, column, chance in cells if chance is not None}

    def safe_cells(self):
        return [place for place, chance in self.chances().items() if chance == 0]

    def rows(self):
        return self.view["board"]["cells"].split()

    def marked(self, name):
        return {tuple(place) for place in self.view["board"]["marks"].get(name, ())}

    def reported(self, dialog):
        return words(self.status_lines.get(dialog))

    @property
    def game(self):
        """The live game. No player can see its mines, but a test has to, in order to win."""
        return self.app.live.game

    @property
    def layout(self):
        return self.game.record.layout

    def shut(self, cells):
        rows, places = self.rows(), map(self.layout.grid.place, members(cells))
        return [(row, column) for row, column in places if rows[row - 1][column - 1] == "H"]

    def begin_small(self):
        """Deals until enough is left to play. The settings must be `CLASSIC`."""
        while self.follow(f"#size={SMALL}").click(1, 1).status != "playing" or self.layout.bbbv < 5:
            self.key("n")
        return self

    def move(self, index=0):
        """Opens one safe cell that spreads no further."""
        return self.click(*self.shut(self.layout.lone)[index])

    def _begin(self):
        if self.status == "paused":
            self.key("p")
        for start in self.marked("start"):
            self.click(*start)

    def win(self):
        self._begin()
        while self.status in ("ready", "playing"):
            self.click(*self.shut(self.layout.safe)[0])
        assert self.status == "won"
        return self

    def lose(self):
        self._begin()
        while self.hit_mine().status == "playing":
            pass
        return self

    def hit_mine(self):
        return self.click(*self.shut(self.layout.mines)[0])

    def history(self):
        """Opens it, and answers with each row's outcome and details."""
        rows = self.press("history").view["history"]["rows"]
        return [f"{word(row['title'][0])}: {dotted(row['details'])}" for row in rows]

    def outcomes(self):
        found = [row.split(":")[0] for row in self.history()]
        self.close_dialog()
        return found

    def open_row(self, index):
        """Of the history, which must be open."""
        self.send("open_row", "history", self.view["history"]["rows"][index]["id"])
        return self

    def delete_row(self, index):
        self.send("delete_game", self.view["history"]["rows"][index]["id"])
        return self

    def statistics(self):
        """For each category, its totals and its best times."""
        found = {}
        for choice in self.press("statistics").view["statistics"]["categories"]:
            self.send("filter_statistics", {"category": choice["value"], "days": 0})
            shown = self.view["statistics"]
            found[choice["value"]] = (
                figures(shown["totals"]),
                [dotted(r["title"]) for r in shown["best"]],
            )
        self.close_dialog()
        return found

    def export(self):
        self.press("history", "export").close_dialog()
        return self.downloads[next(reversed(self.downloads))]

    def take_in(self, content, name="games.jsonl"):
        """Imports an export, and answers with the report."""
        self.press("history").send("import_files", [self.hand_over(name, content)])
        self.close_dialog()
        return self.reported("history")

    def import_all(self, files, answer="import-own"):
        """Imports replays, and answers with the report."""
        self.send("import_files", [self.hand_over(*file) for file in files.items()])
        self.press(answer).close_dialog()
        return self.reported("history")

    def drop(self, files):
        self.send("open_files", [self.hand_over(*file) for file in files.items()])
        return self
