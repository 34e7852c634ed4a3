"""A hint for the terminal. Each step stands under a sketch with the marks that it speaks of."""

import shutil
import sys
import textwrap

from ..api.advice import Guess, Hint, Step
from .drawing import looks_of, numbered

# A proof that is spread over more cells than this is told without sketches.
_MOST_SKETCHED = 600
# How a look is drawn. `{}` stands for the cell's own number, and a later look covers an earlier.
_MARKS = {
    "area": "--",
    "counted": "+",
    **dict.fromkeys(("was-safe", "safe"), "✓"),
    **dict.fromkeys(("was-mine", "mine"), "✕"),
    **dict.fromkeys(("was-if-safe", "if-safe"), "○"),
    **dict.fromkeys(("was-if-mine", "if-mine"), "●"),
    "clue": "({})",
    "a": "A:{}",
    "b": "B:{}",
}


def explained(advice: Hint | Guess) -> str:
    if isinstance(advice, Guess):
        return _wrapped(advice.sentences())
    cells = [cell for step in advice.steps for marked in step.marks.values() for cell in marked]
    # The part that the proof uses, with a border of one cell.
    rows, columns = (range(max(0, min(at) - 1), max(at) + 2) for at in zip(*cells, strict=True))
    if len(rows) * len(columns) > _MOST_SKETCHED:
        return "\n".join(map(_wrapped, advice.lines()))
    looks = looks_of(advice.position.signs.decode())

    def sketch(step: Step) -> str:
        part = [line[columns.start : columns.stop] for line in looks[rows.start : rows.stop]]
        for look, mark in _MARKS.items():
            for row, column in step.marks.get(look, ()):
                part[row - rows.start][column - columns.start] = mark.format(
                    advice.position[row, column]
                )
        return numbered(part, advice.position.variant, corner=(rows.start, columns.start))

    *lines, conclusion = advice.lines()
    told = zip(advice.steps, lines, strict=True)
    steps = (f"\n{sketch(step)}\n{_wrapped(line.lstrip())}" for step, line in told)
    return "\n".join([*steps, "", _wrapped(conclusion)])


def _wrapped(text: str) -> str:
    """A terminal would break a long line in the middle of a word."""
    return textwrap.fill(text, shutil.get_terminal_size().columns) if sys.stdout.isatty() else text
