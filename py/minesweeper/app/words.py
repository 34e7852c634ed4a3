"""Figures and names as phrases. The page itself words the few that depend on `Intl`."""

from functools import lru_cache
from math import floor

from ..basics.days import read_day
from ..geometry.grid import Place
from ..geometry.size import Size
from ..messages import Phrase, phrase
from ..play.week import number_of, plan_of
from ..records.category import Category
from ..records.figures import Figures
from ..rules.record import GRADES
from .view import Figure, Label

NO_VALUE = "\u2013"

# A newer release may have stored other kinds, which are shown as they are.
_KINDS = ("classic", "no-guess", "fair", "given", "daily", "imported", "archive", *GRADES)
_SIGNS = {"H": "covered", "F": "flag", "Q": "question", "0": "empty"}
_SIGNS |= {"M": "mine", "X": "exploded", "W": "wrong-flag", "S": "exploded"}


def game_time(milliseconds: int) -> Phrase:
    """It reads as the game's clock does."""
    return phrase("gameTime", ms=milliseconds)


def optional_time(milliseconds: int | None) -> Phrase | str:
    return NO_VALUE if milliseconds is None else game_time(milliseconds)


def decimal(value: float | None) -> Phrase | str:
    return NO_VALUE if value is None else phrase("decimal", value=repr(value))


def percent(share: float | None) -> str:
    return NO_VALUE if share is None else f"{floor(100 * share + 0.5)}%"


def day_name(day: str, style: str = "medium") -> Phrase:
    return phrase("dayName", day=day, style=style)


def daily_name(day: str, size: Size) -> Phrase | None:
    """Its number and its name. An early board has neither."""
    plan = plan_of(when := read_day(day))
    if not plan or plan.size != size:
        return None
    return phrase("dailyName", number=number_of(when), name=phrase(f"week.{plan.name}"))


def hearts(lives: int, lost: int) -> str:
    return "❤️" * (lives - lost) + "🖤" * lost


def level_name(size: Size | str) -> Phrase:
    return phrase("levelName", size=str(size))


def place_name(place: Place) -> Phrase:
    return phrase("place", row=place[0], column=place[1])


def sign_name(sign: str) -> Phrase | str:
    return phrase(f"cell.{_SIGNS[sign]}") if sign in _SIGNS else sign


def cell_name(place: Place, sign: str) -> Phrase:
    return phrase("sayCell", place=place_name(place), content=sign_name(sign))


@lru_cache(16)
def kind_name(category: Category) -> Label:
    kind: Label = [phrase(f"kind.{category.kind}") if category.kind in _KINDS else category.kind]
    if category.bbbv_range:
        kind.append(phrase("withBbbv", bbbv="{}\u2013{}".format(*category.bbbv_range)))
    return kind


def category_name(category: Category) -> Label:
    return [
        level_name(category.size),
        *kind_name(category),
        *([] if category.opening else [phrase("safeStart")]),
        *([phrase("markAutoFlags")] if category.has_auto_flags else []),
    ]


def clicks(figures: Figures) -> Figure:
    return "clicks", f"{figures.left}+{figures.right}+{figures.double}"


def game_figures(figures: Figures) -> list[Figure]:
    """What a speed player reads after each game."""
    bbbv, solved = figures.bbbv, figures.bbbv_solved
    return [
        ("time", game_time(figures.time_ms)),
        ("bbbv", str(bbbv) if solved == bbbv else f"{solved}/{bbbv}"),
        ("speed", decimal(figures.speed)),
        ("efficiency", percent(figures.efficiency)),
    ]
