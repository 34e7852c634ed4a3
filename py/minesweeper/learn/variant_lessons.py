"""One short lesson for each variant, drawn as in course.py. They are no part of the course."""

from .course import COURSE, Ask, Cover, Lesson, Show


def _lesson(variant: str, lone: Show, board: str, mine: str, safe: str, to_clear: str) -> Lesson:
    """What a number counts; a mine and then a safe cell that follow from it; a board to clear."""
    at = mine.index("m")
    flagged = f"{board[:at]}F{board[at + 1 :]}"
    scenes = (
        lone,
        Show(board, mine),
        Show(flagged, safe.replace("m", ".")),
        Ask(to_clear, "clear", 0),
    )
    return Lesson(variant, Cover(0, top=int(variant != "hex")), scenes, (), variant)


VARIANT_LESSONS = (
    _lesson(
        "hex",
        Show("####* #*.## ##### ##### ##*#*", "..--. .-o-. ..--.", holds=1),
        "....## ...*#* ....** ....## ....*#",
        "...... ..om..",
        "...os. ...m..",
        "...*** ...### ...*## .....* ......",
    ),
    _lesson(
        "wrap",
        Show("##### ####* .#**# ##### *####", "..... --..- o-..- --..-", holds=1),
        "...*## #*...# *....# .....* ....*#",
        "...m.. ...... ...... ...... ..o...",
        "...ms. ...o..",
        "...##* ...*.. ...*.. ...*.. .*##..",
    ),
    _lesson(
        "knight",
        Show("##### ####* ##.*# ##*## *####", ".-.-. -...- ..o.. -...- .-.-.", holds=1),
        "*...*. .**..* ...... ...... #.#.##",
        "...... ..m... o.....",
        "...... ..m... ....o. ...... .....s",
        "*.*.#. ...*.. #....# .#.*.* #...#.",
    ),
    _lesson(
        "cross",
        Show("####* #*##* ##.*# ##### #####", "..-.. ..-.. --o-- ..-.. ..-..", holds=1),
        "...... ...... ...*.* .*.*.# .*####",
        "...o.. ...... ...m..",
        "...... ...... ..om.. ...... ..s...",
        "...... ...... **...* #..... ##*.*#",
    ),
)

ALL_LESSONS = {lesson.name: lesson for lesson in (*COURSE, *VARIANT_LESSONS)}
