"""Arguments that several commands share."""

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress
from glob import glob
from os.path import lexists
from typing import Any

from ..basics.text import tidy
from ..geometry.size import Size
from ..geometry.variants import VARIANTS
from ..rules.record import GRADES

# The work budget applies to each board alone, so only this limit bounds a whole run.
_MOST_SEEDS = 1_000_000


class StoreOnce(Action):
    """Refuses an empty value, and a second one, where argparse would silently drop the first.

    It also collects the names of the options that were given in `options.given`.
    """

    def __call__(
        self, parser: ArgumentParser, options: Namespace, value: Any, flag: str | None = None
    ) -> None:
        if self.dest in options.given and value != getattr(options, self.dest):
            parser.error(f"{flag} is given twice, and takes only one value")
        if value == "":
            parser.error(f"{flag or self.metavar} is empty")
        options.given |= {self.dest}
        setattr(options, self.dest, value)


class _StoreFiles(Action):
    """The shells of Windows leave it to each program to expand a pattern."""

    def __call__(
        self, parser: ArgumentParser, options: Namespace, words: Any, flag: str | None = None
    ) -> None:
        setattr(options, self.dest, [name for word in words for name in files_matching(word)])


def files_matching(word: str) -> list[str]:
    if lexists(word):
        return [word]
    # Brackets are common in the names of replays, and mean nothing in a pattern on Windows.
    return sorted(glob(word.replace("[", "[[]"))) or [word]  # noqa: PTH207


def add_board_arguments(parser: ArgumentParser, default_size: str = "beginner") -> None:
    parser.add_argument("--size", default=default_size, help="a level or WIDTHxHEIGHTxMINES")
    parser.add_argument("--variant", type=tidy, choices=VARIANTS, help="what a number counts")
    parser.add_argument("--no-guess", action="store_true", help="boards that logic alone clears")
    parser.add_argument(
        "--grade", type=tidy, choices=GRADES, help="their hardest step; implies --no-guess"
    )
    parser.add_argument("--seed", type=int, help="the same seed and start give the same board")


def add_fair_argument(parser: ArgumentParser) -> None:
    meaning = "a forced guess is always safe, and a needless one is always a mine"
    parser.add_argument("--fair", action="store_true", help=meaning)


def add_count_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--count", type=positive, default=1, help="each takes the next seed")


def seeds_from(first: int, count: int) -> range:
    if count > _MOST_SEEDS:
        raise OSError(f"--count may be up to {_MOST_SEEDS}; a further run can take the next --seed")
    return range(first, first + count)


def add_json_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_files_argument(parser: ArgumentParser, name: str = "FILE") -> None:
    meaning = "a file, a pattern such as *.avf, a link, or - for stdin"
    parser.add_argument("files", nargs="+", action=_StoreFiles, metavar=name, help=meaning)


def size_of(options: Namespace) -> Size:
    return Size.parse(options.size, options.variant)


def kind_of(options: Namespace) -> str:
    no_guess, is_fair = options.no_guess or options.grade, getattr(options, "fair", False)
    if no_guess and is_fair:
        raise OSError("--fair is a kind of its own, and does not go with --no-guess or --grade")
    return "no-guess" if no_guess else "fair" if is_fair else "classic"


def at_least(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        with suppress(ValueError):
            if int(text) >= least:
                return int(text)
        raise ArgumentTypeError(f"must be a whole number, {least} or more")

    return read


positive = at_least(1)
