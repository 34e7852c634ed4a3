"""A proof is a list of steps, as data. The page's catalogues put them into words."""

from collections.abc import Iterable
from typing import NamedTuple

from ..rules.position import PlainPosition

Cells = frozenset[int]
NO_CELLS: Cells = frozenset()


class ProofStep(NamedTuple):
    """One sentence of a proof. docs/reasoning.md lists the rules."""

    rule: str
    clues: tuple[int, ...] = ()
    # What it concludes, or supposes.
    safe: Cells = NO_CELLS
    mines: Cells = NO_CELLS
    # The other cells that it speaks of.
    area: Cells = NO_CELLS
    # The cells, settled by earlier steps, that it rests on.
    premises: Cells = NO_CELLS
    values: dict[str, int | str] = {}  # noqa: RUF012
    # If it refutes a supposition, these are the steps from that supposition to the contradiction.
    inner: tuple["ProofStep", ...] = ()
    # If it adds up groups, these are the steps that count them.
    lead: tuple["ProofStep", ...] = ()
    # The cells whose count it carries on from such steps.
    counted: Cells = NO_CELLS
    # All the numbers of its named pattern, which may be more than it needs.
    pattern: tuple[int, ...] = ()


def flattened(steps: Iterable[ProofStep], depth: int = 0) -> list[tuple[int, ProofStep]]:
    """All the steps in reading order, each with the number of suppositions that it stands under."""
    entries = []
    for step in steps:
        entries += flattened(step.inner, depth + 1)
        entries += [(depth, told) for told in (*step.lead, step)]
    return entries


def in_reading_order(steps: Iterable[ProofStep]) -> list[tuple[int, ProofStep]]:
    """The steps as they are told, each with the number of suppositions that it stands under."""
    return _merged(flattened(steps))


def steps_as_data(steps: Iterable[ProofStep], position: PlainPosition) -> list[dict[str, object]]:
    place = position.size.grid.place
    return [
        {
            "rule": step.rule,
            "depth": depth,
            "clues": [place(cell) for cell in step.clues],
            "values": step.values,
            **{
                name: [place(cell) for cell in sorted(getattr(step, name))]
                for name in ("safe", "mines", "area", "counted")
            },
        }
        for depth, step in in_reading_order(steps)
    ]


def _merged(steps: list[tuple[int, ProofStep]]) -> list[tuple[int, ProofStep]]:
    """Joins many plain `full` steps into one. A proof that uses the total can have forty."""
    plain = [
        step for depth, step in steps if not depth and step.rule == "full" and not step.premises
    ]
    if len(plain) <= 3:
        return steps
    clues = tuple(step.clues[0] for step in plain)
    merged = ProofStep("all-full", clues, mines=NO_CELLS.union(*(step.mines for step in plain)))
    return [(0, merged), *(entry for entry in steps if entry[1] not in plain)]
