"""Turns presses and releases into board actions, and counts clicks as ms_toollib does."""

from typing import Literal

from .board import Action
from .record import Kind
from .view import View


class Buttons:
    def __init__(self, view: View, click_chords: bool) -> None:
        self.view = view
        self.click_chords = click_chords
        # Counts of clicks. Players call a chord with both buttons, or the middle one, a double.
        self.left = self.right = self.double = 0
        self._release_all()

    def _release_all(self) -> None:
        self._left_down = self._right_down = self._middle_down = self._shift = False
        # The left press has already served in a chord, so its release alone reveals nothing.
        self._spent = False
        # The right press was counted but marked nothing. If it turns out to begin a chord, it is
        # taken off the count again.
        self._idle = False

    def forget_clicks(self) -> None:
        self.left = self.right = self.double = 0
        self._idle = False

    def handle(self, kind: Kind, cell: int | None) -> Action | None:
        """The action that an event asks for.

        `cell` is None off the board. The buttons still change, but the caller drops the action.
        """
        match kind:
            case "lc" | "sc" if not self._left_down:
                self._left_down, self._spent, self._shift = True, False, kind == "sc"
            case "lr" if self._left_down:
                return self._release_left(cell)
            case "rc" if not self._right_down:
                return self._press_right(cell)
            case "rr" if self._right_down:
                return self._release_right(cell)
            case "cc":
                self._spent &= self._left_down
                self._left_down = self._right_down = True
            case "mc":
                self._middle_down = True
            case "mr" | "chord":
                self._middle_down = False
                return self._chord(cell)
            case "reveal":
                self.left += 1
                return "reveal"
            case "mark" | "pf" | "auto":
                self.right += kind != "auto"
                return "mark"
            case "ct":
                self.click_chords = not self.click_chords
            case "cancel" | "pause":
                self._release_all()
        return None

    def sunk(self, cell: int | None) -> int:
        """The cells that look pressed while the pointer is on `cell`."""
        if cell is None:
            return 0
        view = self.view
        if self._middle_down or (self._left_down and (self._right_down or self._shift)):
            chording = True
        elif self._left_down and not self._spent:
            chording = self._click(cell) == "chord"
        else:
            return 0
        cells = view.grid.grow(1 << cell) if chording else (1 << cell)
        return cells & ~(view.opened | view.flags)

    def _click(self, cell: int | None) -> Action:
        on_number = cell is not None and self.view.is_open(cell)
        return "chord" if on_number and self.click_chords else "reveal"

    def _release_left(self, cell: int | None) -> Action | None:
        shift, self._shift, self._left_down = self._shift, False, False
        if self._right_down or shift:
            return self._two_button_chord(cell)
        if self._spent:
            return None
        self.left += 1
        return self._click(cell)

    def _press_right(self, cell: int | None) -> Action | None:
        self._right_down = True
        if self._left_down:
            return None
        self.right += 1
        self._idle = cell is None or self.view.is_open(cell)
        return "mark"

    def _release_right(self, cell: int | None) -> Action | None:
        self._right_down = False
        if self._left_down:
            self._spent, self._shift = True, False
            return self._two_button_chord(cell)
        self._idle = False
        return None

    def _two_button_chord(self, cell: int | None) -> Literal["chord"]:
        self.right -= self._idle
        self._idle = False
        return self._chord(cell)

    def _chord(self, cell: int | None) -> Literal["chord"]:
        self.double += cell is not None
        return "chord"
