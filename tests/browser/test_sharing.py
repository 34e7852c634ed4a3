"""The replay's controls, Share, the calendar, and what the browser's address and date give."""

import re

from playwright.sync_api import expect

from minesweeper.geometry.size import LEVELS
from minesweeper.play.daily import daily_record
from minesweeper.rules.record import Settings
from tests.browser import records


def lose_slowly(player):
    player.board(".*.*.").click(1, 1)
    player.mouse.move(*player.point(1, 3), steps=8)
    player.page.wait_for_timeout(400)
    player.click(1, 3)
    player.page.wait_for_timeout(400)
    player.click(1, 4)


def shared(player):
    player.do("share")
    expect(player.page.locator("#share-dialog")).to_be_visible()
    values = [field.input_value() for field in player.page.locator("#shares input").all()]
    player.close_dialog()
    return values


def sent(player):
    """What Share's main button passes on."""
    player.page.evaluate("() => { navigator.share = async (given) => { window.sent = given; }; }")
    player.do("share")
    player.look().page.click("#send")
    return "{text} {url}".format(**player.page.evaluate("window.sent"))


def test_the_viewer_steps_scrubs_and_plays_and_its_link_outlives_a_reload(player):
    player.with_details()
    lose_slowly(player)
    player.review()
    assert player.rows() == ["1M2XH"]
    player.press(",")
    assert (player.rows(), player.figures("#replay-figures")["3BV"]) == (["1H2HH"], "2/3")
    assert len(player.page.get_attribute("#pointer-trail", "points").split()) > 2
    player.click(1, 5)
    player.page.locator("#scrubber").fill("100")
    assert (player.rows(), player.figures("#replay-figures")["Time"]) == (["1HHHH"], "0.100 s")
    player.page.select_option("#speed", "4")
    player.page.click("#playback")
    player.expect_status("lost")
    player.page.click("#back")
    expect(player.page.locator("#result")).to_be_visible()

    time, (_, replay, board) = player.text("#result-time"), shared(player)
    assert board == player.address + "#board=5x1.UA&start=1,1"
    player.follow("#" + replay.split("#")[1])
    assert player.reload().rows() == ["1M2XH"]
    assert player.page.get_attribute("#scrubber", "aria-valuetext") == time
    player.page.dblclick("main [data-does=addToHistory]")
    player.expect_text("#notice", "1 game was there already")
    player.page.click("#back")
    expect(player.page).to_have_url(player.address)


def test_the_daily_board_follows_the_players_date(new_player):
    def open_by(selector, day):
        record = daily_record(day, Settings(LEVELS["beginner"]))
        start = record.layout.grid.place(record.start)
        player.page.click(selector)
        expect(player.cell(*start)).to_have_class("start")
        return record.layout, start

    player = new_player(timezone_id="Pacific/Auckland")
    player.page.clock.install(time="2027-01-01T20:00:00Z")
    player.visit()
    records.win(player, *open_by("#daily", "2027-01-02"))
    player.expect_text("#result", "first time to beat. Daily streak: 1 day.")
    pattern = r"I cleared the Minesweeper daily of Jan 2, 2027 in \S+ s\. Can you beat that\? \S+"
    assert re.fullmatch(pattern + "&daily=2027-01-02", sent(player))
    expect(player.page.locator("#daily.done")).to_contain_text("1")
    assert records.history(player)[1:] == ["Won: Intermediate · daily of Jan 2, 2027"]
    player.close_dialog()
    player.page.click("#daily")  # Today's is won, so this opens the calendar.
    open_by("#days [aria-current]", "2027-01-02")

    player.skip(15 * 3_600_000)
    expect(player.page.locator("#daily:not(.done)")).to_contain_text("1")
    player.click(*open_by("#daily", "2027-01-03")[1])
    player.page.click("#daily")
    expect(player.page.locator("#days .day-begun")).to_have_text("3")
