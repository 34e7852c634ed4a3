"""The part of a link after `#`."""

from .errors import InputError
from .layout import Layout
from .record import Record, Settings
from .size import Size


def read_link(fields: dict[str, str], settings: Settings) -> Record | None:
    """The game that a link's fields name, with the player's own options; None if they name none."""
    if "board" in fields:
        layout = Layout.from_code(fields["board"])
        start = layout.grid.parse_cell(fields["start"]) if "start" in fields else None
        if start is not None and layout.mines >> start & 1:
            raise InputError("start-mine")
        given = settings._replace(size=layout.size, no_guess=False, grade=None)
        return Record(given, layout, known=True, start=start)
    if "size" in fields:
        return Record(settings._replace(size=Size.parse(fields["size"])))
    return None
