"""Gathers what the page must draw next, and has the one place for a notice."""

from collections.abc import Callable, Sequence
from typing import Any, Unpack, cast

from ..messages import Phrase, Text
from .view import BoardView, Notice, PageView, StatusLine

# A button of a notice.
Offer = tuple[Phrase, Callable[[], object]]

_ORDER = {name: index for index, name in enumerate(PageView.__annotations__)}


class Display:
    def __init__(self) -> None:
        self._drawn: dict[str, Any] = {}
        self._changes: dict[str, Any] = {}
        # Whether the screen must be asked for its view again before the page is answered.
        self.is_stale = False
        self._offers: Sequence[Offer] = ()

    def show(self, **parts: Unpack[PageView]) -> None:
        self._changes |= parts
        self._drawn |= parts

    def show_changed(self, **parts: Unpack[PageView]) -> None:
        """Leaves out whatever the page has drawn already."""
        for name, part in parts.items():
            if name not in self._drawn or part != self._drawn[name]:
                self._changes[name] = self._drawn[name] = part

    @property
    def board(self) -> BoardView:
        """As it was last drawn."""
        return cast(BoardView, self._drawn["board"])

    def redraw(self) -> None:
        self.is_stale = True

    def take_changes(self) -> PageView:
        changes, self._changes = self._changes, {}
        return cast(
            PageView, {name: changes[name] for name in sorted(changes, key=_ORDER.__getitem__)}
        )

    def report(self, dialog: StatusLine, text: Text) -> None:
        self._changes.setdefault("status", {})[dialog] = text

    def notify(
        self, text: Text, offers: Sequence[Offer] = (), is_passing: bool = True
    ) -> Callable[[], None]:
        """Answers with a function that takes the notice back, unless another has replaced it."""
        notice = Notice(text=text, offers=[label for label, _ in offers], isPassing=is_passing)
        self._offers = offers
        self.show(notice=notice)
        return lambda: self.hide_notice() if self._drawn["notice"] is notice else None

    def take_offer(self, index: int) -> None:
        offers = self._offers[index : index + 1]
        self.hide_notice()
        for _, action in offers:
            action()

    def hide_notice(self) -> None:
        self._offers = ()
        self.show_changed(notice=None)

    def hide_passing_notice(self) -> None:
        if (notice := self._drawn.get("notice")) and notice["isPassing"]:
            self.hide_notice()
