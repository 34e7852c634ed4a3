"""Makes puzzles by playing small boards until the wanted skill is the only way on."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ..basics.errors import UndecidedError
from ..coach.difficulty import PATTERNS, difficulty, skill_of, skill_of_step
from ..coach.hint import find_hint
from ..coach.rules import Number, Numbers, pair_steps
from ..coach.steps import flattened
from ..generator import clearing as grades
from ..generator.clearing import Clearing
from ..geometry.grid import Grid, grid_of, members
from ..geometry.layout import Layout
from ..geometry.scatter import below, scatter
from ..geometry.variants import STANDARD
from ..solver.numbers import certain_cells
from ..solver.odds import Solver
from .boards import SYMMETRIES, Midgame

# Raise this with any change that gives a seed another puzzle.
VERSION = 1

# Width, height and mines. They are about as dense as Expert, where the harder steps are common.
_SIZES = ((8, 8, 12), (8, 8, 13), (9, 8, 14), (9, 9, 16), (9, 9, 17))
# A longer proof than this is a chore, and not a lesson.
_MOST_STEPS = 8
# With fewer numbers on show, the same few small openings would come up again and again.
_LEAST_NUMBERS = 16
# Play usually gets behind a planted wall and solves it from there. More mines make that rarer.
_MORE_MINES_BY_A_WALL = 6
# Nobody wants to count over more undecided cells than this.
_MOST_COUNTED = 14
# The mines along a wall under which these patterns show, from one cell before their first number.
_WALLS = {"1-2": ("..*.*", "...**"), "1-2-1": (".*.*.",), "1-2-2-1": ("..**..",)}


class Puzzle(NamedTuple):
    board: Midgame
    # That of the simplest proof of a safe cell.
    difficulty: int


def make_puzzle(skill: str, seed: int, hardest: float = float("inf")) -> Puzzle:
    """A position in which the skill gives a safe cell, and no simpler step does.

    For a pattern, no other step of two numbers gives one either. A `hardest` difficulty must be
    one that the skill's simplest puzzles stay under.
    """
    random, solver = Random(f"{skill} {seed}"), Solver()
    while True:
        puzzle = _attempt(skill, random, solver)
        if puzzle and puzzle.difficulty <= hardest:
            return puzzle


def stuck_boards(random: Random, solver: Solver) -> Iterator[Midgame]:
    """Positions from play in which no cell is safe, by any logic."""
    while True:
        layout, start = _scattered(random)
        play = Clearing(layout.grid, layout.mines, start, solver)
        while play.advance(grades.COUNTING):
            pass
        board = _as_played(layout, play)
        if play.safe_left and not solver.census(board.position()).safe():
            yield board


def puzzle_from(board: Midgame, skill: str, solver: Solver, wall: int = 0) -> Puzzle | None:
    """Plays on with every other step that is no harder, and sees whether the skill is then needed.

    It gives up early if one of the mines in `wall` is found that way.
    """
    layout = board.layout
    play = Clearing(layout.grid, layout.mines, members(board.opened)[0], solver)
    play.opened, play.safe_left = board.opened, layout.safe ^ board.opened
    if skill in PATTERNS:
        is_needed = _play_other_patterns(play, layout, skill, wall)
    else:
        while play.advance(grades.PATTERNS if skill == "chains" else grades.CHAINS):
            pass
        is_needed = bool(play.safe_left)
    if not is_needed:
        return None
    board = _as_played(layout, play)
    if skill == "chains" and all(certain_cells(board.position(), solver).values()):
        return None
    if skill == "counting" and (play.safe_left | play.mines_left).bit_count() > _MOST_COUNTED:
        return None
    return _proved(board, skill, solver)


def _attempt(skill: str, random: Random, solver: Solver) -> Puzzle | None:
    if skill in _WALLS:
        layout, start, wall, _ = _planted(_WALLS[skill], random)
        return puzzle_from(Midgame(layout, start), skill, solver, wall)
    layout, start = _scattered(random)
    if skill == "basic":
        return _proved(_early_in_play(layout, start, random), skill, solver)
    return puzzle_from(Midgame(layout, 1 << start), skill, solver)


def _scattered(random: Random) -> tuple[Layout, int]:
    """A random layout, and a first click that opens an area."""
    grid, mines = _any_size(random)
    start = grid.stride * below(random, grid.height) + below(random, grid.width)
    return Layout(grid, scatter(random, grid.all ^ grid.grow(1 << start), mines)), start


def _planted(walls: tuple[str, ...], random: Random) -> Midgame:
    """A random layout whose first opening ends at one of these walls. Chance seldom makes one.

    The first click is its one open cell, and the wall's mines are its flags.
    """
    (grid, mines), wall = _any_size(random), walls[below(random, len(walls))]
    row, column = 1 + below(random, grid.height - 5), below(random, grid.width - len(wall) + 1)
    first = row * grid.stride + column
    planted = sum(1 << (first + index) for index, sign in enumerate(wall) if sign == "*")
    # The wall, the row of numbers under it, and two more rows that keep the opening blank.
    line = ((1 << len(wall)) - 1) << first
    fixed = sum(line << (down * grid.stride) for down in range(4)) & grid.all
    others = scatter(random, grid.all ^ fixed, mines + _MORE_MINES_BY_A_WALL - planted.bit_count())
    start = first + 2 * grid.stride + len(wall) // 2
    board = Midgame(Layout(grid, planted | others), 1 << start, planted)
    return board.turned(below(random, SYMMETRIES))


def _any_size(random: Random) -> tuple[Grid, int]:
    width, height, mines = _SIZES[below(random, len(_SIZES))]
    return grid_of(width, height, STANDARD), mines


def _early_in_play(layout: Layout, start: int, random: Random) -> Midgame:
    """After the opening and a few rounds of flagging and chording. The last may only flag."""
    grid, flags = layout.grid, 0
    opened = grid.flood(1 << start, layout.zeros, layout.safe)
    for half_round in range(below(random, 7)):
        if half_round % 2:
            satisfied = opened & ~grid.grow(layout.mines ^ flags)
            opened = grid.flood(
                opened | (grid.grow(satisfied) & layout.safe), layout.zeros, layout.safe
            )
        else:
            flags |= grid.grow(opened & ~grid.grow(layout.safe ^ opened)) & layout.mines
    return Midgame(layout, opened, flags)


def _play_other_patterns(play: Clearing, layout: Layout, skill: str, wall: int) -> bool:
    """Answers whether some step of the skill is left, once no other step of two numbers is."""
    stride = layout.grid.stride
    while True:
        play.advance(grades.BASIC)
        if wall & ~play.mines_left:
            return False
        numbers = _numbers(play, layout)
        steps = list(pair_steps(numbers, layout.grid, numbers))
        if not (others := [step for step in steps if skill_of_step(step, stride) != skill]):
            return bool(steps)
        play.learn(layout.grid.set_of(cell for step in others for cell in step.safe | step.mines))


def _numbers(play: Clearing, layout: Layout) -> Numbers:
    shown = layout.numbers
    return {
        c: Number(shown[c] - ord("0"), need, frozenset(cells)) for c, need, cells in play.clues()
    }


def _as_played(layout: Layout, play: Clearing) -> Midgame:
    return Midgame(layout, play.opened, layout.mines ^ play.mines_left)


def _proved(board: Midgame, skill: str, solver: Solver) -> Puzzle | None:
    """The puzzle, if the coach's proof is short and calls for just that skill."""
    if (board.opened & ~board.layout.zeros).bit_count() < _LEAST_NUMBERS:
        return None
    position, stride = board.position(), board.layout.grid.stride
    try:
        proof = find_hint(position, solver.chances(position), solver)
    except UndecidedError:
        return None
    if not proof or skill_of(proof.steps, stride) != skill:
        return None
    steps = flattened(proof.steps)
    if len(steps) > _MOST_STEPS or any(depth > 1 for depth, _ in steps):
        return None
    if skill in PATTERNS and {skill_of_step(step, stride) for _, step in steps} - {"basic", skill}:
        return None
    if skill == "counting" and not proof.clues:  # All the mines are flagged, so there is no puzzle.
        return None
    return Puzzle(board, round(difficulty(proof.steps)))
