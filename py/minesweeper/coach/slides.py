"""A hint as the player goes through it. Each slide gives a little more away than the one before."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypedDict

from ..bot.guess import BestGuess
from ..geometry.grid import Grid, Place
from ..messages import Phrase, Text, phrase
from ..rules.position import PlainPosition
from ..rules.view import FLAG
from ..solver.census import Chances
from .difficulty import skill_of_step
from .hint import Deduction
from .naming import place_name, whole_percent
from .steps import ProofStep, flattened, in_reading_order
from .wording import word_guess, word_step

# How a slide marks a cell. `if-` is for what follows only from a supposition, and `was-` for what
# an earlier slide has concluded. `counted` is a group whose mines an earlier slide has counted.
Look = Literal[
    "clue", "a", "b", "area", "counted", "guess",
    "safe", "mine", "if-safe", "if-mine",
    "was-safe", "was-mine", "was-if-safe", "was-if-mine",
]  # fmt: skip
_Lit = Mapping[Look, Sequence[int]]

_SAFEST_SHOWN = 12
# Past this many, reading out places is no help.
_MOST_SPOKEN = 12
_SUBJECTS: tuple[Look, ...] = ("clue", "safe", "mine", "if-safe", "if-mine", "guess")
_LEGENDS: dict[Look, str] = {
    "clue": "legendNumbers",
    "area": "legendArea",
    "counted": "legendCounted",
    "mine": "legendMines",
    "safe": "legendSafe",
    "if-mine": "legendIfMines",
    "if-safe": "legendIfSafe",
    "guess": "legendGuess",
}


class Slide(TypedDict):
    text: Text
    # The label of the button that leads on. The last slide has none.
    next: Phrase | None
    lit: list[tuple[Look, list[Place]]]
    # Where the lit cells are, for those who cannot see them.
    legend: Text
    # The cell to bring into sight.
    subject: Place | None
    isSupposed: bool
    # Whether it belongs to the proof itself, and not to the nudges that come before.
    isProof: bool
    # The lesson that teaches this step, unless it takes only one number.
    lesson: str | None


def slides_of(
    advice: Deduction | BestGuess | None, position: PlainPosition, chances: Chances
) -> list[Slide]:
    grid = position.size.grid
    if isinstance(advice, Deduction):
        return _hint_slides(advice, position)
    if advice:
        return _guess_slides(advice, grid, chances)
    return [slide_of(grid, [phrase("hintCleared")], None, {})]


def _guess_slides(guess: BestGuess, grid: Grid, chances: Chances) -> list[Slide]:
    if guess.reason == "fair":
        return [slide_of(grid, word_guess(guess, grid), None, {"guess": [guess.cell]})]
    safest = [cell for cell, chance in enumerate(chances) if chance == guess.least_risk]
    shown = grid.nearest(safest, guess.cell)[:_SAFEST_SHOWN]
    key = "hintTied" if len(safest) > len(shown) else "hintSafest"
    percent = whole_percent(guess.least_risk)
    marked = phrase(key, count=len(shown), tied=len(safest), percent=percent)
    return [
        slide_of(grid, [phrase("hintGuess"), marked], "showBestGuess", {"guess": shown}),
        slide_of(grid, word_guess(guess, grid), None, {"guess": [guess.cell]}),
    ]


def _hint_slides(hint: Deduction, position: PlainPosition) -> list[Slide]:
    grid = position.size.grid
    if hint.mine:
        promise, answer = "hintMineExists", "hintMine"
    elif position.signs[hint.cell] == FLAG:
        promise, answer = "hintWrongFlag", "hintUnflag"
    else:
        promise, answer = "hintExists", "hintSafe"
    where = "hintCluesAndTotal" if hint.uses_total else "hintClues"
    ringed = sorted({*hint.clues, *(c for _, step in flattened(hint.steps) for c in step.pattern)})
    pointer = phrase(where if ringed else "hintTotal", count=len(ringed))
    look: Look = "mine" if hint.mine else "safe"
    conclusion = phrase(answer, place=place_name(grid, hint.cell))
    return [
        slide_of(grid, [phrase(promise)], "showWhere", {}),
        slide_of(grid, [pointer], "showWhy", {"clue": ringed}),
        *_step_slides(hint.steps, grid),
        slide_of(grid, [conclusion], None, {look: [hint.cell]}),
    ]


def _step_slides(proof: list[ProofStep], grid: Grid) -> Iterable[Slide]:
    """Earlier conclusions stay on the board, until the supposition that they rest on falls."""
    steps = in_reading_order(proof)
    in_force: list[tuple[int, ProofStep]] = []
    for number, (depth, step) in enumerate(steps, 1):
        in_force = [(its_depth, earlier) for its_depth, earlier in in_force if its_depth <= depth]
        proved = [earlier for its_depth, earlier in in_force if not its_depth]
        supposed = [earlier for its_depth, earlier in in_force if its_depth]
        pair = step.clues if "b" in step.values else ()
        lit: dict[Look, Sequence[int]] = {
            "was-safe": [cell for earlier in proved for cell in sorted(earlier.safe)],
            "was-mine": [cell for earlier in proved for cell in sorted(earlier.mines)],
            "was-if-safe": [cell for earlier in supposed for cell in sorted(earlier.safe)],
            "was-if-mine": [cell for earlier in supposed for cell in sorted(earlier.mines)],
            "clue": [*step.clues, *step.pattern[2:]],
            "a": pair[:1],
            "b": pair[1:2],
            "area": sorted(step.area),
            "counted": sorted(step.counted),
        }
        lit["if-safe" if depth else "safe"] = sorted(step.safe)
        lit["if-mine" if depth else "mine"] = sorted(step.mines)
        label = "next" if number < len(steps) else "sumUp"
        slide = slide_of(grid, word_step(step, bool(depth)), label, lit)
        slide["isSupposed"], slide["isProof"] = bool(depth), True
        slide["lesson"] = _lesson_for(step, grid)
        yield slide
        in_force.append((depth, step))


def _lesson_for(step: ProofStep, grid: Grid) -> str | None:
    if "needs" in step.values:  # Adding up and supposing are one skill, with a lesson each.
        return "chains"
    skill = skill_of_step(step, grid.stride)
    return {"basic": None, "chains": "supposing"}.get(skill, skill)


def slide_of(grid: Grid, text: Text, next_label: str | None, lit: _Lit) -> Slide:
    subjects = (grid.place(cell) for look in _SUBJECTS for cell in lit.get(look, ()))
    return {
        "text": text,
        "next": phrase(next_label) if next_label else None,
        "lit": [(look, list(map(grid.place, cells))) for look, cells in lit.items() if cells],
        "legend": _legend(grid, lit),
        "subject": next(subjects, None),
        "isSupposed": False,
        "isProof": False,
        "lesson": None,
    }


def _legend(grid: Grid, lit: _Lit) -> Text:
    legend = []
    lettered = [*lit.get("a", ()), *lit.get("b", ())]
    if lettered:
        first, second = place_name(grid, lit["a"][0]), place_name(grid, lit["b"][0])
        legend.append(phrase("legendPair", first=first, second=second))
    for look, key in _LEGENDS.items():
        if cells := [cell for cell in lit.get(look, ()) if cell not in lettered]:
            names = [place_name(grid, cell) for cell in cells[:_MOST_SPOKEN]]
            if len(cells) > _MOST_SPOKEN:
                names.append(phrase("andMore"))
            legend.append(phrase(key, places=names))
    return legend
