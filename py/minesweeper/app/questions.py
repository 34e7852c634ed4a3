"""What can be put to `think`. Each is given all that it needs, so either interpreter can answer."""

from typing import NamedTuple

from ..basics.errors import InputError, UndecidedError
from ..basics.stages import Stages
from ..bot.guess import next_cell
from ..coach.advice import advise
from ..coach.commentary import Commentary, commentary
from ..coach.conflict import conflicting_numbers
from ..coach.naming import whole_percent
from ..coach.review import Review, review_in_stages
from ..coach.slides import Slide, slides_of
from ..coach.verdict import Verdict, judge, with_best_guess
from ..geometry.grid import Place
from ..messages import Phrase, phrase
from ..play.fair import is_within_quick_budget
from ..rules.game import Move
from ..rules.position import PlainPosition
from ..rules.record import Record
from ..rules.view import FLAG
from ..solver.odds import Solver
from .thinking import QuickSolver


class Findings(NamedTuple):
    # Why no layout fits, and the numbers that contradict each other.
    fault: Phrase | None
    numbers: list[Place]
    # What to know about a position that some layout does fit.
    caution: Phrase | None = None


def hint(
    solver: Solver, position: PlainPosition, is_fair: bool, near: int, about: int | None
) -> Stages[list[Slide]]:
    """Explains the cell `about`, or else the simplest one, and of those the nearest."""
    yield 0
    chances = solver.chances(position)
    # Where the guess would be left to chance, the best guess matters after all.
    is_fair = is_fair and is_within_quick_budget(position, solver)
    return slides_of(advise(position, chances, solver, near, about, is_fair), position, chances)


def odds(solver: Solver, position: PlainPosition) -> Stages[list[int | None]]:
    """Each covered cell's chance of a mine in whole percent, indexed like the signs."""
    yield 0
    chances = solver.chances(position)
    percents = {chance: whole_percent(chance) for chance in set(chances) if chance is not None}
    return [None if chance is None else percents[chance] for chance in chances]


def bot_move(solver: Solver, position: PlainPosition, near: int) -> Stages[int]:
    yield 0
    return next_cell(position, solver, near)


def full_verdict(
    solver: Solver, position: PlainPosition, move: Move, verdict: Verdict | None
) -> Stages[Verdict]:
    """With the best guess. `verdict` is the plain one, if that is known."""
    yield 0
    chances = solver.chances(position)
    verdict = verdict or judge(position, chances, move, solver)
    return with_best_guess(verdict, position, chances, move, solver)


def review(solver: Solver, record: Record) -> Stages[Review]:
    reviewed = yield from review_in_stages(record, solver)
    if reviewed.survival is None:
        give_up_if_quick(solver)
    yield None
    return reviewed


def remarks(solver: Solver, record: Record) -> Stages[Commentary]:
    return commentary((yield from review(solver, record)))


def needless_guesses(solver: Solver, record: Record) -> Stages[int]:
    return (yield from review(solver, record)).count("needless")


def check(solver: Solver, position: PlainPosition) -> Stages[Findings]:
    yield 0
    try:
        chances = solver.chances(position)
    except UndecidedError:
        raise
    except InputError as error:
        grid, numbers = position.size.grid, []
        if error.code == "contradiction":
            near = grid.cell_of(int(error.values["row"]), int(error.values["column"]))
            numbers = list(map(grid.place, conflicting_numbers(position, near, solver)))
        return Findings(error.as_phrase(), numbers)
    unproved = sum(sign == FLAG and chances[cell] != 1 for cell, sign in enumerate(position.signs))
    return Findings(None, [], phrase("flagsNotTrusted", count=unproved) if unproved else None)


def give_up_if_quick(solver: Solver) -> None:
    """For an answer with a part left undecided. The worker's larger budget may decide it all."""
    if isinstance(solver, QuickSolver):
        raise UndecidedError
