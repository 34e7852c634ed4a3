"""Have the built-in bot or your own play many games, and report how often it wins."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import nullcontext
from typing import Any

from ..api.arguments import seconds_from
from ..api.evaluation import TIME_LIMIT, Comparison, Evaluation, evaluate
from ..api.game import seed_from
from ..api.trial import BotError
from ..basics.text import tidy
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
from .own_bots import BUILTIN, bot_named, printing_to_standard_error


def add_arguments(parser: ArgumentParser) -> None:
    add_board_arguments(parser, default_size="expert")
    add_fair_argument(parser)
    parser.add_argument(
        "--with", dest="bot", default=BUILTIN, metavar="MODULE:FUNCTION", help="your own bot"
    )
    parser.add_argument(
        "--against", metavar="MODULE:FUNCTION", help=f"compare it with another, or with {BUILTIN}"
    )
    parser.add_argument("--games", type=positive, default=1000, help="default: %(default)s")
    parser.add_argument("--opening", action="store_true", help="the first click opens an area")
    parser.add_argument("--start", metavar="ROW,COL", help="the first click")
    parser.add_argument("--jobs", type=positive, help="default: all cores")
    parser.add_argument(
        "--time-limit",
        type=_seconds,
        default=TIME_LIMIT,
        metavar="SECONDS",
        help="for each move, or none; default: %(default)s",
    )
    parser.add_argument(
        "--losses",
        type=at_least(0),
        metavar="N",
        help="link to so many losses; default: 3 of your own bot's",
    )
    add_json_argument(parser)


def run(options: Namespace) -> int:
    size = size_of(options)
    start = divmod(size.grid.parse_cell(options.start), size.grid.stride) if options.start else None
    same = {name: getattr(options, name) for name in ("games", "jobs", "opening", "grade")}
    same |= {"kind": kind_of(options), "start": start, "time_limit": options.time_limit}
    same["seed"] = seed_from(options.seed)
    names = [options.bot, options.against] if options.against else [options.bot]
    try:
        with printing_to_standard_error() if options.json else nullcontext():
            result, *other = _evaluate_each(names, size, same)
    except BotError as error:
        print(f"minesweeper: {error}", file=sys.stderr)
        return 1
    compared = Comparison(result, *other) if other else None
    wanted = 3 * (options.bot != BUILTIN) if options.losses is None else options.losses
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


def _score(result: Evaluation) -> dict[str, Any]:
    return {"wins": result.wins, "interval": result.interval}
