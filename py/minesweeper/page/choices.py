"""The player's settings, as the page sends them."""

from typing import Any

from ..geometry.size import Size
from ..rules.record import GRADES, Settings

Choices = dict[str, Any]


def read_choices(choices: Choices) -> Settings:
    return Settings(
        Size.parse(choices["size"]),
        opening=choices["opening"] or choices["noGuess"],
        questions=choices["questions"],
        click_chords=choices["clickChords"],
        no_guess=choices["noGuess"],
        asked_grade=choices["grade"] if choices["noGuess"] and choices["grade"] in GRADES else None,
    )
