"""Refusals. Each has a code and values, so that the page can word it in any language."""

MESSAGES = {
    "size-form": "A size is WIDTHxHEIGHTxMINES in whole numbers, such as 30x16x99.",
    "side-range": "Width and height must each be from 1 to {limit}.",
    "mine-range": "A {width}x{height} board takes from 0 to {limit} mines: one cell must be safe.",
    "cell-form": "A cell is its row and then its column, such as 3,5.",
    "cell-range": "Rows go from 1 to {height} and columns from 1 to {width}.",
    "board-form": "The board in this link is damaged or cut short.",
    "start-mine": "The start cell in this link is a mine.",
    "link-size": "This link is longer than the limit of {limit} characters.",
    "daily-date": "A daily board's date is written YYYY-MM-DD.",
    "record-form": "This game is damaged or cut short.",
    "record-size": "This game is larger than the limit.",
    "record-version": "This game comes from a newer release. Reload to update, then try again.",
    "file-size": "The file is larger than the limit of {limit} MB.",
    "file-unknown": "This is not an AVF, EVF, RMV, MVF, RAWVF, MBF or .mine file.",
    "file-mislabelled": "This file is named as {named}, but its content is {found}. Rename it.",
    "file-short": "This {format} file is cut short, or is not {format}.",
    "file-damaged": "This {format} file is damaged, or is not {format}.",
    "file-version": "This is not a version of {format} that can be read: it says {version}.",
    "file-mode": "This game was played under other rules (mode {mode}).",
    "file-events": "This replay has more than the limit of {limit} events.",
    "evf-unplayed": "EVF holds a played game, and here no cell was opened.",
    "evf-long": "This game lasted longer than the 49 days that EVF can hold.",
    "position-only": "A position does not say where the mines are.",
    "position-header": "A position begins with a line WIDTHxHEIGHTxMINES, such as 30x16x99.",
    "position-rows": "The position should have {height} rows, and has {found}.",
    "position-width": "Row {row} should have {width} cells, and has {found}.",
    "position-sign": "Row {row}, column {column} is {sign}; a cell is 0 to 8, H or F.",
    "contradiction": "No layout of mines fits the numbers round row {row}, column {column}.",
    "total-range": "These numbers need from {least} to {most} mines in all, not {mines}.",
    "total-gap": "No layout that fits these numbers has exactly {mines} mines.",
    "undecided": "Undecided: this position is too tangled to count exactly within the budget.",
    "no-board": "No board of this size that needs no guess was found from that cell.",
    "no-grade": "No {grade} board of this size was found from that cell. Possible: {possible}.",
}


class InputError(ValueError):
    """Something that a person typed, linked or opened cannot be used."""

    def __init__(self, code: str, **values: int | str) -> None:
        super().__init__(MESSAGES[code].format(**values))
        self.code = code
        self.values = values

    def as_data(self) -> dict[str, object]:
        return {"code": self.code, "values": self.values, "text": str(self)}


class UndecidedError(InputError):
    """The position may be sound, but counting it would pass the work budget."""

    def __init__(self) -> None:
        super().__init__("undecided")
