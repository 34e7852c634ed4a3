"""Make boards."""

import json
from argparse import ArgumentParser, Namespace

from ..api.game import seed_from, settings_from
from ..generator.bbbv_range import read_range
from ..generator.deal import VERSION, deal
from .arguments import (
    add_board_arguments,
    add_count_argument,
    add_json_argument,
    kind_of,
    seeds_from,
    size_of,
)


def add_arguments(parser: ArgumentParser) -> None:
    add_board_arguments(parser)
    parser.add_argument("--start", metavar="ROW,COL", help="the first click; default: the centre")
    parser.add_argument("--3bv", dest="bbbv", default="", metavar="LEAST-MOST", help="its range")
    add_count_argument(parser)
    add_json_argument(parser)


def run(options: Namespace) -> int:
    seeds = seeds_from(seed_from(options.seed), options.count)
    settings = settings_from(size_of(options), kind_of(options), True, options.grade)
    settings = settings._replace(bbbv_range=read_range(options.bbbv, settings.size))
    grid = settings.size.grid
    start = grid.parse_cell(options.start or f"{grid.height // 2 + 1},{grid.width // 2 + 1}")
    row, column = grid.place(start)
    for seed in seeds:
        layout, grade = deal(settings, start, seed)
        if options.json:
            facts = {"start": [row, column], "grade": grade, "seed": seed, "generator": VERSION}
            facts |= {} if grid.is_standard else {"variant": grid.variant}
            print(json.dumps({"layout": layout.rows(), **facts}))
        else:
            print(f"{layout.size}, start {row},{column}, {grade or 'classic'}, seed {seed}")
            print(*layout.rows(), f"#board={layout.code()}&start={row},{column}\n", sep="\n")
    return 0
