"""A player for Learn's tests. It runs an activity as the screen does, and sees only the cards."""

import json
from functools import cache
from itertools import combinations
from random import Random

from minesweeper import Solver
from minesweeper.app.screens.learn import activity_flow
from minesweeper.learn.cards import Response, read_activity
from minesweeper.learn.course import COURSE
from minesweeper.learn.drills import mistakes_in_words
from minesweeper.learn.learner import Learner
from minesweeper.learn.lessons import lesson_to_continue, place_in
from minesweeper.learn.progress import Progress
from minesweeper.learn.rating import exercise_near, rating_after
from minesweeper.rules.position import PlainPosition
from tests.engine.playing import at


def every_layout(position):
    """By brute force, as sets of cells."""
    grid, signs = position.size.grid, position.signs
    covered = [cell for cell, sign in enumerate(signs) if sign >= ord("A")]
    numbers = [
        (set(grid.neighbours[c]), sign - 48) for c, sign in enumerate(signs) if 48 <= sign <= 56
    ]
    layouts = map(set, combinations(covered, position.size.mines))
    return [mines for mines in layouts if all(len(near & mines) == n for near, n in numbers)]


def position_on(card):
    return PlainPosition.parse(f"{card['size']}\n{card['cells']}")


def right_cells(card):
    """The cells that answer a card's task, worked out from its board alone. None for a button."""
    position, task = position_on(card), card["text"][-1]["key"].removeprefix("task.")
    grid, signs, chances = position.size.grid, position.signs, Solver().chances(position)
    if task == "mines":
        cells = [c for c, chance in enumerate(chances) if chance == 1 and signs[c] != ord("F")]
    elif task in ("chord", "best-chord"):
        around = {
            c: bytes(signs[n] for n in grid.neighbours[c])
            for c, s in enumerate(signs)
            if 48 < s <= 56
        }
        opens = {
            c: near.count(b"H") for c, near in around.items() if near.count(b"F") == signs[c] - 48
        }
        cells = [
            c
            for c, count in opens.items()
            if count >= (max(opens.values()) if task == "best-chord" else 1)
        ]
    else:
        least = min(chance for chance in chances if chance is not None) if task == "guess" else 0
        cells = [c for c, chance in enumerate(chances) if chance == least]
    ticked = [tuple(place) for _, places in card["lit"] for place in places]
    return [place for place in map(grid.place, cells) if place not in ticked]


@cache
def difficulty_near(rating, seed):
    return exercise_near(rating, rating + seed).difficulty


def rating_errors(skill, random, players):
    """How far the rating is from the skill of each simulated player, after 30 puzzles."""
    errors = []
    for _ in range(players):
        answers = []
        for _ in range(30):
            # A few hundred real puzzles stand for them all, which keeps this quick.
            difficulty = difficulty_near(round(rating_after(answers), -2), random.randrange(8))
            chance = 1 / (1 + 10 ** ((difficulty - skill) / 400))
            answers.append((difficulty, random.random() < chance))
        errors.append(rating_after(answers) - skill)
    return errors


class Pupil:
    def __init__(self, random, slips=0.0, stored=()):
        self.random, self.slips, self.stored = random, slips, list(stored)
        self.progress, self.now, self.date, self.seen = Progress(), 0, 1_800_000_000_000, set()
        self.offset, self.loss = 0, (None, None)

    def overview(self):
        progress = self.progress
        progress.load(self.stored)
        onward, waits = lesson_to_continue(progress), progress.waiting_mistakes(*self._moment()[1:])
        return {
            "lessons": [
                {"isDone": one.name in progress.lessons_done(), "scene": place_in(one, progress)}
                for one in COURSE
            ],
            "nextLesson": onward and onward.name,
            "rating": progress.rating() if progress.attempts_at("rated") else None,
            "bestRun": progress.best_run(),
            "due": sum(wait.is_over for wait, _ in waits),
            "mistakes": mistakes_in_words([wait for wait, _ in waits]),
            "skills": progress.skills(),
            "weakest": progress.weakest(),
        }

    def begin(self, name, about="", **more):
        self.progress.load(self.stored)
        place, seed = (
            read_activity({"name": name, "about": about, **more}),
            self.random.getrandbits(32),
        )
        self._learner = Learner(self.progress, place, seed, Response(*self._moment()))
        self._flow = activity_flow(self._learner, *self.loss)
        self._take(next(self._flow))

    def reload(self):
        """The store gives its entries back by id."""
        self.progress, self.now = Progress(), 0
        self.stored.sort(key=lambda entry: entry["id"])
        self.begin(**self.place)

    def other_tab(self):
        other = Pupil(Random(self.random.random()))
        other.stored, other.date = self.stored, self.date
        return other

    def attempts(self):
        return [entry for entry in self.stored if entry["kind"] == "attempt"]

    def said(self, key):
        """The values of that sentence on the card, or None if it is not there."""
        return next((one["values"] for one in self.card["text"] if one["key"] == key), None)

    def lit(self, look):
        return {tuple(place) for place in dict(self.card["lit"]).get(look, ())}

    def read_on(self):
        """Presses Next to the end of an explanation, and gives each of its cards."""
        cards = [self.card]
        while self.card["buttons"][0]["answer"] == "next":
            self.press("next")
            cards.append(self.card)
        return cards

    def press(self, button):
        self._wait()
        self._send(Response(*self._moment(), button))

    def pick(self, place, kind="dig"):
        self._wait()
        self._send(Response(*self._moment(), "", kind, *at(*place)))

    def settle(self, is_right):
        """Goes to the next puzzle, and answers until that is right or wrong."""
        self.go_on_until(lambda: self.card["awaitsMove"])
        count = len(self.attempts())
        while self.card["awaitsMove"] and len(self.attempts()) == count:
            self.answer(is_right)

    def answer(self, is_right):
        right, position = right_cells(self.card), position_on(self.card)
        grid = position.size.grid
        covered = [grid.place(c) for c, sign in enumerate(position.signs) if sign == ord("H")]
        ticked = [tuple(place) for _, places in self.card["lit"] for place in places]
        wrong = [place for place in covered if place not in right + ticked]
        if is_right and not right:
            self.press("nothingIsSafe")
        else:
            self.pick(self.random.choice(right if is_right or not wrong else wrong))

    def go_on_until(self, is_done):
        for _ in range(2000):
            if is_done():
                return
            if self.card["awaitsMove"]:
                self.answer(self.random.random() >= self.slips)
            else:
                self.press(self.card["buttons"][0]["answer"])
        raise AssertionError(self.card)

    def _moment(self):
        return self.now, self.date, self.offset

    def _wait(self):
        self.now += 1000
        self.date += 1000

    def _send(self, response):
        self._learner.response = response
        self._take(self._flow.send(response))

    def _take(self, card):
        given = [card, self._learner.place, self.progress.unsaved]
        (self.card, self.place, entries), self.progress.unsaved = json.loads(json.dumps(given)), []
        assert len(self.card["buttons"]) + bool(self.card["link"]) <= 3
        self.stored += entries
        self.seen |= {one["key"] for one in self.card["text"]}
