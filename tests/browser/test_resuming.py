"""A game outlasts a real reload, a crashed tab and a dead interpreter."""

from playwright.sync_api import expect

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


def test_a_reload_and_a_crash_lose_no_move_and_under_a_second_of_the_clock(timed):
    begin(timed).skip(1100)
    timed.reload().skip(3000)
    assert timed.text("#clock") in ("0:01", "0:02")
    assert_resumes(timed)
    timed.page.clock.run_for(3100)
    timed.in_store("")  # A save that is due lands, as it would have while the time passed.
    shown = int(timed.text("#clock")[2:])
    timed.crash()
    player = timed.new_tab()
    assert abs(int(player.text("#clock")[2:]) - shown) <= 1
    assert_resumes(player)


def test_a_dead_interpreter_is_replaced_even_with_no_store_and_the_menu_waits_for_it(new_player):
    player, held = new_player(expect_errors=True), []
    player.page.add_init_script(KEEP_MEMORY + "delete window.indexedDB;")
    begin(player.visit()).next_frame()
    expect(player.page.locator("#notice")).to_contain_text("not saving your games")
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.evaluate("new Uint8Array(memory.buffer).fill(255), null")
    player.click(2, 2)
    player.menu("#open-statistics")
    player.next_frame()
    held[0].continue_()
    player.expect_text("#statistics-status", "not saving your games", timeout=30_000)
    expect(player.page.locator("#statistics-status")).to_be_visible()
    player.close_dialog()
    assert_resumes(player)
