"""The custom level's form."""

from ..basics.text import tidy
from ..geometry.grid import MAX_SIDE
from .describe import Json


class Custom:
    def fault(self, width: str, height: str, mines: str) -> Json | None:
        """The first field that cannot be used, with the numbers that it may hold."""
        cells = 1
        for field, text in (("width", width), ("height", height), ("mines", mines)):
            least, most = (0, cells - 1) if field == "mines" else (1, MAX_SIDE)
            digits = tidy(text)
            if not (digits.isdecimal() and len(digits) < 20 and least <= int(digits) <= most):
                return {"field": field, "least": least, "most": most}
            cells *= int(digits)
        return None


commands = Custom()
