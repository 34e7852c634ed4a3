"""Hints, odds and reviews. They are given all that they need, so either interpreter can answer.

A `hurried` call is for the page's own thread, and is undecided rather than slow.
"""

from itertools import starmap
from typing import TypedDict

from ..basics.errors import InputError, UndecidedError
from ..basics.stages import Stages
from ..bot.guess import first_click, next_cell
from ..coach.advice import advise
from ..coach.commentary import Commentary, commentary
from ..coach.conflict import conflicting_numbers
from ..coach.naming import whole_percent
from ..coach.review import Review, review_in_stages
from ..coach.slides import Slide, slides_of
from ..coach.verdict import judge as judge_move
from ..coach.verdict import with_best_guess
from ..geometry.grid import Place
from ..messages import Phrase, Text, phrase
from ..play.fair import is_within_hurried_budget
from ..records.codec import decode
from ..rules.game import Move
from ..rules.record import Record
from ..rules.view import FLAG
from .describe import Drawing, Shown, position_of
from .hurried import solver_for
from .result import Judgement, LosingMove, describe_verdict
from .state import Page


class Check(TypedDict):
    # Why no layout fits, and the numbers that contradict each other.
    fault: Phrase | None
    numbers: list[Place]
    # What to know about a position that some layout does fit.
    caution: Phrase | None


def hint(page: Page, hurried: bool, shown: Shown, about: Place | None) -> list[Slide]:
    """Explains the cell `about`, or else the simplest one, and of those the nearest."""
    position, solver = position_of(shown), solver_for(page, hurried)
    grid, chances = position.size.grid, solver.chances(position)
    subject = grid.cell_of(*about) if about else None
    near = grid.cell_of(*shown["last"]) if shown["last"] else 0
    # Where the guess would be left to chance, the best guess matters after all.
    is_fair = shown.get("isFair", False) and is_within_hurried_budget(position, solver)
    advice = advise(position, chances, solver, near, subject, is_fair)
    return slides_of(advice, position, chances)


def odds(page: Page, hurried: bool, drawing: Drawing) -> list[int | None]:
    """Each covered cell's chance of a mine in whole percent, indexed like the cells' text."""
    chances = solver_for(page, hurried).chances(position_of(drawing))
    percents = {chance: whole_percent(chance) for chance in set(chances) if chance is not None}
    return [None if chance is None else percents[chance] for chance in chances]


def judge(page: Page, hurried: bool, losing: LosingMove) -> Judgement:
    position, solver = position_of(losing["before"]), solver_for(page, hurried)
    grid, chances = position.size.grid, solver.chances(position)
    targets = grid.set_of(starmap(grid.cell_of, losing["targets"]))
    cell = grid.cell_of(*losing["cell"])
    losing_move = Move(losing["action"], cell, targets=targets, ruling=losing["ruling"])
    verdict = judge_move(position, chances, losing_move, solver)
    return describe_verdict(with_best_guess(verdict, position, chances, losing_move, solver), grid)


def review_or_give_up(page: Page, hurried: bool, record: Record) -> Stages[Review]:
    yield 0
    review = yield from review_in_stages(record, solver_for(page, hurried))
    if hurried and review.survival is None:  # The worker's larger budget may decide every move.
        raise UndecidedError
    return review


def review(page: Page, hurried: bool, record: str) -> Stages[Commentary]:
    reviewed = yield from review_or_give_up(page, hurried, decode(record))
    yield 1
    return commentary(reviewed)


def needless_guesses(page: Page, hurried: bool, record: str) -> Stages[Text]:
    """What to say of a win that took risks while some cell was safe."""
    reviewed = yield from review_or_give_up(page, hurried, decode(record))
    count = reviewed.count("needless")
    return [phrase("wonWithGuesses", count=count)] if count else []


def move(
    page: Page,
    hurried: bool,
    drawing: Drawing,
    near: Place | None,
    start: Place | None,
    opening: bool,
) -> Place:
    """The cell that the bot opens next. `start` is the board's marked start, if it has one."""
    position = position_of(drawing)
    grid = position.size.grid
    if not any(map(str.isdigit, drawing["cells"])):
        return start or grid.place(first_click(position.size, opening))
    last = grid.cell_of(*near) if near else 0
    return grid.place(next_cell(position, solver_for(page, hurried), last))


def check(page: Page, hurried: bool, drawing: Drawing) -> Check:
    solver = solver_for(page, hurried)
    try:
        position = position_of(drawing)
        chances = solver.chances(position)
    except UndecidedError:
        raise
    except InputError as error:
        numbers = []
        if error.code == "contradiction":
            grid = position.size.grid
            near = grid.cell_of(int(error.values["row"]), int(error.values["column"]))
            numbers = [grid.place(cell) for cell in conflicting_numbers(position, near, solver)]
        return {"fault": error.as_phrase(), "numbers": numbers, "caution": None}
    unproved = sum(sign == FLAG and chances[cell] != 1 for cell, sign in enumerate(position.signs))
    caution = phrase("flagsNotTrusted", count=unproved) if unproved else None
    return {"fault": None, "numbers": [], "caution": caution}
