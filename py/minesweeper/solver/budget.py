"""Limits a search by the work that it does and not by the clock, so every machine decides alike.

Each costly loop charges work before or as it runs. The charges are rough estimates of time, but
they are part of the results: changing one changes which positions are undecided, and so can change
a best guess or the board that a seed gives.
"""

from ..basics.errors import UndecidedError

# docs/solver.md says how long this much work takes.
DEFAULT_WORK = 3_000_000


class Budget:
    def __init__(self, work: int = DEFAULT_WORK) -> None:
        self.left = work

    def spend(self, work: int) -> None:
        """Raises `UndecidedError` once more has been spent than there was."""
        self.left -= work
        if self.left < 0:
            raise UndecidedError


def product_work(bits: int, other_bits: int) -> int:
    """The work of multiplying two long integers.

    Measured in CPython, each 512 bits by 512 bits takes as long as one to three units of counting.
    """
    return (bits * other_bits) // (512 * 512)
