"""Motion, sound and touch; what follows a game; and the daily on the first screen."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from minesweeper.geometry.size import LEVELS
from minesweeper.play.daily import daily_record
from minesweeper.rules.record import Settings
from tests.browser import records
from tests.browser.conftest import PHONE
from tests.browser.records import SLOW_BEST

ROWS = (".*.*.", ".....", ".....")
NOTE_EFFECTS = """window.effects = [];
const note = (owner, name, what) => {
    const real = owner[name];
    owner[name] = function (...given) {
        effects.push(what(this, ...given));
        return real.apply(this, given);
    };
};
note(Element.prototype, "animate", (element) => element.className || element.dataset.state);
note(OscillatorNode.prototype, "start", () => "sound");
note(Navigator.prototype, "vibrate", () => "vibration");"""
# As on a phone during a call: resuming neither succeeds nor fails until the call is over.
INTERRUPTIBLE_AUDIO = """window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; this.meter = new AnalyserNode(this); }
    get destination() { return this.meter; }
    resume() { return Promise.resolve(this.call).then(() => super.resume()); }
    beginCall() { this.call = new Promise((end) => (this.endCall = end)); return this.suspend(); }
};"""
LOUDEST = """async (until) => {
    const [wave, start] = [new Float32Array(2048), audio.currentTime];
    let loudest = 0;
    while (audio.currentTime < start + until) {
        await new Promise((done) => setTimeout(done, 10));
        if (audio.currentTime < start + 0.06) continue; // The meter still holds earlier sound.
        audio.meter.getFloatTimeDomainData(wave);
        loudest = Math.max(loudest, ...wave);
    }
    return loudest;
}"""
SHARE_SHEET = "navigator.share = async (shared) => { (window.shared ??= []).push(shared); };"


def effects_of_a_loss(player):
    player.board(*ROWS).click(3, 3)
    assert player.rows()[1] == "11211"
    player.flag(1, 2)
    player.click(1, 4)
    player.next_frame()
    player.next_frame()
    return set(player.page.evaluate("effects.splice(0)"))


def test_each_moment_has_its_effect_except_where_none_is_wanted(new_player):
    player = new_player()
    player.page.add_init_script(NOTE_EFFECTS)
    with player.page.expect_response("**/feel-*.js"):
        player.visit()
    player.page.wait_for_timeout(300)
    assert effects_of_a_loss(player) == {"ring ripple", "flag", "ring blast", "vibration"}
    player.choose(noGuess=False, opening=False)
    player.page.evaluate("(best) => localStorage[best[0]] = best[1]", SLOW_BEST)
    records.win(player, records.begin_small(player))
    player.page.wait_for_function("() => effects.filter((one) => one === 'confetti').length > 50")
    expect(player.page.locator("#effects *")).to_have_count(0)
    player.set("sound", True)
    player.page.emulate_media(reduced_motion="reduce")
    player.page.evaluate("effects.splice(0)")
    assert effects_of_a_loss(player) == {"sound"}
    player.page.emulate_media(reduced_motion="no-preference")
    player.with_details().set("skin", "classic")
    assert effects_of_a_loss(player) == set()


def test_no_sound_is_saved_up_while_the_browser_keeps_audio_suspended(new_player):
    player = new_player(reduced_motion="reduce")
    page = player.page
    page.add_init_script(NOTE_EFFECTS + INTERRUPTIBLE_AUDIO)
    with page.expect_response("**/feel-*.js"):
        player.visit()
    player.set("sound", True)
    player.board(".*.").click(1, 1)
    player.click(1, 3)
    player.next_frame()
    page.evaluate("audio.beginCall()")  # The win's tune has only begun.
    page.evaluate("effects.splice(0)")
    assert effects_of_a_loss(player) == set()
    page.wait_for_timeout(250)
    page.evaluate("audio.endCall(), audio.resume()")
    assert page.evaluate(LOUDEST, 0.2) == 0
    page.evaluate("audio.suspend()")
    player.board(".*.").click(1, 1)
    page.evaluate(f"void (window.heard = ({LOUDEST})(1))")
    player.click(1, 3)
    assert 0.02 < page.evaluate("heard") < 0.5


def test_a_casual_result_is_the_time_one_sentence_and_one_main_action(desktop):
    desktop.board(*ROWS).click(3, 3)
    desktop.click(1, 2)
    lines = [desktop.text("#outcome").partition(" s ")[at].strip() for at in (0, 2)]
    expect(desktop.page.locator("#figures")).to_be_hidden()
    assert lines[0].startswith("Boom. 0.")
    assert lines[1] == "That move was sure to hit a mine, and the numbers showed it."
    expect(desktop.page.locator(".primary:visible, .is-main")).to_have_text(["See why"])
    desktop.do("undo")
    for column in (1, 3, 5):
        desktop.click(1, column)
    expect(desktop.page.locator(".primary:visible, .is-main")).to_have_text(["New game"])


def test_the_daily_shows_its_date_its_streak_and_its_calendar(new_player):
    player = new_player(**PHONE, timezone_id="UTC")
    page = player.page
    page.add_init_script(SHARE_SHEET)
    page.clock.set_fixed_time(datetime(2027, 1, 2, 12, tzinfo=UTC))
    player.visit().page.tap("#daily")
    player.expect_text("#caption", "Daily · Jan 2, 2027")
    record = daily_record("2027-01-02", Settings(LEVELS["beginner"]))
    layout, (row, column) = record.layout, record.layout.grid.place(record.start)
    page.touchscreen.tap(*player.point(row, column + 1))
    assert player.status == "ready"
    records.win(player, layout, (row, column))
    player.expect_text("#daily-days", "1")
    player.do("share")
    player.look().page.tap("#send")
    [shared] = page.wait_for_function("() => window.shared").json_value()
    assert ("daily of Jan 2" in shared["text"], shared["url"][-17:]) == (True, "&daily=2027-01-02")

    page.clock.set_fixed_time(datetime(2027, 1, 3, 12, tzinfo=UTC))
    assert player.reload().text("#daily-days") == "1"
    page.tap("#daily")
    page.tap("#caption")
    player.expect_text("#calendar-streak", "keep your streak of 1 day")
    expect(page.get_by_role("button", name="January 2, 2027: won on its day")).to_be_enabled()
    expect(page.get_by_role("button", name="January 4, 2027")).to_be_disabled()
    page.tap("#previous-month")
    page.get_by_role("button", name="December 25, 2026").tap()
    player.expect_text("#caption", "Dec 25, 2026")
    page.clock.set_fixed_time(datetime(2027, 1, 4, 12, tzinfo=UTC))
    player.hide_page()
    assert player.text("#daily-days") == ""


def test_a_new_app_offers_the_import_and_a_link_that_cannot_be_shared_is_copied(new_player):
    def share():
        player.board(".*.").click(1, 1)
        player.click(1, 3)
        player.do("share")
        player.look().page.click("#send")

    def copied():
        player.expect_text("#notice", "The link is copied")
        text = player.page.evaluate("navigator.clipboard.readText()")
        player.page.evaluate("navigator.clipboard.writeText('')")
        return text

    player = new_player(permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce")
    player.page.add_init_script(
        """navigator.standalone = true;
        navigator.share = () => Promise.reject(new DOMException("Share failed", "AbortError"));"""
    )
    player.visit().expect_text("#notice", "apart from your browser")
    invitation = rf"I cleared this .*\? {player.address}#race=\S+&board=3x1.QA&start=1,1"
    share()
    player.page.get_by_role("button", name="Copy the link").click()
    assert re.fullmatch(invitation, copied())
    player.page.evaluate("delete navigator.share, delete Navigator.prototype.share")
    share()
    assert re.fullmatch(invitation, copied())


def test_a_hold_vibrates_unless_less_motion_is_wanted(mobile):
    mobile.page.evaluate(f"() => {{ {NOTE_EFFECTS} }}")
    mobile.board(*ROWS).click(3, 3)
    for column, motion, vibrates in ((2, "no-preference", True), (4, "reduce", False)):
        mobile.page.emulate_media(reduced_motion=motion)
        mobile.page.evaluate("effects.splice(0)")
        mobile.touch("Start", mobile.point(1, column))
        expect(mobile.cell(1, column)).to_have_attribute("data-state", "flag")
        assert ("vibration" in mobile.page.evaluate("effects")) == vibrates
        mobile.touch("End")
        mobile.next_frame()
