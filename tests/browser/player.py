"""Drives the page as a person does. Rows and columns count from 1."""

import os
from contextlib import suppress

from playwright.sync_api import expect

from minesweeper.geometry.layout import Layout

SIGNS = {"covered": "H", "flag": "F", "question": "Q", "mine": "M", "exploded": "X"}
SIGNS["wrong-flag"] = "W"
READ_STATES = """() => [...document.querySelectorAll("[role=grid] [role=row]")].map(
    (row) => [...row.children].map((cell) => cell.dataset.state))"""
# Playwright's clock turns `requestAnimationFrame` into a timer, which may fire with no frame drawn.
# A size observer reports only in a real frame.
NEXT_FRAME = """Promise.all([
    new Promise(requestAnimationFrame),
    new Promise((done) => {
        new ResizeObserver((_, observer) => done(observer.disconnect()))
            .observe(document.documentElement);
    }),
]).then(() => new Promise((done) => setTimeout(done)))"""
CHOOSE = """(choices) => {
    for (const [name, value] of Object.entries(choices)) {
        const control = document.querySelector(`[data-setting=${name}]`);
        if (control) {
            control[control.type === "checkbox" ? "checked" : "value"] = value;
            control.dispatchEvent(new Event("change"));
        } else {
            const buttons = {
                flagMode: ["dig-mode", "flag-mode"],
                noGuess: ["kind-classic", "kind-no-guess"],
            };
            document.getElementById(buttons[name][Number(value)]).click();
        }
    }
}"""


def signs_of(states):
    return ["".join(SIGNS.get(state, state) for state in row) for row in states]


def board_link(rows):
    return f"#board={Layout.from_rows(rows).code()}"


class Player:
    _in_front = None

    def __init__(self, page, address):
        self._page = page
        self.address = address
        self._devtools = None
        # Whether the developer tools have changed how this tab behaves.
        self.is_emulating = False

    @property
    def page(self):
        """Brought to the front, since a tab behind another is drawn only once a second."""
        if Player._in_front is not self and not self._page.is_closed():
            Player._in_front = self
            self._page.bring_to_front()
        return self._page

    @property
    def mouse(self):
        return self.page.mouse

    def close(self):
        self._page.context.close()

    def visit(self, fragment=""):
        self.page.goto(self.address + fragment)
        return self.loaded()

    def loaded(self):
        expect(self.page.locator("body:not([data-status=loading])")).to_be_attached(timeout=30_000)
        return self

    def reload(self):
        self.page.reload()
        return self.loaded()

    def new_tab(self, fragment=""):
        return Player(self.page.context.new_page(), self.address).visit(fragment)

    def crash(self):
        """The page never answers this, so it is sent by way of the browser."""
        target = self.devtools("Target.getTargetInfo")["targetInfo"]["targetId"]
        browser = self.page.context.browser.new_browser_cdp_session()
        session = browser.send("Target.attachToTarget", {"targetId": target})["sessionId"]
        message = '{"id": 1, "method": "Page.crash"}'
        with self.page.expect_event("crash"):
            browser.send("Target.sendMessageToTarget", {"sessionId": session, "message": message})
        self.page.close()

    def kill_browser(self):
        context = self.page.context
        processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        with context.expect_event("close"):
            for process in processes["processInfo"]:
                with suppress(OSError):
                    os.kill(process["id"], 9)

    def expect_text(self, selector, text, timeout=10_000):
        expect(self.page.locator(selector)).to_contain_text(text, timeout=timeout)

    def follow(self, fragment):
        """Opens a link in the page that is already loaded."""
        self.page.evaluate(
            """(hash) => new Promise((done) => {
                addEventListener("hashchange", () => done(), { once: true });
                location.hash = hash;
            })""",
            fragment,
        )
        return self

    def watch(self, replay):
        """Follows the link to a board that is not known, and passes the warning."""
        self.follow(replay).page.wait_for_selector("#spoiler-dialog[open]")
        self.look().page.click("#watch-anyway")
        self.page.wait_for_selector("body[data-screen=replay]")
        return self

    def board(self, *rows):
        return self.follow(board_link(rows))

    @property
    def status(self):
        return self.page.get_attribute("body", "data-status")

    def expect_status(self, status, timeout=10_000):
        expect(self.page.locator("body")).to_have_attribute("data-status", status, timeout=timeout)

    def rows(self):
        return signs_of(self.page.evaluate(READ_STATES))

    def cell(self, row, column):
        return self.page.locator(f"[role=row]:nth-child({row}) > :nth-child({column})")

    def point(self, row, column):
        box = self.cell(row, column).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def hover(self, row, column):
        self.mouse.move(*self.point(row, column))

    def click(self, row, column, button="left"):
        self.mouse.click(*self.point(row, column), button=button)

    def flag(self, row, column):
        self.click(row, column, "right")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def text(self, selector):
        return self.page.locator(selector).text_content()

    def figures(self, selector="#figures"):
        names, values = (
            self.page.locator(f"{selector} {tag}").all_text_contents() for tag in ("dt", "dd")
        )
        return dict(zip(names, values, strict=True))

    def set(self, name, value, dialog="#menu"):
        self.page.click(dialog)
        control = self.unfold(f"[data-setting={name}]")
        if name == "noGuess":
            self.page.check("#kind-no-guess" if value else "#kind-classic")
        elif isinstance(value, bool):
            control.set_checked(value)
        else:
            control.select_option(value)
        self.close_dialog()

    def choose(self, **choices):
        """Changes settings without opening their dialogs, which `set` does."""
        self.page.evaluate(CHOOSE, choices)
        return self

    def with_details(self):
        return self.choose(detailed=True)

    def pick(self, files):
        given = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
        self.page.set_input_files("#files", given)

    def drop(self, path):
        data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.devtools("Input.dispatchDragEvent", type=kind, x=200, y=200, data=data)

    def close_dialog(self):
        self.press("Escape")
        expect(self.page.locator("dialog[open]")).to_have_count(0)
        self.next_frame()

    def next_frame(self):
        self.page.evaluate(NEXT_FRAME)

    def look(self):
        """Takes in what has just changed. Quicker input may pass for a double or a stray tap."""
        self.next_frame()
        self.page.wait_for_timeout(510)
        return self

    def skip(self, milliseconds):
        """Lets time pass at once. `page.clock` must have been installed before the visit."""
        self.page.clock.fast_forward(milliseconds)
        return self

    def devtools(self, method, **parameters):
        self.is_emulating |= not method.startswith(("Input.", "Storage.clear", "Page.reset"))
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        return self._devtools.send(method, parameters)

    def touch(self, phase, *points):
        """A real touch event: Start, Move, End or Cancel, with a point for each finger."""
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.devtools("Input.dispatchTouchEvent", type=f"touch{phase}", touchPoints=fingers)

    def hide_page(self):
        """Headless Chromium never hides a page, so this does what the browser would."""
        self.page.evaluate(
            """() => {
                Object.defineProperty(document, "hidden", { value: true, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
                delete document.hidden;
            }"""
        )

    def in_store(self, body, *arguments):
        """Runs script in a transaction on the game's database, with `store(name)` and `given`."""
        script = """(given) => new Promise((done, fail) => {
            indexedDB.open("minesweeper").onsuccess = ({ target: { result: database } }) => {
                const transaction = database.transaction(database.objectStoreNames, "readwrite");
                const store = (name) => transaction.objectStore(name);
                transaction.onabort = () => fail(transaction.error);
                const request = (() => { BODY })();
                transaction.oncomplete = () => { database.close(); done(request?.result); };
            };
        })"""
        self.next_frame()
        return self.page.evaluate(script.replace("BODY", body), list(arguments))

    def menu(self, item):
        self.page.click("#menu")
        self.unfold(item).click()

    def unfold(self, selector):
        """Opens the group of a dialog that a control is folded away in, if it is."""
        group = self.page.locator(f"details:not([open]):has({selector}) > summary")
        if group.count():
            group.click()
        return self.page.locator(selector)

    def do(self, action):
        """One of a finished game's actions, by its own button or else from More."""
        more = self.page.locator("#actions [aria-haspopup]:visible")
        more.wait_for()
        if not self.page.locator(f"[data-does={action}]:visible").count():
            more.click()
            self.look()
        self.page.locator(f"[data-does={action}]:visible").last.click()
        expect(self.page.locator("#actions-dialog")).to_be_hidden()
        if action in ("share", "results"):  # Its code is fetched only now.
            self.page.wait_for_selector("#share-dialog[open]")
        self.next_frame()

    def review(self):
        """After a loss, the way to the whole game leads through See why."""
        self.page.locator("#actions [aria-haspopup]:visible").wait_for()
        if not self.page.locator("[data-does=seeWhy]:visible").count():
            return self.do("watch")
        self.do("seeWhy")
        self.page.wait_for_selector("body:not([data-screen=play])")
        if self.page.get_attribute("body", "data-screen") == "learn":
            self.page.get_by_role("button", name="Whole game").click()
        self.page.wait_for_selector("body[data-screen=replay]")
        return self.next_frame()

    def breakdown(self):
        """Its figures. Detailed figures must be on."""
        self.do("breakdown")
        self.page.wait_for_selector("#breakdown-dialog[open]")
        figures = self.figures("#breakdown-figures")
        self.close_dialog()
        return figures

    def download(self, selector):
        with self.page.expect_download() as download:
            self.unfold(selector).click()
        return download.value.path()
