"""Which day a daily board counts for, across midnight, time zones and a clock that is wrong."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from minesweeper.basics.days import day_of
from minesweeper.basics.stages import finish
from minesweeper.geometry.grid import members
from minesweeper.history.finished import rebuild
from minesweeper.history.streak import earned_days, streak
from minesweeper.messages import phrase
from minesweeper.play.daily import daily_record
from minesweeper.records.link import board_link
from minesweeper.rules.game import GameState
from tests.app.english import words
from tests.app.player import Player
from tests.app.profile import Profile
from tests.engine.playing import record_on
from tests.engine.test_history import daily

NEW_YORK, LOS_ANGELES, SYDNEY = -300, -480, 660
HOUR = 3_600_000


def said(text):
    return [(phrase["key"], *phrase["values"].values()) for phrase in text]


def clock(local, zone=NEW_YORK, month=3):
    """`local` is the day of the month and the time there, as in `5 23:59`."""
    time = datetime.strptime(f"2027-{month:02}-{local}", "%Y-%m-%d %H:%M").replace(tzinfo=UTC)
    return int((time - timedelta(minutes=zone)).timestamp() * 1000), zone


class Visit(Player):
    def __init__(self, now=None):
        super().__init__(Profile())
        self.at(now or clock("1 00:00"))

    def at(self, now):
        self.profile.date, self.profile.zone = now
        self.send("change_sight", "shown")
        return self

    def open(self, day):
        return self.follow(f"#daily=2027-03-{day:02}")

    def play(self, wins=True):
        """Answers with what is said of the streak."""
        self.win() if wins else self.lose()
        for game_id, summary in self.profile.tables["summaries"].items():
            stored = {"id": game_id, "record": self.profile.tables["games"].get(game_id)}
            assert finish(rebuild({**stored, "summary": ""})).text() == summary
        return said(self.view["play"]["result"]["streak"])

    def win_today(self, now):
        return self.at(now).open(day_of(*now).day).play()

    def streak(self, now):
        return self.at(now).view["streak"]["days"]

    @property
    def tip(self):
        return said(self.view["play"]["tip"])


def test_a_streak_lasts_until_a_day_is_missed():
    visit = Visit()
    for day in (1, 3, 4):
        visit.win_today(clock(f"{day} 12:00"))
    assert [visit.streak(clock(time)) for time in ("4 13:00", "5 23:59", "6 00:00")] == [2, 2, 0]


def test_travel_costs_no_streak():
    visit = Visit()
    for day in (1, 2, 3):
        visit.win_today(clock(f"{day} 00:30"))
    assert visit.streak(clock("2 21:40", LOS_ANGELES)) == 3
    visit.win_today(clock("4 20:00", LOS_ANGELES))
    # The flight takes 15 hours, and the 5th never happens.
    assert visit.streak(clock("6 08:00", SYDNEY)) == 4
    assert visit.win_today(clock("6 09:00", SYDNEY)) == [("dailyStreak", 5)]
    assert visit.streak(clock("8 00:01", SYDNEY)) == 0


def test_summer_time_is_not_travel():
    visit = Visit()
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
    """It is an early board, on which any try counts."""
    visit = Visit(clock("5 23:59", month=1)).follow("#daily")
    if way != "late first click":
        visit.play(wins=False)
    visit.at(clock("6 00:01", month=1))
    if way == "retry":
        visit.do("retryBoard")
    elif way == "take back":
        visit.do("undo")
    assert visit.play() == [("dailyStreak", 1)]


def test_the_player_is_told_beforehand_of_a_daily_that_will_not_count():
    visit = Visit(clock("5 23:00"))
    assert [visit.open(day).tip[-1][0] for day in (4, 5)] == ["tipPastDaily", "tipLives"]
    assert visit.open(6).tip[-1] == ("tipEarlyDaily",)
    visit.at(clock("6 00:10"))
    assert visit.play() == [("dailyStreak", 1)]
    visit.open(5)
    assert visit.play() == [("dailyOffDay", 1)]


def test_the_bot_earns_no_day():
    visit = Visit(clock("5 12:00"))
    visit.open(4).click(*min(visit.marked("start")))
    visit.open(5).press("bot-step")
    assert visit.play() == [("dailyByBot", 0)]
    days = list(visit.press("calendar").view["calendar"]["days"].values())
    assert days[2:6] == ["new", "begun", "tried", "to-come"]
    assert visit.view["streak"]["days"] == 0


def test_a_link_to_the_mines_of_a_current_daily_is_that_daily():
    visit = Visit(clock("5 12:00"))
    settings = record_on(["."]).settings
    links = [board_link(GameState(daily_record(f"2027-03-0{day}", settings))) for day in (1, 5, 6)]
    days = [visit.follow(link).view["board"]["daily"] for link in links]
    assert days == [None, "2027-03-05", "2027-03-06"]


def test_games_keep_their_order_when_the_clock_goes_back():
    visit = Visit(clock("5 12:00"))
    visit.open(5)
    visit.play(wins=False)
    for now in (clock("5 09:00"), (-5 * HOUR, 0)):
        visit.at(now).open(5).play()
    assert visit.outcomes() == ["Won", "Won", "Lost"]
    hours = [0, *(clock(f"5 {hour}:00")[0] // HOUR for hour in (9, 12))]
    assert [row["date"] // HOUR for row in visit.view["history"]["rows"]] == hours


def test_a_win_with_the_clock_set_ahead_spoils_no_streak():
    visit = Visit()
    for day in (4, 5, 7, 20):
        visit.win_today(clock(f"{day} 12:00"))
    assert visit.streak(clock("5 13:00")) == 2


def test_deleting_says_what_else_goes():
    visit = Visit()
    for day in (3, 4, 5):
        visit.win_today(clock(f"{day} 12:00"))

    visit.confirms = False
    visit.press("history", "delete-all").delete_row(0).delete_row(1).delete_row(2)
    every, *each = visit.questions
    assert every == words([phrase("confirmDeleteAll"), phrase("endsStreak", days=3)])
    assert each[1].endswith(words([phrase("shortensStreak", days=3, left=1)]))
    # Each weekday has a size of its own, and so its own best time.
    assert all(words([phrase("deletesBest")]) in question for question in each)
    visit.close_dialog()
    visit.at(clock("12 12:00")).open(12).click(*min(visit.marked("start"))).wait(60_000).play()
    visit.press("history").delete_row(0)
    assert words([phrase("deletesBest")]) not in visit.questions[-1]


@pytest.mark.parametrize("click", ["dig", "lc lr"])
def test_a_first_click_that_misses_the_mark_hits_no_mine(click):
    visit = Visit(clock("5 12:00"))
    visit.open(5)
    record = visit.game.record
    mine, safe = members(record.layout.mines)[0], members(record.layout.safe)[0]

    def status(cell):
        return visit.input(click, *record.layout.grid.place(cell)).status

    assert list(map(status, (mine, safe, record.start))) == ["ready", "ready", "playing"]
    visit.at(clock("9 12:00")).follow(board_link(visit.game))
    assert list(map(status, (mine, safe, mine))) == ["ready", "playing", "lost"]
