"""A game and its files at each size, from a seed that is new every day."""

from datetime import date
from functools import cache
from typing import NamedTuple

from minesweeper import Position, Solver
from minesweeper.formats import evf_writer, mine
from minesweeper.records.replay import Replay
from minesweeper.rules.record import Record
from tests.engine.playing import careful_order, humanlike_record

SEED = date.today().toordinal()
SIZES = ("3x3x2", "9x9x10", "16x16x40", "30x16x99", "80x60x990", "255x255x13000")


class Inputs(NamedTuple):
    record: Record
    # Half way through the game, and a position in which no cell is safe.
    midway: Position
    stuck: Position

    def files(self):
        return {
            "game.evf": evf_writer.write(self.record),
            "midway.mine": mine.write(self.midway),
            "stuck.mine": mine.write(self.stuck),
        }


@cache
def inputs(size):
    seed = SEED
    while len((replay := Replay(humanlike_record(size, seed, careful_order))).moves) < 4:
        seed += 1000
    midway = replay.game_at(replay.moves[len(replay.moves) // 2]).position()
    return Inputs(replay.record, midway, _stuck(replay))


def _stuck(replay):
    """Where logic gives out on this board, or else a lone 1 in the corner."""
    position, layout, solver = replay.game_at(0).position(), replay.record.layout, Solver()
    covered, safe = position, [replay.final.first_cell]
    while safe:
        position = position.with_signs({cell: layout.numbers[cell] for cell in safe})
        chances = solver.chances(position)
        safe = [cell for cell, chance in enumerate(chances) if chance == 0]
    cleared = all(chance in (None, 1) for chance in chances)
    return covered.with_signs({0: ord("1")}) if cleared else position


def table(columns, headings=SIZES):
    """Prints a column of figures for each size, from a dictionary each."""
    print(f"  {'':<30}" + "".join(f"{heading:>15}" for heading in headings))
    for name in columns[-1]:
        print(f"  {name:<30}" + "".join(f"{column.get(name, ''):>15}" for column in columns))
