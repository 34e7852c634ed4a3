"""Starting a game takes two calls. The first may refuse, and leaves the current game alone."""

import json
from dataclasses import replace
from typing import Any

from ..codec import DAMAGE, checked_events, decode
from ..errors import InputError
from ..game import Game
from ..link import given_board, read_link
from ..record import GRADES, Record, Settings
from ..size import Size
from . import play
from .describe import Json

Choices = dict[str, Any]


class Starting:
    prepared: Record

    def fresh(self, choices: Choices, link: dict[str, str], dailies_seen: list[str]) -> None:
        record = read_link(link, read_choices(choices))
        self.prepared = replace(record, origin="given") if record.daily in dailies_seen else record

    def retry(self, choices: Choices) -> None:
        """The current game's board again."""
        self.again(play.commands.session.game, choices)

    def again(self, game: Game, choices: Choices) -> None:
        assert game.record.layout
        record = given_board(game.record.layout, game.safe_start(), read_choices(choices))
        self.prepared = replace(record, grade=game.record.grade, daily=game.record.daily)

    def restore(self, head: str, moves: list[str]) -> None:
        """A game as `saving.unsaved` gave it out."""
        record = decode(head)
        try:
            record.events = checked_events(event for text in moves for event in json.loads(text))
        except DAMAGE as error:
            raise InputError("record-form") from error
        if not record.layout and Game(record).started:
            raise InputError("record-form")
        self.prepared = record

    def begin(self, seed: str, interrupted: bool) -> Json:
        return play.commands.begin(self.prepared, seed, interrupted)


def read_choices(choices: Choices) -> Settings:
    return Settings(
        Size.parse(choices["size"]),
        opening=choices["opening"] or choices["noGuess"],
        questions=choices["questions"],
        click_chords=choices["clickChords"],
        no_guess=choices["noGuess"],
        grade=choices["grade"] if choices["noGuess"] and choices["grade"] in GRADES else None,
    )


commands = Starting()
