"""Minesweeper's rules, in pure Python for CPython and Pyodide alike."""

from .errors import InputError

__all__ = ["InputError"]
