"""Checks what a script passes in, so that a mistake is answered with what is wanted."""

import reprlib
from math import inf
from numbers import Real
from operator import index
from typing import Any

from ..geometry.grid import Grid
from ..geometry.layout import Layout
from ..geometry.size import Size
from ..geometry.variants import STANDARD, VARIANTS, read_variant

# A row and a column, both counted from 0.
Cell = tuple[int, int]


class OffBoardError(IndexError, ValueError):
    """A row or a column that the board does not have."""


def shown(value: object) -> str:
    """A value as an error quotes it, cut short if it is long."""
    return reprlib.repr(value)


def whole_number(value: Any, name: str, least: int | None = None) -> int:
    """Takes NumPy's integers too, but neither a float nor True or False."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {shown(value)}")
    if least is not None and index(value) < least:
        raise ValueError(f"{name} must be {least} or more, not {value}")
    return index(value)


def seconds_from(value: object, name: str) -> float:
    """None stands for no limit."""
    if value is None:
        return inf
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{name} must be a number of seconds, or None, not {shown(value)}")
    if not float(value) > 0:
        raise ValueError(f"{name} must be more than 0, not {value}")
    return float(value)


def cell_at(grid: Grid, row: object, column: object) -> int:
    """The engine's number for a cell. A negative row or column does not count from the end."""
    if type(row) is not int or type(column) is not int:
        row, column = whole_number(row, "row"), whole_number(column, "column")
    if 0 <= row < grid.height and 0 <= column < grid.width:
        return row * grid.stride + column
    raise OffBoardError(
        f"({row}, {column}) is off the board: the row comes first and goes from 0 to "
        f"{grid.height - 1}, and the column goes from 0 to {grid.width - 1}"
    )


def cell_from(grid: Grid, cell: Any) -> int:
    """The engine's number for a (row, column) pair."""
    try:
        row, column = cell
    except (TypeError, ValueError):
        raise TypeError(f"a cell is a (row, column) pair, not {shown(cell)}") from None
    return cell_at(grid, row, column)


def variant_from(variant: object) -> str | None:
    if not (variant is None or isinstance(variant, str)):
        raise TypeError(f"variant must be one of {', '.join(VARIANTS)}, not {shown(variant)}")
    return None if variant is None else read_variant(variant)


def size_from(size: object, variant: object = None) -> Size:
    if isinstance(size, Size):
        return size if variant is None else size_from(str(size), variant)
    if not isinstance(size, str):
        raise TypeError(
            'size must be "beginner", "intermediate", "expert" or "WIDTHxHEIGHTxMINES", such as '
            f'"30x16x99", not {shown(size)}'
        )
    return Size.parse(size, variant_from(variant))


def rows_from(rows: Any, example: str) -> list[list[Any]]:
    """Takes any rows of equal length: strings, lists, or the rows of a NumPy array."""
    try:
        found = [list(row) for row in rows]
    except TypeError:
        found = []
    if isinstance(rows, str | bytes) or not (found and found[0]):
        raise TypeError(f"a list of rows is wanted, such as {example}, not {shown(rows)}")
    for number, row in enumerate(found):
        if len(row) != len(found[0]):
            raise ValueError(f"row {number} has length {len(row)}, and row 0 has {len(found[0])}")
    return found


def layout_from(layout: object, variant: object = None) -> Layout:
    rows = rows_from(layout, '["*..", "..."]')
    if stray := [sign for row in rows for sign in row if sign not in ("*", ".")]:
        raise ValueError(f'a layout has "*" for a mine and "." for none, not {shown(stray[0])}')
    return Layout.from_rows(list(map("".join, rows)), variant_from(variant) or STANDARD)
