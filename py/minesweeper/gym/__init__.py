"""Minesweeper for reinforcement learning: `gymnasium.make("minesweeper.gym:Minesweeper-v0")`."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"minesweeper.gym needs the package {error.name}. Run: pip install gymnasium",
        name=error.name,
    ) from None

from .environment import MinesweeperEnv

__all__ = ["MinesweeperEnv"]

gymnasium.register("Minesweeper-v0", entry_point=f"{__name__}:MinesweeperEnv")
