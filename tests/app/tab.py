"""A tab in plain Python. It speaks to the application just as the page does, in JSON text."""

import json
from base64 import b64decode, b64encode
from collections import deque

from minesweeper.app.app import App
from minesweeper.browser import worker
from tests.app.english import words
from tests.app.profile import RequestError, TextStore

SITE = "https://example.test/"


class Tab:
    def __init__(self, profile, address=""):
        self.profile, self.address, self.session = profile, address, TextStore()
        # What the player answers when asked, and whether the worker can start.
        self.confirms = self.has_worker = True
        self.downloads, self.questions, self.clipboard = {}, [], None
        self._files, self._pieces = [], {}
        # Requests of these names wait for `release`, and those fail, each with the error given.
        self.holds, self.refuses = set(), {}
        self._load()

    def _load(self):
        # Each part as it was last drawn, with every dialog's `status`, and all the listed `files`.
        self.view, self.status_lines, self.file_rows = {}, {}, []
        # Every request that has been made, as its name and arguments, and every call's name.
        self.requests, self.calls = [], []
        self.dialog, self.said, self.to_do = None, "", deque()
        self.held = []
        seed = str(self.profile.random.getrandbits(64))
        self.app = App(self.profile.local, self.session, seed, SITE)
        self.profile.tabs.append(self)
        self.send("start", False)
        self.profile.settle()

    def send(self, name, *given):
        value = self._call(name, *given)
        if self.profile.settles_by_itself:
            self.profile.settle()
        return value

    def release(self):
        self.to_do += self.held
        self.holds, self.held = set(), []
        self.profile.settle()
        return self

    def asked(self, name):
        """The arguments of each request of this name."""
        return [given for other, *given in self.requests if other == name]

    def crash(self):
        """What it has asked for and not been given is lost."""
        self.profile.tabs.remove(self)
        self.profile.locks = {k: tab for k, tab in self.profile.locks.items() if tab is not self}
        self.app = None

    def close(self):
        self._call("change_sight", "closing")
        self.crash()

    def reload(self):
        self.close()
        self._load()
        return self

    def hand_over(self, name, content, modified=1_700_000_000_000):
        self._files.append(content)
        return {
            "handle": len(self._files) - 1,
            "name": name,
            "size": len(content),
            "modified": modified,
        }

    def open_dialog(self, name):
        self.dialog = name
        self.send("change_sight", "dialog-open")

    def close_dialog(self):
        if self.dialog:
            self.dialog = None
            self.send("change_sight", "dialog-closed")

    def _call(self, name, *given):
        profile = self.profile
        self.calls.append(name)
        message = json.dumps([profile.now, profile.date, profile.zone, name, *given])
        answer = json.loads(self.app.handle(message))
        self.view |= answer["view"]
        self.status_lines |= answer["view"].get("status", {})
        if files := answer["view"].get("files"):
            self.file_rows[files["kept"] :] = files["rows"]
        if screen := answer["view"].get("screen"):
            self.address = screen["link"] or ""
        for request in answer["requests"]:
            self._take(*request)
        return answer.get("value")

    def _take(self, number, name, given):
        self.requests.append((name, *given))
        app, act = self.app, getattr(self, f"_do_{name}", lambda *_: None)

        def reply():
            if self.app is app:
                try:
                    error = self.refuses.get(name)
                    value = None if error else act(*given)
                except RequestError as failure:
                    value, error = None, str(failure)
                self._call("reply", number, value, error)

        if name in ("sleep", "next_frame"):
            self.profile.set_timer(given[0] if given else 16, reply)
        elif number and name in self.holds:
            self.held.append(reply)
        elif number:
            self.to_do.append(reply)
        else:
            act(*given)

    def _do_transact(self, _, checks, operations):
        return self.profile.transact(checks, operations)

    def _do_lock(self, name):
        return not self.profile.has_locks or self.profile.locks.setdefault(name, self) is self

    def _do_unlock(self, name):
        if self.profile.locks.get(name) is self:
            del self.profile.locks[name]

    def _do_tell_other_tabs(self):
        for tab in self.profile.tabs:
            if tab is not self:
                tab.to_do.append(lambda tab=tab: tab._call("hear", "progress-elsewhere"))

    def _do_start_worker(self):
        return self.has_worker

    def _do_call_worker(self, message):
        return worker.answer(message)

    def _do_describe_site(self):
        rivals = {level: {"builtin": 5} for level in ("beginner", "intermediate", "expert")}
        return {"rivals": rivals, "wheel": "minesweeper.whl"}

    def _do_read_file(self, handle, start, end):
        return b64encode(self._files[handle][start:end]).decode()

    def _do_prepend_to_file(self, name, text):
        self._pieces.setdefault(name, []).insert(0, text.encode())

    def _do_append_to_file(self, name, text, is_base64):
        self._pieces.setdefault(name, []).append(b64decode(text) if is_base64 else text.encode())

    def _do_save_file(self, name):
        self.downloads.pop(name, None)
        self.downloads[name] = b"".join(self._pieces.pop(name))

    def _do_copy(self, text):
        self.clipboard = text if isinstance(text, str) else words(text)

    def _do_address(self):
        return self.address

    def _do_forget_link(self):
        self.address = ""

    def _do_take_early_input(self):
        return "", []

    def _do_confirm(self, question):
        self.questions.append(words(question))
        return self.confirms

    def _do_open_dialog(self, name):
        self.dialog = name
        self.to_do.appendleft(lambda: self._call("change_sight", "dialog-open"))

    def _do_close_dialog(self):
        if self.dialog:
            self.dialog = None
            self.to_do.append(lambda: self.dialog or self._call("change_sight", "dialog-closed"))

    def _do_say(self, text):
        self.said = words(text)
