"""Lays out several bots' results as a table."""

from collections.abc import Iterator

from ..api.evaluation import Evaluation
from .contest import Contestant

_LONGEST_FAULT = 200


def table_lines(placings: list[Contestant]) -> Iterator[str]:
    width = max(len("Bot"), *(len(placing.name) for placing in placings))
    yield f"Rank  {'Bot':{width}}  {'Wins':>7}  Win rate  95% interval"
    for rank, name, result, fault in placings:
        outcome = _figures(result) if result else f"Failed: {_summary(fault or '')}"
        yield f"{rank or '-':>4}  {_printable(name):{width}}  {outcome}"


def _figures(result: Evaluation) -> str:
    low, high = result.interval
    return f"{result.wins:7}  {result.win_rate:8.2%}  {low:.2%} to {high:.2%}"


def _summary(fault: str) -> str:
    line = _printable(fault.partition("\n")[0])
    return line if len(line) <= _LONGEST_FAULT else f"{line[:_LONGEST_FAULT]}..."


def _printable(text: str) -> str:
    """A bot's own words could otherwise move the cursor, and write over other rows."""
    return "".join(sign if sign.isprintable() else "?" for sign in text)
