"""Give the figures of replays and boards, and a verdict on each move."""

import json
from argparse import ArgumentParser, Namespace
from collections import deque
from typing import Any

from ..coach.review import Review, review
from ..coach.wording import word_verdict_and_guess
from ..formats.reading import Reading
from ..geometry.layout import Layout
from ..geometry.variants import variant_suffix
from ..messages import in_english
from ..records.figures import Figures
from ..rules.game import GameState
from ..rules.position import PlainPosition
from ..rules.record import Record
from ..solver.odds import Solver
from .arguments import add_files_argument, add_json_argument
from .breakdown import breakdown_lines, click_facts, click_line, time_facts
from .files import for_each_file

_ROW = "{:>12}  {:<10}  {:>8}  {:>9}  {:>6}  {:>11}  {:>6}  {:>8}  {}"
_HEADINGS = ("size", "result", "time", "3BV", "3BV/s", "clicks", "forced", "mistakes", "file")


def add_arguments(parser: ArgumentParser) -> None:
    add_files_argument(parser)
    parser.add_argument(
        "--fewest-clicks", action="store_true", help="compare the clicks with the best way found"
    )
    add_json_argument(parser)


def run(options: Namespace) -> int:
    # The breakdown is printed only if there was exactly one replay. Keeping two tells that.
    latest: deque[GameState] = deque(maxlen=2)

    def describe(path: str, reading: Reading) -> str:
        facts, below = {"file": path, **_facts(reading)}, []
        if isinstance(reading.content, Record):
            game, solver = GameState(reading.content), Solver()
            reviewed = review(game.record, solver)
            facts |= _game_facts(game) | reviewed.as_data()
            facts |= time_facts(game, solver) if options.json else {}
            below += _risks(reviewed) if len(options.files) == 1 else []
            latest.append(game)
        if options.fewest_clicks:
            facts |= click_facts(reading.content)
            below.insert(0, click_line(facts))
        return json.dumps(facts) if options.json else "\n".join([_row(facts), *below])

    if not options.json:
        print(_ROW.format(*_HEADINGS))
    status = for_each_file(options.files, describe)
    if len(latest) == len(options.files) == 1 and not options.json:
        print(*breakdown_lines(time_facts(latest[0], Solver())), sep="\n")
    return status


def _facts(reading: Reading) -> dict[str, Any]:
    content = reading.content
    size = content.settings.size if isinstance(content, Record) else content.size
    facts = {"format": reading.format, "version": reading.version, **vars(size), "moves": []}
    facts["stated"] = reading.stated
    if isinstance(content, PlainPosition):
        return {**facts, "flags": content.signs.count(b"F")}
    if isinstance(content, Layout):
        start = None if reading.start is None else content.grid.place(reading.start)
        return {**facts, **_layout_facts(content), "start": start}
    assert content.layout
    return {**facts, **_layout_facts(content.layout)}


def _game_facts(game: GameState) -> dict[str, Any]:
    result, flags = game.board.outcome or "unfinished", game.view.flags.bit_count()
    is_fair = game.record.settings.fair
    return {**Figures.of(game)._asdict(), "result": result, "flags": flags, "fair": is_fair}


def _layout_facts(layout: Layout) -> dict[str, Any]:
    figures = {"bbbv": layout.bbbv, "openings": layout.openings, "islands": layout.islands}
    return {"layout": layout.rows(), **figures}


def _row(facts: dict[str, Any]) -> str:
    size = "{width}x{height}x{mines}".format(**facts) + variant_suffix(facts["variant"])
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


def _risks(reviewed: Review) -> list[str]:
    grid = reviewed.grid
    return [
        "{:>34.3f}  {},{}: ".format(when.time / 1000, *grid.place(move.cell))
        + in_english(word_verdict_and_guess(verdict, grid))
        for when, move, verdict in reviewed.moves
        if verdict.kind != "safe" or verdict.ruling == "chance"
    ]
