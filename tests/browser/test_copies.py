"""One game in two places: two tabs, two browsers, or a page and the back/forward cache."""

import pytest
from playwright.sync_api import expect

from tests.browser import records
from tests.browser.player import Player
from tests.browser.records import deal_small, export, history, move, outcomes, take_in, win
from tests.browser.site import SHORT_VISITS, launch_options, untrusted


@pytest.fixture
def classic(new_player, address):
    def make(address=address, script=""):
        player = new_player(address)
        player.page.context.add_init_script(records.CLASSIC + script)
        return player.visit()

    return make


def test_a_stale_copy_on_the_screen_never_undoes_a_win_from_elsewhere(classic):
    first, second = classic(), classic()
    layout = deal_small(first)
    take_in(second, export(first))
    records.open_unfinished(second)
    win(second, layout)
    take_in(first, export(second), "Added 1")
    first.expect_text("#notice", "played on elsewhere")
    first.press("n")
    assert outcomes(first.reload()) == ["Won"]


def test_a_stale_row_neither_opens_nor_deletes_the_finished_game(classic):
    first = classic()
    layout = deal_small(first)
    second, third = first.new_tab(), first.new_tab()
    assert [history(tab) for tab in (second, third)] == [[f"Unfinished: {records.SMALL_NAME}"]] * 2
    records.delete_row(second)
    second.expect_text("#history-status", "open in another tab")
    win(first, layout)
    first.press("n")
    first.in_store("")
    second.page.locator(".game").click()
    second.expect_text("#history-status", "since been finished or deleted")
    records.delete_row(third)
    third.expect_text("#games", "Won")
    assert outcomes(first) == ["Won"]


def test_over_plain_http_a_second_tab_leaves_the_game_alone(classic, address):
    first = classic(untrusted(address))
    assert first.page.evaluate("navigator.locks") is None
    deal_small(first)
    assert first.new_tab().status == "ready"


@pytest.fixture
def twins(classic, address):
    """Two tabs that both hold one game, and its layout."""
    first = classic(untrusted(address), records.DEAF)
    layout = deal_small(first)
    first.press("p")
    second = first.new_tab()
    assert (second.status, second.rows()) == ("paused", first.rows())
    return first, second, layout


def test_copies_that_part_ways_are_both_kept_and_only_the_first_to_end_is_ranked(twins):
    first, second, layout = twins
    for index, tab in enumerate((first, second)):
        # With the pause lifted in the same task, neither tab can hear of the other's move first.
        cell = tab.cell(*records.shut_cells(tab, layout, layout.lone)[index])
        cell.evaluate("(cell) => (document.getElementById('resume').click(), cell.click())")
        tab.in_store("")
    boards = [tab.rows() for tab in (first, second)]
    assert [tab.reload().rows() for tab in (first, second)] == boards
    win(second, layout)
    second.expect_text("#result", "your first time to beat")
    win(first, layout)
    first.expect_text("#result", "shared or replayed")
    assert ["shared or replayed" in row for row in history(first)] == [True, False]


def test_new_game_on_a_stale_copy_is_no_loss(twins):
    first, second, layout = twins
    win(first, layout)
    first.in_store("")
    second.press("n")
    assert outcomes(second) == ["Won"]


def test_a_game_deleted_from_under_its_tab_is_saved_whole_again(twins):
    first, second, layout = twins
    second.follow("#size=beginner")
    history(second)
    records.delete_row(second)
    second.expect_text("#history-status", "No finished games")
    first.press("p")
    move(first, layout)
    played = first.rows()
    first.in_store("")
    assert (first.reload().status, first.rows()) == ("paused", played)


def test_an_import_brings_the_further_copy_or_both_if_they_have_parted(classic):
    first, second = classic(), classic()
    layout = deal_small(first)
    early = export(first)
    take_in(second, early)
    records.open_unfinished(second)
    second.press("p")
    move(second, layout)
    take_in(first, export(second), "1 unfinished game was replaced by a further copy")
    first.expect_text("#notice", "played further elsewhere")
    assert (first.status, first.rows()) == ("paused", second.rows())
    take_in(first, early, "Added 0; already here 1")
    first.press("p")
    move(first, layout, 0)
    move(second, layout, 1)
    parted = export(second)
    take_in(first, parted, "Added 1")
    take_in(first, parted, "Added 0; already here 1")
    records.open_unfinished(first)
    assert first.rows() == second.rows()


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
        first.in_store("")  # A page is also dropped if a write of its own holds up another tab.
        away_and_back(lambda: second.reload().expect_status("paused"))
        first.page.wait_for_function("() => document.body.dataset.status === 'ready'")
        win(second, layout)
        assert outcomes(second) == ["Won"]
        expect(second.page.locator("#notice")).to_be_hidden()
