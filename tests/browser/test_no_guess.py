"""A search for a board, as the page shows it and as the real worker carries it on."""

from playwright.sync_api import expect

# While there is a list, each slice of the page's own work waits in it, so any search is a long one.
HOLD_SLICES = """{
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (...given) {
        const send = () => postMessage.apply(this, given);
        window.held ? held.push(send) : send();
    };
    window.held = [];
}"""
RELEASE_SLICES = "for (const send of held.splice(0)) send(); held = null"
SIZE = "#size=50x50x800"


def test_a_refusals_offer_can_be_taken(desktop):
    desktop.follow("#size=5x5x17").click(3, 3)
    desktop.expect_text("#notice", "No board of this size")
    desktop.page.get_by_role("button", name="A classic board").click()
    assert (desktop.status, desktop.rows()[2][2].isdigit()) == ("playing", True)


def test_a_long_run_can_be_cancelled_then_moves_to_the_worker_and_drops_later_clicks(player):
    page, held = player.follow(SIZE).page, []
    page.context.route("**/worker-*.js", lambda route: held.append(route))
    page.evaluate(HOLD_SLICES)
    player.click(25, 25)
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#dealing, .sunk").locator("visible=true")).to_have_count(0)
    assert (player.status, set("".join(player.rows()))) == ("ready", {"H"})
    player.click(22, 22)
    player.flag(28, 32)
    expect(page.locator("#dealing")).to_be_visible()
    held[0].continue_()
    player.expect_status("playing", timeout=60_000)
    assert player.text("#clock") in ("0:00", "0:01")
    rows = player.rows()
    assert (rows[21][21], rows[27][31] == "F", len(page.workers)) == ("0", False, 1)


def test_the_board_still_comes_when_the_worker_cannot_start(player):
    page = player.follow(SIZE).page
    page.context.route("**/worker-*.js", lambda route: route.abort())
    page.evaluate(HOLD_SLICES)
    with page.context.expect_event("requestfailed"):
        player.click(25, 25)
    page.evaluate(RELEASE_SLICES)
    player.expect_status("playing", timeout=60_000)
