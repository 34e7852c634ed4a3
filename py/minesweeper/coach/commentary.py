"""A review as the replay's screen tells it: a remark on each move, and a summary of them all."""

from functools import cache
from typing import Literal, TypedDict

from ..geometry.grid import Place
from ..messages import Text, phrase
from .naming import seconds, whole_percent
from .review import MoveTime, Review
from .wording import word_verdict_and_guess

# What is worth a badge on the replay's timeline.
BadgeKind = Literal["forced", "needless", "mine", "undecided", "flag", "wait"]


class Remark(TypedDict):
    """It is shown until the move that it speaks of is made."""

    played: int
    time: int
    cell: Place | None
    text: Text
    badge: BadgeKind | None
    # The cell that a hint should explain here: the one played if it was safe, or the one missed.
    proof: Place | None


class Commentary(TypedDict):
    # In the order of play.
    remarks: list[Remark]
    summary: Text


def commentary(review: Review) -> Commentary:
    grid = review.grid
    remarks: dict[int, Remark] = {}

    def remark_on(when: MoveTime, cell: int | None) -> Remark:
        if when.played not in remarks:
            remarks[when.played] = {
                "played": when.played,
                "time": when.time,
                "cell": None if cell is None else grid.place(cell),
                "text": [],
                "badge": None,
                "proof": None,
            }
        return remarks[when.played]

    # Nearly all moves get the same words, and the largest board has 40,000 of them to keep.
    word = cache(word_verdict_and_guess)
    for when, move, verdict in review.moves:
        remark = remark_on(when, move.cell)
        remark["text"] = word(verdict, grid)
        if verdict.kind == "safe":
            remark["proof"] = remark["cell"]
        else:
            remark["badge"] = verdict.kind
            remark["proof"] = None if verdict.proof is None else grid.place(verdict.proof)
    for when, cell in review.marks:
        remark_on(when, cell)
    for when, cell in review.wrong_flags:
        remark = remark_on(when, cell)
        remark.update({"text": [phrase("wrongFlagMove")], "badge": "flag", "proof": remark["cell"]})
    for when, duration in review.hesitations:
        remark = remark_on(when, None)
        remark["text"] = [*remark["text"], phrase("hesitation", time=seconds(duration))]
        remark["badge"] = remark["badge"] or "wait"
    return {"remarks": [remarks[played] for played in sorted(remarks)], "summary": _summary(review)}


def _summary(review: Review) -> Text:
    safe, forced = review.count("safe"), review.count("forced")
    text = [phrase("reviewSummary", safe=safe, forced=forced, mistakes=review.mistakes)]
    if review.survival is None:
        text.append(phrase("survivalUndecided"))
    elif any(verdict.ruling != "fair" and verdict.risk for _, _, verdict in review.moves):
        text.append(phrase("survival", percent=whole_percent(review.survival)))
    return text
