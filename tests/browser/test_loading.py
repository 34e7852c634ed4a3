import pytest
from playwright.sync_api import expect

from tests.browser.player import board_link
from tests.browser.site import PlainHandler, serving
from tooling.workspace import DIST, ROOT


def test_the_board_is_painted_before_python_and_a_click_is_kept(new_player):
    player, held = new_player(), []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.clock.install()
    player.page.goto(player.address + "#size=30x16x99")
    assert (player.status, player.rows()) == ("loading", ["H" * 30] * 16)
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    player.flag(1, 1)
    player.click(8, 8)
    player.skip(1200)
    held[0].continue_()
    player.expect_status("playing")
    assert (player.text("#clock"), player.rows()[0][0], player.rows()[7][7]) == ("0:00", "F", "0")


FAULTS = {
    "blocked": ("**/*.wasm", lambda route: route.abort()),
    "a page in its place": ("**/*.wasm", lambda route: route.fulfill(path=DIST / "index.html")),
    "no library": ("**/*.bin", lambda route: route.fulfill(status=404)),
    "no script": ("**/pyodide.asm.js", lambda route: route.abort()),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_runtime_that_fails_says_so_and_a_retry_keeps_the_click(new_player, fault):
    player = new_player(expect_errors=True)
    player.page.route(*FAULTS[fault])
    player.page.goto(player.address + board_link([".*."]))
    expect(player.page.get_by_text("could not start")).to_be_visible(timeout=15_000)
    player.click(1, 1)
    player.page.unroute_all()
    player.page.get_by_role("button", name="Try again").click()
    player.expect_status("playing")
    assert player.rows() == ["1HH"]


class FewTypes(PlainHandler):
    def guess_type(self, path):
        is_known = str(path).endswith((".html", ".css", ".js"))
        return super().guess_type(path) if is_known else "application/octet-stream"


def test_a_server_need_know_only_html_css_and_js(new_player):
    with serving(DIST, FewTypes) as address:
        player = new_player(address).visit(board_link([".*."]))
        player.click(1, 1)
        assert player.rows() == ["1HH"]


def test_a_page_that_cannot_run_says_what_to_do(new_player, address):
    page = new_player().page
    page.route("**/main-*.js", lambda route: route.abort())
    for url, advice in [
        ((ROOT / "index.html").as_uri(), "python build.py serve"),
        ((DIST / "index.html").as_uri(), "python -m http.server"),
        (address, "reload the page"),
    ]:
        page.goto(url)
        expect(page.get_by_text(advice)).to_be_visible()
        expect(page.locator("main")).to_be_hidden()
