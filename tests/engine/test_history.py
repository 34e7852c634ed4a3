import csv
import json

from minesweeper.basics.stages import finish
from minesweeper.history.facts import BestTime, SeenBoard, read_seen_boards, read_times
from minesweeper.history.history import History
from minesweeper.history.listing import Query, select
from minesweeper.history.spreadsheet import spreadsheet
from minesweeper.history.statistics import day, spread, statistics
from minesweeper.history.summary import Summary, read_summaries, read_summary
from minesweeper.play.daily import daily_record
from tests.app.player import visit

CATEGORY = "9x9x10/opening/classic"
DAILY = "16x16x40/opening/daily"
KNOWN = "16x16x40/opening/given"
DAY = "2027-01-02"
# The start of an id that was made at noon UTC on that day.
THAT_NOON = "myeddhc0"


def game(date, won=True, time=1000, **changes):
    figures = (time, 20, 20, 25, 15, won, False, False, "", 4, False, 7, date, 22, False, 0)
    figures += (date, 0, False)
    return Summary(f"g{date}", date, CATEGORY, won, *figures)._replace(**changes)


def daily(date, won=True, **changes):
    return game(date, won, **{"category": DAILY, "daily": DAY, "on_its_day": True, **changes})


def listed(history, folds=False, **query):
    found, _ = select(history.games, Query("", "", 0, "")._replace(**query), folds)
    return [game.id for game in found]


def line(*given, **changes):
    return game(*given, **changes).text()


def loaded(*lines):
    return History(read_summaries(list(lines)))


def of_category(history):
    return [game for game in history.games if game.category == CATEGORY]


def test_statistics_count_every_game_but_time_only_clean_wins():
    history = loaded(
        line(5, True, 10_000),
        line(1, True, 20_000),
        line(2, True, 1000, ranked=False),
        line(3, True, 40_000, paused=True),
        line(4, False, 500),
        line(6, True, 100, category="9x9x10/safe/classic"),
    )
    figures = statistics(of_category(history))
    assert history.categories() == [CATEGORY, "9x9x10/safe/classic"]
    assert (figures.win_rate, figures.streak, figures.best_streak) == (0.8, 1, 3)
    assert [best.id for best in history.best_times(CATEGORY, 5)] == ["g5", "g1", "g3"]
    assert (figures.best_speed, figures.efficiency) == (2, 0.8)
    bars = spread([10_000, 20_000, 40_000])
    assert [bar for bar in bars if bar[1]] == [(10_000, 1), (20_000, 1), (40_000, 1)]
    assert listed(history)[1:3] == ["g5", "g4"]


def test_the_list_filters_sorts_and_folds_quick_restarts():
    history = loaded(
        line(1, True, 9000, bbbv=30, solved=30, clicks=31, no_flag=True),
        line(2, False, 900, solved=4, no_flag=True),
        line(3, True, 8000),
        line(4, False, 900, solved=5),
        line(5, False, 10_000, solved=1, category=DAILY),
    )
    assert listed(history, folds=True) == ["g5", "g4", "g3", "g1"]
    assert listed(history, outcome="lost", category=CATEGORY) == ["g4", "g2"]
    assert (listed(history, outcome="no-flag"), listed(history, since=4)) == (["g1"], ["g5", "g4"])
    orders = ("time", "speed", "efficiency", "bbbv")
    assert [listed(history, order=order)[0] for order in orders] == ["g3", "g1", "g1", "g1"]
    assert listed(history, order="cleared") == ["g3", "g1", "g4", "g2", "g5"]
    assert [(best.id, best.bbbv) for best in history.no_flag_times(CATEGORY, 5)] == [("g1", 30)]
    assert list(day(of_category(history), 2)) == [3, 1, 1, 9800, 8000, 2.5]


def test_a_win_with_help_raises_nothing_and_help_hides_no_loss():
    def totals(*results):
        games = [line(n, won, assisted=helped) for n, (won, helped) in enumerate(results)]
        return list(statistics(loaded(*games).games)[:5])

    win, loss, helped_win, helped_loss = (True, False), (False, False), (True, True), (False, True)
    assert totals(helped_win) == [1, 1, None, 0, 0]
    assert totals(loss, win, helped_win, win, helped_win) == [5, 2, 2 / 3, 2, 2]
    assert totals(win, helped_loss) == [2, 0, 0.5, 0, 1]


def test_damaged_summaries_cost_only_themselves():
    bad = ["?", "[1,", "1,2", "null", line(2, True, -5), line(3, True, 9, id="=1+1")]
    bad += [line(4, True, 9, category="<b>"), line(5, True, "9"), line(6, True, 9, daily="@x")]
    bad += [json.dumps(row) for row in ("x" * 13, [{}] * 13, {"a": 1}, ["-"] * 13)]
    history = loaded(line(1, True, 1500), *bad)
    assert listed(history) == ["g1"]
    [row] = csv.DictReader(finish(spreadsheet(history.games)).splitlines())
    assert (row["seconds"], row["size"], row["3bv_per_second"]) == ("1.5", "9x9x10", "13.333")


def outdated(history):
    return [game.id for game in history.games if game.is_outdated]


def test_older_and_newer_summaries_count_and_only_the_older_are_made_anew():
    older = json.dumps(game(1)[:13]), json.dumps(game(4, version=2)[:17])
    history = loaded(*older, json.dumps([*game(2, version=5), "more"]), line(3))
    assert statistics(history.games).streak == 4
    assert outdated(history) == ["g1", "g4"]
    with_auto_flags = line(6, version=3, category="9x9x10/opening+auto/classic")
    assert outdated(loaded(line(5, version=3), with_auto_flags)) == ["g6"]


def test_a_game_in_the_queue_counts_once():
    player = visit()
    for _ in range(2):
        player.board(".*.").win()
    games, summaries = (player.profile.tables[name] for name in ("games", "summaries"))
    [first, second] = (
        {"id": k, "record": games.get(k), "summary": text} for k, text in summaries.items()
    )
    for table in (games, summaries):
        table.delete(second["id"])
    player.profile.tables["cache"].clear()
    player.profile.failing = 1
    for key, game in enumerate((first, second, second)):
        player.profile.local[f"owed-game:{key}"] = json.dumps(game)
    assert player.outcomes() == ["Won", "Won"]


def test_an_old_daily_keeps_the_streak_only_if_it_could_be_from_its_date():
    def counts(day):
        return read_summary(json.dumps(daily(1, id=f"{THAT_NOON}-a", daily=day)[:13])).on_its_day

    days = ("2026-12-31", "2027-01-01", DAY, "2027-01-03", "2027-01-04")
    assert list(map(counts, days)) == [False, False, True, True, False]


def test_a_carried_time_stands_until_beaten_and_yields_to_its_own_game():
    carried = [BestTime(CATEGORY, 900, False, 0)]

    def best(*games):
        history = History(games, [], carried)
        times = history.best_times(CATEGORY, 5)
        assert history.bests().get(CATEGORY) == next(iter(times), None)
        return [(time.time, time.id) for time in times]

    assert best() == [(900, "")]
    assert best(game(1)) == [(900, ""), (1000, "g1")]
    assert best(game(1, time=800)) == [(800, "g1")]
    assert best(game(1, time=900)) == [(900, "g1")]
    assert best(game(1, time=900, ranked=False)) == []


def ranked(games, *sightings):
    return [game.id for game in History(games, sightings).games if game.ranked]


def test_only_the_first_sight_of_a_daily_board_is_ranked():
    assert ranked([daily(20), daily(10)]) == ["g10"]
    assert ranked([daily(10, False), daily(20)]) == []
    assert ranked([daily(10, board=0), daily(20)]) == ["g10"]
    assert ranked([daily(10), daily(20, daily="2027-01-03", board=8)]) == ["g10", "g20"]
    assert ranked([game(10, False, category=KNOWN), daily(20)]) == []
    assert History([daily(10), daily(20)]).games[1].category == KNOWN


def test_a_replay_or_another_try_makes_a_daily_board_known():
    games, begun = [daily(20)], SeenBoard(7, "g20", 10)
    assert ranked(games, begun, SeenBoard(7, "", 15)) == []
    assert ranked(games, begun, SeenBoard(7, "other", 5)) == []
    later = [SeenBoard(7, "", 25), SeenBoard(7, "other", 15), SeenBoard(8, "", 1)]
    assert ranked(games, begun, *later, SeenBoard(DAY, "", 0)) == ["g20"]
    early, planned = (daily_record(day).layout for day in (DAY, "2027-03-05"))
    boards = (early.fingerprint, DAY, 8)
    assert [History([], [SeenBoard(one, "", 0)]).knows(early, DAY) for one in boards] == [
        True,
        True,
        False,
    ]
    assert not History([], [SeenBoard("2027-03-05", "", 0)]).knows(planned, "2027-03-05")


def test_the_first_copy_of_a_game_to_end_shows_the_others_its_mines():
    assert ranked([game(2, id="a"), game(1, id="a--1"), game(3, id="b")]) == ["a--1", "b"]
    assert ranked([game(1, id="a"), game(2, id="a--1", board=8)]) == ["a", "a--1"]


def test_the_tries_at_a_board():
    missed = daily(30, daily="2027-01-01", on_its_day=False, board=8)
    lost, won = daily(10, False), daily(20, category=KNOWN, ranked=False)

    def tries(*seen):
        found = History([lost, won, missed], [SeenBoard(7, *one) for one in seen]).tries_at(7)
        return found.first and found.first.id, [game.id for game in found.later], found.begun

    assert tries() == tries(("", 11)) == ("g10", ["g20"], ["g10", "g20"])
    assert tries(("g10", 5), ("", 6)) == (None, ["g10", "g20"], ["g10", "g20"])
    assert tries(("deleted", 1), ("g10", 5)) == (None, ["g10", "g20"], ["deleted", "g10", "g20"])
    assert tries(("g20", 1), ("g10", 5)) == (None, ["g10", "g20"], ["g20", "g10"])


def test_damaged_facts_are_left_out():
    times = [[CATEGORY, {"time": 5, "date": None}], ["<b>", {"time": 5}], [CATEGORY, {"time": "5"}]]
    times += [["999x999x5/opening/classic", {"time": 5}], [CATEGORY, {"time": 1 << 44}]]
    assert read_times([*times, None, [CATEGORY, 5], [CATEGORY, {"time": 4, "id": "g"}]]) == [
        BestTime(CATEGORY, 5, False, 0)
    ]
    assert read_seen_boards([[7, "", 1], [[], "", 1], [7, None, 1], [7, ""], 3]) == [(7, "", 1)]
    assert read_times(None) == read_seen_boards("x") == []
