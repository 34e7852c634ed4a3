"""Firefox and WebKitGTK behind one interface. Playwright cannot drive Debian's builds."""

import shutil
from contextlib import contextmanager
from functools import partial
from time import monotonic, sleep

from marionette_driver.marionette import Marionette
from selenium import webdriver

from tests.browser.player import READ_STATES, signs_of


class Driver:
    def __init__(self, session, go_to, back, act, version):
        self._session = session
        self.go_to, self.back, self._act = go_to, back, act
        self.reload = session.refresh
        self.version = version

    def run(self, expression):
        return self._session.execute_script(f"return {expression}")

    def wait_for(self, expression, patience=60):
        deadline = monotonic() + patience
        while not (value := self.run(expression)):
            assert monotonic() < deadline, f"still false: {expression}"
            sleep(0.05)
        return value

    def wait_for_status(self, status):
        self.wait_for(f"document.body.dataset.status === '{status}'")

    def wait_for_text(self, name, text):
        self.wait_for(f"document.getElementById('{name}')?.textContent.includes('{text}')")

    def push(self, selector):
        self._session.find_element("css selector", selector).click()

    def click(self, row, column):
        self.push(f"[role=row]:nth-child({row}) > :nth-child({column})")

    def point(self, row, column):
        cell = f"board.children[{row - 1}].children[{column - 1}].getBoundingClientRect()"
        x, y, side = self.run(f"(({{ x, y, width }}) => [x, y, width])({cell})")
        return round(x + side / 2), round(y + side / 2)

    def gesture(self, pointer, *tracks):
        """For each finger, its steps: a point to move to, `down`, `up`, or a wait in ms."""

        def action(step):
            if isinstance(step, tuple):
                return {"type": "pointerMove", "x": step[0], "y": step[1], "duration": 0}
            if isinstance(step, int):
                return {"type": "pause", "duration": step}
            return {"type": f"pointer{step.title()}", "button": 0}

        kind = {"type": "pointer", "parameters": {"pointerType": pointer}}
        sources = [
            {**kind, "id": f"{pointer}{number}", "actions": list(map(action, track))}
            for number, track in enumerate(tracks)
        ]
        self._act({"actions": sources})

    def press(self, key):
        self._session.find_element("css selector", "#board").send_keys(key)

    def rows(self):
        return signs_of(self.run(f"({READ_STATES})()"))


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr")
    session = Marionette(bin=program, headless=True, gecko_log=str(folder / "log"), port=0)
    try:
        # In its default sandbox, the page does not see what a script changes.
        session.execute_script = partial(session.execute_script, sandbox=None)
        act = partial(session._send_message, "WebDriver:PerformActions")
        version = session.start_session()["browserVersion"]
        yield Driver(session, session.navigate, session.go_back, act, version)
    finally:
        session.cleanup()


@contextmanager
def webkit(_):
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as session:
        act = partial(session.execute, "actions")
        yield Driver(
            session, session.get, session.back, act, session.capabilities["browserVersion"]
        )
