"""The real upgrade of the first release's database: beside its tabs, and when it is cut off."""

import json

from playwright.sync_api import expect

from tests.app.test_upgrade import assert_is_rebuilt, sample_of, with_more_games, without_wording
from tests.browser.player import Player
from tests.browser.records import contents, history, outcomes
from tests.browser.site import SHORT_VISITS, launch_options, untrusted

LAY_OUT = """({ version, stores, local }) => new Promise((done) => {
    Object.assign(localStorage, local);
    const opening = indexedDB.open("minesweeper", version);
    opening.onupgradeneeded = () => {
        for (const [name, rows] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name);
            for (const [key, value] of rows) store.put(value, key);
        }
    };
    opening.onsuccess = () => done(opening.result.close());
})"""
# What a tab of version 1 does with the database: it keeps it open, and lets go when it is asked to.
OLD_TAB = """window.connect = () => new Promise((done) => {
    const opening = indexedDB.open("minesweeper", 1);
    opening.onerror = () => done(opening.error.name);
    opening.onsuccess = () => {
        window.database = opening.result;
        database.onversionchange = () => database.close();
        done("open");
    };
});"""
# The upgrade is made, and then kept from ever being committed.
STALL_UPGRADE = """const { createObjectStore } = IDBDatabase.prototype;
IDBDatabase.prototype.createObjectStore = function (name) {
    const store = createObjectStore.call(this, name);
    const spin = () => (store.get(0).onsuccess = spin);
    spin();
    window.isUpgrading = true;
    return store;
};"""


def seen_by(player):
    """All that the player can see of what is stored."""
    live, rows = [player.status, player.rows()], history(player)
    titles = player.page.locator(".game strong, .game .quiet").all_text_contents()
    player.close_dialog()
    player.with_details()
    player.menu("#open-statistics")
    player.page.wait_for_selector("#totals dd", state="attached")
    figures = {}
    for option in player.page.locator("#category option").all():
        player.page.select_option("#category", option.get_attribute("value"))
        times = player.page.locator("#best-times strong").all_text_contents()
        figures[option.text_content()] = [player.figures("#totals"), times]
    player.close_dialog()
    player.set("detailed", False)
    theme = player.page.get_attribute("html", "data-theme")
    return without_wording(live, rows, titles, figures, theme)


def lay_out(player, sample):
    player.page.goto(player.address + "THIRD-PARTY-NOTICES.txt")
    player.page.evaluate(LAY_OUT, sample)


def once_rebuilt(player):
    for _ in range(300):
        stores = contents(player)
        if all(len(json.loads(text)) > 13 for _, text in stores["summaries"]):
            break
        player.page.wait_for_timeout(100)
    return stores


def test_an_upgrade_with_a_tab_of_the_old_release_still_open(new_player, address):
    # With no service worker, nothing holds the new release back until the old tab's game is over.
    sample, old = sample_of(1), new_player(untrusted(address), timezone_id="UTC")
    lay_out(old, sample)
    old.page.add_script_tag(content=OLD_TAB)
    assert old.page.evaluate("connect()") == "open"
    new = old.new_tab()
    assert seen_by(new) == sample["seen"]
    assert "seen" in contents(new)
    assert old.page.evaluate("connect()") == "VersionError"


def test_a_tab_that_will_not_let_go_is_named_and_the_win_waits_for_it(new_player):
    old = new_player()
    lay_out(old, sample_of(1))
    old.page.evaluate("void (indexedDB.open('minesweeper').onsuccess = (e) => (window.kept = e))")
    new = old.new_tab("#board=3x1.QA")
    new.expect_text("#notice", "older release is open in another tab")
    new.press("Home", "Enter", "End", "Enter")
    old.page.close()
    expect(new.page.locator("#notice")).to_be_hidden()
    assert outcomes(new).count("Won") == 3


def test_a_browser_killed_during_the_upgrade_loses_nothing(chromium, address, tmp_path):
    def start():
        options = {**launch_options(*SHORT_VISITS), "service_workers": "block"}
        return Player(chromium.launch_persistent_context(tmp_path, **options).new_page(), address)

    # So many summaries are rebuilt in the worker.
    sample, player = with_more_games(sample_of(1), 60), start()
    lay_out(player, sample)
    player.page.context.close()

    player = start()
    player.page.add_init_script(STALL_UPGRADE)
    player.page.goto(address)
    player.page.wait_for_function("() => window.isUpgrading")
    player.kill_browser()

    player = start().visit()
    assert [player.status, player.rows()] == sample["seen"]["live"]
    history(player)
    assert_is_rebuilt(stores := once_rebuilt(player), sample)
    assert len(stores["times"]) == 2
    player.page.context.close()
