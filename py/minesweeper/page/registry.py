"""Finds a command by its name."""

from collections.abc import Callable
from functools import cache
from importlib import import_module


@cache
def command(name: str) -> Callable[..., object]:
    """`module.method`. A module is imported when first called, which keeps the start short."""
    module, method = name.split(".")
    found: Callable[..., object] = getattr(
        import_module(f"{__package__}.{module}").commands, method
    )
    return found
