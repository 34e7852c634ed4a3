"""Give every covered cell's exact chance of a mine, for .mine positions."""

import json
from argparse import ArgumentParser, Namespace

from ..position import Position
from ..solver.odds import probabilities
from .arguments import add_json_argument
from .drawing import numbered
from .files import for_each_file


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    add_json_argument(parser)


def run(options: Namespace) -> int:
    def analyze(path: str, content: bytes) -> None:
        position = Position.parse(content.decode(errors="replace"))
        odds = probabilities(position)
        if options.json:
            print(json.dumps({"file": path, "p": odds}))
            return
        rows = zip(position.signs.decode().split(), odds, strict=True)
        print(f"{path}: {position.size}")
        print(numbered([list(map(_describe, signs, chances)) for signs, chances in rows]))

    return for_each_file(options.files, analyze)


def _describe(sign: str, chance: float | None) -> str:
    if chance is None:
        return sign.replace("0", ".")
    if chance in (0, 1):
        return "MINE" if chance else "safe"
    return f"{min(99, max(1, round(100 * chance)))}%"
