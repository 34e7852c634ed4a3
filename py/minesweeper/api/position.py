"""What a player can see of a board, as a value that scripts can build, index and draw."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, Self, overload

from ..geometry.grid import Grid, grid_of
from ..geometry.size import Size
from ..geometry.variants import STANDARD
from ..rules import position as rules
from ..solver import odds
from .arguments import Cell, cell_at, cell_from, rows_from, shown, variant_from, whole_number

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

    from .pictures import Suggestion
    from .svg import Svg

__all__ = ["Cell", "Position", "probabilities"]

# What a cell shows: its number if it is open, "H" if it is covered, and "F" if it has a flag.
Sign = int | Literal["H", "F"]

_SIGNS: dict[int, Sign] = {ord("H"): "H", ord("F"): "F", **{ord("0") + n: n for n in range(9)}}

# Question marks, and the mines that a loss shows, are covered cells. A wrong flag is a flag,
# and so is a mine that has cost a life.
_PLAIN_SIGNS = bytes.maketrans(b"QMXWS", b"HHHFF")

# In an array an open cell is its number, and the others are these.
COVERED_CODE, FLAG_CODE = -1, -2
# Turns signs into those codes, as signed bytes.
CODES = bytes.maketrans(b"012345678HF", bytes([*range(9), COVERED_CODE % 256, FLAG_CODE % 256]))

# Each turns signs into 1 for such a cell, and 0 for any other.
_IS_COVERED, _IS_FLAG, _IS_OPEN = (
    bytes(sign in signs for sign in range(256)) for signs in (b"H", b"F", b"012345678")
)


class Position(rules.PlainPosition):
    """The open numbers, the flags and the total of mines. It never changes, and can be a key.

    >>> position = Position([["H", 1, "H", "H"]], mines=1)
    >>> position == Position("4x1x1\\nH1HH")
    True
    >>> position[0, 1], position[0, 2]
    (1, 'H')
    """

    __slots__ = ("_lookup",)

    def __init__(
        self,
        cells: str | Iterable[Iterable[int | str | None]],
        mines: int | None = None,
        *,
        variant: str | None = None,
    ) -> None:
        """From `.mine` text, or from rows and the total of `mines`.

        In a row, 0 to 8 is an open cell, "H" or None a covered one, and "F" a flag.
        """
        if isinstance(cells, str):
            if mines is not None:
                raise TypeError("mines goes with a list of rows; text has it in its first line")
            parsed = rules.PlainPosition.parse(cells, variant_from(variant))
        else:
            parsed = _from_rows(cells, mines, variant_from(variant) or STANDARD)
        super().__init__(parsed.size, parsed.signs)
        self._lookup = _lookup_of(self.width, self.height, self.variant)

    @classmethod
    def parse(cls, text: str, variant: str | None = None) -> Self:
        """Reads `.mine` text: a line WIDTHxHEIGHTxMINES, then rows of 0 to 8, H and F."""
        if not isinstance(text, str):
            raise TypeError(f"text is wanted, such as '4x1x1\\nH1HH', not {shown(text)}")
        return cls(text, variant=variant)

    @staticmethod
    def from_file(path: str | PathLike[str]) -> "Position":
        """A `.mine` file, or what could be seen before the last move of a replay."""
        from .files import only_reading, readings_of

        return public(only_reading(readings_of(path)).position())

    @property
    def width(self) -> int:
        return self.size.width

    @property
    def height(self) -> int:
        return self.size.height

    @property
    def mines(self) -> int:
        """How many the whole board has, flagged or not."""
        return self.size.mines

    @property
    def variant(self) -> str:
        return self.size.variant

    @overload
    def __getitem__(self, key: Cell) -> Sign: ...
    @overload
    def __getitem__(self, key: int) -> list[Sign]: ...
    def __getitem__(self, key: Cell | int) -> Sign | list[Sign]:
        """`position[row, column]` is a cell's number, "H" or "F". `position[row]` is a row."""
        if type(key) is tuple:
            try:
                row, column = key
                if type(row) is int and type(column) is int:  # 1.0 and True would also match 1.
                    return _SIGNS[self.signs[self._lookup.cells[key]]]
            except (KeyError, ValueError):
                pass  # The slow way says what is wrong.
        grid = self._lookup.grid
        if isinstance(key, tuple | list):
            return _SIGNS[self.signs[cell_from(grid, key)]]
        first = cell_at(grid, key, 0)
        return [_SIGNS[sign] for sign in self.signs[first : first + grid.width]]

    def __iter__(self) -> Iterator[list[Sign]]:
        return (self[row] for row in range(self.height))

    def __len__(self) -> int:
        return self.height

    def covered(self) -> list[Cell]:
        """The cells that are neither open nor flagged, in reading order."""
        return _cells_where(self._lookup, self.signs, _IS_COVERED).copy()

    def flags(self) -> list[Cell]:
        return _cells_where(self._lookup, self.signs, _IS_FLAG).copy()

    def numbers(self) -> dict[Cell, int]:
        """Each open cell, with its number."""
        return _numbers(self._lookup, self.signs).copy()

    def neighbours(self, row: int, column: int) -> list[Cell]:
        """The cells that a number here would count, in reading order."""
        if type(row) is int and type(column) is int:
            try:
                return self._lookup.neighbours[row][column].copy()
            except KeyError:
                pass
        return self._lookup.find_neighbours(row, column).copy()

    def svg(self, *, odds: bool = False, hint: "bool | Suggestion | None" = False) -> "Svg":
        """A picture, as text that a notebook draws.

        `odds` writes each covered cell's chance of a mine on it. `hint` marks a safe cell and rings
        the numbers that prove it, or else marks the best guess. It is True, or a `Hint` or a
        `Guess` that you already have.
        """
        from .pictures import position_picture

        return position_picture(self, odds, hint)

    def __array__(
        self, dtype: "DTypeLike | None" = None, copy: bool | None = None
    ) -> "NDArray[Any]":
        """`numpy.array(position)` has 0 to 8 for an open cell, -1 if covered and -2 for a flag."""
        import numpy as np

        if copy is False:
            raise ValueError("a Position holds no array, so NumPy cannot have one without a copy")
        codes = np.frombuffer(self.signs.translate(CODES, b"\n"), np.int8)
        return np.array(codes.reshape(self.height, self.width), dtype)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return f"{self.size}\n{self.signs.decode().rstrip()}"

    def __repr__(self) -> str:
        return f"Position({str(self)!r})"

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (str(self),)


class _Lookup:
    """What all the positions on one grid share, as simple bots spend most of their time asking."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        # The row and column of each of the engine's cells, and the way back.
        self.pairs = [divmod(cell, grid.stride) for cell in range(grid.span)]
        self.cells = {pair: cell for cell, pair in enumerate(self.pairs) if pair[1] < grid.width}
        # By row and then column. It fills as it is asked.
        self.neighbours: dict[int, dict[int, list[Cell]]] = {row: {} for row in range(grid.height)}

    def find_neighbours(self, row: object, column: object) -> list[Cell]:
        cell = cell_at(self.grid, row, column)
        row, column = self.pairs[cell]
        known = self.neighbours[row]
        if column not in known:
            known[column] = [self.pairs[near] for near in self.grid.neighbours[cell]]
        return known[column]


@lru_cache(maxsize=8)
def _lookup_of(width: int, height: int, variant: str) -> _Lookup:
    return _Lookup(grid_of(width, height, variant))


# Bots often ask again inside a loop. Keeping only the latest answers leaves each position small.
@lru_cache(maxsize=4)
def _cells_where(lookup: _Lookup, signs: bytes, is_wanted: bytes) -> list[Cell]:
    return list(compress(lookup.pairs, signs.translate(is_wanted)))


@lru_cache(maxsize=2)
def _numbers(lookup: _Lookup, signs: bytes) -> dict[Cell, int]:
    cells = compress(lookup.pairs, signs.translate(_IS_OPEN))
    return dict(zip(cells, signs.translate(CODES, b"HF\n"), strict=True))


def from_signs(size: Size, signs: bytes | bytearray) -> Position:
    """Makes a position from the engine's signs, without the cost of checking them."""
    position = object.__new__(Position)
    position.size, position.signs = size, bytes(signs).translate(_PLAIN_SIGNS)
    position._lookup = _lookup_of(size.width, size.height, size.variant)
    return position


def public(position: rules.PlainPosition) -> Position:
    """The library's form of the engine's position."""
    return from_signs(position.size, position.signs)


def position_from(given: object) -> Position:
    if isinstance(given, Position):
        return given
    advice = (
        "its .position" if hasattr(given, "position") else "Position(text) or Position(rows, mines)"
    )
    raise TypeError(f"a Position is wanted, not {type(given).__name__}: pass {advice}")


def probabilities(position: Position) -> list[list[float | None]]:
    """Each covered cell's exact chance of a mine, in rows, with None for an open cell.

    Flags are not trusted. Raises `InputError` if no layout of mines fits, and its subclass
    `UndecidedError` if the position is too tangled to count.
    """
    return odds.probabilities(position_from(position))


def _from_rows(
    cells: Iterable[Iterable[object]], mines: int | None, variant: str
) -> rules.PlainPosition:
    rows = rows_from(cells, '[["H", 1], ["H", "H"]]')
    if mines is None:
        raise TypeError("rows need the board's total of mines too: Position(rows, mines=10)")
    size = Size(len(rows[0]), len(rows), whole_number(mines, "mines"), variant)
    lines = (
        "".join(_sign_text(value, row, column) for column, value in enumerate(values))
        for row, values in enumerate(rows)
    )
    return rules.PlainPosition(size, "".join(f"{line}\n" for line in lines).encode())


def _sign_text(value: object, row: int, column: int) -> str:
    is_number = hasattr(value, "__index__") and not isinstance(value, bool)
    text = (
        "H" if value is None else str(value).upper() if is_number or isinstance(value, str) else ""
    )
    if len(text) != 1 or text not in "012345678HF":
        raise ValueError(
            f"({row}, {column}) is {shown(value)}: a cell is 0 to 8 if it is open, "
            '"H" or None if it is covered, and "F" if it has a flag'
        )
    return text
