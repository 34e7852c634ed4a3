"""The coach for scripts: data by rows and columns, which prints as the page's sentences.

The sentences are for people, so they count rows and columns from 1, and say so.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal

from ..basics.errors import UndecidedError
from ..bot import guess as guessing
from ..coach import hint as hinting
from ..coach.advice import advise
from ..coach.naming import place_name
from ..coach.slides import Slide, slides_of
from ..coach.steps import in_reading_order
from ..coach.verdict import UNDECIDED, first_move, judge, with_best_guess
from ..coach.wording import word_guess, word_verdict, word_wrong_flags
from ..geometry.grid import members
from ..messages import in_english, phrase
from ..rules.game import GameState
from ..solver.odds import Solver
from ..solver.singles import SAFE, cells_of_kind, settle
from .arguments import Cell, cell_from
from .position import Position, position_from

# One solver serves every call, since what it remembers speeds up the next move. That never changes
# an answer.
_SOLVER = Solver()
# Positions with this few open cells come up in game after game, so their guesses are remembered.
_FEW_OPEN = 6


@dataclass(frozen=True)
class Step:
    """One inference of a proof. docs/reasoning.md lists the rules."""

    rule: str
    # The numbers that it uses, and the cells that it concludes or supposes.
    clues: list[Cell]
    safe: list[Cell]
    mines: list[Cell]
    # How many suppositions it stands under. Only at 0 is its conclusion proved.
    depth: int
    # The page's sentences, and then in brackets where the cells are that they speak of.
    text: str
    # The cells that a picture of the step marks, by their look.
    marks: dict[str, list[Cell]] = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Hint:
    """A cell that is certain, and why."""

    cell: Cell
    # True only for a hint that was asked `about` a mine.
    is_mine: bool
    # The numbers that prove it, and whether the total of mines is needed too.
    clues: list[Cell]
    uses_total: bool
    position: Position = field(repr=False)
    _proof: hinting.Deduction = field(repr=False, compare=False)

    @cached_property
    def steps(self) -> list[Step]:
        told = zip(in_reading_order(self._proof.steps), self._proof_slides, strict=True)
        return [
            Step(
                step.rule,
                _cells(self.position, step.clues),
                _cells(self.position, sorted(step.safe)),
                _cells(self.position, sorted(step.mines)),
                depth,
                with_counting_note(_step_words(slide)),
                {look: [(r - 1, c - 1) for r, c in places] for look, places in slide["lit"]},
            )
            for (depth, step), slide in told
        ]

    def marks(self) -> dict[str, list[Cell]]:
        """The cells that a picture marks, by their look."""
        return {"mine" if self.is_mine else "safe": [self.cell], "clue": self.clues}

    def as_data(self) -> dict[str, object]:
        """As in `minesweeper analyze --json`, which counts rows and columns from 1."""
        return self._proof.as_data(self.position)

    def lines(self) -> list[str]:
        """A line for each step, and then the conclusion. What is only supposed is indented."""
        told = zip(self.steps, self._proof_slides, strict=True)
        lines = ["  " * step.depth + _step_words(slide) for step, slide in told]
        return [*lines, in_english(self._slides[-1]["text"])]

    def __str__(self) -> str:
        *steps, conclusion = self.lines()
        return "\n".join([*steps, _counting_note(conclusion), conclusion])

    def _repr_html_(self) -> str:
        from .pictures import proof_as_html  # Only a notebook asks for pictures.

        proof = proof_as_html(self.position, [*self._proof_slides, self._slides[-1]])
        return f"{proof}<p>{_counting_note(self.lines()[-1])}</p>"

    @property
    def _proof_slides(self) -> list[Slide]:
        return [slide for slide in self._slides if slide["isProof"]]

    @cached_property
    def _slides(self) -> list[Slide]:
        return slides_of(self._proof, self.position, [])


@dataclass(frozen=True)
class Guess:
    """The cell that is most likely to lead to a win. docs/reasoning.md explains each `reason`."""

    cell: Cell
    # Its chance of a mine, and the least chance of any cell, which may be lower.
    risk: float
    least_risk: float
    reason: Literal["safe", "searched", "toss", "ahead", "safest", "fair"]
    # For "searched", the exact chance to win. For "ahead", that of surviving to a safe cell.
    chance: float | None
    position: Position = field(repr=False)
    _guess: guessing.BestGuess | None = field(repr=False, compare=False)

    def marks(self) -> dict[str, list[Cell]]:
        """The cells that a picture marks, by their look."""
        return {"guess" if self.risk else "safe": [self.cell]}

    def as_data(self) -> dict[str, object] | None:
        """As in `minesweeper analyze --json`, which counts from 1. None if the cell is safe."""
        return self._guess.as_data(self.position.size.grid) if self._guess else None

    def sentences(self) -> str:
        """The page's sentences, without the note on counting that `str()` adds."""
        grid = self.position.size.grid
        if self._guess and self.reason == "fair":
            return in_english(word_guess(self._guess, grid))
        if self._guess:
            return in_english([phrase("hintGuess"), *word_guess(self._guess, grid)])
        place = place_name(grid, cell_from(grid, self.cell))
        return in_english([phrase("hintExists"), phrase("hintSafe", place=place)])

    def __str__(self) -> str:
        return with_counting_note(self.sentences())

    def _repr_html_(self) -> str:
        return f"{self.position.svg(hint=self)}<p>{self}</p>"


def hint(position: Position, *, near: Cell | None = None, about: Cell | None = None) -> Hint | None:
    """The simplest proof that some cell is safe, or None if no cell is.

    Among equals it takes the one nearest to `near`. With `about` it explains that cell, which
    may be a mine, and gives None if that cell is not certain.
    """
    grid = position_from(position).size.grid
    last = 0 if near is None else cell_from(grid, near)
    subject = None if about is None else cell_from(grid, about)
    chances = _SOLVER.chances(position)
    if not (0 in chances if subject is None else chances[subject] in (0, 1)):
        return None
    proof = advise(position, chances, _SOLVER, last, subject)
    assert isinstance(proof, hinting.Deduction)
    cell, clues = divmod(proof.cell, grid.stride), _cells(position, proof.clues)
    return Hint(cell, proof.mine, clues, proof.uses_total, position, proof)


def safe_cells(position: Position) -> list[Cell]:
    """Every covered cell that is certain to be safe, flagged or not, in reading order."""
    return _cells(position, _SOLVER.census(position_from(position)).safe())


def best_guess(position: Position) -> Guess:
    """The cell to open next. If any cell is safe it is the first of those, at a risk of 0.

    Raises `ValueError` if only mines are left.
    """
    if safe := safe_cells(position):
        return Guess(safe[0], 0.0, 0.0, "safe", None, position, None)
    return _guess(position)


def fair_guess(position: Position) -> Guess:
    """For a Fair game in which no cell is provably safe."""
    found = guessing.fair_guess(position, _SOLVER.chances(position), 0)
    return Guess(divmod(found.cell, position.width + 1), 0.0, 0.0, "fair", None, position, found)


def builtin_bot(position: Position) -> list[Cell]:
    """The page's bot: it opens cells that are certain to be safe, or else makes the best guess."""
    # Most of the time one number at a time proves some cell safe, and nothing need be counted.
    plain = members(cells_of_kind(settle(position_from(position)).kinds, SAFE))
    return _cells(position, plain) or safe_cells(position) or [_guess(position).cell]


def explain_loss(game: GameState) -> str:
    move, position, verdict = game.last_move, game.position(), UNDECIDED
    if not (game.board.exploded and move):
        return ""
    verdict = verdict._replace(ruling=move.ruling)
    if not game.view.opened:
        verdict = first_move(game)
    else:
        with suppress(UndecidedError):
            chances = _SOLVER.chances(position)
            verdict = judge(position, chances, move, _SOLVER)
            verdict = with_best_guess(verdict, position, chances, move, _SOLVER)
    return in_english(word_verdict(verdict, game.grid) + word_wrong_flags(game))


def with_counting_note(sentences: str) -> str:
    return f"{sentences} {_counting_note(sentences)}".rstrip()


def _counting_note(sentences: str) -> str:
    """A sentence that gives the last place named in these as a `Cell`, or "" if none is named."""
    if not (places := re.findall(r"(row (\d+), column (\d+))", sentences)):
        return ""
    place, row, column = places[-1]
    return f"Sentences count from 1 and Python from 0: {place} is {int(row) - 1, int(column) - 1}."


def _step_words(slide: Slide) -> str:
    return f"{in_english(slide['text'])} [{in_english(slide['legend'])}]"


def _guess(position: Position) -> Guess:
    """For a position with no safe cell."""
    cells = position.width * position.height
    is_common = cells - position.signs.count(b"H") <= _FEW_OPEN and cells <= 1000
    return _remembered_guess(position) if is_common else _new_guess(position)


def _new_guess(position: Position) -> Guess:
    chances = _SOLVER.chances(position)
    if not any(chance and chance < 1 for chance in chances):
        raise ValueError("there is nothing to guess: every safe cell is open")
    found = guessing.best_guess(position, chances, _SOLVER)
    cell = divmod(found.cell, position.width + 1)
    return Guess(cell, found.risk, found.least_risk, found.reason, found.chance, position, found)


_remembered_guess = lru_cache(maxsize=5000)(_new_guess)


def _cells(position: Position, cells: Iterable[int]) -> list[Cell]:
    stride = position.width + 1
    return [divmod(cell, stride) for cell in cells]
