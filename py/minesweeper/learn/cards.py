"""What the learning screen shows at one moment, and what it sends back."""

from collections.abc import Generator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict, TypeVar, cast

from ..coach.slides import Look, Slide
from ..geometry.grid import Place
from ..messages import Phrase, Text, phrase
from ..play.session import Tap
from ..rules.position import PlainPosition
from ..rules.record import Kind

# `home` is the list of activities. `loss` is a second try at the position in which the live game
# has just been lost. `game` and `review` leave Learn, for that game or for its replay.
ActivityName = Literal[
    "home", "game", "review", "lesson", "rated", "practice", "run", "mistakes", "loss", "link",
    "drill",
]  # fmt: skip


class Activity(TypedDict):
    """Which activity is open and how far it has got, so that a reload comes back to that point."""

    name: ActivityName
    # The lesson, the skill, the habit or the link's text.
    about: str
    # How many of a lesson's scenes are done. Without it, the lesson goes on where it was left.
    scene: NotRequired[int]
    # What the run, or the puzzle that waits for an answer, is made from.
    seed: NotRequired[int]
    # For how many milliseconds a run has gone on.
    spent: NotRequired[int]


class Button(TypedDict):
    label: Phrase
    # Either it answers the card, or it opens something else.
    answer: str
    opens: Activity | None


class Card(TypedDict):
    size: str
    cells: str
    lit: list[tuple[Look, list[Place]]]
    sunk: list[Place]
    # The cell to bring into sight.
    subject: Place | None
    showsOdds: bool
    minesLeft: int
    title: Phrase
    tone: Literal["plain", "right", "wrong"]
    text: Text
    # Where the lit cells are, for those who cannot see them.
    legend: Text
    # The first is the main one, unless the card waits for a move on the board.
    buttons: list[Button]
    awaitsMove: bool
    # In a run, when its time is up, by the page's clock.
    deadline: float | None
    # The part of a link that opens this puzzle. It adds Share to the buttons, which with it are
    # three at most, so that they fit in one row of a small phone.
    link: str | None


class Response(NamedTuple):
    """A button's `answer`, or else input on the board."""

    # The time for which the screen has been in sight, and the date, both in milliseconds.
    now: float
    date: int
    # How many minutes the player's clock is ahead of UTC.
    offset: int
    answer: str = ""
    kind: Kind | Tap = "mv"
    x: int = -1
    y: int = -1


_Returned = TypeVar("_Returned")
# An activity is written as a generator, which yields each card and is sent what the player does.
Flow = Generator[Card, Response, _Returned]


def activity(name: ActivityName, about: str = "") -> Activity:
    return {"name": name, "about": about}


def read_activity(stored: Any) -> Activity:
    """After a reload it comes from the browser's storage, where it may have been damaged."""
    place: Any = {"name": str(stored.get("name", "home")), "about": str(stored.get("about", ""))}
    place |= {
        key: stored[key] for key in ("scene", "seed", "spent") if type(stored.get(key)) is int
    }
    return cast(Activity, place)


def button(key: str, opens: Activity | None = None) -> Button:
    """Its answer is the key of its label."""
    return {"label": phrase(key), "answer": key, "opens": opens}


def card(
    position: PlainPosition,
    title: Phrase,
    text: Text,
    buttons: Sequence[Button],
    tone: Literal["plain", "right", "wrong"] = "plain",
) -> Card:
    size = position.size
    return {
        "size": str(size),
        "cells": position.signs.decode(),
        "lit": [],
        "sunk": [],
        "subject": None,
        "showsOdds": False,
        "minesLeft": size.mines - position.signs.count(b"F"),
        "title": title,
        "tone": tone,
        "text": text,
        "legend": [],
        "buttons": list(buttons),
        "awaitsMove": False,
        "deadline": None,
        "link": None,
    }


def with_lead(task: Card, lead: Text) -> Card:
    """If the card has a reminder before its task, that takes the place of the lead."""
    return task if len(task["text"]) > 1 else {**task, "text": lead + task["text"]}


def marked(plain: Card, slide: Slide) -> Card:
    return {**plain, "lit": slide["lit"], "legend": slide["legend"], "subject": slide["subject"]}


Marks = Mapping[Look, Sequence[int]]


def answer_to(shown: Card) -> Flow[Response]:
    """Shows a card until one of its buttons is pressed."""
    answers = {one["answer"] for one in shown["buttons"]}
    while (response := (yield shown)).answer not in answers:
        pass
    return response


def leaf_through(cards: list[Card], last_buttons: Sequence[Button]) -> Flow[Response]:
    """Next and Back turn the cards, and the last card's buttons end it."""
    at = 0
    while True:
        onward = last_buttons if at == len(cards) - 1 else [button("next")]
        back = [button("back")] if at else []
        response = yield from answer_to({**cards[at], "buttons": [*onward, *back]})
        if response.answer == "back":
            at -= 1
        elif at == len(cards) - 1:
            return response
        else:
            at += 1
