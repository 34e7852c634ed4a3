"""The coach's answer to a wrong try: first why it fails, and then what was right."""

from random import Random

from ..basics.errors import UndecidedError
from ..coach.advice import advise
from ..coach.hint import Hint
from ..coach.naming import place_name, whole_percent
from ..coach.slides import slide_of, slides_of
from ..geometry.grid import members
from ..messages import Phrase, phrase
from ..rules.position import Position
from ..rules.view import COVERED, EXPLODED, FLAG, MINE
from ..solver.odds import Solver
from .cards import Card, Marks, card, marked


def lit_card(position: Position, title: Phrase, text: list[Phrase], marks: Marks) -> Card:
    return marked(card(position, title, text, []), slide_of(position.size.grid, text, None, marks))


def layout_with_mine(position: Position, title: Phrase, cell: int, solver: Solver) -> Card:
    """Shows that a cell is not safe, by a whole layout that fits and has a mine there."""
    mines = solver.census(position.with_mines([cell])).sample(Random(cell)) | (1 << cell)
    key = "sureMine" if solver.chances(position)[cell] == 1 else "couldBeMine"
    shown = _with_layout(position, mines).with_signs({cell: EXPLODED})
    place = position.size.grid.place(cell)
    return {
        **card(shown, title, [phrase(key)], [], "wrong"),
        "subject": place,
        "minesLeft": _mines_left(position),
    }


def layout_without_mine(position: Position, title: Phrase, cell: int, solver: Solver) -> Card:
    mines = solver.census(position.with_signs({cell: ord(".")})).sample(Random(cell))
    shown = lit_card(
        _with_layout(position, mines), title, [phrase("couldBeSafe")], {"area": [cell]}
    )
    return {**shown, "tone": "wrong", "minesLeft": _mines_left(position)}


def proof_cards(
    position: Position, title: Phrase, solver: Solver, near: int, about: int | None = None
) -> list[Card]:
    """The proof that some cell is safe, or about one cell. With no safe cell, the odds."""
    chances = solver.chances(position)
    if about is None and 0 not in chances:
        return [{**card(position, title, [phrase("nothingWasSafe")], []), "showsOdds": True}]
    try:
        proof = advise(position, chances, solver, near, about)
    except UndecidedError:
        return [{**card(position, title, [phrase("oddsInstead")], []), "showsOdds": True}]
    assert isinstance(proof, Hint)
    slides = slides_of(proof, position, chances)
    told = [*(slide for slide in slides if slide["isProof"]), slides[-1]]
    return [marked(card(position, title, slide["text"], []), slide) for slide in told]


def odds_card(position: Position, title: Phrase, cell: int | None, solver: Solver) -> Card:
    """Sets the risk of the cell that was picked, if any, beside the least."""
    chances = solver.chances(position)
    least = min(chance for chance in chances if chance is not None)
    near = position.size.grid.neighbours[chances.index(least)]
    touches_a_number = any(chr(position.signs[other]).isdigit() for other in near)
    reason = phrase("safestByNumbers" if touches_a_number else "safestFarAway")
    text = [phrase("leastRisk", percent=whole_percent(least)), reason]
    if cell is not None:
        place, percent = place_name(position.size.grid, cell), whole_percent(chances[cell] or 0)
        text.insert(0, phrase("pickedRisk", place=place, percent=percent))
    return {**card(position, title, text, []), "showsOdds": True}


def _with_layout(position: Position, mines: int) -> Position:
    """A flag stays where this layout has a mine under it."""
    flags = [cell for cell, sign in enumerate(position.signs) if sign == FLAG]
    signs = dict.fromkeys(flags, COVERED) | dict.fromkeys(members(mines), MINE)
    return position.with_signs(signs | {cell: FLAG for cell in flags if (mines >> cell) & 1})


def _mines_left(position: Position) -> int:
    return position.size.mines - position.signs.count(b"F")
