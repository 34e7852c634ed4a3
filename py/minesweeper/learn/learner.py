"""What every activity shares: the player's progress, the time, and how an exercise goes."""

from random import Random
from typing import Literal

from ..geometry.grid import Place
from ..messages import Phrase, Text
from .attempt import Attempt, Ruling
from .cards import Button, Card, Event, Flow, button, leaf_through
from .exercises import Exercise
from .links import puzzle_link
from .progress import VERSION, Entry, Progress


class Learner:
    def __init__(self, progress: Progress, seed: int, event: Event) -> None:
        self.progress = progress
        self._random = Random(seed)
        # The latest thing that the player did, for its time and date.
        self.event = event

    def new_seed(self) -> int:
        return self._random.getrandbits(48)

    def new_id(self, kind: str) -> str:
        return f"{kind}-{self.event.date:x}-{self.new_seed():x}"

    def note_attempt(self, exercise: Exercise, about: str, is_solved: bool, began: float) -> None:
        if exercise.skill:
            entry = self._entry("attempt", self._attempt_id(exercise, about), about)
            entry["skill"], entry["difficulty"] = exercise.skill, exercise.difficulty
            entry["solved"], entry["time"] = is_solved, round(self.event.now - began)
            self.progress.add(entry)

    def _attempt_id(self, exercise: Exercise, about: str) -> str:
        """Two tabs show the same rated puzzle. Its id comes from its board, so it counts once."""
        if about == "rated":
            return f"rated-{exercise.board.layout.code()}"
        return self.new_id("attempt")

    def note_lesson(self, name: str) -> None:
        self.progress.add(self._entry("lesson", f"lesson-{name}", name))

    def _entry(self, kind: Literal["attempt", "lesson"], name: str, about: str) -> Entry:
        return {
            "version": VERSION,
            "id": name,
            "date": self.event.date,
            "kind": kind,
            "about": about,
        }

    def first_try(
        self, attempt: Attempt, about: str, lead: Text, subject: Place | None = None
    ) -> Flow[Ruling]:
        """Plays until the first ruling, which alone counts. `lead` is said before the task."""
        began, exercise = self.event.now, attempt.exercise
        link = puzzle_link(exercise.board.position(), exercise.task)
        while True:
            shown = attempt.card([button("showMe")])
            # A nudge stands before the task too, and takes the place of the lead.
            text = shown["text"] if len(shown["text"]) > 1 else lead + shown["text"]
            event = yield {**shown, "text": text, "link": link, "subject": subject}
            subject = None  # From here on the player moves the view.
            if ruling := attempt.take(event):
                self.note_attempt(exercise, about, ruling.kind == "solved", began)
                return ruling


def feedback(attempt: Attempt, ruling: Ruling, onward: list[Button], more: Text) -> Flow[None]:
    """Praise, with the proof a button away, or else the explanation. `more` ends the first card."""
    exercise = attempt.exercise
    link = puzzle_link(exercise.board.position(), exercise.task)

    def first(shown: Card) -> Card:
        return {**shown, "text": shown["text"] + more, "link": link}

    if ruling.kind == "solved":
        has_proof = exercise.task in ("one", "maybe") and ruling.cell is not None
        why = [button("why")] if has_proof else []
        event = yield from leaf_through([first(attempt.praise(ruling))], [*onward, *why])
        if event.answer != "why":
            return
        cards = attempt.explanation(ruling)
    else:
        cards = attempt.explanation(ruling)
        cards[0] = first(cards[0])
    yield from leaf_through(cards, onward)


def until_solved(
    learner: Learner, exercise: Exercise, title: Phrase, about: str | None
) -> Flow[None]:
    """A wrong try is explained and then tried again. With no `about`, nothing is noted."""
    attempt = Attempt(exercise if about else exercise._replace(skill=None), title)
    ruling = yield from learner.first_try(attempt, about or "", [])
    while ruling.kind != "solved":
        yield from leaf_through(attempt.explanation(ruling), [button("yourTurn")])
        ruling, _ = yield from attempt.play([button("showMe")])
    yield from feedback(attempt, ruling, [button("next")], [])
