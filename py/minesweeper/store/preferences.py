"""What the player has chosen. Each choice has its own key, so two tabs never undo each other's."""

from contextlib import suppress
from typing import Any, TypedDict

from ..basics.errors import InputError
from ..browser.storage import Storage
from ..generator.bbbv_range import Range, read_range
from ..geometry.size import LEVELS, Size
from ..rules.record import GRADES, Settings


class Choices(TypedDict):
    # The level that the player last chose.
    size: str
    opening: bool
    noGuess: bool
    # It counts only with `noGuess` off.
    fair: bool
    grade: str
    questions: bool
    clickChords: bool
    autoFlags: bool
    dimFinished: bool
    sound: bool
    haptics: bool
    flagMode: bool
    holdMs: int
    theme: str
    language: str
    # By size.
    bbbvRanges: dict[str, str]
    detailed: bool
    skin: str
    # 0 fits the board to the window.
    cellSize: int
    counters: bool
    pointerKeys: bool
    # As it was typed.
    nickname: str
    paceBar: bool
    raceBest: bool


DEFAULTS: Choices = {
    "size": str(LEVELS["beginner"]),
    "opening": True,
    "noGuess": True,
    "fair": False,
    "grade": "any",
    "questions": False,
    "clickChords": True,
    "autoFlags": False,
    "dimFinished": False,
    "sound": False,
    "haptics": True,
    "flagMode": False,
    "holdMs": 250,
    "theme": "system",
    "language": "system",
    "bbbvRanges": {},
    "detailed": False,
    "skin": "modern",
    "cellSize": 0,
    "counters": False,
    "pointerKeys": False,
    "nickname": "",
    "paceBar": True,
    "raceBest": False,
}
# With detailed figures off, the defaults stand in for these.
FOR_DETAILED = ("skin", "cellSize", "counters", "pointerKeys")
CELL_SIZES = (16, 18, 20, 22, 24, 26, 28, 30, 32, 36, 40, 44, 48, 56, 64, 80)
HOLD_TIMES = (150, 200, 250, 350, 500, 750)

_ONE_OF = {"cellSize": (0, *CELL_SIZES), "holdMs": HOLD_TIMES}


class Preferences:
    def __init__(self, local: Storage) -> None:
        self._local = local
        self.read()

    def read(self) -> None:
        stored = {name: self._local.read(f"setting:{name}") for name in DEFAULTS}
        chosen: Any = {**DEFAULTS, **_usable(stored)}
        self.chosen: Choices = chosen

    def change(self, name: str, value: object) -> bool:
        """Answers whether the browser has kept it."""
        chosen: Any = {**self.chosen, name: value}
        self.chosen = chosen
        return self._local.write(f"setting:{name}", value)

    def still_open(self, given: object) -> dict[str, object]:
        """Those of an export's choices that the player has not made here, but for the level."""
        usable = _usable(given if isinstance(given, dict) else {})
        made = self._local.starting("setting:")
        return {
            name: value
            for name, value in usable.items()
            if name != "size" and made.get(f"setting:{name}") is None
        }

    @property
    def level(self) -> Size:
        with suppress(InputError):
            return Size.parse(self.chosen["size"])
        return Size.parse(DEFAULTS["size"])

    def settings(self, size: Size, **instead: object) -> Settings:
        """For a new game. `instead` has choices for that game alone."""
        chosen: Any = {**self.chosen, **instead}
        no_guess, grade = chosen["noGuess"], chosen["grade"]
        is_fair = chosen["fair"] and not no_guess
        return Settings(
            size,
            opening=chosen["opening"] or no_guess,
            questions=chosen["questions"],
            click_chords=chosen["clickChords"],
            no_guess=no_guess,
            asked_grade=grade if no_guess and grade in GRADES else None,
            # Moving the mines changes the 3BV, so a Fair board can promise no range.
            bbbv_range=None if is_fair else self._range(size),
            fair=is_fair,
        )

    def ranges_with(self, size: Size, bbbv_range: Range | None) -> dict[str, str]:
        others = {
            name: text for name, text in self.chosen["bbbvRanges"].items() if name != str(size)
        }
        return others | {str(size): "{}-{}".format(*bbbv_range)} if bbbv_range else others

    def _range(self, size: Size) -> Range | None:
        with suppress(InputError):  # It may be damaged.
            return read_range(str(self.chosen["bbbvRanges"].get(str(size)) or ""), size)
        return None


def _usable(given: dict[str, object]) -> dict[str, object]:
    return {
        name: value
        for name, default in DEFAULTS.items()
        if type(value := given.get(name)) is type(default) and value in _ONE_OF.get(name, [value])
    }
