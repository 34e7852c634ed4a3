from playwright.sync_api import expect

from tests.browser.player import Player, board_link
from tests.browser.site import SHORT_VISITS, launch_options

ROWS = (".*.*.", ".....", "*...*")
PLAYED = ["1FHHH", "HHHHH", "HHHHH"]
KEEP_MEMORY = """const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    window.memory = imports?.env?.memory ?? instance.exports?.memory ?? window.memory;
    return instance;
};"""


def begin(player):
    player.board(*ROWS).click(1, 1)
    player.flag(1, 2)
    return player


def assert_resumes(player):
    player.expect_status("paused", timeout=20_000)
    player.press("p")
    assert (player.status, player.rows()) == ("playing", PLAYED)


def test_a_reload_brings_the_game_back_paused_with_its_clock(timed):
    timed.with_details()
    begin(timed).skip(1100)
    timed.reload().skip(3000)
    assert timed.text("#clock") in ("1", "2")
    assert_resumes(timed)
    timed.click(1, 4)
    assert timed.breakdown()["Clicks"] == "2+1+0"
    assert timed.reload().status == "ready"


def test_a_crash_loses_no_move_and_under_a_second_of_the_clock(timed):
    begin(timed).page.clock.run_for(3100)
    timed.in_store("")  # A save that is due lands, as it would have while the time passed.
    timed.crash()
    player = timed.new_tab()
    assert player.text("#clock") in ("0:02", "0:03", "0:04")
    assert_resumes(player)


def test_a_closed_browser_loses_no_move(chromium, address, tmp_path):
    with chromium.launch_persistent_context(tmp_path, **launch_options(*SHORT_VISITS)) as context:
        begin(Player(context.new_page(), address).visit()).in_store("")
    with chromium.launch_persistent_context(tmp_path, **launch_options(*SHORT_VISITS)) as context:
        assert_resumes(Player(context.new_page(), address).visit())


def test_a_dead_interpreter_is_replaced_even_with_no_store(new_player):
    player = new_player(expect_errors=True)
    player.page.add_init_script(KEEP_MEMORY + "delete window.indexedDB;")
    begin(player.visit()).next_frame()
    expect(player.page.locator("#notice")).to_contain_text("not saving your games")
    player.page.evaluate("new Uint8Array(memory.buffer).fill(255), null")
    player.click(2, 2)
    assert_resumes(player)


def test_the_menu_waits_for_the_new_interpreter(new_player):
    player, held = new_player(expect_errors=True), []
    player.page.add_init_script(KEEP_MEMORY)
    begin(player.visit()).next_frame()
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.evaluate("new Uint8Array(memory.buffer).fill(255), null")
    player.click(2, 2)
    player.menu("#open-statistics")
    player.next_frame()
    held[0].continue_()
    expect(player.page.get_by_text("No finished games yet.")).to_be_visible(timeout=30_000)


def test_a_link_or_a_level_sets_the_game_aside(player):
    begin(player).follow("#size=expert")
    player.page.get_by_role("button", name="Go back to it").click()
    assert_resumes(player)
    player.page.goto("about:blank")
    player.visit(board_link(["..*"]))
    assert player.rows() == ["HHH"]
    expect(player.page.locator("#notice")).to_contain_text("kept in the history")
    player.menu("#open-history")
    player.page.get_by_role("button", name="Unfinished").click()
    expect(player.page.locator("dialog[open]")).to_have_count(0)
    player.next_frame()
    assert_resumes(player)


def test_a_second_tab_leaves_the_first_tabs_game_alone_and_both_wins_are_kept(player):
    player.board(".*.").click(1, 1)
    player.in_store("")
    other = player.new_tab()
    assert other.status == "ready"
    other.board(".*.").click(1, 1)
    for tab in (player, other):
        tab.click(1, 3)
        tab.in_store("")
    player.menu("#open-history")
    expect(player.page.locator("#games .won")).to_have_count(2)


def test_a_damaged_game_in_progress_is_reported_and_kept(player):
    begin(player).page.goto(player.address + "THIRD-PARTY-NOTICES.txt")
    player.page.evaluate("localStorage.clear()")  # Or the copy left there would mend it.
    player.in_store(
        """store("moves").openCursor().onsuccess = ({ target }) => target.result.update("[[oops")"""
    )
    assert player.visit().status == "ready"
    assert "could not be brought back" in player.text("#notice")
    assert player.in_store("return store('unfinished').count()") == 1


def test_a_store_that_never_answers_does_not_stop_the_start(new_player):
    player = new_player()
    player.page.add_init_script(
        """const open = IDBFactory.prototype.open;
        IDBFactory.prototype.open = function () {
            return Object.assign(open.call(this, "elsewhere"), { addEventListener() {} });
        };"""
    )
    assert begin(player.visit()).rows() == PLAYED
