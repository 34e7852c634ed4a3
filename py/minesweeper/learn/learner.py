"""What every activity shares: the player's progress, the time, and how an exercise goes."""

from collections.abc import Sequence
from random import Random

from ..geometry.grid import Place
from ..messages import Text
from .attempt import Attempt, Judgement
from .boards import fingerprint
from .cards import Activity, Button, Card, Flow, Response, button, leaf_through, with_lead
from .entries import VERSION, Entry, EntryKind
from .exercises import Exercise
from .progress import Progress
from .rests import Rest, rest_after


class Learner:
    def __init__(self, progress: Progress, place: Activity, seed: int, response: Response) -> None:
        # `place` is how far the activity has got. The page stores it, to go on after a reload.
        self.progress, self.place = progress, place
        self._random = Random(seed)
        # The latest thing that the player did, for its time and date.
        self.response = response
        place.setdefault("seed", self.new_seed())

    def new_seed(self) -> int:
        return self._random.getrandbits(48)

    def entry(self, kind: EntryKind, about: str, name: str | None = None) -> Entry:
        """`name` is a fixed id, for an entry that must count once even if two tabs make it."""
        date = self.response.date
        name = name or f"{kind}-{date:x}-{self.new_seed():x}"
        return {"version": VERSION, "id": name, "date": date, "kind": kind, "about": about}

    def note_attempt(
        self,
        exercise: Exercise,
        about: str,
        judgement: Judgement,
        began: float,
        name: str | None = None,
    ) -> None:
        if exercise.skill:
            entry = self.entry("attempt", about, name)
            entry["skill"], entry["difficulty"] = exercise.skill, exercise.difficulty
            entry["solved"] = judgement.kind == "solved"
            entry["time"] = round(self.response.now - began)
            entry["puzzle"] = fingerprint(exercise.board.position())
            entry["offset"] = self.response.offset
            self.progress.add(entry)

    def rest_of(self, mistake: str) -> Rest | None:
        """Until a mistake comes back. None once it is mastered."""
        return rest_after(
            self.progress.attempts_at(mistake), self.response.date, self.response.offset
        )

    def first_try(
        self,
        attempt: Attempt,
        about: str,
        subject: Place | None = None,
        more_buttons: Sequence[Button] = (),
    ) -> Flow[Judgement]:
        """Plays until the first judgement, which alone counts."""
        began = self.response.now
        judgement = yield from self.until_judged(attempt, [], subject, more_buttons)
        self.note_attempt(attempt.exercise, about, judgement, began)
        return judgement

    def until_judged(
        self,
        attempt: Attempt,
        lead: Text,
        subject: Place | None = None,
        more_buttons: Sequence[Button] = (),
    ) -> Flow[Judgement]:
        """`lead` is said before the task, and `subject` is a cell to bring into sight at first."""
        link = attempt.link()
        while True:
            shown = attempt.card([button("showMe"), *more_buttons])
            response = yield {**with_lead(shown, lead), "link": link, "subject": subject}
            subject = None  # From here on the player moves the view.
            if judgement := attempt.take(response):
                # Its answer is about to be shown, so a reload must not bring this puzzle back.
                self.place["seed"] = self.new_seed()
                return judgement


def feedback(
    attempt: Attempt, judgement: Judgement, onward: list[Button], more: Text
) -> Flow[None]:
    """Praise, with the proof a button away, or else the explanation. `more` ends the first card."""

    def first(shown: Card) -> Card:
        return {**shown, "text": shown["text"] + more, "link": attempt.link()}

    if judgement.kind == "solved":
        has_proof = attempt.exercise.task in ("one", "maybe") and judgement.cell is not None
        why = [button("why")] if has_proof else []
        response = yield from leaf_through([first(attempt.praise(judgement))], [*onward, *why])
        if response.answer != "why":
            return
        cards = attempt.explanation(judgement)
    else:
        cards = attempt.explanation(judgement)
        cards[0] = first(cards[0])
    yield from leaf_through(cards, onward)
