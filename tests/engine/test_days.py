"""Which day a daily board counts for, across midnight, time zones and a clock that is wrong."""

import json
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from minesweeper.basics.days import day_of
from minesweeper.basics.stages import finish
from minesweeper.geometry.grid import members
from minesweeper.history.finished import rebuild
from minesweeper.history.history import History
from minesweeper.history.streak import earned_days, streak
from minesweeper.history.summary import read_summary
from minesweeper.page import answer, history, viewer
from minesweeper.page.state import Page
from minesweeper.play.daily import daily_record
from minesweeper.records.link import board_link, find_links
from minesweeper.rules.game import GameState
from tests.engine.playing import at, record_on
from tests.engine.test_history import daily
from tests.engine.test_page_boundary import CHOICES

NEW_YORK, LOS_ANGELES, SYDNEY = -300, -480, 660
HOUR = 3_600_000


def said(text):
    return [(phrase["key"], *phrase["values"].values()) for phrase in text]


def clock(local, zone=NEW_YORK):
    """`local` is the day of March 2027 and the time there, as in `5 23:59`."""
    time = datetime.strptime(f"2027-03-{local}", "%Y-%m-%d %H:%M").replace(tzinfo=UTC)
    return int((time - timedelta(minutes=zone)).timestamp() * 1000), zone


class Visit:
    def __init__(self, now):
        self.page, self.now, self.games = Page(), now, []

    def ask(self, *request):
        return json.loads(answer(self.page, json.dumps(request)))["value"]

    def begin(self):
        return self.ask("starting.begin", "1", False, self.now)

    def open(self, day):
        self.ask("daily.find", CHOICES, f"2027-03-{day:02}", [])
        self.ask("daily.prepare")
        return self.begin()

    def dig(self, cell):
        self.ask("play.resume", 0)
        self.ask("play.send", 0, "dig", *at(*self.page.session.game.grid.place(cell)))
        self.ask("saving.unsaved", 0, self.now, 0, False)

    def play(self, wins=True):
        game = self.page.session.game
        self.dig(game.record.start)
        layout = game.record.layout
        for cell in members(layout.safe) if wins else members(layout.mines)[:1]:
            if not game.view.is_open(cell):
                self.dig(cell)
        order = max([0, *(game.order + 1 for game in self.games)])
        stored = self.ask("saving.finished", f"g{len(self.games)}", self.now, order)["game"]
        assert finish(rebuild({**stored, "summary": ""})).text() == stored["summary"]
        self.games.append(read_summary(stored["summary"]))
        self.page.history = History(self.games)
        return self.ask("standing.by_history", stored["id"], self.now)

    def win_today(self, now):
        self.now = now
        self.open(day_of(*now).day)
        return self.play()

    def streak(self, now):
        return self.ask("daily.streak", self.ask("daily.earned"), now)["days"]


def test_a_streak_lasts_until_a_day_is_missed():
    visit = Visit(None)
    for day in (1, 3, 4):
        visit.win_today(clock(f"{day} 12:00"))
    assert [visit.streak(clock(time)) for time in ("4 13:00", "5 23:59", "6 00:00")] == [2, 2, 0]


def test_travel_costs_no_streak():
    visit = Visit(None)
    for day in (1, 2, 3):
        visit.win_today(clock(f"{day} 00:30"))
    assert visit.streak(clock("2 21:40", LOS_ANGELES)) == 3
    visit.win_today(clock("4 20:00", LOS_ANGELES))
    # The flight takes 15 hours, and the 5th never happens.
    assert visit.streak(clock("6 08:00", SYDNEY)) == 4
    assert said(visit.win_today(clock("6 09:00", SYDNEY))["streak"]) == [("dailyStreak", 5)]
    assert visit.streak(clock("8 00:01", SYDNEY)) == 0


def test_summer_time_is_not_travel():
    visit = Visit(None)
    visit.win_today(clock("13 12:00"))
    assert visit.streak(clock("15 12:00", NEW_YORK + 60)) == 0


def test_whoever_wins_each_day_that_they_see_never_loses_a_day_however_they_travel():
    for seed in range(200):
        random, moment, zone, games = Random(seed), clock("1 12:00")[0], 0, {}
        for _ in range(40):
            day = day_of(moment, zone)
            midnight = (moment + zone * 60_000) // (24 * HOUR) * 24 * HOUR - zone * 60_000
            games.setdefault(day, daily(moment, daily=str(day), midnight=midnight))
            assert streak(earned_days(games.values()), (moment, zone)) == len(games)
            is_flying = games[day].midnight == midnight and random.random() < 0.3
            moment += random.randint(8, 22 if is_flying else 24) * HOUR
            zone = random.randint(-11, 13) * 60 if is_flying else zone


@pytest.mark.parametrize("way", ["retry", "take back", "late first click"])
def test_a_day_that_was_opened_is_that_days_until_it_is_left(way):
    visit = Visit(clock("5 23:59"))
    visit.open(5)
    if way != "late first click":
        visit.play(wins=False)
    visit.now = clock("6 00:01")
    if way == "retry":
        visit.ask("starting.retry", CHOICES)
        visit.begin()
    elif way == "take back":
        finish(viewer.undo(visit.page))
        visit.begin()
    assert said(visit.play()["streak"]) == [("dailyStreak", 1)]


def test_the_player_is_told_beforehand_of_a_daily_that_will_not_count():
    visit = Visit(clock("5 23:00"))
    assert [len(visit.open(day)["tip"]) for day in (4, 5)] == [2, 1]
    assert said(visit.open(6)["tip"])[1] == ("tipEarlyDaily",)
    visit.now = clock("6 00:10")
    assert said(visit.play()["streak"]) == [("dailyStreak", 1)]
    visit.open(5)
    assert said(visit.play()["streak"]) == [("dailyOffDay", 1)]


def test_the_bot_earns_no_day():
    visit = Visit(clock("5 12:00"))
    visit.ask("play.bot_move", 0, visit.open(5)["start"])
    assert said(visit.play()["streak"]) == [("dailyByBot", 0)]
    days = visit.ask("daily.month", "2027-03-05", visit.now, ["2027-03-04"])["days"]
    assert [day["standing"] for day in days[2:6]] == ["new", "begun", "tried", "to-come"]
    assert visit.streak(visit.now) == 0


def test_a_link_to_the_mines_of_a_current_daily_is_that_daily():
    visit = Visit(clock("5 12:00"))
    settings = record_on(["."]).settings
    links = [board_link(GameState(daily_record(f"2027-03-0{day}", settings))) for day in (1, 5, 6)]
    days = [visit.ask("daily.linked_day", find_links(link)[0], visit.now) for link in links]
    assert days == [None, "2027-03-05", "2027-03-06"]


def test_games_keep_their_order_when_the_clock_goes_back():
    visit = Visit(clock("5 12:00"))
    visit.open(5)
    visit.play(wins=False)
    for visit.now in (clock("5 09:00"), (-5 * HOUR, 0)):
        visit.open(5)
        visit.play()
    games = visit.page.history.games
    assert [(game.id, game.date > 0) for game in games] == [("g0", 1), ("g1", 1), ("g2", 0)]


def test_a_win_with_the_clock_set_ahead_spoils_no_streak():
    visit = Visit(None)
    for day in (4, 5, 7, 20):
        visit.win_today(clock(f"{day} 12:00"))
    assert visit.streak(clock("5 13:00")) == 2


def test_deleting_says_what_else_goes():
    visit = Visit(None)
    for day in (3, 4, 5):
        visit.win_today(clock(f"{day} 12:00"))

    def warning(game_id):
        return said(history.deletion_warning(visit.page, game_id, visit.now))

    assert warning(None) == [("confirmDeleteAll",), ("endsStreak", 3, 0)]
    assert warning("g1") == [("confirmDelete",), ("shortensStreak", 3, 1)]
    assert ("deletesBest",) in warning("g0")


@pytest.mark.parametrize("click", ["dig", "lc lr"])
def test_a_first_click_that_misses_the_mark_hits_no_mine(click):
    visit = Visit(clock("5 12:00"))
    visit.open(5)
    record = visit.page.session.game.record
    mine, safe = members(record.layout.mines)[0], members(record.layout.safe)[0]

    def status(cell):
        place = at(*record.layout.grid.place(cell))
        return [visit.ask("play.send", 0, kind, *place) for kind in click.split()][-1]["status"]

    assert list(map(status, (mine, safe, record.start))) == ["ready", "ready", "playing"]
    visit.ask("starting.fresh", CHOICES, find_links(board_link(visit.page.session.game))[0])
    visit.begin()
    assert list(map(status, (mine, safe, mine))) == ["ready", "playing", "lost"]
