"""The page's boundary: one function, with JSON text in both directions."""

import json
from collections.abc import Callable
from functools import cache
from importlib import import_module

from ..errors import InputError


@cache
def _command(name: str) -> Callable[..., object]:
    """`module.method`. A module is imported when first called, which keeps the start short."""
    module, method = name.split(".")
    found: Callable[..., object] = getattr(import_module(f"{__name__}.{module}").commands, method)
    return found


def call(request: str) -> str:
    """Runs `[command, ...arguments]`. A refusal comes back as `{refusal}` and changes nothing."""
    name, *arguments = json.loads(request)
    try:
        return json.dumps({"value": _command(name)(*arguments)})
    except InputError as error:
        return json.dumps({"refusal": error.as_data()})
