"""The shortest way found to clear a board whose mines are known. It need not be the minimum.

It searches by simulated annealing. Sweep after sweep, each number in turn may be chosen for a chord
or dropped. A change that costs clicks is sometimes made too, at first often and later hardly ever,
so that the search can climb out of a choice that is good only nearby.
"""

from math import exp
from random import Random

from ..basics.stages import Stages
from ..geometry.grid import members
from ..geometry.layout import Layout
from ..rules.board import Action
from ..rules.record import Record, Settings
from .chording import Chording, ring_parts

# The budget is in sweeps and not in seconds, so a board gets the same way on every machine.
# Boards that are larger than Expert get fewer, which loses very little.
_MOST_SWEEPS, _USUAL_SWEEPS = 1000, 200
_CELLS_TIMES_SWEEPS = 480_000
# Past 10,000 cells the wait stops growing. The largest board gets 30 sweeps, and 0.7% more clicks.
_MOST_CELLS_TIMES_SWEEPS = 2_000_000
# A change that costs one click is made with a chance of exp(-1 / temperature).
_FIRST_TEMPERATURE, _LAST_TEMPERATURE = 0.35, 0.13
_MOST_COST = 4
# When a way is played back, each click takes this long.
_CLICK_MS = 350

Way = list[tuple[Action, int]]


def fewest_clicks_in_stages(layout: Layout) -> Stages[Way]:
    chording, draw = Chording(layout), Random(0).getrandbits
    prices, rings, is_chosen = chording.prices, chording.rings, chording.is_chosen
    parts = list(map(len, ring_parts(layout.grid.variant)))
    cells = layout.grid.width * layout.grid.height
    sweeps = max(_USUAL_SWEEPS, _CELLS_TIMES_SWEEPS // cells)
    sweeps = min(sweeps, _MOST_SWEEPS, _MOST_CELLS_TIMES_SWEEPS // cells)
    # How many clicks the choice takes over the best so far, and what has been toggled since that.
    excess, since_best = 0, set[int]()
    for sweep in range(sweeps + 1):
        cooled = (_LAST_TEMPERATURE / _FIRST_TEMPERATURE) ** (sweep / sweeps)
        # The last sweep takes only gains.
        chance = exp(-1 / (_FIRST_TEMPERATURE * cooled)) if sweep < sweeps else 0
        limits = [round(65536 * chance**cost) for cost in range(_MOST_COST + 1)]
        for number in chording.numbers:
            # The ring's parts may be joined further away. That is searched only if it matters.
            joined = parts[rings[number]]
            if is_chosen[number]:
                cost = (joined > 0) - 1 - prices[number]
            else:
                cost = prices[number] + 1 - joined
            luck = draw(16)
            if cost > 0 and (cost > _MOST_COST or luck >= limits[cost]):
                continue
            if joined > 1:
                cost = prices[number] + 1 - chording.regions_joined(number)
                cost = -cost if is_chosen[number] else cost
                if cost > 0 and (cost > _MOST_COST or luck >= limits[cost]):
                    continue
            chording.toggle(number)
            since_best ^= {number}
            if (excess := excess + cost) <= 0:
                excess, since_best = 0, set()
        yield sweep / sweeps
    chosen = [number for number in chording.numbers if is_chosen[number] != (number in since_best)]
    return way_with_chords(layout, chosen)


def way_with_chords(layout: Layout, chosen: list[int]) -> Way:
    """Goes through the board in reading order, and clears each region as it comes to it."""
    near, blanks, mines = layout.grid.neighbours, set(members(layout.zeros)), members(layout.mines)
    to_chord, unflagged, done = set(chosen), set(mines), set(mines)
    spreading = to_chord | blanks
    way: Way = []
    for start in members(layout.safe):
        is_left_to_others = start not in spreading and not spreading.isdisjoint(near[start])
        if start in done or is_left_to_others:
            continue
        way.append(("reveal", start))
        done.add(start)
        queue = [start] if start in spreading else []
        for cell in queue:
            fresh = [other for other in near[cell] if other not in done]
            if cell in to_chord and fresh:
                way += [("mark", mine) for mine in near[cell] if mine in unflagged]
                unflagged.difference_update(near[cell])
                way.append(("chord", cell))
            done.update(fresh)
            queue += [other for other in fresh if other in spreading]
    return way


def record_of_way(layout: Layout, way: Way) -> Record:
    record = Record(Settings(layout.size), layout, origin="given", start=way[0][1])
    for number, (action, cell) in enumerate(way):
        record.events.append((_CLICK_MS * number, action, *record.centre_of(cell)))
    return record
