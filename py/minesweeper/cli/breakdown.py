"""Where a replay's time and clicks went, as JSON's keys and as text."""

from typing import Any

from ..basics.errors import InputError
from ..basics.stages import finish
from ..coach.time_spent import time_spent
from ..coach.waits import waits_in_stages
from ..geometry.layout import Layout
from ..records.fewest_clicks import fewest_clicks_in_stages
from ..records.figures import Figures
from ..records.lost_clicks import lost_clicks_in_stages
from ..records.pace import pace_in_stages
from ..records.path import path_length
from ..rules.game import GameState
from ..rules.position import PlainPosition
from ..rules.record import CELL_UNITS, Record
from ..solver.odds import Solver

_LOSSES = {"wasted": "wasted", "unused_flags": "unused flags", "longer": "on a longer way"}


def time_facts(game: GameState, solver: Solver) -> dict[str, Any]:
    figures, spent = Figures.of(game), time_spent(finish(waits_in_stages(game.record, solver)))
    return {
        **{
            name: getattr(figures, name) for name in ("speed", "efficiency", "throughput", "wasted")
        },
        "path": path_length(game.record),
        "pace": finish(pace_in_stages(game.record)),
        "time_spent": [part._asdict() for part in spent],
    }


def click_facts(content: Record | Layout | PlainPosition) -> dict[str, Any]:
    if isinstance(content, PlainPosition):
        raise InputError("position-only")
    layout = content if isinstance(content, Layout) else content.layout
    assert layout
    way = finish(fewest_clicks_in_stages(layout))
    if isinstance(content, Layout):
        return {"fewest_clicks": len(way)}
    places = {
        name: [None if cell is None else layout.grid.place(cell) for cell in cells]
        for name, cells in finish(lost_clicks_in_stages(content, way))._asdict().items()
    }
    return {"fewest_clicks": len(way), "lost_clicks": places}


def breakdown_lines(facts: dict[str, Any]) -> list[str]:
    figures = [f"{name} {facts[name]:.0%}" for name in ("efficiency", "throughput") if facts[name]]
    figures.append(f"wasted clicks {facts['wasted']}")
    if facts["path"] is not None:
        figures.append(f"cells travelled {facts['path'] / CELL_UNITS:.0f}")
    lines = ["", ", ".join(figures).capitalize()]
    if facts["time_spent"]:
        lines += ["", f"{'step':<10}{'moves':>7}{'seconds':>10}{'each':>8}"]
    for part in facts["time_spent"]:
        kind, moves, seconds = part["kind"], part["moves"], part["time_ms"] / 1000
        lines.append(f"{kind:<10}{moves:>7}{seconds:>10.2f}{seconds / moves:>8.2f}")
    return lines


def click_line(facts: dict[str, Any]) -> str:
    line = f"{'':>14}Fewest clicks found: {facts['fewest_clicks']}."
    if not (lost := facts.get("lost_clicks")):
        return line
    losses = ", ".join(f"{name} {len(lost[key])}" for key, name in _LOSSES.items())
    return f"{line} Lost: {losses}."
