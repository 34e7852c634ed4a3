"""Runs the named parts of the benchmark, or all of them."""

import sys
from importlib import import_module

PARTS = (
    "startup",
    "clicks",
    "memory",
    "solver",
    "generator",
    "variants",
    "storage",
    "coach",
    "files",
    "assess",
    "bot",
    "workshop",
    "gym",
)
PARTS += ("learn", "ways", "classic", "fair", "library", "features", "slow", "commands")

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No such part: {', '.join(unknown)}. The parts are: {', '.join(PARTS)}.")
for part in sys.argv[1:] or PARTS:
    module = import_module(f"tests.benchmarks.{part}")
    print(f"\n{part}: {module.__doc__.splitlines()[0]}", flush=True)
    module.run()
