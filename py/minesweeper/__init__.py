"""Play, solve and draw Minesweeper. Rows and columns count from 0, and the row comes first.

>>> import minesweeper
>>> game = minesweeper.Game("beginner", kind="no-guess", seed=1)
>>> while game.status in ("ready", "playing"):
...     _ = game.open(*minesweeper.best_guess(game.position).cell)
>>> game.status
'won'
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api.advice import Guess, Hint, Step, best_guess, builtin_bot, hint, safe_cells
    from .api.assessment import Advice, Assessment, assess
    from .api.clicks import fewest_clicks
    from .api.evaluation import Comparison, Evaluation, compare, evaluate
    from .api.game import Game, read_games
    from .api.position import Cell, Position, probabilities
    from .api.trial import Bot, BotError, Loss
    from .basics.errors import InputError, UndecidedError
    from .solver.odds import Solver

__all__ = [
    "Advice", "Assessment", "Bot", "BotError", "Cell", "Comparison", "Evaluation", "Game", "Guess",
    "Hint", "InputError", "Loss", "Position", "Solver", "Step", "UndecidedError", "assess",
    "best_guess", "builtin_bot", "compare", "evaluate", "fewest_clicks", "hint", "probabilities",
    "read_games", "safe_cells",
]  # fmt: skip

# The page and each command import this package too, so a module is loaded only once it is used.
_MODULES = {
    "api.advice": ("Guess", "Hint", "Step", "best_guess", "builtin_bot", "hint", "safe_cells"),
    "api.assessment": ("Advice", "Assessment", "assess"),
    "api.clicks": ("fewest_clicks",),
    "api.evaluation": ("Comparison", "Evaluation", "compare", "evaluate"),
    "api.game": ("Game", "read_games"),
    "api.position": ("Cell", "Position", "probabilities"),
    "api.trial": ("Bot", "BotError", "Loss"),
    "basics.errors": ("InputError", "UndecidedError"),
    "solver.odds": ("Solver",),
}

if not TYPE_CHECKING:  # A type checker that saw this would accept any misspelt name.

    def __getattr__(name):
        for module, names in _MODULES.items():
            if name in names:
                globals()[name] = found = getattr(import_module(f"{__name__}.{module}"), name)
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return __all__
