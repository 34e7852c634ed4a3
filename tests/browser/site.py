"""Serves a built site on loopback and starts Chromium, for tests, benchmarks and pictures."""

import os
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import sync_playwright

from minesweeper.cli.serve import SiteHandler
from tooling.programs import CHROMIUM_SETTING, chromium

QUIET_NETWORK = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
# This name leads to loopback too, but the browser does not trust it, as with another computer's.
UNTRUSTED_HOST = "minesweeper.test"
SECOND_NAME = [f"--host-resolver-rules=MAP {UNTRUSTED_HOST} 127.0.0.1", "--no-proxy-server"]
# Each test has its tabs for a few seconds. Optimising the wasm and drawing the browser's own
# toolbar would take nearly half of its processor time. This list replaces Playwright's.
UNWANTED = "PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,"
UNWANTED += "WebUIReloadButton,SpareRendererForSitePerProcess,HttpsUpgrades,PaintHolding,Translate,"
UNWANTED += "MediaRouter,OptimizationHints"
SHORT_VISITS = (
    f"--disable-features={UNWANTED}",
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
)


def untrusted(address):
    return address.replace("127.0.0.1", UNTRUSTED_HOST)


class PlainHandler(SiteHandler):
    """Every test's fresh profile would spend time on unpacking the runtime."""

    compresses = False


@contextmanager
def serving(folder, handler=PlainHandler):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def launch_options(*flags):
    path = os.environ.get(CHROMIUM_SETTING) or chromium()
    return {"executable_path": path, "args": [*QUIET_NETWORK, *SECOND_NAME, *flags]}


@contextmanager
def chromium_type():
    with sync_playwright() as playwright:
        yield playwright.chromium
