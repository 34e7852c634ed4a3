"""All that the application can ask of the browser. The build makes the page's types from this.

A method that returns a `Future` is answered in a later call. The page carries the requests out in
order, once it has drawn.
"""

from itertools import count
from typing import Any, Literal

from ..basics.errors import PageError
from ..geometry.grid import Place
from ..messages import Text
from .tasks import Future

# A number by which to answer, or 0 if no answer is wanted; the method's name; and its arguments.
Request = tuple[int, str, tuple[object, ...]]

# A store's name, one of IndexedDB's methods, and that method's arguments.
Operation = tuple[str, str, list[object]]
# An operation that reads, and what it must find.
Check = tuple[Operation, object]

Dialog = Literal["records", "share", "spoiler", "files", "calendar", "breakdown", "text"]
# The parts of the page whose code and words are fetched only when they are wanted.
LatePart = Literal[
    "replay", "analyser", "learn", "calendar", "breakdown", "share", "advice", "workshop"
]
Effect = Literal["open", "ripple", "flag", "unflag", "loss", "win", "best"]


class BrowserError(PageError):
    """A request has failed. The code is the name of the browser's own error."""


async def succeeds(request: Future[None]) -> bool:
    try:
        await request
    except BrowserError:
        return False
    return True


class Requests:
    def __init__(self) -> None:
        self._unsent: list[Request] = []
        self._unanswered: dict[int, Future[Any]] = {}
        self._numbers = count(1)

    def take_unsent(self, only_urgent: bool = False) -> list[Request]:
        """A request is urgent if some task, here or in another tab, may be waiting for it."""
        taken, kept = list[Request](), list[Request]()
        for request in self._unsent:
            is_urgent = request[0] or request[1] == "unlock"
            (kept if only_urgent and not is_urgent else taken).append(request)
        self._unsent = kept
        return taken

    def take_reply(self, number: int, value: object, error: str | None) -> None:
        self._unanswered.pop(number).finish(value, BrowserError(error) if error else None)

    def ask(self, name: str, *arguments: object) -> Future[Any]:
        future = self._unanswered[number := next(self._numbers)] = Future[Any]()
        self._unsent.append((number, name, arguments))
        return future

    def _tell(self, name: str, *arguments: object) -> None:
        self._unsent.append((0, name, arguments))

    # Time

    def sleep(self, milliseconds: float) -> Future[None]:
        return self.ask("sleep", milliseconds)

    def next_task(self) -> Future[None]:
        """Lets the browser see to input, and draw if it is due to."""
        return self.ask("next_task")

    def next_frame(self) -> Future[None]:
        return self.ask("next_frame")

    def after_paint(self) -> Future[None]:
        return self.ask("after_paint")

    # The store, and other tabs

    def transact(
        self, database: str, checks: list[Check], operations: list[Operation]
    ) -> Future[list[Any] | None]:
        """Does all of the operations, and gives their results. If a check fails, it does none."""
        return self.ask("transact", database, checks, operations)

    def lock(self, name: str) -> Future[bool]:
        """False if another tab holds it."""
        return self.ask("lock", name)

    def unlock(self, name: str) -> None:
        self._tell("unlock", name)

    def tell_other_tabs(self) -> None:
        self._tell("tell_other_tabs")

    def ask_to_persist(self) -> None:
        self._tell("ask_to_persist")

    # The worker

    def start_worker(self) -> Future[bool]:
        """Whether it is running. One that has died is replaced."""
        return self.ask("start_worker")

    def call_worker(self, message: str) -> Future[str | None]:
        """None if it has died."""
        return self.ask("call_worker", message)

    # Files and links

    def read_file(self, handle: int, start: int, end: int) -> Future[str]:
        """Those bytes, as base64."""
        return self.ask("read_file", handle, start, end)

    def prepend_to_file(self, name: str, text: str) -> None:
        self._tell("prepend_to_file", name, text)

    def append_to_file(self, name: str, text: str, is_base64: bool = False) -> None:
        self._tell("append_to_file", name, text, is_base64)

    def save_file(self, name: str) -> None:
        """Hands the player the file that has been put together under this name."""
        self._tell("save_file", name)

    def copy(self, text: Text | str) -> Future[None]:
        return self.ask("copy", text)

    def share(self, text: Text, link: str) -> Future[bool]:
        """Through the system's share sheet. False if there is none."""
        return self.ask("share", text, link)

    def address(self) -> Future[str]:
        """The part of it that may hold a link."""
        return self.ask("address")

    def forget_link(self) -> None:
        self._tell("forget_link")

    # The page itself

    def take_early_input(self) -> Future[tuple[str, list[Any]]]:
        """The cells of the covered board that stood in while Python loaded, and the input on it."""
        return self.ask("take_early_input")

    def load(self, part: LatePart) -> Future[None]:
        return self.ask("load", part)

    def reload(self) -> None:
        self._tell("reload")

    def take_update(self) -> None:
        """Moves to a newer release, if one is waiting."""
        self._tell("take_update")

    def confirm(self, question: Text) -> Future[bool]:
        return self.ask("confirm", question)

    def open_dialog(self, dialog: Dialog) -> None:
        self._tell("open_dialog", dialog)

    def close_dialog(self) -> None:
        self._tell("close_dialog")

    def scroll_to_report(self, dialog: str) -> None:
        self._tell("scroll_to_report", dialog)

    def say(self, text: Text) -> None:
        """For those who use a screen reader."""
        self._tell("say", text)

    def play_effect(self, effect: Effect, cell: Place | None) -> None:
        self._tell("play_effect", effect, cell)

    def end_gestures(self) -> None:
        """The board has been replaced or covered, so input that was aimed at it must not count."""
        self._tell("end_gestures")

    def focus_board(self) -> None:
        self._tell("focus_board")

    def scroll_to(self, cell: Place, is_centred: bool = False) -> None:
        """Only if it is out of sight."""
        self._tell("scroll_to", cell, is_centred)

    def move_cursor(self, cell: Place, takes_focus: bool = False) -> None:
        self._tell("move_cursor", cell, takes_focus)

    def enter_game(self, game_id: str, cell: Place | None) -> None:
        """Puts the cursor back where it was in this game, or else on this cell."""
        self._tell("enter_game", game_id, cell)
