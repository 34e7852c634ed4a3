"""What the player sees. Nothing here knows where a hidden mine is."""

from ..geometry.grid import Grid, members

COVERED, FLAG, QUESTION, MINE, EXPLODED, WRONG_FLAG = b"HFQMXW"
# A mine that has cost a life, while play goes on. It counts as a flag, and is known for certain.
STRUCK = ord("S")


class View:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.opened = 0
        self.flags = 0
        self.questions = 0
        self.struck = 0
        # One byte a cell: its digit if it is open, or else one of the letters above. The spare
        # column holds a line feed.
        self.signs = bytearray((bytes([COVERED]) * grid.width + b"\n") * grid.height)

    def is_open(self, cell: int) -> bool:
        return self.signs[cell] <= ord("8")

    def open(self, cells: int, numbers: bytes) -> None:
        self.opened |= cells
        self.questions ^= self.questions & cells
        signs = self.signs
        for cell in members(cells):
            signs[cell] = numbers[cell]

    def mark(self, cell: int, questions: bool) -> None:
        """Cycles a covered cell's mark: none, a flag, a question mark if those are on, none."""
        old = self.signs[cell]
        new = FLAG if old == COVERED else QUESTION if old == FLAG and questions else COVERED
        self.signs[cell] = new
        if FLAG in (old, new):
            self.flags ^= 1 << cell
        if QUESTION in (old, new):
            self.questions ^= 1 << cell

    def strike(self, mines: int) -> None:
        self.struck |= mines
        self.flags |= mines
        self.questions ^= self.questions & mines
        self.show(mines, STRUCK)

    def show(self, cells: int, sign: int) -> None:
        """Draws a sign on the cells as a game ends. `flags` and `questions` stay as they were."""
        for cell in members(cells):
            self.signs[cell] = sign

    def text(self) -> str:
        return self.signs.decode()
