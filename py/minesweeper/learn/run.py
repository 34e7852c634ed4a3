"""Three minutes and three lives, with puzzles that grow harder."""

from ..messages import Text, phrase
from .attempt import Attempt, Ruling
from .cards import Card, Flow, activity, answer_to, button, leaf_through
from .learner import Learner
from .rating import exercise_near

DURATION_MS = 180_000
LIVES = 3
_FIRST_DIFFICULTY = 600
_HARDER_EACH = 50
# A new puzzle comes with no pause, so the second half of a double click would land on it blind.
_BLIND_MS = 300


def run(learner: Learner, is_another: bool) -> Flow[None]:
    best, name = learner.progress.best_run(), learner.new_id("run")
    start = Attempt(exercise_near(_FIRST_DIFFICULTY, learner.new_seed()), phrase("run")).card([])
    covered = "".join(sign if sign == "\n" else "H" for sign in start["cells"])
    rules = [phrase("runRules"), *([phrase("bestRun", score=best)] if best else [])]
    shown: Card = {**start, "cells": covered, "text": rules, "awaitsMove": False}
    if not is_another:
        yield from answer_to({**shown, "buttons": [button("start")]})

    deadline, score = learner.event.now + DURATION_MS, 0
    missed: list[tuple[Attempt, Ruling]] = []
    lead: Text = []
    while len(missed) < LIVES and learner.event.now < deadline:
        exercise = exercise_near(_FIRST_DIFFICULTY + _HARDER_EACH * score, learner.new_seed())
        attempt = Attempt(exercise, phrase("runTitle", score=score, lives=LIVES - len(missed)))
        began, ruling = learner.event.now, None
        while not ruling:
            shown = attempt.card([])
            event = yield {**shown, "text": lead + shown["text"], "deadline": deadline}
            if event.now >= deadline:
                break
            if event.now - began >= _BLIND_MS:
                ruling = attempt.take(event)
        if ruling:
            learner.note_attempt(exercise, name, ruling.kind == "solved", began)
            score += ruling.kind == "solved"
            missed += [(attempt, ruling)] * (ruling.kind != "solved")
            lead = [phrase("right" if ruling.kind == "solved" else "lifeLost")]

    ending = phrase("outOfLives" if len(missed) == LIVES else "timeIsUp", score=score)
    standing = phrase("newBestRun") if score > best else phrase("bestRun", score=best)
    buttons = [button("runAgain", activity("run", "again")), button("allLessons", activity("home"))]
    summary: Card = {
        **shown,
        "title": phrase("run"),
        "text": [ending, standing],
        "awaitsMove": False,
    }
    while True:
        yield from answer_to({**summary, "buttons": buttons + [button("seeMissed")] * bool(missed)})
        for attempt, ruling in missed:
            attempt.title = phrase("run")
            yield from leaf_through(attempt.explanation(ruling), [button("next")])
