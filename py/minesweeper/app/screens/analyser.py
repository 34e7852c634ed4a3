"""Any position, drawn or pasted, with its odds and hints as it is edited."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar, Literal

from ...basics.errors import InputError
from ...formats import mine
from ...geometry.grid import Place
from ...geometry.size import Size
from ...messages import phrase
from ...play.session import InputKind
from ...rules.position import PlainPosition
from ...rules.record import CELL_UNITS
from .. import questions
from ..coach import Subject
from ..levels import custom_size
from ..page import BOOKMARK, Page
from ..screen import Handler, Offered, Screen, still_board
from ..thinking import excuse, think
from ..view import BoardView
from ..words import cell_name
from .sketchbook import Drawing, Sketchbook

_SIGNS_BY_KEY = {digit: digit for digit in "012345678"} | {"delete": "H", "backspace": "H"}


class AnalyserScreen(Screen):
    name = "analyser"
    keeps_hint = True
    keys: ClassVar = {key: f"draw-{sign}" for key, sign in _SIGNS_BY_KEY.items()}

    def __init__(self, page: Page, source: Drawing, is_file: bool, go_back: Handler | None) -> None:
        self._page, self._browser, self.go_back = page, page.browser, go_back
        self._source = self._drawing = source
        self._sketchbook, self._is_file = Sketchbook(page.browser, source), is_file
        self._last_edit: Place | None = None
        # None until the drawing has been checked, and what was last said of one meanwhile.
        self._check: questions.Findings | None = None
        self._said = questions.Findings(None, [])

    def enter(self) -> None:
        self._browser.session.write(BOOKMARK, ["analyser", {"source": self._source._asdict()}])
        if self._is_file:
            self._begin(self._source)
        else:
            self._show(self._sketchbook.turn_to_wanted())
        self._page.coach.switch_odds(True)
        self._browser.focus_board()

    def buttons(self) -> Mapping[str, Handler]:
        cursor = self._page.cursor
        return {
            f"draw-{sign}": partial(self._draw_sign, cursor, sign)
            for sign in _SIGNS_BY_KEY.values()
        }

    def actions(self) -> Mapping[str, Offered]:
        book = self._sketchbook
        actions = {"asText": Offered(self._edit_text, "wide"), "savePosition": Offered(self._save)}
        if book.has_other:
            actions["lastDrawing"] = Offered(lambda: self._show(book.turn_back()))
        if book.is_on_drawing:
            actions["startOver"] = Offered(lambda: self._show(book.turn_to_source()))
        return actions

    def take_input(self, kind: InputKind, x: int, y: int) -> None:
        grid = self._position().size.grid
        cell, is_click = grid.cell(y // CELL_UNITS, x // CELL_UNITS), kind in ("lr", "dig")
        if cell is not None and (is_click or kind in ("rc", "flag", "mark")):
            sign = self._page.brush if is_click else "F"
            self._draw_sign(grid.place(cell), "H" if self._drawing.cells[cell] == sign else sign)

    def subject(self) -> Subject | None:
        """The odds are held back until some layout is known to fit the position."""
        return self.allow_coach("odds") if self._check and not self._check.fault else None

    def allow_coach(self, aid: Literal["hint", "odds"]) -> Subject:
        """If no layout fits the position, a hint says what is wrong with it."""
        position = self._position()
        near = position.size.grid.cell_of(*self._last_edit) if self._last_edit else 0
        return Subject(position, near=near)

    def fill_in(self, field: str, text: str) -> None:
        if field == "total":
            self._change(self._drawing.with_total(text))

    def paste(self, text: str) -> None:
        self._begin(Drawing.of(PlainPosition.parse(text)))

    def draw(self) -> BoardView:
        (fault, _, caution), size = self._said, self._position().size
        is_possible = str(size) == custom_size(*self._drawing.parts)["size"]
        mines_left = size.mines - self._drawing.cells.count("F") if is_possible else 0
        board = still_board(size, self._drawing.cells, mines_left)
        board["last"] = self._last_edit
        board["marks"]["at-fault"] = self._check.numbers if self._check else []
        self._page.display.show_changed(
            analyser={
                "total": self._drawing.parts[2],
                "brush": self._page.brush,
                "message": [fault or caution or phrase("analyserTip")],
                "tone": "error" if fault else "plain" if caution else "quiet",
            }
        )
        return board

    def _position(self) -> PlainPosition:
        """While the total that is being typed is not a possible one, it counts as 0."""
        size = custom_size(*self._drawing.parts)["size"] or self._drawing.with_total("0").size
        return PlainPosition(Size.parse(size), self._drawing.cells.encode())

    def _draw_sign(self, place: Place, sign: str) -> None:
        cells, at = self._drawing.cells, self._position().size.grid.cell_of(*place)
        self._last_edit = place
        self._change(self._drawing._replace(cells=cells[:at] + sign + cells[at + 1 :]))
        self._browser.say([cell_name(place, sign)])

    def _begin(self, drawing: Drawing) -> None:
        """One from a file or a text is kept as a drawing of its own."""
        self._sketchbook.turn_to_source()
        self._sketchbook.keep(drawing)
        self._show(drawing)

    def _change(self, drawing: Drawing) -> None:
        self._sketchbook.keep(drawing)
        self._set(drawing)

    def _show(self, drawing: Drawing) -> None:
        """Another one altogether."""
        self._page.display.hide_passing_notice()  # It was about the last one.
        self._last_edit = None
        self._set(drawing)

    def _set(self, drawing: Drawing) -> None:
        self._drawing, self._check = drawing, None
        self._page.coach.close_hint()
        self._page.screen_tasks.start_instead(self._check_drawing())
        self._page.display.redraw()

    async def _check_drawing(self) -> None:
        position = self._position()
        check = questions.Findings(custom_size(*self._drawing.parts)["fault"], [])
        try:
            if not check.fault:
                check = await think(self._browser, position.size, questions.check, position)
        except InputError as error:
            check = questions.Findings(excuse(error), [])
        self._check = self._said = check
        self._page.display.redraw()

    def _edit_text(self) -> None:
        self._page.display.show(positionText="\n".join(self._drawing))
        self._browser.open_dialog("text")

    def _save(self) -> None:
        position = PlainPosition(Size.parse(self._drawing.size), self._drawing.cells.encode())
        self._browser.append_to_file("minesweeper.mine", mine.write(position).decode())
        self._browser.save_file("minesweeper.mine")
