"""The space of actions."""

from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray


class CellSpace(Discrete):
    """It draws what `Discrete` draws, whose own way with a mask takes longer than a whole step."""

    def sample(
        self, mask: NDArray[Any] | None = None, probability: NDArray[Any] | None = None
    ) -> np.int64:
        if probability is None and isinstance(mask, np.ndarray) and mask.shape == (self.n,):
            [allowed] = mask.nonzero()
            if mask.dtype == np.int8 and 0 < len(allowed) == mask.tobytes().count(1):
                return np.int64(allowed[self.np_random.integers(len(allowed))])
        return np.int64(super().sample(mask, probability))
