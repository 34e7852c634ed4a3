"""A loaded page for a benchmark to drive."""

from contextlib import contextmanager

from minesweeper.cli.serve import SiteHandler
from tests.browser.player import Player
from tests.browser.site import chromium_type, launch_options, serving
from tooling.workspace import DIST


class FineClockHandler(SiteHandler):
    """Isolation gives the page's clock steps of 5 microseconds instead of 100."""

    def end_headers(self):
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()


@contextmanager
def visiting(script=""):
    with chromium_type() as chromium, serving(DIST, FineClockHandler) as address:
        page = chromium.launch(**launch_options()).new_page(viewport={"width": 1440, "height": 900})
        page.add_init_script(script)
        player = Player(page, address).visit()
        page.wait_for_function("() => navigator.serviceWorker.controller")
        yield player


def centres(player):
    """A function from a row and column to its point on the screen, with no call to the page."""
    box = player.cell(1, 1).bounding_box()
    side = box["width"]
    return lambda row, column: (box["x"] + (column - 0.5) * side, box["y"] + (row - 0.5) * side)
