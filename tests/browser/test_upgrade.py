"""What earlier releases stored opens whole. The samples are never rewritten."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import records
from tests.browser.player import Player
from tests.browser.records import contents, history, outcomes
from tests.browser.site import SHORT_VISITS, launch_options, untrusted
from tests.browser.spare_tabs import NO_GAME
from tests.browser.test_true_records import ON_THAT_DAY, daily, open_daily
from tooling.workspace import ROOT

SAMPLES = ROOT / "tests/samples"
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
# Once one batch of summaries has been rebuilt, the next is kept from ever being committed.
STALL_REBUILD = """const { put } = IDBObjectStore.prototype;
let first;
IDBObjectStore.prototype.put = function (...given) {
    if (this.name === "summaries" && (first ??= this.transaction) !== this.transaction) {
        const spin = () => (this.get(0).onsuccess = spin);
        this.get(0).onsuccess = () => (window.isRebuilding = true);
        spin();
    }
    return put.apply(this, given);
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


def without_wording(live, rows, titles, figures, theme):
    """Later releases name things otherwise, give a daily's date, and show hundredths in a list."""
    return {
        "live": live,
        "rows": [re.sub(" of .*| area", "", row) for row in rows],
        "titles": [re.sub(r"(\.\d\d)\d s", r"\1 s", title) for title in titles],
        "figures": {
            name.replace(" area", ""): [list(totals.values()), times]
            for name, (totals, times) in figures.items()
        },
        "theme": theme,
    }


def lay_out(player, sample):
    player.page.goto(player.address + NO_GAME)
    player.page.evaluate(LAY_OUT, sample)


def sample_of(version):
    sample = json.loads((SAMPLES / f"store-{version}.json").read_text(encoding="utf-8"))
    return {**sample, "seen": without_wording(**sample["seen"])}


def summaries_once_rebuilt(player):
    for _ in range(300):
        rows = [json.loads(text) for _, text in contents(player)["summaries"]]
        if all(len(row) > 13 for row in rows):
            return rows
        player.page.wait_for_timeout(100)
    raise AssertionError("some summaries were never rebuilt")


@pytest.mark.parametrize("version", [1, 2])
def test_each_versions_store_and_links_open_whole(new_player, version):
    sample, player = sample_of(version), new_player(timezone_id="UTC")
    player.page.context.add_init_script(ON_THAT_DAY)
    lay_out(player, sample)
    assert seen_by(player.visit()) == sample["seen"]
    stored = [json.loads(text)[:13] for _, text in sample["stores"]["summaries"]]
    assert [row[:13] for row in summaries_once_rebuilt(player)] == stored
    assert contents(player)["games"] == sample["stores"]["games"]
    assert seen_by(player.reload()) == sample["seen"]

    board, replay = sample["links"]
    player.follow(replay).expect_status("won")
    assert len(player.follow(board).rows()) == 2
    open_daily(player)
    records.win(player, *daily())
    player.expect_text(
        "#result", "shared or replayed board sets no best time. Daily streak: 1 day."
    )


def test_version_2_of_the_export_imports_whole(new_player):
    player, seen = new_player(timezone_id="UTC").visit(), sample_of(2)["seen"]
    records.take_in(player, SAMPLES / "export-2.jsonl", "already here 0; unreadable 0")
    assert [seen_by(player)[part] for part in ("figures", "theme")] == [seen["figures"], "dark"]
    assert outcomes(player).count("Unfinished") == 2


def test_an_upgrade_with_a_tab_of_the_old_release_still_open(new_player, address):
    # With no service worker, nothing holds the new release back until the old tab's game is over.
    sample, old = sample_of(1), new_player(untrusted(address), timezone_id="UTC")
    old.page.context.add_init_script(ON_THAT_DAY)
    lay_out(old, sample)
    old.page.add_script_tag(content=OLD_TAB)
    assert old.page.evaluate("connect()") == "open"
    new = old.new_tab()
    assert seen_by(new) == sample["seen"]
    assert "seen" in contents(new)
    records.take_in(new, SAMPLES / "store-1-export.jsonl", "Added 0")

    # The old tab can no longer write, but for its best time. The win that it exports still merges.
    assert old.page.evaluate("connect()") == "VersionError"
    exported = SAMPLES / "store-1-export-after-upgrade.jsonl"
    bests = records.lines_of(exported)[0]["bestTimes"]
    local = {f"minesweeper:best:{category}": json.dumps(best) for category, best in bests.items()}
    old.page.evaluate("(local) => void Object.assign(localStorage, local)", local)
    records.take_in(new, exported, "Added 1")
    after = outcomes(old.visit())
    assert (after[:2], len(after)) == (["Unfinished", "Won"], len(sample["seen"]["rows"]) + 1)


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


def test_a_browser_killed_during_the_upgrade_and_again_during_the_rebuild(
    chromium, address, tmp_path
):
    def start():
        options = {
            **launch_options(*SHORT_VISITS),
            "timezone_id": "UTC",
            "service_workers": "block",
        }
        return Player(chromium.launch_persistent_context(tmp_path, **options).new_page(), address)

    sample, player = sample_of(1), start()
    games, summaries = (sample["stores"][name] for name in ("games", "summaries"))
    (name, record), (_, summary) = games[1], summaries[1]
    for other in map("old-{:04}".format, range(900)):
        games.append([other, record])
        summaries.append([other, summary.replace(name, other)])
    lay_out(player, sample)
    player.page.context.close()

    player = start()
    player.page.add_init_script(STALL_UPGRADE)
    player.page.goto(address)
    player.page.wait_for_function("() => window.isUpgrading")
    player.kill_browser()

    player = start()
    player.page.add_init_script(STALL_REBUILD)
    assert [player.visit().status, player.rows()] == sample["seen"]["live"]
    player.page.wait_for_function("() => window.isRebuilding")
    player.kill_browser()

    player = start()
    player.page.goto(address + NO_GAME)
    rebuilt = sum(len(json.loads(text)) > 13 for _, text in contents(player)["summaries"])
    assert 0 < rebuilt < len(games)
    history(player.visit())
    stored = sorted(json.loads(text) for _, text in summaries)
    assert [row[:13] for row in summaries_once_rebuilt(player)] == stored
    assert contents(player)["games"] == sorted(games)
    assert len(contents(player)["times"]) == 2
    player.page.context.close()
