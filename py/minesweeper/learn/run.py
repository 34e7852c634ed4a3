"""Three minutes and three lives, with puzzles that grow harder."""

from math import ceil

from ..messages import Text, phrase
from .attempt import Attempt, Judgement
from .cards import Card, Flow, answer_to, button, leaf_through, with_lead
from .learner import Learner
from .rating import exercise_near

DURATION_MS = 180_000
LIVES = 3
_FIRST_DIFFICULTY = 600
_HARDER_EACH = 50


def runs(learner: Learner) -> Flow[None]:
    """The first run waits for a button, also if a reload has cut it off. Run again does not."""
    run = _TimedRun(learner)
    if not run.is_over:
        yield from answer_to(run.invitation())
    while True:
        yield from run.play()
        yield from run.sum_up()
        learner.place["seed"] = learner.new_seed()
        run = _TimedRun(learner)


class _TimedRun:
    """Its puzzles follow from its seed and its answers are in the log, so it outlasts a reload."""

    def __init__(self, learner: Learner) -> None:
        self._learner, self._place = learner, learner.place
        self._name = f"run-{self._place['seed']:x}"
        self._best = learner.progress.best_run(other_than=self._name)
        self._score = 0
        self._missed: list[tuple[Attempt, Judgement]] = []
        for entry in learner.progress.attempts_at(self._name):
            if entry["solved"]:
                self._score += 1
            elif len(self._missed) < LIVES:
                self._missed.append((self._next_attempt(), Judgement("shown")))
        self._shown: Card | None = None

    @property
    def is_over(self) -> bool:
        return len(self._missed) == LIVES or self._left <= 0

    @property
    def _left(self) -> int:
        return DURATION_MS - max(0, self._place.get("spent", 0))

    @property
    def _answered(self) -> int:
        return self._score + len(self._missed)

    def invitation(self) -> Card:
        covered = self._covered()
        if "spent" not in self._place:
            text = [phrase("runRules"), *self._against_best()]
            return {**covered, "title": phrase("run"), "text": text, "buttons": [button("start")]}
        minutes, seconds = divmod(ceil(self._left / 1000), 60)
        text = [phrase("runWaits", time=f"{minutes}:{seconds:02}")]
        return {**covered, "text": text, "buttons": [button("resume")]}

    def play(self) -> Flow[None]:
        learner = self._learner
        deadline = learner.response.now + self._left
        self._place.setdefault("spent", 0)
        lead: Text = []
        while not self.is_over:
            attempt, began, judgement = self._next_attempt(), learner.response.now, None
            while not judgement:
                shown = self._shown = attempt.card([])
                response = yield {**with_lead(shown, lead), "deadline": deadline}
                self._place["spent"] = DURATION_MS - ceil(deadline - response.now)
                if self.is_over:
                    return
                judgement = attempt.take(response)
            name = f"{self._name}-{self._answered}"
            learner.note_attempt(attempt.exercise, self._name, judgement, began, name)
            self._score += judgement.kind == "solved"
            self._missed += [(attempt, judgement)] * (judgement.kind != "solved")
            lead = [phrase("right" if judgement.kind == "solved" else "lifeLost")]

    def sum_up(self) -> Flow[None]:
        """Goes on until the player asks for another run."""
        ending = "outOfLives" if len(self._missed) == LIVES else "timeIsUp"
        summary: Card = {
            **(self._shown or self._covered()),
            "title": phrase("run"),
            "text": [phrase(ending, score=self._score), *self._against_best()],
            "buttons": [button("runAgain")] + [button("seeMissed")] * bool(self._missed),
            "awaitsMove": False,
        }
        while (yield from answer_to(summary)).answer == "seeMissed":
            for attempt, judgement in self._missed:
                attempt.title = phrase("run")
                yield from leaf_through(attempt.explanation(judgement), [button("next")])
        self._place.pop("spent", None)

    def _next_attempt(self) -> Attempt:
        difficulty = _FIRST_DIFFICULTY + _HARDER_EACH * self._score
        title = phrase("runTitle", score=self._score, lives=LIVES - len(self._missed))
        return Attempt(exercise_near(difficulty, self._place["seed"] + self._answered), title)

    def _covered(self) -> Card:
        shown = self._next_attempt().card([])
        cells = "".join(sign if sign == "\n" else "H" for sign in shown["cells"])
        return {**shown, "cells": cells, "awaitsMove": False}

    def _against_best(self) -> Text:
        if self._score > self._best:
            return [phrase("newBestRun")]
        return [phrase("bestRun", score=self._best)] if self._best else []
