"""Refusals. Each has a code and values, so that the page can word it in any language."""

MESSAGES = {
    "size-form": "A size is WIDTHxHEIGHTxMINES in whole numbers, such as 30x16x99.",
    "side-range": "Width and height must each be from 1 to {limit}.",
    "mine-range": "A {width}x{height} board takes from 0 to {limit} mines: one cell must be safe.",
    "cell-form": "A cell is its row and then its column, such as 3,5.",
    "cell-range": "Rows go from 1 to {height} and columns from 1 to {width}.",
    "board-form": "The board in this link is damaged or cut short.",
    "link-text": "A text with links in it may be up to {limit} MB.",
    "link-boardless": "This link holds no board or replay. Open it in a browser.",
    "start-mine": "The start cell in this link is a mine.",
    "link-size": "This link is longer than the limit of {limit} characters.",
    "daily-date": "A daily board's date is written YYYY-MM-DD.",
    "record-form": "This game is damaged or cut short.",
    "record-size": "This game is larger than the limit.",
    "record-version": "This game comes from a newer release. Reload to update, then try again.",
    "file-size": "The file is larger than the limit of {limit} MB.",
    "file-empty": "The file is empty.",
    "file-unknown": "This is not an AVF, EVF, EVFS, RMV, MVF, RAWVF, MBF or .mine file, or a link.",
    "file-utf16": "This text is saved as UTF-16 (Unicode). Save it as UTF-8, then try again.",
    "file-archive": "This is a compressed archive. Unpack it, then open the files in it.",
    "file-export": "This is an export of the game's history. Import it on the page, in History.",
    "file-mislabelled": "This file is named as {named}, but its content is {found}. Rename it.",
    "file-short": "This {format} file is cut short, or is not {format}.",
    "file-damaged": "This {format} file is damaged, or is not {format}.",
    "file-version": "This is not a version of {format} that can be read: it says {version}.",
    "file-mode": "This game was played under other rules (mode {mode}).",
    "file-set": "This file holds {count} games, where one is wanted.",
    "file-rest": "This game and those after it are left out: the set is too long for one run.",
    "file-games": "This file holds more than the limit of {limit} games.",
    "file-events": "This replay has more than the limit of {limit} events.",
    "rawvf-board": "This RAWVF file has no line Board: followed by rows of 0 and *.",
    "rawvf-row": "Row {row} of this RAWVF board should be all 0 and *, as wide as the others.",
    "rawvf-changes": "In this RAWVF file the mines move during the game. Here they never do.",
    "rawvf-number": "This RAWVF file's {key} is not a whole number in range.",
    "rawvf-size": "This RAWVF file says {key}: {stated}, but its board has {found}.",
    "rawvf-event": "Line {line} of this RAWVF file lacks the pointer's place, such as (8 24).",
    "stated-won": "The file says that this game was won, but by our rules its moves do not win.",
    "stated-lost": "The file says that this game was lost, but by our rules its moves hit no mine.",
    "stated-not-won": "The file says that this game was not won, but by our rules its moves win.",
    "evf-unplayed": "EVF holds a played game, and here no cell was opened.",
    "evf-long": "This game lasted longer than the 49 days that EVF can hold.",
    "position-only": "A position does not say where the mines are.",
    "position-header": (
        "A position begins with a line WIDTHxHEIGHTxMINES, such as 30x16x99. Then come rows of 0 "
        "to 8 for open cells, H for covered ones and F for flags."
    ),
    "position-rows": "The position should have {height} rows, and has {found}.",
    "position-extra": "The first line gives a height of {height}, but there is a row {row}.",
    "position-emoji": (
        "Emoji cannot be read as cells. Write a line WIDTHxHEIGHTxMINES, then rows of 0 to 8 for "
        "open cells, H for covered ones and F for flags."
    ),
    "position-width": "Row {row} should have {width} cells, and has {found}.",
    "position-sign": (
        "Row {row}, column {column} is {sign}. Write 0 to 8 for an open cell, H for a covered one"
        " and F for a flag."
    ),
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
