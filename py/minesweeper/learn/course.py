"""The lessons. Their sentences are in messages/*/learn.json, as `lesson.NAME.1` and so on.

A board is drawn with `*` for a covered mine, `#` for a covered safe cell, `F` for a flagged mine
and `.` for an open cell, whose number follows from the mines. A scene's marks are drawn the same
way, in the letters of `LOOKS`. The tests prove all that the marks claim.
"""

from typing import NamedTuple

from ..coach.slides import Look
from ..geometry.variants import STANDARD
from .exercises import TaskKind

LOOKS: dict[str, Look] = {
    "o": "clue", "A": "a", "B": "b", "-": "area", "?": "guess",
    "s": "safe", "m": "mine", "S": "if-safe", "M": "if-mine",
}  # fmt: skip


class Show(NamedTuple):
    board: str
    marks: str = ""
    # How many mines the dashed cells hold, if the sentence says so.
    holds: int | None = None
    shows_odds: bool = False


class Ask(NamedTuple):
    board: str
    task: TaskKind
    # The board is turned or mirrored, so that the answer is not simply where it was shown.
    symmetry: int = 5


class Cover(NamedTuple):
    """The part of one scene, three rows high, that stands for a lesson in the list."""

    scene: int
    top: int = 0
    left: int = 0
    width: int = 5


class Lesson(NamedTuple):
    name: str
    cover: Cover
    scenes: tuple[Show | Ask, ...]
    # The fresh puzzles that end it: each is a skill or a task.
    puzzles: tuple[str, ...]
    variant: str = STANDARD

    @property
    def length(self) -> int:
        return len(self.scenes) + len(self.puzzles)


_LONE = "####* #*### ##.## ##### ####*"
_CORNER = "*###* *#*.. ..... ....."
_SMALL = "..**## .....# .....* .....# ....*# #*####"
_CHORD = "####* #.F.. #.... *...."
_ONE_ONE = "##*## *##*# ..... ....."
_ONE_TWO = "#*##### *##**#* ....... ......."
_REDUCED = "..##*# .F*##* .F.... .F..F. ......"
_ONE_TWO_ONE = "*#### #*#*# ..... ....."
_ONE_TWO_TWO_ONE = "##*##### *##**##* ........ ........"
_HOLE = "*#### #*.#* ..... ....."
_BEND = "###*# *#### ..### ..### ..*##"
_CHAIN = "*#### *###* ..### ..**#"
_SUPPOSE = "#...# *...* ##*#* #*###"
_ALL_FOUND = "##F.. #FF.. FF... ....."
_COUNT = "*.... #FF.. ##... #*..."
_TOSS = "*... #... FF.. ...."
_NO_TOSS = "*... #... F... ...."
_GUESS = "..**## ..#### #*.#** ######"

COURSE = (
    Lesson("numbers", Cover(1), (
        Show(_LONE, "..... .---. .-o-. .---.", holds=1),
        Show(_CORNER, "..... ..m.. ...o."),
        Show(_CORNER, "..... .sm.. ..o.."),
        Show("*###* *#F.. ..... ....."),
        Ask(_CORNER, "one", symmetry=1),
    ), ("basic",) * 3),
    Lesson("flags", Cover(1), (
        Show(_CORNER, "..... ..m.. ...o."),
        Show("*###* *#F.. ..... .....", "..... .s... ..o.."),
        Show("*###* *#F.. ..... .....", "..... ms... o...."),
        Ask(_CORNER, "mines", symmetry=1),
    ), ("mines",) * 3),
    Lesson("chords", Cover(0), (
        Show(_CHORD, "sss.. so... s...."),
        Show(_CHORD, "..--- ...o.", holds=1),
        Ask(_CHORD, "chord"),
        Ask(_SMALL, "clear", symmetry=0),
    ), ("chord",) * 2),
    Lesson("1-1", Cover(2), (
        Show(_ONE_ONE, "..... --... o....", holds=1),
        Show(_ONE_ONE, "..... --... AB...", holds=1),
        Show(_ONE_ONE, "..... --s.. AB...", holds=1),
        Ask(_ONE_ONE, "one"),
    ), ("1-1",) * 3),
    Lesson("1-2", Cover(2, left=1), (
        Show(_ONE_TWO, "....... ..--... ..BA..."),
        Show(_ONE_TWO, "....... ..--m.. ..BA..."),
        Show(_ONE_TWO, "....... .s--m.. ..BA...", holds=1),
        Ask(_ONE_TWO, "one"),
    ), ("1-2",) * 3),
    Lesson("1-2-1", Cover(2), (
        Show(_ONE_TWO_ONE, "..... ...m. .BA.."),
        Show(_ONE_TWO_ONE, "..... .m.m. ..AB."),
        Show(_ONE_TWO_ONE, "..... smsms .ooo."),
        Ask("*###### *#*#*#* ......* ......#", "all"),
    ), ("1-2-1",) * 3),
    Lesson("1-2-2-1", Cover(2, left=2, width=4), (
        Show(_ONE_TWO_TWO_ONE, "........ ....m... ..BA...."),
        Show(_ONE_TWO_TWO_ONE, "........ ...mm... ....AB.."),
        Show(_ONE_TWO_TWO_ONE, "........ .ssmmss. ..oooo.."),
        Ask("#####*#* *##**##* *......* #......#", "all"),
    ), ("1-2-2-1",) * 3),
    Lesson("reduced", Cover(2, top=1), (
        Show(_REDUCED, "...... ..--.. ..o...", holds=1),
        Show(_REDUCED, "...... ..---. ...o..", holds=1),
        Show(_REDUCED, "...... ..--s. ..AB..", holds=1),
        Ask(_REDUCED, "one"),
    ), ("reduced",) * 3),
    Lesson("corners", Cover(1), (
        Show(_HOLE, "..... .-.-. ..o..", holds=1),
        Show(_HOLE, ".sss. .-B-. ..A..", holds=1),
        Show(_BEND, "..... --s.. ABs.. ..s..", holds=1),
        Ask(_BEND, "all"),
    ), ("corners",) * 3),
    Lesson("supposing", Cover(3), (
        Show(_SUPPOSE, "..... ..... .M..."),
        Show(_SUPPOSE, "..... ..o.. .MSS."),
        Show(_SUPPOSE, "....M ...oM .MSSM"),
        Show(_SUPPOSE, "...oM ....M .MSSM"),
        Show(_SUPPOSE, "..... ..... .s..."),
        Ask(_SUPPOSE, "one"),
    ), ("chains",) * 2),
    Lesson("chains", Cover(2, top=1), (
        Show(_CHAIN, "..... --... o....", holds=1),
        Show(_CHAIN, "..... ..... ..-.. .o-..", holds=1),
        Show(_CHAIN, "..... --s.. .o-.. ..-..", holds=2),
        Ask(_CHAIN, "one"),
    ), ("chains",) * 2),
    Lesson("counting", Cover(2, top=1), (
        Show(_ALL_FOUND, "ss... s...."),
        Show(_COUNT, "-o... -.... .-... .-o..", holds=2),
        Show(_COUNT, "-o... -.... s-... s-o..", holds=2),
        Ask(_COUNT, "one"),
    ), ("counting",) * 3),
    Lesson("toss", Cover(0, width=4), (
        Show(_TOSS, "-o.. -o..", holds=1),
        Show(_TOSS, shows_odds=True),
        Show(_NO_TOSS, "m... s... .o.."),
        Ask(_TOSS, "maybe"),
    ), ("toss",) * 3),
    Lesson("guessing", Cover(1, top=1), (
        Show(_GUESS, shows_odds=True),
        Show(_GUESS, "...... ...?.. ..o?.. .???.."),
        Show(_GUESS, "...--- ....-- ....-- -...--"),
        Ask(_GUESS, "guess"),
    ), ("guessing",) * 3),
    Lesson("clicks", Cover(1), (
        Show("####* #.*.. #.... *....", "sss.. som.. s...."),
        Show(_CORNER, "..... .sm.. ..o.."),
        Ask(_SMALL, "clear", symmetry=3),
    ), ("best-chord",) * 3),
)  # fmt: skip

LESSONS = {lesson.name: lesson for lesson in COURSE}
