"""Boards as lines of text."""

from collections.abc import Sequence

from ..rules.view import View

_LOOKS = str.maketrans("H0QMW", "#.?*x")
LEGEND = "# covered   . empty   F flag   * mine   X the mine that went off   x wrong flag"


def numbered(rows: Sequence[Sequence[str]]) -> str:
    """Lays cells out in aligned columns, under column numbers and beside row numbers."""
    columns = [str(number) for number in range(1, len(rows[0]) + 1)]
    pad = max(len(text) for row in (columns, *rows) for text in row)
    margin = len(str(len(rows)))
    return "\n".join(
        f"{number or '':>{margin}}  " + " ".join(text.rjust(pad) for text in row)
        for number, row in enumerate((columns, *rows))
    )


def draw_view(view: View) -> str:
    return numbered(view.text().translate(_LOOKS).splitlines())
