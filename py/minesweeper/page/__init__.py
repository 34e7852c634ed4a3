"""The page's boundary: one function, with JSON text in both directions."""

import json
from collections.abc import Callable

from ..errors import InputError
from .dealing import Dealing
from .play import Play

_play = Play()
_dealing = Dealing()
_COMMANDS: dict[str, Callable[..., object]] = {
    "new": _play.new,
    "input": _play.input,
    "deal": _play.deal,
    "cancelOrder": _play.cancel_order,
    "beginOrder": _dealing.begin,
    "advanceOrder": _dealing.advance,
    "options": _play.options,
    "pause": _play.pause,
    "resume": _play.resume,
    "resign": _play.resign,
}


def call(request: str) -> str:
    """Runs `[command, ...arguments]`. A refusal comes back as `{refusal}` and changes nothing."""
    command, *arguments = json.loads(request)
    try:
        return json.dumps({"value": _COMMANDS[command](*arguments)})
    except InputError as error:
        refusal = {"code": error.code, "values": error.values, "text": str(error)}
        return json.dumps({"refusal": refusal})
