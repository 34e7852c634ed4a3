"""A short way through a board whose mines are known."""

from collections.abc import Iterable
from typing import Literal

from ..basics.stages import finish
from ..records.fewest_clicks import fewest_clicks_in_stages
from ..rules.board import Action
from .arguments import layout_from

Method = Literal["open", "flag", "chord"]
_METHODS: dict[Action, Method] = {"reveal": "open", "mark": "flag", "chord": "chord"}


def fewest_clicks(
    layout: Iterable[str], *, variant: str | None = None
) -> list[tuple[Method, int, int]]:
    """The best way found to clear rows of `*` and `.`. It need not be the shortest there is.

    Each click is the name of a method of `Game`, a row and a column.
    """
    mines = layout_from(layout, variant)
    way = finish(fewest_clicks_in_stages(mines))
    return [(_METHODS[action], *divmod(cell, mines.grid.stride)) for action, cell in way]
