"""Short ways to a stored game, for the tests of the store and the history."""

import json
from itertools import count
from pathlib import Path

from minesweeper.geometry.size import LEVELS
from minesweeper.history.finished import entry
from minesweeper.play.daily import daily_record
from minesweeper.rules.game import GameState
from minesweeper.rules.record import Settings
from tests.app.english import word
from tests.app.player import CLASSIC, SMALL, visit
from tests.engine.playing import humanlike_record

SAMPLES = Path(__file__).parents[1] / "samples"
SMALL_NAME = "7×2 · 5"
DAY = 86_400_000


def under_way(seed=1, **profile):
    """A player in the middle of a small game, which is the only one in the store."""
    seeds = count(seed * 1000)
    while True:
        player = visit(f"#size={SMALL}", seed=next(seeds), **CLASSIC, **profile).click(1, 1)
        if player.status == "playing" and len(player.shut(player.layout.lone)) > 4:
            return player


def quick_win(player):
    return player.board(".*.").click(1, 1).click(1, 3)


def take_up(player):
    """The first unfinished game of the history."""
    index = [row.split(":")[0] for row in player.history()].index("Unfinished")
    assert player.open_row(index).dialog is None
    return player


def many_games(number):
    game = entry(GameState(humanlike_record("4x4x2", 1)), "name", 5)
    return [
        {**game, "id": name, "summary": game["summary"].replace("name", name)}
        for name in map("game-{:04}".format, range(number))
    ]


def daily_start(day):
    record = daily_record(day, Settings(LEVELS["beginner"]))
    return record.layout.grid.place(record.start)


def stored(player, name="games"):
    return player.profile.tables[name].count()


def lines_of(content):
    return list(map(json.loads, content.splitlines()))


def last_download(player):
    return player.downloads[next(reversed(player.downloads))]


def open_share(player):
    if player.dialog != "share":
        player.do("results" if "results" in player.actions else "share")
    return player


def shared(player):
    """The fragments of Share's links to the board and to the replay."""
    links = open_share(player).view["share"]["links"]
    player.close_dialog()
    return ["#" + links[name].split("#")[1] for name in ("shareBoard", "shareReplay")]


def sent(player):
    """What Share's main button passes on."""
    open_share(player).press("send").close_dialog()
    return player.clipboard


def result_time(player):
    return word(player.view["play"]["result"]["time"])
