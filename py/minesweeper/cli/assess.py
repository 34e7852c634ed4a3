"""Say whether a player is getting faster, and what to practise, from their replays."""

import json
from argparse import ArgumentParser, Namespace
from os.path import isdir, isfile  # Unlike a `Path`, these take a link of any length.
from pathlib import Path

from ..api.assessment import Assessor
from ..basics.errors import InputError
from ..basics.text import tidy
from ..formats import WITHOUT_REPLAYS, named_format
from ..formats.reading import Reading
from ..geometry.size import Size
from ..geometry.variants import VARIANTS
from ..records.ranking import is_own_play
from ..rules.game import GameState
from ..rules.record import Record, without_path
from .arguments import add_files_argument, add_json_argument
from .files import for_each_file


def add_arguments(parser: ArgumentParser) -> None:
    add_files_argument(parser)
    parser.add_argument("--size", help="which games to assess; default: the commonest size")
    parser.add_argument("--variant", type=tidy, choices=VARIANTS, help="that of --size")
    add_json_argument(parser)


def run(options: Namespace) -> int:
    if options.variant and not options.size:
        raise OSError("--variant goes with --size")
    size = Size.parse(options.size, options.variant) if options.size else None
    assessor, labels = Assessor(), list[str]()
    seen = set[object]()

    def take(label: str, reading: Reading) -> str:
        if not isinstance(record := reading.content, Record):
            raise InputError("replay-only")
        game = GameState(without_path(record))
        # An export has every game of a history, those of other people too.
        is_own = reading.format != "export" or is_own_play(record.origin, game.was_assisted)
        # One game may come twice: as a file, and in an export.
        facts = record.layout and record.layout.code(), game.time, game.view.opened
        if is_own and facts not in seen:
            seen.add(facts)
            assessor.take(game, len(labels), record.order or record.ended or _saved(label))
            labels.append(label)
        return ""

    status = for_each_file([path for name in options.files for path in _replays_in(name)], take)
    found = assessor.assessment(size)
    if not found.games:
        raise (
            InputError("no-games-of-size", size=str(size))
            if size
            else InputError("no-finished-games")
        )
    advice = [
        {
            "kind": one.kind, "seconds": one.seconds, "text": one.text, "file": labels[one.game],
            "time": one.time_ms, "cell": [part + 1 for part in one.cell],
        }
        for one in found.advice
    ]  # fmt: skip
    if options.json:
        facts = {
            name: getattr(found, name) for name in ("size", "games", "wins", "trend", "wins_needed")
        }
        print(json.dumps({**facts, "advice": advice}))
        return status
    print(f"{found.size}: won {found.wins} of {found.games}\n{found}")
    for one in found.advice[:1]:
        row, column = (part + 1 for part in one.cell)
        where = f"row {row}, column {column}, after {one.time_ms / 1000:.2f} s"
        print(f"For example: {labels[one.game]}, {where}")
        print(f"\n{'seconds':>7}  habit")
        print(*(f"{each.seconds:>7.2f}  {each.kind}" for each in found.advice), sep="\n")
    return status


def _replays_in(name: str) -> list[str]:
    """A folder stands for the replays in it, at any depth."""
    if not isdir(name):  # noqa: PTH112
        return [name]
    paths = sorted(map(str, Path(name).rglob("*.*")))
    return [path for path in paths if named_format(path) not in (None, *WITHOUT_REPLAYS)]


def _saved(label: str) -> int:
    """When a file that has no date was last saved. Links, with neither, stay in the order given."""
    return round(1000 * Path(label).stat().st_mtime) if isfile(label) else 0  # noqa: PTH113
