"""The rules again, written the slow and obvious way on sets of (row, column)."""


def neighbours(cell, width, height, variant="standard"):
    row, column = cell
    if variant == "standard":
        rows = range(max(0, row - 1), min(height, row + 2))
        columns = range(max(0, column - 1), min(width, column + 2))
        return {(r, c) for r in rows for c in columns} - {cell}

    def is_counted(r, c):
        down, across = abs(r - row), abs(c - column)
        return {
            "hex": down <= 1 and abs(c + r % 2 / 2 - column - row % 2 / 2) <= 1,
            "wrap": min(down, height - down) <= 1 and min(across, width - across) <= 1,
            "knight": down * across == 2,
            "cross": down * across == 0 and down + across <= 2,
        }[variant]

    return {(r, c) for r in range(height) for c in range(width) if is_counted(r, c)} - {cell}


def random_rows(random, largest=9):
    width, height = random.randint(1, largest), random.randint(1, largest)
    count = min(width * height - 1, int(width * height * random.random() ** 3 + random.random()))
    return scattered_rows(random, width, height, count)


def scattered_rows(random, width, height, count):
    mines = set(random.sample(range(width * height), count))
    return ["".join(".*"[r * width + c in mines] for c in range(width)) for r in range(height)]


class PlainBoard:
    def __init__(self, rows, variant="standard"):
        self.width, self.height = len(rows[0]), len(rows)
        self.cells = [(r, c) for r in range(self.height) for c in range(self.width)]
        self.mines = {(r, c) for r, c in self.cells if rows[r][c] == "*"}
        self.around = {
            cell: neighbours(cell, self.width, self.height, variant) for cell in self.cells
        }
        self.number = {cell: len(self.around[cell] & self.mines) for cell in self.cells}
        self.safe = set(self.cells) - self.mines
        self.opened, self.flags, self.exploded = set(), set(), set()

    def reveal(self, cell):
        waiting = [cell]
        while waiting:
            cell = waiting.pop()
            if cell in self.opened or cell in self.flags:
                continue
            if cell in self.mines:
                self.exploded.add(cell)
                continue
            self.opened.add(cell)
            if self.number[cell] == 0:
                waiting += self.around[cell]

    def mark(self, cell):
        if cell not in self.opened:
            self.flags ^= {cell}

    def chord(self, cell):
        if cell in self.opened and self.number[cell] == len(self.around[cell] & self.flags):
            for other in self.around[cell]:
                self.reveal(other)

    @property
    def outcome(self):
        return "lost" if self.exploded else "won" if self.opened == self.safe else None

    def sign(self, cell):
        if cell in self.opened:
            return str(self.number[cell])
        if self.exploded and cell in self.flags - self.mines:
            return "W"
        if self.exploded and cell in self.mines - self.flags:
            return "X" if cell in self.exploded else "M"
        return "F" if cell in self.flags or self.outcome == "won" else "H"

    def rows(self):
        return ["".join(self.sign((r, c)) for c in range(self.width)) for r in range(self.height)]

    def finishing_clicks(self):
        """Clears what is left, zeros first, and counts the clicks."""
        clicks = 0
        for cell in sorted(self.safe, key=self.number.get):
            clicks += cell not in self.opened
            self.reveal(cell)
        return clicks
