"""Joins the engine's board to Gymnasium's interface.

It leaves out what makes a `Game` slower, which is the clock and the record of moves.
"""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import Env
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box
from numpy.typing import NDArray

from ..api.arguments import OffBoardError, shown, size_from, whole_number
from ..api.game import settings_from
from ..api.position import CODES, COVERED_CODE, Position, from_signs
from ..generator.deal import deal
from ..geometry.layout import Layout
from ..geometry.size import Size
from ..play.fair import Arbiter
from ..rules.board import Board
from ..rules.view import COVERED, EXPLODED, FLAG, MINE
from .actions import CellSpace
from .frames import frame_of

Codes = NDArray[np.int8]

WIN_REWARD, MINE_REWARD = 1.0, -1.0
_RENDER_MODES = ["ansi", "rgb_array"]

# An agent places no flags, so all of these but the first are mines that the end of a game shows.
_CLOSED = bytes([COVERED, FLAG, MINE, EXPLODED])
_AS_COVERED = bytes.maketrans(_CLOSED, bytes([COVERED]) * len(_CLOSED))
_OBSERVED = _AS_COVERED.translate(CODES)
_IS_CLOSED = bytes(sign in _CLOSED for sign in range(256))
_INT8 = np.dtype(np.int8)


class MinesweeperEnv(Env[Codes, SupportsIndex]):
    """An action opens the cell `row * width + column`. docs/gymnasium.md has the rest."""

    metadata = {"render_modes": _RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        size: str | Size = "beginner",
        *,
        kind: str = "classic",
        opening: bool = True,
        grade: str | None = None,
        variant: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        """`render_mode` is "ansi" or "rgb_array". The other arguments are those of `Game`."""
        if render_mode not in (None, *_RENDER_MODES):
            modes = " or ".join(map(repr, _RENDER_MODES))
            raise ValueError(f"render_mode must be {modes}, not {shown(render_mode)}")
        self.render_mode = render_mode
        self.size = size_from(size, variant)
        self._settings = settings_from(self.size, kind, opening, grade)
        self._grid = self.size.grid
        self._shape = self.size.height, self.size.width
        self._cell_count = self.size.height * self.size.width
        self._safe_count = self._cell_count - self.size.mines
        self.observation_space = Box(COVERED_CODE, 8, self._shape, np.int8)
        self.action_space = CellSpace(self._cell_count)
        self._begin(seed=0)
        self._needs_reset = True

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Codes, dict[str, Any]]:
        """With a `seed`, the board is that of `Game(seed=seed)`, and later ones follow from it."""
        if options:
            raise ValueError(f"reset takes no options, and was given {shown(options)}")
        if seed is None:
            self._begin(self.np_random.bit_generator.random_raw())
        else:
            seed = whole_number(seed, "seed", 0)
            super().reset(seed=seed)
            self._begin(seed)
        return self._observation(), {"action_mask": self.action_masks()}

    def step(self, action: SupportsIndex) -> tuple[Codes, float, bool, bool, dict[str, Any]]:
        if self._needs_reset:
            raise ResetNeeded("no game is under way: call reset() before step()")
        number, board = whole_number(action, "an action"), self._board
        if not 0 <= number < self._cell_count:
            raise OffBoardError(
                f"action {number} is off the board: an action is row * {self.size.width} + column, "
                f"from 0 to {self._cell_count - 1}"
            )
        row, column = divmod(number, self._grid.width)
        cell = row * self._grid.stride + column
        if targets := board.targets("reveal", cell):
            opened = board.uncover(self._layout_for(cell, targets), targets)
            reward = opened.bit_count() / self._safe_count if opened else MINE_REWARD
        else:
            self._idle_steps += 1
            reward = MINE_REWARD / self._cell_count
        info: dict[str, Any] = {"action_mask": self.action_masks()}
        # Without a limit, a policy that always names the same open cell would never finish.
        is_over, is_cut_off = board.outcome is not None, self._idle_steps == self._cell_count
        if is_over or is_cut_off:
            self._needs_reset = True
            info["is_success"] = is_won = board.outcome == "won"
            reward += WIN_REWARD * is_won
        return self._observation(), reward, is_over, is_cut_off, info

    def render(self) -> Any:
        """Unlike an observation, it shows the mines once the game is over."""
        if self.render_mode == "rgb_array":
            return frame_of(self._board.view)
        return self._board.view.text() if self.render_mode == "ansi" else None

    def action_masks(self) -> Codes:
        """1 for each covered cell. sb3-contrib looks for a method of this name."""
        return np.frombuffer(self._board.view.signs.translate(_IS_CLOSED, b"\n"), _INT8)

    @property
    def position(self) -> Position:
        """The observation, as the library's hints, odds and bots take it."""
        return from_signs(self.size, self._board.view.signs.translate(_AS_COVERED))

    def _begin(self, seed: int) -> None:
        self._seed, self._board = seed, Board(self._grid)
        self._layout: Layout | None = None
        self._arbiter = Arbiter(seed, is_quick=False) if self._settings.fair else None
        self._idle_steps, self._needs_reset = 0, False

    def _layout_for(self, cell: int, targets: int) -> Layout:
        if not self._layout:
            self._layout = deal(self._settings, cell, self._seed).layout
        elif self._arbiter:
            moved = self._arbiter.layout_for(self.position, self._layout, targets)
            self._layout = moved or self._layout
        return self._layout

    def _observation(self) -> Codes:
        return np.ndarray(self._shape, _INT8, self._board.view.signs.translate(_OBSERVED, b"\n"))
