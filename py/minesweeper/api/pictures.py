"""Chooses what a picture shows: a position with its odds or a hint, or a proof step by step."""

from html import escape
from typing import Protocol

from ..coach.advice import advise
from ..coach.hint import Deduction
from ..coach.naming import whole_percent
from ..coach.slides import Slide
from ..formats.reading import Reading
from ..geometry.layout import Layout
from ..messages import in_english
from ..rules.game import GameState
from ..rules.position import PlainPosition
from ..rules.record import Record
from ..rules.view import MINE, View
from ..solver.odds import Solver
from .arguments import Cell, cell_from, shown
from .svg import Svg, draw


class Suggestion(Protocol):
    """A `Hint` or a `Guess`."""

    @property
    def position(self) -> PlainPosition: ...

    def marks(self) -> dict[str, list[Cell]]: ...


def position_picture(position: PlainPosition, odds: bool, advice: bool | Suggestion | None) -> Svg:
    if odds not in (True, False):
        raise TypeError(f"odds must be True or False, not {shown(odds)}")
    percents, lit = _percents(position) if odds else {}, _lit_by(position, advice)
    return draw(
        position.signs.decode(), position.size.variant, percents=percents, lit=lit, has_rulers=True
    )


def file_picture(reading: Reading, odds: bool) -> Svg:
    """A replay as it ended, a board with its mines and numbers, or a position as it is.

    With `odds` it is the position that `analyze` would take.
    """
    held = reading.content
    if isinstance(held, Record) and not odds:
        return draw(GameState(held).view.text(), held.settings.size.variant)
    if isinstance(held, Layout) and not odds:
        view = View(held.grid)
        view.open(held.safe, held.numbers)
        view.show(held.mines, MINE)
        return draw(view.text(), held.size.variant)
    position = reading.position()
    return draw(
        position.signs.decode(), position.size.variant, percents=_percents(position) if odds else {}
    )


def _percents(position: PlainPosition) -> dict[int, int]:
    chances = enumerate(Solver().chances(position))
    return {cell: whole_percent(chance) for cell, chance in chances if chance is not None}


def _lit_by(position: PlainPosition, advice: bool | Suggestion | None) -> dict[str, list[int]]:
    if advice is None or advice is False:
        return {}
    if advice is True:
        solver = Solver()
        found = advise(position, solver.chances(position), solver)
        if isinstance(found, Deduction):
            return {"safe": [found.cell], "clue": found.clues}
        return {"guess": [found.cell]} if found else {}
    if not hasattr(advice, "marks"):
        raise TypeError(f"hint must be True, False, a Hint or a Guess, not {shown(advice)}")
    if advice.position != position:
        raise ValueError("that hint is about another position")
    grid, marks = position.size.grid, advice.marks()
    return {look: [cell_from(grid, cell) for cell in cells] for look, cells in marks.items()}


def proof_as_html(position: PlainPosition, slides: list[Slide]) -> str:
    """Each sentence stands beside its own picture of the part of the board that the proof uses."""
    places = [place for slide in slides for _, lit in slide["lit"] for place in lit]
    # Places count from 1, so these slices keep a border of one cell.
    rows, columns = (slice(max(0, min(at) - 2), max(at) + 1) for at in zip(*places, strict=True))
    part = [line[columns] for line in position.signs.decode().split()[rows]]
    signs, stride = "".join(f"{line}\n" for line in part), len(part[0]) + 1

    def step(slide: Slide) -> str:
        lit: dict[str, list[int]] = {
            look: [(r - 1 - rows.start) * stride + (c - 1 - columns.start) for r, c in lit_places]
            for look, lit_places in slide["lit"]
        }
        picture = draw(signs, position.size.variant, first_row=rows.start, lit=lit)
        words = escape(in_english(slide["text"]))
        return (
            '<div style="display: flex; flex-wrap: wrap; align-items: center; gap: 0 1em">'
            f'{picture}<p style="flex: 1 1 16em">{words}</p></div>'
        )

    return f'<div style="display: grid; gap: 0.5em">{"".join(map(step, slides))}</div>'
