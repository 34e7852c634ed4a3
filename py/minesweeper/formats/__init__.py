"""Other programs' files. Each format has a module, imported only when a file needs it.

Players' names, tags, tokens and device ids are stepped over as bytes: never decoded, never kept.
"""

from importlib import import_module

from ..basics.errors import InputError
from ..basics.stages import Stages, finish
from .reading import MarkedBoard, Parsed, Reading
from .recording import Recording, record_of
from .sniffing import seeming_format

MAX_BYTES = 16_000_000
_MODULES = {name: name for name in ("avf", "evf", "evfs", "rmv", "mvf", "rawvf", "mbf", "mine")}
_MODULES["abf"] = "mbf"
# The formats that can hold several games, and the extension that each game is given.
_SETS = {"evfs": "evf", "rawvf": "rawvf", "link": "txt"}
WITHOUT_REPLAYS = ("mbf", "mine")
# Kinds of file that are recognised only to be refused, and the refusal for each.
_UNREAD = {"utf16": "file-utf16", "archive": "file-archive", "export": "file-export"}


def format_of(name: str, content: bytes) -> str:
    """The module that reads this file. A known extension decides, or else the content does."""
    if not content:
        raise InputError("file-empty")
    module = named_format(name) or seeming_format(content)
    if module in _UNREAD:  # This comes first, since an export may be of any size.
        raise InputError(_UNREAD[module])
    if len(content) > MAX_BYTES:
        raise InputError("file-size", limit=MAX_BYTES // 1_000_000)
    if not module:
        raise InputError("file-unknown")
    return module


def split(name: str, content: bytes) -> dict[str, bytes]:
    """The games of a file as numbered files of their own. Empty unless it holds several."""
    if (module := format_of(name, content)) not in _SETS:
        return {}
    try:
        parts: list[bytes] = import_module(f"{__name__}.{module}").split(content)
    except InputError as error:
        raise _explained(error, name, content) from None
    stem, digits = name.rpartition(".")[0] or name, len(str(len(parts)))
    files = {f"{stem}-{at:0{digits}}.{_SETS[module]}": part for at, part in enumerate(parts, 1)}
    return files if len(files) > 1 else {}


def read(name: str, content: bytes) -> Reading:
    return finish(read_in_stages(name, content))


def read_in_stages(name: str, content: bytes, whole_path: bool = True) -> Stages[Reading]:
    """Without `whole_path`, a very long path of the pointer is thinned as it is read."""
    module = format_of(name, content)
    try:
        parsed: Parsed = import_module(f"{__name__}.{module}").read(content)
        version, held = parsed
        if isinstance(held, Recording):
            record = yield from record_of(held, whole_path)
            return Reading(module, version, record, held.stated, held.mode)
        if isinstance(held, MarkedBoard):
            return Reading(module, version, held.layout, start=held.start)
        return Reading(module, version, held)
    except InputError as error:
        raise _explained(error, name, content) from None


def named_format(name: str) -> str | None:
    return _MODULES.get(name.rpartition(".")[2].lower())


def _explained(error: InputError, name: str, content: bytes) -> InputError:
    """Replaces a reader's complaint if the file seems to be of another kind altogether."""
    named, seeming = named_format(name), seeming_format(content)
    if seeming in _UNREAD:
        return InputError(_UNREAD[seeming])
    if seeming == "evf":  # Only the first byte suggests EVF, which is too little to go on.
        return error if named else InputError("file-unknown")
    if named and seeming and seeming != named:
        return InputError("file-mislabelled", named=named.upper(), found=seeming.upper())
    return error
