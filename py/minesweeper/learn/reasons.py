"""The coach's answer to a wrong try: first why it fails, and then what was right."""

from collections.abc import Sequence
from random import Random

from ..basics.errors import UndecidedError
from ..coach.advice import advise
from ..coach.hint import Deduction
from ..coach.naming import place_name, whole_percent
from ..coach.slides import Look, Slide, slide_of, slides_of
from ..geometry.grid import Place, members
from ..messages import Phrase, Text, phrase
from ..rules.position import PlainPosition
from ..rules.view import COVERED, EXPLODED, FLAG, MINE
from ..solver.odds import Solver
from .cards import Card, Marks, card, marked


def lit_card(position: PlainPosition, title: Phrase, text: list[Phrase], marks: Marks) -> Card:
    return marked(card(position, title, text, []), slide_of(position.size.grid, text, None, marks))


def refutation(
    position: PlainPosition, title: Phrase, cell: int, solver: Solver, *, was_flagged: bool
) -> Card:
    """Rings the numbers that speak against opening a cell, or against flagging it.

    Where they only leave it in doubt, a whole layout shows how it can be the other thing.
    """
    grid, chances = position.size.grid, solver.chances(position)
    truth = "Safe" if was_flagged else "Mine"
    is_sure = chances[cell] == (0 if was_flagged else 1)
    if is_sure and (proof := _proof(position, solver, cell, cell)):
        clues, shown = proof.clues, position
        by = "byCount" if not clues else "byNumbersAndCount" if proof.uses_total else "byNumbers"
        text = [phrase(f"sure{truth}"), phrase(by, count=len(clues))]
    else:
        clues = [near for near in grid.neighbours[cell] if chr(position.signs[near]).isdigit()]
        shown = _example(position, cell, solver, has_mine=not was_flagged)
        fit = phrase("exampleFits" if clues else "exampleFar", count=len(clues))
        text = [phrase(f"couldBe{truth}"), fit]
    shown = shown if was_flagged else shown.with_signs({cell: EXPLODED})
    return {
        **lit_card(shown, title, text, {"clue": clues, "area": [cell] * was_flagged}),
        "tone": "wrong",
        "subject": grid.place(cell),
        "minesLeft": position.size.mines - sum(map(position.signs.count, b"FS")),
    }


def proof_cards(
    position: PlainPosition, title: Phrase, solver: Solver, near: int, about: int | None = None
) -> list[Card]:
    """The proof that some cell is safe, or about one cell. With no safe cell, the odds."""
    chances = solver.chances(position)
    if about is None and 0 not in chances:
        return [{**card(position, title, [phrase("nothingWasSafe")], []), "showsOdds": True}]
    if not (proof := _proof(position, solver, near, about)):
        return [_odds_instead(position, title)]
    slides = slides_of(proof, position, chances)
    told = [*(slide for slide in slides if slide["isProof"]), slides[-1]]
    return [marked(card(position, title, slide["text"], []), slide) for slide in told]


def proof_of_each(
    position: PlainPosition, title: Phrase, solver: Solver, cells: Sequence[int]
) -> list[Card]:
    """The steps that settle these cells. None is told twice, and what is proved stays marked."""
    grid, chances = position.size.grid, solver.chances(position)
    cards: list[Card] = []
    told: list[tuple[Text, Text]] = []
    proved: dict[Place, Look] = {}
    for cell in cells:
        if grid.place(cell) in proved:
            continue
        if not (proof := _proof(position, solver, cell, cell)):
            return [_odds_instead(position, title)]
        for slide in slides_of(proof, position, chances):
            step = slide["text"], slide["legend"]
            if slide["isProof"] and (slide["isSupposed"] or step not in told):
                told.append(step)
                cards.append(marked(card(position, title, slide["text"], []), _with(slide, proved)))
                lit = dict(slide["lit"])
                proved |= dict.fromkeys(lit.get("safe", ()), "was-safe")
                proved |= dict.fromkeys(lit.get("mine", ()), "was-mine")
    return cards


def odds_card(position: PlainPosition, title: Phrase, cell: int | None, solver: Solver) -> Card:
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


def _proof(
    position: PlainPosition, solver: Solver, near: int, about: int | None
) -> Deduction | None:
    """None if it would take too long to find."""
    try:
        proof = advise(position, solver.chances(position), solver, near, about)
    except UndecidedError:
        return None
    assert isinstance(proof, Deduction)
    return proof


def _odds_instead(position: PlainPosition, title: Phrase) -> Card:
    return {**card(position, title, [phrase("oddsInstead")], []), "showsOdds": True}


def _with(slide: Slide, proved: dict[Place, Look]) -> Slide:
    """Adds earlier conclusions, on the cells that the slide leaves unmarked."""
    lit = {look: list(places) for look, places in slide["lit"]}
    taken = {place for places in lit.values() for place in places}
    for place, look in proved.items():
        if place not in taken:
            lit.setdefault(look, []).append(place)
    return {**slide, "lit": list(lit.items())}


def _example(
    position: PlainPosition, cell: int, solver: Solver, *, has_mine: bool
) -> PlainPosition:
    """A layout that fits, with or without a mine in the cell. A flag on one of its mines stays."""
    given = position.with_mines([cell]) if has_mine else position.with_signs({cell: ord(".")})
    mines = solver.census(given).sample(Random(cell)) | (has_mine << cell)
    flags = [at for at, sign in enumerate(position.signs) if sign == FLAG]
    signs = dict.fromkeys(flags, COVERED) | dict.fromkeys(members(mines), MINE)
    return position.with_signs(signs | {at: FLAG for at in flags if (mines >> at) & 1})
