"""Give the figures of replays and boards, and a verdict on each move."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from ..coach.review import review
from ..formats.reading import Reading
from ..geometry.layout import Layout
from ..records.figures import Figures
from ..rules.game import Game
from ..rules.position import Position
from ..rules.record import Record
from ..solver.odds import Solver
from .arguments import add_json_argument
from .files import for_each_file

_ROW = "{:>12}  {:<10}  {:>8}  {:>9}  {:>6}  {:>11}  {:>6}  {:>8}  {}"
_HEADINGS = ("size", "result", "time", "3BV", "3BV/s", "clicks", "forced", "mistakes", "file")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    add_json_argument(parser)


def run(options: Namespace) -> int:
    def describe(path: str, reading: Reading) -> str:
        facts = {"file": path, **_facts(reading)}
        if options.json:
            return json.dumps(facts)
        return "\n".join([_row(facts), *(_risks(facts) if len(options.files) == 1 else ())])

    if not options.json:
        print(_ROW.format(*_HEADINGS))
    return for_each_file(options.files, describe)


def _facts(reading: Reading) -> dict[str, Any]:
    content = reading.content
    size = content.settings.size if isinstance(content, Record) else content.size
    facts = {"format": reading.format, "version": reading.version, **vars(size), "moves": []}
    facts["stated"] = reading.stated
    if isinstance(content, Position):
        return {**facts, "flags": content.signs.count(b"F")}
    if isinstance(content, Layout):
        start = None if reading.start is None else content.grid.place(reading.start)
        return {**facts, **_layout_facts(content), "start": start}
    verdicts, game = review(content, Solver()), Game(content)
    assert content.layout
    return {
        **facts,
        **_layout_facts(content.layout),
        **Figures.of(game)._asdict(),
        "result": game.board.outcome or "unfinished",
        "flags": game.view.flags.bit_count(),
        **verdicts,
    }


def _layout_facts(layout: Layout) -> dict[str, Any]:
    figures = {"bbbv": layout.bbbv, "openings": layout.openings, "islands": layout.islands}
    return {"layout": layout.rows(), **figures}


def _row(facts: dict[str, Any]) -> str:
    size = "{width}x{height}x{mines}".format(**facts)
    if "result" not in facts:
        kind = "board" if "layout" in facts else "position"
        return _ROW.format(size, kind, "", facts.get("bbbv", ""), "", "", "", "", facts["file"])
    seconds, verdicts = facts["time_ms"] / 1000, [move["verdict"] for move in facts["moves"]]
    return _ROW.format(
        size,
        facts["result"],
        f"{seconds:.3f}",
        "{bbbv_solved}/{bbbv}".format(**facts),
        f"{facts['bbbv_solved'] / seconds:.2f}" if seconds else "",
        "{left}+{right}+{double}".format(**facts),
        verdicts.count("forced"),
        facts["mistakes"],
        facts["file"],
    )


def _risks(facts: dict[str, Any]) -> list[str]:
    return [
        "{:>34.3f}  {},{}: {}".format(move["time"] / 1000, *move["cell"], _verdict(move))
        for move in facts["moves"]
        if move["verdict"] != "safe"
    ]


def _verdict(move: dict[str, Any]) -> str:
    sentence = {
        "forced": "forced guess at {risk:.0%}",
        "needless": "needless guess at {risk:.0%}; {instead[0]},{instead[1]} was safe",
        "mine": "sure to hit a mine",
        "undecided": "undecided",
    }[move["verdict"]]
    if move["is_best_guess"]:
        sentence += ", and the best one"
    elif move["guess"]:
        sentence += "; the best was {guess[cell][0]},{guess[cell][1]}"
    return sentence.format(**move)
