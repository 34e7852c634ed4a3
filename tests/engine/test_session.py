from minesweeper.generator.deal import Deal
from minesweeper.geometry.size import Size
from minesweeper.play.session import Session
from minesweeper.records.figures import Figures
from minesweeper.records.ranking import is_ranked
from minesweeper.records.replay import Replay
from minesweeper.rules.game import GameState
from minesweeper.rules.record import Record, Settings
from tests.engine.playing import at, record_on, seen


def session_on(*rows):
    return Session(record_on(rows))


def test_the_clock_runs_from_the_first_reveal_to_the_last():
    session = session_on(".*.")
    session.send(500, "flag", *at(1, 2))
    session.send(900, "lc", *at(1, 1))
    assert (session.status, session.time(950)) == ("ready", 0)
    session.send(1000.4, "lr", *at(1, 1))
    assert (session.status, session.time(1100.4)) == ("playing", 100)
    session.send(2234.6, "dig", *at(1, 3))
    assert (session.status, session.time(9999)) == ("won", 1234)
    figures = Figures.of(session.game)
    assert figures == (True, 1234, 2, 2, 2, 1, 0, 3)
    assert (figures.speed, figures.efficiency) == (2000 / 1234, 2 / 3)


def test_a_pause_stops_the_clock_and_the_input():
    session = session_on(".*.")
    session.send(0, "dig", *at(1, 1))
    session.send(50, "lc", *at(1, 2))
    session.pause(100)
    session.send(200, "dig", *at(1, 2))
    assert (session.status, session.time(4000)) == ("paused", 100)
    session.resume(5000)
    session.send(5010, "lr", *at(1, 2))
    session.send(5050, "dig", *at(1, 3))
    replayed = GameState(session.game.record)
    assert (replayed.board.outcome, replayed.time, replayed.was_paused) == ("won", 150, True)


def test_only_a_pause_that_is_played_on_from_is_marked():
    def paused_after(*steps):
        session = session_on(".*.*.")
        session.send(0, "dig", *at(1, 1))
        for now, step in enumerate(steps, 1):
            getattr(session, step)(100 * now)
        return GameState(session.game.record).was_paused

    assert not paused_after("pause", "resign")
    assert not paused_after("pause", "assist", "resign")
    assert paused_after("pause", "resume", "resign")
    assert paused_after("pause", "resume", "pause", "resign")


def test_playing_on_is_no_pause_but_coming_back_to_a_saved_game_is():
    lost = session_on(".*.")
    lost.send(0, "dig", *at(1, 1))
    lost.send(50, "dig", *at(1, 2))
    for interrupted in (False, True):
        session = Session(Replay(lost.game.record).continuation(2), interrupted)
        session.resume(900)
        session.send(950, "dig", *at(1, 3))
        assert (session.status, session.game.was_paused) == ("won", interrupted)


def test_the_clock_never_runs_backwards():
    session = session_on(".*.*.")
    for now, column in ((100, 1), (300, 3), (250, 5)):
        session.send(now, "dig", *at(1, column))
    assert [event[0] for event in session.game.record.events] == [0, 200, 200]


def test_giving_up_shows_the_mines_and_estimates_the_time():
    session = session_on(".*.*.")
    session.resign(0)
    assert session.status == "ready"
    session.send(0, "dig", *at(1, 1))
    session.resign(700)
    assert (session.status, seen(session.game)) == ("lost", ["1MHMH"])
    assert Figures.of(session.game).estimated_ms == 2100


def test_known_boards_and_one_click_wins_are_not_ranked():
    def ranked(row, known=False):
        session = session_on(row)
        session.game.record.origin = "given" if known else "dealt"
        session.send(0, "dig", *at(1, 1))
        session.send(9, "dig", *at(1, 3))
        assert session.status == "won"
        return is_ranked(session.game)

    assert [ranked(".*."), ranked(".*.", known=True), ranked("...*")] == [True, False, False]


def test_only_the_first_click_waits_for_the_board_and_the_wait_is_not_timed():
    record = record_on([".*.*."])
    layout, record.layout = record.layout, None
    session = Session(record)
    for now, kind, column in ((0, "dig", 1), (300, "flag", 2), (600, "dig", 3)):
        session.send(now, kind, *at(1, column))
    assert (session.status, seen(session.game)) == ("ready", ["HHHHH"])
    session.deal(5000, Deal(layout, "basic"))
    assert (seen(session.game), session.time(5020)) == (["1HHHH"], 20)


def test_a_first_click_can_be_taken_back():
    session = Session(Record(Settings(Size(3, 1, 1))))
    for kind, column in (("flag", 3), ("lc", 1), ("lr", 1), ("dig", 2)):
        session.send(0, kind, *at(1, column))
    session.take_back_first_click()
    assert (session.awaited_start, seen(session.game)) == (None, ["HHF"])
    assert session.game.buttons.sunk(0) == 0


def test_a_button_released_while_the_board_is_dealt_is_not_left_down():
    record = record_on([".*.*."])
    layout, record.layout = record.layout, None
    session = Session(record)
    for kind, column in (("rc", 2), ("dig", 1), ("rr", 2)):
        session.send(0, kind, *at(1, column))
    session.deal(0, Deal(layout, None))
    for kind in ("lc", "lr"):
        session.send(5, kind, *at(1, 3))
    assert seen(session.game) == ["1F2HH"]


def test_a_held_mark_is_shown_and_never_recorded():
    session = session_on(".*.")
    session.send(0, "dig", *at(1, 1))
    session.hold(at(1, 2))
    assert (seen(session.shown()), session.shown().mines_left) == (["1FH"], 0)
    session.hold(None)
    assert (seen(session.shown()), len(session.game.record.events)) == (["1HH"], 1)
    session.hold(at(1, 2))
    session.send(9, "flag", *at(1, 2))
    assert seen(session.shown()) == seen(session.game) == ["1FH"]
