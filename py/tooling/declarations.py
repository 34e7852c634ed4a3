"""Writes the page's type declarations from the annotations of the intents, requests and view."""

from collections.abc import Iterator
from inspect import getmembers, isfunction, signature
from json import dumps
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from minesweeper.app.intents import Intents
from minesweeper.app.view import Figure, Label, PageView
from minesweeper.app.workshop.sandbox import SandboxRequests
from minesweeper.browser.requests import Operation, Requests
from minesweeper.browser.tasks import Future
from minesweeper.geometry.grid import Place
from minesweeper.messages import Text
from minesweeper.play.session import InputKind

from .workspace import ROOT

TARGET = ROOT / "static/engine/app.d.ts"
# An annotation does not remember the name of an alias, so those that the page uses are listed.
_ALIASES: dict[str, object] = {"Place": Place, "Text": Text, "Label": Label, "Figure": Figure}
_ALIASES |= {"InputKind": InputKind, "Operation": Operation}
_PLAIN = {bool: "boolean", int: "number", float: "number", str: "string", NoneType: "null"}


def write() -> None:
    TARGET.write_bytes(declarations().encode())


def declarations() -> str:
    types = _Types()
    parts = [
        "// The build writes this from py/minesweeper/. The comments are there.",
        _interface("Intents", list(_methods(Intents, types))),
        _interface("Requests", list(_methods(Requests, types))),
        _interface("SandboxRequests", list(_methods(SandboxRequests, types))),
        *(f"export type {name} = {types.spell(alias)};" for name, alias in _ALIASES.items()),
    ]
    types.spell(PageView)
    return "\n\n".join([*parts, *types.interfaces]) + "\n"


def _methods(owner: type, types: "_Types") -> Iterator[str]:
    for name, method in getmembers(owner, isfunction):
        if name[0] != "_" and name not in ("ask", "take_reply", "take_unsent"):
            hints = get_type_hints(method)
            parameters = list(signature(method).parameters)[1:]
            given = ", ".join(f"{one}: {types.spell(hints[one])}" for one in parameters)
            yield f"  {name}({given}): {types.spell_answer(hints['return'])};"


class _Types:
    """Spells annotations as they arrive through JSON, and declares each `TypedDict` once."""

    def __init__(self) -> None:
        self.interfaces: list[str] = []
        self._named: dict[str, object] = {}

    def spell_answer(self, hint: Any) -> str:
        if get_origin(hint) is not Future:
            return "void" if hint is NoneType else self.spell(hint)
        value = self.spell(get_args(hint)[0]).replace("null", "void | null")
        return f"{value} | Promise<{value}>"

    def spell(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint is None or hint in _PLAIN:
            return _PLAIN[hint or NoneType]
        if hint is object or hint is Any:
            return "any"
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
