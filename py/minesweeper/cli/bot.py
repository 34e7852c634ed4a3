"""Have the built-in bot, your own or a whole class's play many games, and count the wins."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import nullcontext
from typing import Any

from ..api.arguments import seconds_from
from ..api.evaluation import Comparison, Evaluation, evaluate
from ..api.game import seed_from
from ..api.trial import BotError, Loss
from ..basics.text import tidy
from ..bot.time_limit import SECONDS_A_MOVE
from ..geometry.size import Size
from .arguments import (
    add_board_arguments,
    add_fair_argument,
    add_json_argument,
    at_least,
    kind_of,
    positive,
    size_of,
)
from .own_bots import BUILTIN, bot_named, names_matching, printing_to_standard_error


def add_arguments(parser: ArgumentParser) -> None:
    add_board_arguments(parser, default_size="expert")
    add_fair_argument(parser)
    parser.add_argument(
        "bots",
        nargs="*",
        metavar="BOT",
        help="FILE.py, a pattern such as *.py, or MODULE, then :FUNCTION unless that is named bot; "
        f"several give a table; default: {BUILTIN}",
    )
    parser.add_argument(
        "--with", dest="more", nargs="+", action="extend", metavar="BOT", help="the same"
    )
    parser.add_argument(
        "--against", metavar="BOT", help=f"compare it with another, or with {BUILTIN}"
    )
    parser.add_argument("--games", type=positive, default=1000, help="default: %(default)s")
    parser.add_argument("--opening", action="store_true", help="the first click opens an area")
    parser.add_argument("--start", metavar="ROW,COL", help="the first click")
    parser.add_argument("--jobs", type=positive, help="default: all cores")
    parser.add_argument(
        "--time-limit",
        type=_seconds,
        default=SECONDS_A_MOVE,
        metavar="SECONDS",
        help="for each move, or none; default: %(default)s",
    )
    parser.add_argument(
        "--losses",
        type=at_least(0),
        metavar="N",
        help="link to so many losses; default: 3 of your own bot's, and none in a table",
    )
    add_json_argument(parser)


def run(options: Namespace) -> int:
    size = size_of(options)
    start = divmod(size.grid.parse_cell(options.start), size.grid.stride) if options.start else None
    same = {name: getattr(options, name) for name in ("games", "jobs", "opening", "grade")}
    same |= {"kind": kind_of(options), "start": start, "time_limit": options.time_limit}
    same["seed"] = seed_from(options.seed)
    own = names_matching([*options.bots, *(options.more or ())]) or [BUILTIN]
    names = own + names_matching([options.against] if options.against else [])
    if len(own) > 1 or len(names) > 2:
        return _run_class(names, size, same, options)
    try:
        with printing_to_standard_error() if options.json else nullcontext():
            result, *other = _evaluate_each(names, size, same)
    except BotError as error:
        print(f"minesweeper: {error}", file=sys.stderr)
        return 1
    compared = Comparison(result, *other) if other else None
    wanted = 3 * (own != [BUILTIN]) if options.losses is None else options.losses
    # In a comparison, the losses to learn from are those that the other bot won.
    losses = (compared.only_second if compared else result.losses)[:wanted]
    if not options.json:
        print(compared or result, *map(_loss_line, losses), sep="\n")
        return 0
    facts = _boards(size, same) | _score(result) | _links(losses)
    if compared:
        facts["against"] = _score(compared.second)
        facts |= {"difference": compared.difference, "difference_interval": compared.interval}
    print(json.dumps(facts))
    return 0


def _run_class(names: list[str], size: Size, same: dict[str, Any], options: Namespace) -> int:
    from .class_table import table_lines
    from .contest import placings_of  # One bot can do without the packages that this needs.

    placings, wanted = placings_of(names, size, **same), options.losses or 0
    if options.json:
        for rank, name, result, fault in placings:
            facts = {"bot": name, "rank": rank, **_boards(size, same), **_score(result)}
            facts |= _links(result.losses[:wanted] if result else [])
            print(json.dumps(facts | {"error": fault}))
    else:
        print(f"{size}, from seed {same['seed']}: the same {same['games']} boards for each bot")
        print(*table_lines(placings), sep="\n")
        for _, name, result, _ in placings:
            for loss in result.losses[:wanted] if result else []:
                print(f"{name}: {_loss_line(loss)}")
    if failed := sum(not placing.result for placing in placings):
        sys.stdout.flush()
        advice = "To see more of one, run it alone."
        print(f"minesweeper: {failed} of {len(names)} bots failed. {advice}", file=sys.stderr)
    return 1 if failed else 0


def _seconds(text: str) -> float:
    try:
        return seconds_from(None if tidy(text) == "none" else float(text), "--time-limit")
    except ValueError:
        raise ArgumentTypeError("must be a number of seconds above 0, or none") from None


def _evaluate_each(names: list[str], size: Size, same: dict[str, Any]) -> list[Evaluation]:
    for name in names[1:]:  # A misspelt name should not come to light only after the first run.
        with bot_named(name):
            pass
    results = []
    for name in names:
        with bot_named(name) as bot:
            try:
                results.append(evaluate(bot, size, **same))
            except BotError as error:
                raise BotError(f"{name}: {error}" if len(names) > 1 else str(error)) from None
    return results


def _boards(size: Size, same: dict[str, Any]) -> dict[str, Any]:
    facts = {"size": str(size), "opening": same["opening"] or same["kind"] == "no-guess"}
    return facts | {name: same[name] for name in ("kind", "seed", "games")}


def _score(result: Evaluation | None) -> dict[str, Any]:
    return {"wins": result and result.wins, "interval": result and result.interval}


def _links(losses: list[Loss]) -> dict[str, Any]:
    return {"losses": [{"seed": loss.seed, "link": loss.link} for loss in losses]}


def _loss_line(loss: Loss) -> str:
    return f"Lost with seed {loss.seed}: {loss.link}"
