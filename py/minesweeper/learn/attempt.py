"""One go at an exercise. It takes the player's input, and judges each move on what can be seen."""

from typing import Literal, NamedTuple

from ..bot.guess import best_guess
from ..geometry.grid import members
from ..messages import Phrase, phrase
from ..play.session import action_of_tap
from ..rules.board import Action, Board
from ..rules.buttons import Buttons
from ..rules.position import PlainPosition
from ..rules.record import CELL_UNITS
from ..rules.view import FLAG, STRUCK
from ..solver.odds import Solver
from .cards import Button, Card, Marks, Response, button
from .exercises import Exercise, chord_yields, mines_to_flag
from .links import puzzle_link
from .reasons import lit_card, odds_card, proof_cards, proof_of_each, refutation

# A guess within this much of the least risk is as good as the safest.
_RISK_TOLERANCE = 0.02


class Judgement(NamedTuple):
    """How an attempt ended. `shown` means that the player asked for the answer."""

    kind: Literal["solved", "wrong", "shown"]
    # The cell that decided it, if a cell did.
    cell: int | None = None


class Attempt:
    def __init__(self, exercise: Exercise, title: Phrase, *, can_share: bool = True) -> None:
        self.exercise, self.title, self._can_share = exercise, title, can_share
        self._task, self._grid = exercise.task, exercise.board.layout.grid
        self._board = Board(self._grid)
        self._board.view = self._view = exercise.board.view()
        self._buttons = Buttons(self._view, click_chords=True)
        self._solver = Solver()
        # The safe cells that the player has named. They are ticked and not opened, since their
        # numbers would change what is safe.
        self._found: list[int] = []
        self._pointer: int | None = None
        self._nudge: Phrase | None = None
        self._wanted = self._answers()
        self._clicks = 0
        self._chorded_on_a_guess = False

    @property
    def position(self) -> PlainPosition:
        return PlainPosition(self.exercise.board.layout.size, bytes(self._view.signs))

    def link(self) -> str | None:
        return (
            puzzle_link(self.exercise.board.position(), self._task)
            if self._can_share and not self._view.struck
            else None
        )

    def card(self, more_buttons: list[Button]) -> Card:
        text = [self._nudge, self._question()] if self._nudge else [self._question()]
        shown = lit_card(self.position, self.title, text, {"was-safe": self._found})
        nothing = [button("nothingIsSafe")] if self._task == "maybe" else []
        sunk = list(map(self._grid.place, members(self._buttons.sunk(self._pointer))))
        return {**shown, "buttons": [*nothing, *more_buttons], "sunk": sunk, "awaitsMove": True}

    def take(self, response: Response) -> Judgement | None:
        if response.answer == "showMe":
            return Judgement("shown")
        if response.answer == "nothingIsSafe" and self._task == "maybe":
            return Judgement("wrong" if self._wanted else "solved")
        if response.answer:
            return None
        cell = self._pointer = self._grid.cell(response.y // CELL_UNITS, response.x // CELL_UNITS)
        action = self._buttons.handle(action_of_tap(self._view, response.kind, cell), cell)
        if cell is None or not action or self._view.signs[cell] == STRUCK:
            return None
        return self._act(action, cell)

    def praise(self, judgement: Judgement) -> Card:
        """The card for a solved exercise."""
        position, cell = self.position, judgement.cell
        if self._task == "guess":
            shown = odds_card(position, self.title, cell, self._solver)
            return {**shown, "text": [phrase("right"), *shown["text"]], "tone": "right"}
        is_stuck = self._task == "maybe" and not self._wanted
        text = [phrase("right"), phrase(f"solved.{'nothing' if is_stuck else self._task}")]
        if self._task == "clear":
            layout, opened, *_ = self.exercise.board
            plain = layout.bbbv - layout.solved_bbbv(opened)
            text.append(phrase("clicksTaken", count=self._clicks, plain=plain))
        shown = lit_card(position, self.title, text, {"safe": self._found})
        return {**shown, "tone": "right", "showsOdds": is_stuck}

    def explanation(self, judgement: Judgement) -> list[Card]:
        """Why a wrong try fails, and then the right answer with its proof."""
        position, title, solver, cell = self.position, self.title, self._solver, judgement.cell
        is_wrong = judgement.kind == "wrong"
        if self._task == "guess":
            odds = odds_card(position, title, cell, solver)
            return [{**odds, "tone": "wrong" if is_wrong else "plain"}]
        if self._task in ("chord", "best-chord"):
            return [self._about_chords(cell if is_wrong else None)]
        proof = self._proof(judgement)
        if not is_wrong:
            return proof
        if cell is None:
            denial = lit_card(position, title, [phrase("somethingIsSafe")], {})
            return [{**denial, "tone": "wrong"}, *proof]
        example = refutation(position, title, cell, solver, was_flagged=self._task == "mines")
        if self._chorded_on_a_guess:
            example["text"].insert(0, phrase("chordOnGuess"))
        if self._wanted:
            # The proof is about another cell than the one that was picked, which needs saying.
            proof[0]["text"].insert(0, phrase("provedInstead"))
        return [example, *proof]

    def _question(self) -> Phrase:
        return phrase(f"task.{self._task}", count=len(self._wanted), found=len(self._done()))

    def _proof(self, judgement: Judgement) -> list[Card]:
        position, title, solver = self.position, self.title, self._solver
        if self._task not in ("all", "mines"):
            about = judgement.cell if judgement.kind == "solved" else None
            return proof_cards(position, title, solver, judgement.cell or 0, about)
        marks: Marks = {"safe" if self._task == "all" else "mine": self._wanted}
        text = [phrase(f"shown.{self._task}", count=len(self._wanted))]
        steps = proof_of_each(position, title, solver, self._still_wanted())
        return [*steps, lit_card(position, title, text, marks)]

    def _answers(self) -> list[int]:
        """Every cell that is a right answer."""
        position = self.position
        if self._task == "mines":
            return mines_to_flag(position)
        if self._task in ("chord", "best-chord"):
            yields = chord_yields(self.exercise.board)
            least = max(yields.values()) if self._task == "best-chord" else 1
            return [cell for cell, count in yields.items() if count >= least]
        if self._task != "guess":
            return self._solver.census(position).safe()
        chances = self._solver.chances(position)
        limit = min(chance for chance in chances if chance is not None) + _RISK_TOLERANCE
        safest = [cell for cell, chance in enumerate(chances) if chance and chance <= limit]
        return [*safest, best_guess(position, chances, self._solver).cell]

    def _still_wanted(self) -> list[int]:
        return [cell for cell in self._wanted if cell not in self._done()]

    def _done(self) -> list[int]:
        if self._task == "mines":
            return members(self._view.flags & ~self.exercise.board.flags)
        return self._found

    def _act(self, action: Action, cell: int) -> Judgement | None:
        self._nudge, self._chorded_on_a_guess, view = None, False, self._view
        self._clicks += 1
        if self._task in ("chord", "best-chord"):
            return self._chord(cell)
        if self._task == "mines":
            return None if view.is_open(cell) else self._flag(cell)
        if action == "mark":
            if not (view.is_open(cell) or cell in self._found):
                view.mark(cell, questions=False)
            return None
        if targets := members(self._board.targets(action, cell)):
            if action == "chord" and not set(targets) <= set(self._wanted):
                self._take_off_unproved_flags(cell)
            return self._open(targets)
        if view.signs[cell] == FLAG:
            self._nudge = phrase("unflagFirst")
        return None

    def _take_off_unproved_flags(self, number: int) -> None:
        """Left there, they would make the next try fail in the same way."""
        chances = self._solver.chances(self.position)
        for cell in members(self._grid.grow(1 << number) & self._view.flags):
            if chances[cell] != 1:
                self._view.mark(cell, questions=False)
        self._chorded_on_a_guess = True

    def _open(self, cells: list[int]) -> Judgement | None:
        if wrong := [cell for cell in cells if cell not in self._wanted]:
            return Judgement("wrong", wrong[0])
        if self._task == "clear":
            self._board.uncover(self.exercise.board.layout, self._grid.set_of(cells))
            self._wanted = self._answers()
            return Judgement("solved") if self._board.outcome else None
        if self._task != "guess":
            self._found += [cell for cell in cells if cell not in self._found]
        is_done = self._task != "all" or len(self._found) == len(self._wanted)
        return Judgement("solved", cells[0]) if is_done else None

    def _flag(self, cell: int) -> Judgement | None:
        """Any click flags here, so that nobody fails for using the wrong button."""
        if self._view.signs[cell] == FLAG:
            return None
        if cell not in self._wanted:
            return Judgement("wrong", cell)
        self._view.mark(cell, questions=False)
        return None if self._still_wanted() else Judgement("solved", cell)

    def _chord(self, cell: int) -> Judgement | None:
        if not (self._view.is_open(cell) and self._number(cell)):
            self._nudge = phrase("pickANumber")
            return None
        if cell not in self._wanted:
            return Judgement("wrong", cell)
        self._board.uncover(self.exercise.board.layout, self._board.targets("chord", cell))
        return Judgement("solved", cell)

    def _about_chords(self, tried: int | None) -> Card:
        yields = chord_yields(self.exercise.board)
        best = max(self._wanted, key=yields.__getitem__)
        text = [phrase("chordOpens", number=self._number(best), count=yields[best])]
        if tried is not None:
            flags = (self._grid.grow(1 << tried) & self._view.flags).bit_count()
            number, count = self._number(tried), yields.get(tried, 0)
            if flags < number:
                text.insert(0, phrase("chordShort", number=number, count=number - flags))
            else:
                key = "chordOpened" if count else "chordDone"
                text.insert(0, phrase(key, number=number, count=count))
        marks: Marks = {"clue": [best], "safe": members(self._board.targets("chord", best))}
        shown = lit_card(self.position, self.title, text, marks)
        return {**shown, "tone": "plain" if tried is None else "wrong"}

    def _number(self, cell: int) -> int:
        return self._view.signs[cell] - ord("0")
