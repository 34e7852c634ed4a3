"""Charges the time of pooled games to the player's habits.

Every habit is measured against the same player: their plain moves over the same distance, or their
better games. A plain move takes a one-number step that was not proved before, with no idle click.
The parts of a wait are taken off one after another, so that none is charged twice.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean, median
from typing import Literal, NamedTuple, TypeVar

from ..coach.waits import FAR, NEAR, Wait
from .doubt import rate
from .studies import Study

Habit = Literal[
    "wasted-clicks", "edge-clicks", "flags", "one-number", "patterns", "guessing", "travel",
    "hesitation", "needless-guesses", "slips",
]  # fmt: skip

# The distances, in cells, at which one band of travel ends and the next begins.
_BANDS = (1.5, NEAR + 1, FAR, 8, 14)
# A wait is a pause if it takes so many times as long as most of its kind, and so much longer.
_PAUSE_RATIO, _PAUSE_MS = 3, 500
# Fewer moves than this do not say what is usual.
_LEAST_MOVES = 5
# The better games are this share of them all.
_BETTER_SHARE = 0.25
# So many games in a row make a stretch.
_STRETCH = 6
# A habit that shows in this share of the moves is constant.
_CONSTANT_SHARE = 0.8

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Charge(NamedTuple):
    # It is below 0 for a move that was quicker than the one that it is measured against.
    time_ms: float
    # Which of the pooled games it is in.
    game: int
    wait: Wait
    # What the move would have taken without the habit, where that is known.
    instead_ms: float = 0


Charges = dict[Habit, list[Charge]]


class _Move:
    """A wait, and as much of its time as has not been charged yet."""

    __slots__ = ("band", "game", "idle_clicks", "kind", "left", "wait")

    def __init__(self, game: int, wait: Wait) -> None:
        self.game, self.wait, self.left = game, wait, float(wait.time_ms)
        self.band, self.idle_clicks = bisect_left(_BANDS, wait.distance), wait.idle_clicks
        self.kind = "proved" if wait.was_proved and wait.step == "basic" else wait.step

    def charge(self, time_ms: float) -> Charge:
        self.left -= time_ms
        return Charge(time_ms, self.game, self.wait, self.left)


def charges(studies: Sequence[Study]) -> Charges:
    moves = [_Move(game, wait) for game, one in enumerate(studies) for wait in one.waits]
    found: Charges = defaultdict(list)
    if not moves:
        return found
    for game, one in enumerate(studies):
        if one.blunder and one.waits:  # The whole game is time thrown away.
            time_ms = sum(wait.time_ms for wait in one.waits)
            found[one.blunder].append(Charge(time_ms, game, one.waits[-1]))
    found["wasted-clicks"] = _constant_idle_clicks(moves)
    found["hesitation"] = _pauses(moves)
    usual = _by_band(moves, fmean)
    found["wasted-clicks"] += _idle_clicks(moves, usual)
    near = fmean(usual[:2])
    for move in moves:
        if move.kind not in ("basic", "proved", "undecided"):
            habit: Habit = "guessing" if move.kind == "guessing" else "patterns"
            found[habit].append(move.charge(move.left - usual[move.band]))
        if move.wait.spare == "flag":
            found["flags"].append(move.charge(move.left))
    moves = [move for move in moves if move.wait.spare != "flag"]
    found["one-number"] = _slow_steps(moves, usual, found["patterns"])
    detours = (move for move in moves if move.wait.is_detour)
    found["travel"] = [move.charge(usual[move.band] - near) for move in detours]
    found["edge-clicks"] = _edge_clicks(moves, studies, near)
    return found


def is_pause(time_ms: float, usual_ms: float) -> bool:
    return time_ms > max(_PAUSE_RATIO * usual_ms, usual_ms + _PAUSE_MS)


def _pauses(moves: list[_Move]) -> list[Charge]:
    """Medians say what is usual here, since the pauses themselves would stretch a mean."""
    usual, pauses = _by_band(moves, median), []
    for group in _grouped(((m.kind, min(m.idle_clicks, 3)), m) for m in moves).values():
        extra = median(m.left - usual[m.band] for m in group) if len(group) >= _LEAST_MOVES else 0
        for move in group:
            expected = max(0, usual[move.band] + extra)
            if is_pause(move.left, expected):
                pauses.append(move.charge(move.left - expected))
    return pauses


def _constant_idle_clicks(moves: list[_Move]) -> list[Charge]:
    """Someone who double-clicks has no clean moves to compare with. So each click is timed."""
    idle = [move for move in moves if move.idle_clicks]
    if len(idle) < _CONSTANT_SHARE * len(moves):
        return []
    for move in idle:
        move.idle_clicks = 0
    return [move.charge(move.wait.idle_ms) for move in idle]


def _idle_clicks(moves: list[_Move], usual: list[float]) -> list[Charge]:
    """Each costs what it adds to a wait. A click made while thinking may add nothing."""
    extras = _grouped((m.kind, m.left - usual[m.band]) for m in moves if not m.idle_clicks)
    means = {kind: fmean(times) for kind, times in extras.items()}
    idle = [move for move in moves if move.idle_clicks]
    return [m.charge(m.left - usual[m.band] - means.get(m.kind, 0)) for m in idle]


def _slow_steps(moves: list[_Move], usual: list[float], patterns: list[Charge]) -> list[Charge]:
    """Against the quickest of: the better games, moves proved already, and harder steps."""
    steps = [m for m in moves if m.kind in ("basic", "proved") and not m.idle_clicks]
    extras = [Charge(m.left - usual[m.band], m.game, m.wait, usual[m.band]) for m in steps]
    better = _in_better_games(_grouped((one.game, (one.time_ms, 1.0)) for one in extras).values())
    choices = [[_against(one, better) for one in extras]]
    if len(proved := [one.time_ms for one in extras if one.wait.was_proved]) >= _LEAST_MOVES:
        unread, fresh = fmean(proved), (one for one in extras if not one.wait.was_proved)
        choices.append([_against(one, unread) for one in fresh])
    if len(patterns) >= _LEAST_MOVES:
        harder = rate([one.time_ms for one in patterns], [1] * len(patterns))
        choices.append([_against(one, harder.value + harder.margin) for one in extras])
    return max(choices, key=lambda charged: sum(one.time_ms for one in charged))


def _against(charge: Charge, extra_ms: float) -> Charge:
    """The same move, measured against one that takes so much longer than a plain one."""
    instead_ms = max(0, charge.instead_ms + extra_ms)
    return charge._replace(time_ms=charge.time_ms - extra_ms, instead_ms=instead_ms)


def _edge_clicks(moves: list[_Move], studies: Sequence[Study], each_ms: float) -> list[Charge]:
    """Nobody can see an opening coming, so only those beyond the best stretches' share count.

    Single games will not do here, since the board decides much of how many such clicks it takes.
    """
    clicks = Counter(move.game for move in moves if move.wait.spare == "edge")
    games = [(float(clicks[at]), float(one.edges)) for at, one in enumerate(studies) if one.edges]
    if len(games) < 2 * _STRETCH:
        return []
    ends = range(len(games), 0, -_STRETCH)
    share, found = _in_better_games(games[max(0, end - _STRETCH) : end] for end in ends), []
    for game, edges in _grouped((m.game, m) for m in moves if m.wait.spare == "edge").items():
        time_ms = each_ms * (1 - share * studies[game].edges / len(edges))
        found += [Charge(time_ms, game, move.wait) for move in edges]
    return found


def _in_better_games(games: Iterable[list[tuple[float, float]]]) -> float:
    """The rate in the games where it is lowest. Each move has an amount and a weight.

    Some games look better by luck alone. So they are picked by every other move, and measured by
    the moves between. Stretches of games are picked in the same way, by every other game.
    """
    halves = [
        [[sum(column) for column in zip(*moves[first::2], strict=True)] for first in (0, 1)]
        for moves in games
        if len(moves) >= _LEAST_MOVES
    ]
    amount = weight = 0.0
    for picks, measures in ((0, 1), (1, 0)):
        halves.sort(key=lambda game: game[picks][0] / game[picks][1])
        for game in halves[: max(1, round(_BETTER_SHARE * len(halves)))]:
            amount, weight = amount + game[measures][0], weight + game[measures][1]
    return amount / weight if weight else 0


def _by_band(moves: list[_Move], middle: Callable[[list[float]], float]) -> list[float]:
    """A plain move's time in each band. A band with too few takes the time of the one before."""
    clean = [move for move in moves if not move.idle_clicks] or moves
    plain = [move for move in clean if move.kind == "basic"] or clean
    bands = _grouped((move.band, move.left) for move in plain)
    times = [middle([move.left for move in plain])]
    for band in range(len(_BANDS) + 1):
        times.append(middle(bands[band]) if len(bands[band]) >= _LEAST_MOVES else times[-1])
    return times[1:]


def _grouped(pairs: Iterable[tuple[_Key, _Value]]) -> dict[_Key, list[_Value]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups
