"""The page's boundary: one function, with JSON text in both directions."""

import json

from ..basics.errors import InputError
from ..browser.browser import Browser
from ..browser.storage import TextStore, write_json
from .buttons import KEYS, MENU
from .intents import Intents
from .navigation import Navigation
from .page import Page
from .rehearsal import rehearse
from .screen import listed


class App:
    def __init__(self, local: TextStore, session: TextStore, seed: str, site: str) -> None:
        self._browser = Browser(local, session, seed)
        self.page = Page(self._browser, site)
        self._rehearsing = self._browser.task_group()
        navigation = Navigation(self.page)
        self.live, self._intents = navigation.live, Intents(navigation)

    def handle(self, message: str) -> str:
        """Takes `[now, date, zone, name, ...arguments]`, and gives `{view, requests, value}`.

        The name is an intent's, or `reply` for the answer to a request. A refusal becomes a notice.
        Any other error is a fault, after which the page starts a new interpreter.
        """
        browser, value = self._browser, None
        browser.now, date, zone, name, *given = json.loads(message)
        browser.clock = date, zone
        if name == "start":
            self._rehearsing.start(rehearse(browser))
        elif name != "reply" and "hover" not in given:  # The player has begun to use the page.
            self._rehearsing.cancel()
        try:
            value = (browser.take_reply if name == "reply" else getattr(self._intents, name))(
                *given
            )
        except InputError as error:
            self.page.refuse(error)
        self._run_tasks()
        if not self.page.has_arrived:
            # Nothing is shown yet, so that no other board flashes by before the one that is meant.
            return write_json({"view": {}, "requests": browser.take_unsent(only_urgent=True)})
        while self.page.display.is_stale:
            self._draw()
            self._run_tasks()
        view = self.page.display.take_changes()
        return write_json({"view": view, "requests": browser.take_unsent(), "value": value})

    def _run_tasks(self) -> None:
        ready = self._browser.ready
        while ready:
            try:
                ready.popleft().step()
            except InputError as error:
                self.page.refuse(error)

    def _draw(self) -> None:
        page = self.page
        screen, coach, buttons = page.screen, page.coach, page.screen.buttons()
        if coach.has_hint or coach.shows_odds:
            # A dialog pauses the game, but the hint is there again once it has closed.
            coach.follow(screen.subject(), screen.keeps_hint or page.is_behind_dialog)
        board = screen.draw()
        page.display.is_stale = False
        page.display.show_changed(
            screen={
                "name": screen.name,
                "depth": (not page.is_home) + bool(screen.go_back),
                "link": screen.link,
                "keys": [*KEYS, *screen.keys],
                "menu": [name for name in MENU if name in buttons],
                "level": str(self.live.game.record.settings.size),
                "isDealt": self.live.game.record.layout is not None,
                "isIdle": page.is_home and self.live.session.is_blank and not page.is_behind_dialog,
                "isUnderWay": self.live.session.is_under_way,
            },
            board={**board, "marks": board["marks"] | coach.marks},
            actions=listed(screen.actions()),
        )
