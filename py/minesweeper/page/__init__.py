"""The page's boundary: one function, with JSON text in both directions.

`commands` lists what the page may ask, and `state` has all that is remembered between two calls.
"""

import json
from functools import partial

from ..basics.errors import InputError
from .commands import run
from .state import Page


def answer(page: Page, request: str) -> str:
    """Runs `[command, ...arguments]`. A refusal comes back as `{refusal}` and changes nothing."""
    name, *arguments = json.loads(request)
    try:
        return json.dumps({"value": run(page, name, arguments)})
    except InputError as error:
        return json.dumps({"refusal": error.as_data()})


call = partial(answer, Page())
