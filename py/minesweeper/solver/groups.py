"""Splits the frontier into groups that can be counted apart, and merges their cells into boxes.

Numbers that share an unknown cell are in the same group. A box is the cells that touch exactly the
same numbers. No number can tell those cells apart, so only how many of them are mines matters.
"""

from ..basics.errors import UndecidedError

# A number's cell, how many mines it still needs, and the unknown cells round it.
Clue = tuple[int, int, list[int]]

# One integer holds a small value for each number of a group, in fields of this many bits. The
# first number has the lowest field, so in hexadecimal each number is one digit.
FIELD = 4
# Every box has such an integer, so memory grows with the square of a group's numbers. This limit
# is needed because that happens before any work is charged.
MAX_NUMBERS = 1500

# A group with its place on the board forgotten, so groups of equal shape have equal counts.
#   needs:   in each number's field, the mines that it still needs.
#   touches: for each box, a 1 in the field of each number that it touches.
#   sizes:   for each box, how many cells it has.
Shape = tuple[int, tuple[int, ...], tuple[int, ...]]


class Group:
    __slots__ = ("boxes", "clues", "shape", "size")

    def __init__(self, needs: int, boxes: dict[int, list[int]], clues: list[Clue]) -> None:
        """`boxes` has each box's cells under its `touches`."""
        self.boxes = list(boxes.values())
        sizes = tuple(map(len, self.boxes))
        self.shape: Shape = (needs, tuple(boxes), sizes)
        self.size = sum(sizes)
        self.clues = clues


def split(clues: list[Clue]) -> list[Group]:
    # For each cell that is not in a box yet, the indexes of the clues that it touches.
    touching: dict[int, list[int]] = {}
    for index, (_, _, cells) in enumerate(clues):
        for cell in cells:
            if cell in touching:
                touching[cell].append(index)
            else:
                touching[cell] = [index]
    # For each clue, a 1 in its field, or 0 until it has joined a group.
    fields = [0] * len(clues)
    groups = []
    for first, clue in enumerate(clues):
        if fields[first]:
            continue
        fields[first] = newest_field = 1
        needs, reached = clue[1], [clue]
        boxes: dict[int, list[int]] = {}
        # The list grows as it is read, since each cell brings in the other numbers that it touches.
        for _, _, cells in reached:
            if len(reached) > MAX_NUMBERS:
                raise UndecidedError
            for cell in cells:
                if cell not in touching:
                    continue
                touches = 0
                for index in touching.pop(cell):
                    if not fields[index]:
                        fields[index] = newest_field = newest_field << FIELD
                        reached.append(clues[index])
                        needs += newest_field * clues[index][1]
                    touches += fields[index]
                if touches in boxes:
                    boxes[touches].append(cell)
                else:
                    boxes[touches] = [cell]
        groups.append(Group(needs, boxes, reached))
    return groups
