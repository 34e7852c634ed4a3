"""The real locks, and the checks that keep two tabs from overwriting each other's moves."""

from playwright.sync_api import expect

from tests.browser import records
from tests.browser.player import Player
from tests.browser.records import deal_small, history, outcomes, win
from tests.browser.site import SHORT_VISITS, launch_options, untrusted


def test_over_plain_http_tabs_ask_each_other_and_copies_that_part_are_both_kept(
    new_player, address
):
    first = new_player(untrusted(address))
    first.page.context.add_init_script(records.CLASSIC)
    assert first.visit().page.evaluate("navigator.locks") is None
    layout = deal_small(first)
    first.press("p")
    second = first.new_tab()
    assert second.status == "ready"

    first.page.evaluate(f"() => {{ {records.DEAF} }}")
    records.open_unfinished(second)
    assert (second.status, second.rows()) == ("paused", first.rows())
    for index, tab in enumerate((first, second)):
        # With the pause lifted in the same task, neither tab can hear of the other's move first.
        cell = tab.cell(*records.shut_cells(tab, layout, layout.lone)[index])
        cell.evaluate("(cell) => (document.getElementById('resume').click(), cell.click())")
        tab.in_store("")
    records.wait_for_count(first, "unfinished", 2)
    win(second, layout)
    second.expect_text("#result", "your first time to beat")
    win(first, layout)
    first.expect_text("#result", "shared or replayed")
    assert ["shared or replayed" in row for row in history(first)] == [True, False]


# Chromium drops a cached page if any of its script runs. Pyodide's finalizers would, whenever
# garbage happened to be collected at that time.
NO_FINALIZERS = "FinalizationRegistry.prototype.register = () => {};"
WHY_NOT_KEPT = "performance.getEntriesByType('navigation')[0].notRestoredReasons?.toJSON()"


def test_a_page_in_the_back_forward_cache_lets_go_of_its_game(chromium, address):
    options = {
        **launch_options(*SHORT_VISITS),
        "ignore_default_args": ["--disable-back-forward-cache"],
    }
    with chromium.launch(**options) as browser:
        context = browser.new_context(service_workers="block")
        context.add_init_script(records.CLASSIC + NO_FINALIZERS)
        first = Player(context.new_page(), address).visit()
        layout = deal_small(first)

        def away_and_back(meanwhile):
            first.page.evaluate("window.isSamePage = true")
            first.page.goto(address + "THIRD-PARTY-NOTICES.txt")
            meanwhile()
            first.page.go_back(wait_until="commit")
            assert first.page.evaluate("window.isSamePage"), first.page.evaluate(WHY_NOT_KEPT)

        away_and_back(lambda: None)
        second = first.new_tab()
        assert second.status == "ready"
        history(second)
        records.delete_row(second)
        second.expect_text("#history-status", "open in another tab")
        second.close_dialog()
        first.in_store("")  # A page is also dropped if a write of its own holds up another tab.
        away_and_back(lambda: records.open_unfinished(second))
        assert second.status == "paused"
        first.page.wait_for_function("() => document.body.dataset.status === 'ready'")
        win(second, layout)
        assert outcomes(second) == ["Won"]
        expect(second.page.locator("#notice")).to_be_hidden()
