"""Writes the page's type declarations from the annotations of the engine's commands."""

from collections.abc import Generator
from inspect import signature
from json import dumps
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from minesweeper.geometry.grid import Place
from minesweeper.messages import Text
from minesweeper.page import commands
from minesweeper.page.describe import Shown
from minesweeper.play.early import Input
from minesweeper.play.leaving import Departure, Fate

from .workspace import ROOT

TARGET = ROOT / "static/engine/commands.d.ts"
# An annotation does not remember the name of an alias, so those that the page uses are listed.
_ALIASES = {"Place": Place, "Text": Text, "Input": Input, "Departure": Departure, "Fate": Fate}
_PLAIN = {bool: "boolean", int: "number", float: "number", str: "string", NoneType: "null"}


def write() -> None:
    TARGET.write_bytes(declarations().encode())


def declarations() -> str:
    types = _Types()
    at_once, staged = [], []
    for module, functions in commands.COMMANDS.items():
        for function in functions:
            command = commands.find(name := f"{module}.{function}")
            hints = get_type_hints(command)
            parameters = list(signature(command).parameters)[commands.takes_page(command) :]
            given = ", ".join(f"{one}: {types.spell(hints[one])}" for one in parameters)
            answer = hints["return"]
            if get_origin(answer) is Generator:
                staged.append(f'  "{name}"({given}): {types.spell(get_args(answer)[-1])};')
            else:
                at_once.append(f'  "{name}"({given}): {types.spell(answer)};')
    aliases = [f"export type {name} = {types.spell(alias)};" for name, alias in _ALIASES.items()]
    types.spell(Shown)  # Answers only extend this one, but the board is drawn from it.
    parts = [
        "// The build writes this from py/minesweeper/page/. The comments are there.",
        _interface("Commands", at_once),
        _interface("StagedCommands", staged),
        *aliases,
        *types.interfaces,
    ]
    return "\n\n".join(parts) + "\n"


class _Types:
    """Spells annotations as they arrive through JSON, and declares each `TypedDict` once."""

    def __init__(self) -> None:
        self.interfaces: list[str] = []
        self._named: dict[str, object] = {}

    def spell(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint is None or hint in _PLAIN:
            return _PLAIN[hint or NoneType]
        if hint is object:
            return "unknown"
        if origin is Literal:
            return " | ".join(map(dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.spell, parts))
        if origin is list:
            return f"Array<{self.spell(parts[0])}>"
        if origin is dict:
            return f"Record<string, {self.spell(parts[1])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, parts))}]"
        if is_typeddict(hint):
            return self._declare(hint)
        if hasattr(hint, "_fields"):  # JSON makes a list of a named tuple.
            return (
                f"[{', '.join(f'{n}: {self.spell(t)}' for n, t in get_type_hints(hint).items())}]"
            )
        raise TypeError(f"{hint} cannot cross to the page.")

    def _declare(self, shape: Any) -> str:
        name: str = shape.__name__
        if name not in self._named:
            self._named[name] = shape
            fields = [
                f"  {field}{'?' * (field in shape.__optional_keys__)}: {self.spell(hint)};"
                for field, hint in get_type_hints(shape).items()
            ]
            self.interfaces.append(_interface(name, fields))
        if self._named[name] is not shape:
            raise TypeError(f"Two different answers are named {name}.")
        return name


def _interface(name: str, members: list[str]) -> str:
    return "\n".join([f"export interface {name} {{", *members, "}"])
