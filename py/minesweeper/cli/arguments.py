"""Arguments that several commands share."""

import secrets
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from ..basics.text import tidy
from ..geometry.size import Size
from ..rules.record import GRADES, Settings


def add_board_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--size", default="beginner", help="a level or WIDTHxHEIGHTxMINES")
    parser.add_argument("--no-guess", action="store_true", help="boards that logic alone clears")
    parser.add_argument(
        "--grade", type=tidy, choices=GRADES, help="their hardest step; implies --no-guess"
    )
    parser.add_argument("--seed", type=int, help="the same seed and start give the same board")


def add_json_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def read_settings(options: Namespace) -> Settings:
    no_guess = options.no_guess or bool(options.grade)
    return Settings(Size.parse(options.size), no_guess=no_guess, asked_grade=options.grade)


def read_seed(options: Namespace) -> int:
    return secrets.randbits(48) if options.seed is None else int(options.seed)


def positive(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError("must be 1 or more")
    return int(text)
