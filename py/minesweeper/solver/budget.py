"""Work is limited by steps rather than by the clock, so that every machine decides alike."""

from ..basics.errors import UndecidedError

# A step is about the cost of moving one state across one box.
DEFAULT_STEPS = 3_000_000


class Budget:
    def __init__(self, steps: int = DEFAULT_STEPS) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise UndecidedError


def product_steps(bits: int, other_bits: int) -> int:
    """The cost of multiplying two long integers."""
    return bits * other_bits >> 18
