"""Have the built-in bot or your own play many games, and report how often it wins."""

import json
import sys
import traceback
from argparse import ArgumentParser, Namespace
from importlib import import_module
from pathlib import Path
from typing import Any

from ..api.advice import builtin_bot
from ..api.evaluation import Evaluation, compare, evaluate
from ..api.trial import Bot, BotError
from ..geometry.size import Size
from .arguments import add_board_arguments, add_json_argument, kind_of, positive

_BUILTIN = "builtin"


def add_arguments(parser: ArgumentParser) -> None:
    add_board_arguments(parser, default_size="expert")
    parser.add_argument(
        "--with", dest="bot", default=_BUILTIN, metavar="MODULE:FUNCTION", help="your own bot"
    )
    parser.add_argument(
        "--against", metavar="MODULE:FUNCTION", help=f"compare it with another, or with {_BUILTIN}"
    )
    parser.add_argument("--games", type=positive, default=1000, help="default: %(default)s")
    parser.add_argument("--opening", action="store_true", help="the first click opens an area")
    parser.add_argument("--start", metavar="ROW,COL", help="the first click")
    parser.add_argument("--jobs", type=positive, help="default: all cores")
    parser.add_argument(
        "--losses",
        type=int,
        metavar="N",
        help="link to so many losses; default: 3 of your own bot's",
    )
    add_json_argument(parser)


def run(options: Namespace) -> int:
    size = Size.parse(options.size)
    start = divmod(size.grid.parse_cell(options.start), size.grid.stride) if options.start else None
    same = {name: getattr(options, name) for name in ("games", "seed", "jobs", "opening", "grade")}
    same |= {"kind": kind_of(options), "start": start}
    try:
        bot = _find(options.bot)
        compared = compare(bot, _find(options.against), size, **same) if options.against else None
        result = compared.first if compared else evaluate(bot, size, **same)
    except BotError as error:
        print(f"minesweeper: {error}", file=sys.stderr)
        return 1
    wanted = 3 * (options.bot != _BUILTIN) if options.losses is None else max(0, options.losses)
    # In a comparison, the losses to learn from are those that the other bot won.
    losses = (compared.only_second if compared else result.losses)[:wanted]
    if not options.json:
        print(
            compared or result,
            *(f"Lost with seed {one.seed}: {one.link}" for one in losses),
            sep="\n",
        )
        return 0
    facts = {"size": result.size, "opening": options.opening or same["kind"] == "no-guess"}
    facts |= {"kind": same["kind"], "seed": result.seed, "games": result.games, **_score(result)}
    facts["losses"] = [{"seed": loss.seed, "link": loss.link} for loss in losses]
    if compared:
        facts["against"] = _score(compared.second)
        facts |= {"difference": compared.difference, "difference_interval": compared.interval}
    print(json.dumps(facts))
    return 0


def _score(result: Evaluation) -> dict[str, Any]:
    return {"wins": result.wins, "interval": result.interval}


def _find(name: str) -> Bot:
    """Imports `module:function` from this folder or the path, or `folder/file.py:function`."""
    if name == _BUILTIN:
        return builtin_bot
    module, _, function = name.rpartition(":")
    if not (module and function.isidentifier()):
        raise BotError(f"a bot is named as module:function, such as mybot:play, not {name}")
    folder = Path(module).parent if module.endswith(".py") else Path()
    module = Path(module).stem if module.endswith(".py") else module
    sys.path.insert(0, str(folder.resolve()))
    try:
        imported = import_module(module)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise BotError(
                f"there is no module {module} in {folder.resolve()} or on the path"
            ) from None
        raise BotError(f"importing {module} failed:\n{traceback.format_exc(-1).rstrip()}") from None
    bot: Bot | None = getattr(imported, function, None)
    if not callable(bot):
        raise BotError(f"{getattr(imported, '__file__', module)} has no function {function}")
    return bot
