"""Turns a game's mistakes and its longest pause into positions to practise."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from zlib import crc32

from ..basics.errors import InputError
from ..coach.advice import advise
from ..coach.difficulty import skill_of
from ..coach.hint import Deduction
from ..coach.review import Review
from ..geometry.grid import members
from ..history.summary import Summary
from ..records.replay import Replay
from ..rules.position import PlainPosition
from ..solver.odds import Solver
from .boards import Midgame
from .entries import VERSION, Entry
from .puzzles import puzzle_from

# The part of a board that is kept has at most this side, so that cells are large on a phone.
_SIDE = 9
# Where no part will do, a board up to the size of Expert is kept whole.
_MOST_WHOLE_CELLS = 480
# Older games than these say little of how the player plays now.
_LATEST_GAMES = 200
_MOST_A_GAME = 2
_LEAST_PAUSE_MS = 3000


def games_to_examine(games: Sequence[Summary]) -> list[Summary]:
    """The latest of `games`, which are in date order. Imported ones may be anybody's."""
    own = (game for game in reversed(games) if game.kind != "imported")
    return list(islice(own, _LATEST_GAMES))


def mistakes_in(review: Review, replay: Replay, date: int, solver: Solver) -> list[Entry]:
    """The last guesses that were made while a cell was safe, and the longest pause."""
    first = _first_own_action(replay)
    slips = [
        (when.played, move.cell)
        for when, move, verdict in review.moves[1:]
        if verdict.was_avoidable
    ]
    cells = {when.played: move.cell for when, move, _ in review.moves[1:]}
    cells |= {when.played: cell for when, cell in review.marks}
    pauses = [when.played for when, ms in review.hesitations[:1] if ms >= _LEAST_PAUSE_MS]
    moments = [*slips[-_MOST_A_GAME:], *((at, cells[at]) for at in pauses if at in cells)]
    entries = []
    for played, near in (moment for moment in moments if moment[0] >= first):
        game = replay.game_at(played)
        assert game.record.layout
        board = Midgame(game.record.layout, game.view.opened, game.view.flags)
        if game.is_under_way and (entry := mistake_at(board, near, date, solver)):
            entries.append(entry)
    return entries


def _first_own_action(replay: Replay) -> int:
    """A game continued from a replay begins with the replay's moves, up to an `assist` event."""
    origin, actions = replay.record.origin, replay.actions
    if origin == "imported":
        return len(actions)
    assists = [at for at, event in enumerate(actions) if event[1] == "assist"]
    return assists[-1] if assists and origin == "given" else 0


def mistake_at(board: Midgame, near: int, date: int, solver: Solver) -> Entry | None:
    """None if no cell is safe. The id comes from the position, so finding it twice keeps one."""
    if not board.layout.grid.is_standard:  # A mistake is cropped and turned, and a variant is not.
        return None
    if not (position := _to_practise(_with_proved_flags(board, solver), near, solver)):
        return None
    text = f"{position.size}\n{position.signs.decode()}"
    name = f"mistake-{crc32(text.encode()):08x}"
    return {"version": VERSION, "id": name, "date": date, "kind": "mistake", "about": text}


def _to_practise(board: Midgame, near: int, solver: Solver) -> PlainPosition | None:
    position, grid = board.position(), board.layout.grid
    chances = solver.chances(position)
    proof = advise(position, chances, solver, near) if 0 in chances else None
    if not isinstance(proof, Deduction):
        return None
    if max(grid.width, grid.height) <= _SIDE:
        return position
    with suppress(InputError):  # A part may be all mines, or undecided.
        if part := _part_round(board, proof, solver):
            return _with_proved_flags(part, solver).position()
    return position if grid.width * grid.height <= _MOST_WHOLE_CELLS else None


def _part_round(board: Midgame, proof: Deduction, solver: Solver) -> Midgame | None:
    """A part that holds the proof's numbers with their neighbours, and needs the same skill."""
    grid = board.layout.grid
    used = members(grid.grow(grid.set_of([proof.cell, *proof.clues])))
    rows, columns = zip(*(divmod(cell, grid.stride) for cell in used), strict=True)
    if proof.uses_total or max(max(rows) - min(rows), max(columns) - min(columns)) >= _SIDE:
        return None
    part = board.cropped(_window(rows, grid.height), _window(columns, grid.width))
    if (skill := skill_of(proof.steps, grid.stride)) == "basic":
        return part if solver.census(part.position()).safe() else None
    # The numbers along the cut edges have changed, and may give easier moves. Those are played.
    puzzle = puzzle_from(part, skill, solver)
    return puzzle.board if puzzle else None


def _window(wanted: tuple[int, ...], length: int) -> range:
    first = max(0, min(length - _SIDE, (min(wanted) + max(wanted) - _SIDE + 1) // 2))
    return range(first, min(length, first + _SIDE))


def _with_proved_flags(board: Midgame, solver: Solver) -> Midgame:
    """A puzzle's flags can be trusted, so the player's others come off."""
    certain = solver.census(board.position()).certain()
    proved = board.layout.grid.set_of(cell for cell, is_mine in certain.items() if is_mine)
    return board._replace(flags=board.flags & proved)
