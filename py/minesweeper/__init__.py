"""Minesweeper's rules and an exact solver, in pure Python for CPython and Pyodide alike."""

from .basics.errors import InputError, UndecidedError
from .rules.position import Position
from .solver.odds import Solver, probabilities

__all__ = ["InputError", "Position", "Solver", "UndecidedError", "probabilities"]
