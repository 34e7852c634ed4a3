"""All that the page can be told to draw. The build makes the page's types from this."""

from typing import Literal, TypedDict

from ..geometry.grid import Place
from ..messages import Phrase, Text
from ..play.session import Status
from ..store.preferences import Choices

# A few words or figures, which are shown with dots between them.
Label = list[Phrase | str]
# The key of a figure's name, and its value.
Figure = tuple[str, Phrase | str]
ScreenName = Literal["play", "replay", "analyser", "learn", "workshop"]


class ScreenView(TypedDict):
    name: ScreenName
    # How many times Back can be pressed before the live game is on show.
    depth: int
    # What stays in the address while this is shown, so that a reload brings it back.
    link: str | None
    # The keys that do something, in lower case, and the buttons of the menu that do.
    keys: list[str]
    menu: list[str]
    # The size of the live game, and whether its mines are placed, so that a choice must wait.
    level: str
    isDealt: bool
    # Whether a reload would lose nothing, and whether it would interrupt a game.
    isIdle: bool
    isUnderWay: bool


class BoardView(TypedDict):
    """It shows no mine until the game is over."""

    size: str
    # One sign a cell, and a line feed after each row.
    cells: str
    # The cells that have each style, by its name.
    marks: dict[str, list[Place]]
    # A 1 for each number to dim, indexed like the cells. It may be empty.
    dimmed: str
    # Where the latest move was made.
    last: Place | None
    # The kind of board, for the live game, and the date of a daily board.
    kind: Label
    daily: str | None
    # What stands above a daily board, and its lives if it has several: those left, and in all.
    caption: Phrase | None
    lives: tuple[int, int] | None
    status: Status
    minesLeft: int
    time: int
    # For the live game, the page's own time when the game's clock read `time`.
    timedAt: float | None


class Counters(TypedDict):
    """Only what the player could count. Solved 3BV is left out: it tells of hidden openings."""

    # Left, right and double.
    clicks: tuple[int, int, int]
    opened: int
    openShare: str


class ResultView(TypedDict):
    headline: Phrase
    time: Phrase
    detail: Text
    # Names the wrong flags that made a chord hit a mine, which could not be seen at the time.
    hindsight: Text
    race: Text
    streak: Text
    guesses: Text
    isNewBest: bool
    figures: list[Figure]


class PlayView(TypedDict):
    # Before the first click, a word on how to begin.
    tip: Text
    # The label of the lesson that is offered with it.
    lesson: Phrase | None
    result: ResultView | None
    isNewGameMain: bool
    bot: Literal["away", "stopped", "running"]
    # While a board is slow to find: what to say, and the share of the search that is done.
    search: tuple[Phrase, float] | None


class Pacer(TypedDict):
    """Whoever the pace bar follows."""

    name: Phrase | str
    # Milliseconds on the game's clock, and the share of the way that they had done by then.
    points: list[tuple[float, float]]


class ActionButton(TypedDict):
    """One of the things to do with a finished game or a position."""

    # The key of its label. The same key with `Means` says what it does.
    name: str
    # When it has a button of its own, and is not only behind More.
    shown: Literal["main", "always", "wide", "never"]
    # For one that switches something on and off.
    isOn: bool | None


class HintView(TypedDict):
    text: Text
    isSupposed: bool
    # Whether its marks should stand out from the odds.
    isProving: bool
    next: Phrase | None
    hasBack: bool
    lesson: str | None


class OddsView(TypedDict):
    isOn: bool
    # Indexed like the cells, or empty if there are none. None while they are being worked out.
    percents: list[int | None] | None


class Notice(TypedDict):
    text: Text
    # The labels of its buttons.
    offers: list[Phrase]
    # Whether it goes when the player plays on.
    isPassing: bool


class Streak(TypedDict):
    days: int
    isTodayWon: bool
    # The moment at which tomorrow begins.
    until: int


class ReplayView(TypedDict):
    shows: Literal["game", "lost", "way"]
    duration: int
    time: int
    isPlaying: bool
    # The pointer's recent path, as cells down and across.
    trail: list[tuple[float, float]]
    remark: Text
    figures: list[Figure]
    aboutWay: Text
    # The name of each mark for lost clicks, and what it means.
    legend: list[tuple[str, Phrase]]


class Badge(TypedDict):
    kind: str
    played: int
    # How far along the replay it lies, from 0 to 1.
    share: float
    text: Text


class AnalyserView(TypedDict):
    total: str
    brush: str
    message: Text
    tone: Literal["error", "plain", "quiet"]


class CardButton(TypedDict):
    name: str
    label: Phrase
    isMain: bool
    isBack: bool


class CardView(TypedDict):
    title: Phrase
    text: Text
    tone: Literal["plain", "right", "wrong"]
    buttons: list[CardButton]
    isTimed: bool


class Picture(TypedDict):
    variant: str
    rows: list[str]
    marks: dict[str, list[Place]]


class Tile(TypedDict):
    """A way into one of Learn's activities."""

    # The activity's name, and what it is about.
    opens: tuple[str, str]
    title: Phrase
    detail: Label
    picture: Picture | None
    # How much of it is done, from 0 to 1, and whether it is the one to go on with.
    share: float
    isNext: bool


class CourseView(TypedDict):
    onward: Tile | None
    # What to say of the rated puzzles, and of the timed run.
    rated: Phrase
    run: Phrase
    lessons: list[Tile]
    skills: list[Tile]


class Row(TypedDict):
    """A game or a file, as a line of a list."""

    id: str
    title: Label
    details: Label
    date: int | None
    figures: list[Figure]
    isWon: bool
    canOpen: bool


class Choice(TypedDict):
    value: str
    label: Label


RecordsTab = Literal["statistics", "history"]


class StatisticsQuery(TypedDict):
    category: str
    # This counts only with detailed figures on. 0 is all time.
    days: int


class StatisticsView(TypedDict):
    categories: list[Choice]
    category: str
    hasGames: bool
    totals: list[Figure]
    # Empty if no game has been played today.
    today: list[Figure]
    helpedWins: Text
    best: list[Row]
    noFlagBest: list[Row]
    # The row to put the focus on.
    focus: str | None


class AdviceView(TypedDict):
    # The one thing to practise, or else why there is none yet.
    text: Text
    # Whether the drill that was last taken up has worked.
    outcome: Text
    # Whether there is a moment to show and a drill to offer.
    hasButtons: bool


class ChartsView(TypedDict):
    title: Phrase
    change: Text
    # For each point, which win it is, counted from 1, and its date. Empty with too few wins.
    numbers: list[int]
    dates: list[int]
    # In seconds, as in `training.trend.Curve`. `scale` is the range to show.
    times: list[float]
    means: list[float]
    low: list[float]
    high: list[float]
    scale: tuple[float, float]
    # The seconds at which each bar of the histogram begins, and its count of wins.
    spread: list[tuple[float, int]]


class HistoryQuery(TypedDict):
    """It counts only with detailed figures on. `listing.Query` says what the fields mean."""

    category: str
    outcome: str
    order: str
    days: int
    showsRestarts: bool


class HistoryView(TypedDict):
    categories: list[Choice]
    category: str
    rows: list[Row]
    hasMore: bool
    # How many games the filters give in all, and how many quick restarts match them.
    total: int
    restarts: int
    focus: str | None


class FilesView(TypedDict):
    # The list is cut to this many rows, and then has these added.
    kept: int
    rows: list[Row]
    canAdd: bool
    focus: str | None


class ShareView(TypedDict):
    text: Text
    # By the key of each one's label, which is also the name of the button that copies it.
    links: dict[str, str]
    isRace: bool


class RacerRow(TypedDict):
    place: str
    name: Phrase | str
    isOwn: bool
    result: Phrase
    # How far behind the winner.
    gap: Phrase | str
    notes: Label


class GainsView(TypedDict):
    title: Phrase
    # For each stretch: the percentage of the way at its end, and the seconds gained.
    points: list[tuple[float, float]]


class TableView(TypedDict):
    verdict: Text
    rows: list[RacerRow]
    gains: GainsView | None


# Only `won` counts towards the streak.
DayMark = Literal["to-come", "new", "tried", "begun", "won-off-day", "won"]


class CalendarView(TypedDict):
    streak: Phrase
    tomorrow: Text
    # From Monday, each day's name and how hard it is, from 1 to 6. Empty for an early month.
    week: list[tuple[Phrase, int]]
    today: str
    # Each date of the month.
    days: dict[str, DayMark]
    # A date in the month before, and one in the month after unless that is still to come.
    previous: str
    next: str | None


class TimeSpent(TypedDict):
    step: Phrase
    share: str
    moves: int
    inAll: Phrase
    perMove: Phrase


class BreakdownView(TypedDict):
    figures: list[Figure]
    rank: Text
    steps: list[TimeSpent]
    # What to say while there are no steps to list.
    aboutSteps: Text
    # The sentence on the fewest clicks, and then a line on each way in which clicks were lost.
    clicks: Text
    buttons: list[str]


class PaceLine(TypedDict):
    label: Phrase
    # Milliseconds, and the 3BV solved by then.
    points: list[tuple[int, int]]


class TaskView(TypedDict):
    name: str
    title: Phrase
    text: Text
    hint: Phrase
    isPassed: bool
    isShown: bool


class ScoreRow(TypedDict):
    name: Phrase
    rate: str
    interval: Phrase
    isOwn: bool


class WorkshopView(TypedDict):
    drafts: list[Choice]
    draft: str
    # That the code has come from a link, or cannot be saved.
    warning: Text
    levels: list[Choice]
    level: str
    speed: int
    topSpeed: int
    isWithoutSolver: bool
    tasks: list[TaskView]
    scores: list[ScoreRow]
    # The seeds of some lost games.
    losses: list[int]
    # For a terminal: how to install the library, if the site has it, and how to measure the bot.
    install: str | None
    command: str


class BotStatus(TypedDict):
    text: Text
    progress: float | None
    isFault: bool
    # Python's own account of a fault, and the line of the code that it is in.
    detail: str
    line: int | None


StatusLine = Literal["statistics", "history", "files", "share"]


class PageView(TypedDict, total=False):
    """An answer has only the parts that have changed. They are drawn in this order."""

    choices: Choices
    screen: ScreenView
    board: BoardView
    counters: Counters | None
    play: PlayView
    # Before the first click, whom the game is against.
    challenge: Text
    # The player's own progress is a share of the way, like the pacer's.
    pacer: Pacer | None
    progress: float
    replay: ReplayView
    # The gravest comes first.
    badges: list[Badge]
    analyser: AnalyserView
    positionText: str
    # Learn shows one of these two.
    course: CourseView | None
    card: CardView | None
    # What to say of the player's own mistakes, and whether their games are being looked through.
    mistakes: tuple[Phrase, bool]
    workshop: WorkshopView
    # This comes only when other code is opened. As it is typed, the editor has the latest.
    botCode: str
    botBoard: BoardView
    botStatus: BotStatus
    botOutput: str
    actions: list[ActionButton]
    hint: HintView | None
    odds: OddsView
    notice: Notice | None
    streak: Streak | None
    recordsTab: RecordsTab
    statistics: StatisticsView
    advice: AdviceView | None
    charts: ChartsView | None
    history: HistoryView
    isHistoryBusy: bool
    # The buttons of the import that is under way.
    importButtons: list[str]
    files: FilesView
    table: TableView | None
    share: ShareView
    spoiler: Phrase
    calendar: CalendarView
    breakdown: BreakdownView
    paces: list[PaceLine]
    # What each dialog has to report.
    status: dict[str, Text]
