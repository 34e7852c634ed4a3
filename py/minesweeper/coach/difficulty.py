"""The one scale of difficulty, and the skill that a proof calls for. See docs/reasoning.md.

The scale is computed from a proof's structure, and is not calibrated on people. Each grade has a
band of it, and a longer proof stands higher in its band.
"""

from collections.abc import Iterable

from ..rules.record import GRADES
from .steps import ProofStep, flattened

# The ways in which two numbers work together, the simplest first.
PATTERNS = ("1-1", "1-2", "1-2-1", "1-2-2-1", "reduced", "corners")
# Every grade is one skill, except that `patterns` is split into those.
SKILLS = ("basic", *PATTERNS, "chains", "counting")

# For each grade: where its band begins and ends, and the effort that stands half way up it.
_BANDS = {
    "basic": (600, 1000, 4),
    "patterns": (1000, 1500, 10),
    "chains": (1500, 1900, 40),
    "counting": (1900, 2300, 30),
}
# How hard a step is to follow, by its rule.
_EFFORTS = {"satisfied": 2, "full": 2, "inside": 5, "overlap": 6}
_OTHER_EFFORT = 8
# Taking known mines off a number adds this much to a step.
_REDUCING_EFFORT = 2


def difficulty(steps: Iterable[ProofStep]) -> float:
    taken = [step for _, step in flattened(steps)]
    bottom, top, half = _BANDS[max(map(_grade_of_step, taken), key=GRADES.index)]
    effort = sum(_EFFORTS.get(step.rule, _OTHER_EFFORT) for step in taken)
    effort += _REDUCING_EFFORT * sum(bool(step.values.get("reduced")) for step in taken)
    effort += sum(len(step.clues) for step in taken if step.rule.startswith("count"))
    return bottom + (top - bottom) * effort / (effort + half)


def grade_at(difficulty: float) -> str:
    return next(grade for grade in reversed(GRADES) if difficulty >= _BANDS[grade][0])


def skill_of(steps: Iterable[ProofStep], stride: int) -> str:
    """That of the proof's hardest step."""
    return max((skill_of_step(step, stride) for _, step in flattened(steps)), key=SKILLS.index)


def skill_of_step(step: ProofStep, stride: int) -> str:
    if (grade := _grade_of_step(step)) != "patterns":
        return grade
    if not (name := step.values.get("pattern")):
        return "corners"
    if step.values["reduced"]:
        return "reduced"
    # A pattern goes by its name alone where its cells lie along one straight wall.
    rows, columns = zip(
        *(divmod(c, stride) for c in step.area | step.safe | step.mines), strict=True
    )
    return str(name) if 1 in (len(set(rows)), len(set(columns))) else "corners"


def _grade_of_step(step: ProofStep) -> str:
    if step.rule.startswith("count"):
        return "counting"
    if step.rule in ("inside", "overlap"):
        return "patterns"
    return "basic" if step.rule in ("satisfied", "full", "all-full") else "chains"
