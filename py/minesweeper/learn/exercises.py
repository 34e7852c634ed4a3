"""A board together with what the player is asked to do on it."""

from random import Random
from typing import Literal, NamedTuple

from ..coach.difficulty import PATTERNS, difficulty, grade_at, skill_of
from ..coach.hint import find_hint
from ..geometry.grid import members
from ..geometry.layout import Layout
from ..geometry.scatter import below
from ..rules.board import Board
from ..rules.position import PlainPosition
from ..solver.odds import Solver
from ..solver.singles import MINE, cells_of_kind, settle
from .boards import Midgame, cells_showing
from .puzzles import make_puzzle, stuck_boards

# Find `one` safe cell, `all` of them, or `maybe` one if there is any. The rest are for lessons:
# flag the `mines`, make a `chord` or the `best-chord`, pick the safest `guess`, or `clear` it all.
TaskKind = Literal["one", "all", "maybe", "mines", "chord", "best-chord", "guess", "clear"]

# To see that nothing is safe, every rule has to be tried, but no proof is built. This puts that
# between the patterns and the chains.
NOTHING_SAFE_DIFFICULTY = 1450
_MOST_TO_FIND = 4


class Exercise(NamedTuple):
    board: Midgame
    task: TaskKind
    # What an attempt is counted under: one of the proofs' skills, `toss` or `guessing`. An exercise
    # in flagging or chording has none.
    skill: str | None = None
    difficulty: int = 0


def puzzle_exercise(skill: str, seed: int, wants_all: bool = False) -> Exercise:
    """It asks for all the safe cells only if they are few, and none needs a harder grade."""
    board, of_one = make_puzzle(skill, seed)
    position, solver = board.position(), Solver()
    safe = solver.census(position).safe() if wants_all else []
    if 1 < len(safe) <= _MOST_TO_FIND:
        chances = solver.chances(position)
        hints = (find_hint(position, chances, solver, about=cell) for cell in safe)
        steps = {step[:4]: step for hint in hints if hint for step in hint.steps}
        if grade_at(of_all := difficulty(steps.values())) == grade_at(of_one):
            return Exercise(board, "all", skill, round(of_all))
    return Exercise(board, "one", skill, of_one)


def maybe_exercise(seed: int) -> Exercise:
    """Two times in five nothing is safe."""
    random = Random(f"maybe {seed}")
    if below(random, 5) >= 2:
        skill = (*PATTERNS, "chains")[below(random, len(PATTERNS) + 1)]
        return puzzle_exercise(skill, seed)._replace(task="maybe")
    board = next(board for board in stuck_boards(random, Solver()) if board.opened.bit_count() > 15)
    return Exercise(board, "maybe", "toss", NOTHING_SAFE_DIFFICULTY)


def toss_exercise(seed: int) -> Exercise:
    """An ending that is a true 50/50, or half of the time one that only looks like it."""
    random, solver = Random(f"toss {seed}"), Solver()
    if below(random, 2):
        board = make_puzzle("counting", seed, hardest=2000).board
        return Exercise(board, "maybe", "toss", NOTHING_SAFE_DIFFICULTY)
    for board in stuck_boards(random, solver):
        if set(solver.chances(board.position())) <= {None, 0.5, 1}:
            break
    return Exercise(board, "maybe", "toss", NOTHING_SAFE_DIFFICULTY)


def guess_exercise(seed: int) -> Exercise:
    """Nothing is safe, but some cells are far safer than most of those beside the numbers."""
    random, solver = Random(f"guess {seed}"), Solver()
    for board in stuck_boards(random, solver):
        chances = solver.chances(board.position())
        risks = sorted({chance for chance in chances if chance and chance < 1})
        if len(risks) > 1 and risks[1] - risks[0] >= 0.1:
            break
    return Exercise(board, "guess", "guessing")


def drill_exercise(task: TaskKind, seed: int) -> Exercise:
    """For `mines`, `chord` and `best-chord`, on a position that needs one number at a time."""
    random = Random(f"{task} {seed}")
    while True:
        board = make_puzzle("basic", random.getrandbits(48)).board
        yields = sorted(set(chord_yields(board).values()))
        if task == "mines":
            position = board.position()
            plain = cells_of_kind(settle(position).kinds, MINE) & ~board.flags
            is_few = 0 < plain.bit_count() <= _MOST_TO_FIND
            fits = is_few and members(plain) == mines_to_flag(position)
        else:
            fits = bool(yields) and yields[-1] >= 2 and (task == "chord" or len(yields) > 1)
        if fits:
            return Exercise(board, task)


def exercise_on(position: PlainPosition, task: TaskKind = "one") -> Exercise:
    """For a position whose mines are not known. Any layout that fits will do."""
    solver, grid = Solver(), position.size.grid
    census = solver.census(position)
    layout = Layout(grid, census.sample(Random(0)))
    board = Midgame(
        layout, *(cells_showing(position, signs) for signs in (b"012345678", b"F", b"S"))
    )
    if not (safe := census.safe()):
        return Exercise(board, "maybe", "toss", NOTHING_SAFE_DIFFICULTY)
    proof = find_hint(position, census.chances(), solver)
    assert proof
    task = "one" if task == "all" and len(safe) == 1 else task
    return Exercise(board, task, skill_of(proof.steps, grid.stride), round(difficulty(proof.steps)))


def mines_to_flag(position: PlainPosition) -> list[int]:
    certain = Solver().census(position).certain()
    return sorted(c for c, is_mine in certain.items() if is_mine and position.signs[c] != ord("F"))


def chord_yields(board: Midgame) -> dict[int, int]:
    """For each number whose chord does anything, how many cells it opens directly."""
    rules = Board(board.layout.grid)
    rules.view = board.view()
    counts = {cell: rules.targets("chord", cell).bit_count() for cell in members(board.opened)}
    return {cell: count for cell, count in counts.items() if count}
