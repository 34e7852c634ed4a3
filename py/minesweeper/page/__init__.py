"""The page's boundary: one function, with JSON text in both directions."""

import json

from ..basics.errors import InputError
from .registry import command


def call(request: str) -> str:
    """Runs `[command, ...arguments]`. A refusal comes back as `{refusal}` and changes nothing."""
    name, *arguments = json.loads(request)
    try:
        return json.dumps({"value": command(name)(*arguments)})
    except InputError as error:
        return json.dumps({"refusal": error.as_data()})
