"""The player's settings, as the page sends them."""

from typing import TypedDict

from ..geometry.size import Size
from ..rules.record import GRADES, Settings


class Choices(TypedDict):
    # The level that the player last chose. It comes from storage, so it may be damaged.
    size: str
    opening: bool
    noGuess: bool
    # One of the grades, or anything else for any grade.
    grade: str
    questions: bool
    clickChords: bool


def read_choices(choices: Choices, size: Size) -> Settings:
    return Settings(
        size,
        opening=choices["opening"] or choices["noGuess"],
        questions=choices["questions"],
        click_chords=choices["clickChords"],
        no_guess=choices["noGuess"],
        asked_grade=choices["grade"] if choices["noGuess"] and choices["grade"] in GRADES else None,
    )
