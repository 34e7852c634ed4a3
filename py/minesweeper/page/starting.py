"""Starting a game takes two calls. The first may refuse, and leaves the current game alone."""

from dataclasses import replace
from typing import Any

from ..game import Game
from ..journal import Unfinished, read_journal
from ..link import given_board, read_link
from ..record import GRADES, Record, Settings
from ..size import Size
from . import play
from .describe import Json

Choices = dict[str, Any]


class Starting:
    prepared: Record

    def fresh(self, choices: Choices, link: dict[str, str]) -> None:
        self.prepared = read_link(link, read_choices(choices))

    def retry(self, choices: Choices) -> None:
        """The current game's board again."""
        self.again(play.commands.session.game, choices)

    def again(self, game: Game, choices: Choices) -> None:
        assert game.record.layout
        record = given_board(game.record.layout, game.safe_start(), read_choices(choices))
        self.prepared = replace(record, grade=game.record.grade, daily=game.record.daily)

    def restore(self, stored: Unfinished) -> None:
        self.prepared = record = read_journal(stored)
        if record.begun is None and Game(record).started:
            # An older release began it, and today must not be taken for that date.
            from ..history.summary import seems_on_its_day

            record.begun = (
                record.daily if seems_on_its_day(stored["id"], record.daily or "") else ""
            )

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
