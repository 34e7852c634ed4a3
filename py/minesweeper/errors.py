"""Refusals. Each has a code and values, so that the page can word it in any language."""

MESSAGES = {
    "size-form": "A size is WIDTHxHEIGHTxMINES in whole numbers, such as 30x16x99.",
    "side-range": "Width and height must each be from 1 to {limit}.",
    "mine-range": "A {width}x{height} board takes from 0 to {limit} mines: one cell must be safe.",
    "cell-form": "A cell is its row and then its column, such as 3,5.",
    "cell-range": "Rows go from 1 to {height} and columns from 1 to {width}.",
    "board-form": "The board in this link is damaged or cut short.",
    "start-mine": "The start cell in this link is a mine.",
}


class InputError(ValueError):
    """Something that a person typed, linked or opened cannot be used."""

    def __init__(self, code: str, **values: int | str) -> None:
        super().__init__(MESSAGES[code].format(**values))
        self.code = code
        self.values = values
