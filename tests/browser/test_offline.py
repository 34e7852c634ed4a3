import json
import math
import shutil
from base64 import b64decode
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.releases import make_next, renew_editor
from tests.browser.site import SHORT_VISITS, PlainHandler, launch_options, serving
from tests.library.ladder_bots import ANSWERS
from tooling.site import WORKSHOP_FILES
from tooling.workspace import DIST

READ_PIXELS = """async ([source, side]) => {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas.drawImage(image, 0, 0, side, side);
    return btoa(String.fromCharCode(...canvas.getImageData(0, 0, side, side).data));
}"""


class StockHandler(SimpleHTTPRequestHandler):
    """What `python -m http.server` runs."""

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path):
    return shutil.copytree(DIST, tmp_path / "games/mines")


def installed(player):
    player.visit().page.wait_for_function("() => navigator.serviceWorker.controller")
    return player


def publish_new_release(player, site):
    make_next(site)
    player.page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            while (!registration.waiting) await new Promise((done) => setTimeout(done, 50));
        }"""
    )


class NeverUnchanged(StockHandler):
    """File times have whole seconds, and a test publishes faster than that."""

    def send_head(self):
        del self.headers["If-Modified-Since"]
        return super().send_head()


def test_one_visit_is_enough_to_play_with_no_server_and_the_next_is_all_new(
    new_player, site, tmp_path
):
    class Host(NeverUnchanged):
        is_down = False

        def handle(self):
            if not self.is_down:
                super().handle()

    with serving(tmp_path, Host) as root:
        player = installed(new_player(root + "games/mines/", service_workers="allow"))
        Host.is_down = True
        player.devtools("Network.clearBrowserCache")
        player.page.context.set_offline(True)
        player.reload().click(5, 5)
        expect(player.cell(5, 5)).to_have_attribute("data-state", "0")
        player.press("n")

        Host.is_down = False
        player.page.context.set_offline(False)
        publish_new_release(player, site)
        player.page.reload()
        expect(player.page.locator("body#next[data-status=ready]")).to_be_attached(timeout=15_000)


def test_a_release_waits_for_every_tabs_game(new_player, site, tmp_path):
    with serving(tmp_path, NeverUnchanged) as root:
        player = installed(new_player(root + "games/mines/", service_workers="allow"))
        player.page.evaluate("caches.open('another-project')")
        player.board(".*.").click(1, 1)
        publish_new_release(player, site)
        other = Player(player.page.context.new_page(), player.address).visit()
        other.press("n")
        other.page.wait_for_timeout(600)
        assert [tab.page.get_attribute("body", "id") for tab in (player, other)] == [None, None]
        other.page.close()
        player.click(1, 3)
        assert player.status == "won"
        player.press("n")
        expect(player.page.locator("body#next")).to_be_attached(timeout=15_000)
    player.page.context.set_offline(True)
    assert player.reload().page.get_attribute("body", "id") == "next"
    assert "another-project" in player.page.evaluate("caches.keys()")


def wait_until_the_editor_is_kept(player, site):
    kept = """async () => {
        const name = (await caches.keys()).find((name) => name.includes("workshop"));
        const requests = name ? await (await caches.open(name)).keys() : [];
        return requests.map(({ url }) => url.split("/").at(-1)).sort();
    }"""
    wanted = sorted(file.name for file in site.glob(WORKSHOP_FILES))
    for _ in range(150):
        if player.page.evaluate(kept) == wanted:
            break
        player.page.wait_for_timeout(100)
    assert player.page.evaluate(kept) == wanted


def test_a_game_fetches_none_of_the_bot_editor_but_once_opened_it_stays_offline(
    new_player, site, tmp_path
):
    with serving(tmp_path, NeverUnchanged) as root:
        player = new_player(root + "games/mines/", service_workers="allow")
        page, asked = player.page, []
        page.context.on("request", lambda request: asked.append(request.url))
        installed(player)
        assert [url for url in asked if "/bot-" in url or ".whl" in url] == []
        install = f"pip install {player.address}minesweeper-"
        player.follow("#bot").expect_text("#bot-install", install)
        wait_until_the_editor_is_kept(player, site)

        page.click("#back")
        renew_editor(site)
        publish_new_release(player, site)
        page.reload()
        expect(page.locator("body#next[data-status=ready]")).to_be_attached(timeout=15_000)
        wait_until_the_editor_is_kept(player, site)
    player.devtools("Network.clearBrowserCache")
    page.context.set_offline(True)
    player.reload().follow("#bot")
    page.get_by_role("textbox").fill(ANSWERS["random"])
    page.get_by_role("button", name="Measure").click()
    player.expect_text("#bot-status", "won 0 of 1000", 60_000)


def test_it_is_installable_and_downloads_nothing_needlessly(chromium, tmp_path):
    asked = []

    class Noting(PlainHandler):
        def send_head(self):
            asked.append(Path(self.path).suffix)
            return super().send_head()

    with chromium.launch_persistent_context(tmp_path, **launch_options(*SHORT_VISITS)) as context:
        with serving(DIST, Noting) as address:
            player = installed(Player(context.new_page(), address))
            assert [asked.count(suffix) for suffix in (".wasm", ".bin", ".png")] == [1, 2, 0]
            assert player.devtools("Page.getAppManifest")["manifest"]["startUrl"] == address
            assert player.devtools("Page.getInstallabilityErrors")["installabilityErrors"] == []
        # A return visit prefers the browser's own copy of the wasm, with machine code beside it.
        for is_cleared in (False, True):
            if is_cleared:
                player.devtools("Network.clearBrowserCache")
            with player.page.expect_response("**/*.wasm") as wasm:
                player.reload()
            assert wasm.value.from_service_worker == is_cleared


def test_icons_that_a_system_cuts_to_shape_are_opaque_and_lose_nothing(new_player):
    player, side = new_player(), 64
    player.page.route("**/*.js", lambda route: route.abort())
    player.page.goto(player.address)
    [manifest] = DIST.glob("assets/*.webmanifest")
    icons = json.loads(manifest.read_bytes())["icons"]
    maskable = [f"assets/{icon['src']}" for icon in icons if icon.get("purpose") == "maskable"]
    assert maskable
    for source in (*maskable, player.page.get_attribute("[rel=apple-touch-icon]", "href")):
        pixels = b64decode(player.page.evaluate(READ_PIXELS, [source, side]))
        assert set(pixels[3::4]) == {255}, source
        # The sky and the sea have little red. A mask spares 40% of the side around the centre.
        emblem = [divmod(at, side) for at, red in enumerate(pixels[::4]) if red > 128]
        assert max(math.dist(point, [(side - 1) / 2] * 2) for point in emblem) < 0.4 * side
