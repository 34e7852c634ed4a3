"""Make puzzles: positions in which a safe cell takes a certain kind of step to find."""

import json
from argparse import ArgumentParser, Namespace

from ..api.game import seed_from
from ..basics.text import tidy
from ..coach.difficulty import PATTERNS, grade_at
from ..learn.links import puzzle_link
from ..learn.puzzles import VERSION, make_puzzle
from ..rules.record import GRADES
from ..solver.odds import Solver
from .arguments import add_count_argument, add_json_argument, seeds_from
from .drawing import draw_signs


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--grade", type=tidy, choices=GRADES, help="default: patterns")
    parser.add_argument("--pattern", type=tidy, choices=PATTERNS, help="implies --grade patterns")
    parser.add_argument("--seed", type=int, help="the same seed gives the same puzzle")
    add_count_argument(parser)
    parser.add_argument("--answers", action="store_true", help="also print the safe cells")
    add_json_argument(parser)


def run(options: Namespace) -> int:
    grade = options.grade or "patterns"
    if options.pattern and grade != "patterns":
        raise OSError(f"a puzzle with a --pattern has the grade patterns, not {grade}")
    for seed in seeds_from(seed_from(options.seed), options.count):
        pattern = options.pattern or PATTERNS[seed % len(PATTERNS)] if grade == "patterns" else None
        puzzle = make_puzzle(pattern or grade, seed)
        position = puzzle.board.position()
        safe = list(map(position.size.grid.place, Solver().census(position).safe()))
        if options.json:
            facts = {
                "position": f"{position.size}\n{position.signs.decode()}",
                "safe": safe,
                "grade": grade_at(puzzle.difficulty),
                "pattern": pattern,
                "difficulty": puzzle.difficulty,
                "link": puzzle_link(position),
                "seed": seed,
                "generator": VERSION,
            }
            print(json.dumps(facts))
            continue
        origin = f"{pattern or grade}, seed {seed}"
        print(f"Find a safe cell. There are {position.size.mines} mines in all. ({origin})")
        print(
            draw_signs(position.signs.decode(), position.size.variant),
            puzzle_link(position),
            sep="\n",
        )
        if options.answers:
            print("Safe:", *(f"{row},{column}" for row, column in safe))
        print()
    return 0
