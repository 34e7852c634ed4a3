"""One loaded page serves many tests, since starting the game costs more than most of them do."""

from minesweeper.store.preferences import DEFAULTS

STORED_CHOICES = """() => Object.fromEntries(Object.entries(localStorage)
    .filter(([key]) => key.startsWith("minesweeper:setting:"))
    .map(([key, text]) => [key.split(":")[2], JSON.parse(text)]))"""
BRING_INTO_SIGHT = """async () => {
    for (const dialog of document.querySelectorAll("dialog[open]")) {
        await new Promise((closed) => (dialog.onclose = closed, dialog.close()));
    }
    for (const group of document.querySelectorAll("details")) group.open = false;
    document.dispatchEvent(new Event("visibilitychange"));
}"""
FORGET = """() => {
    document.getElementById("notice-close").click();
    document.activeElement.blur();
    localStorage.clear();
}"""


class SharedPage:
    """A test may change its settings, window, media and font size, and may reload it.

    It finds earlier tests' games in the history, and maybe a worker. A test that minds that, or
    that changes the page's clock, routes, scripts or ranges of 3BV, needs a page of its own.
    """

    def __init__(self, open_tab, **device):
        self._open_tab, self._device, self._player = open_tab, device, None

    def lend(self, motion):
        self._player = self._player or self._open_tab(**self._device).visit()
        self._player.page.emulate_media(color_scheme="light", forced_colors="none", **motion)
        return self._player

    def reset(self):
        player, page = self._player, self._player.page
        page.evaluate(BRING_INTO_SIGHT)
        player.follow("#size=1x1x0")  # Another size ends any zoom.
        changed = page.evaluate(STORED_CHOICES).keys() - {"size", "fair"}  # No guessing ends Fair.
        player.choose(**{name: DEFAULTS[name] for name in changed})
        player.devtools("Page.setFontSizes", fontSizes={"standard": 16})
        if page.viewport_size != self._device["viewport"]:
            page.set_viewport_size(self._device["viewport"])
        player.follow("#size=beginner")
        # This hides the keyboard's cursor, and tells the page which input is in use.
        (page.touchscreen.tap if self._device.get("has_touch") else page.mouse.click)(0, 0)
        page.evaluate(FORGET)

    def discard(self):
        self._player.close()
        self._player = None
