"""What CyberTyper's routes take and give."""

from datetime import date, datetime
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import asdict

from chalicelib.runs.rules_versions import CanPlay
from chalicelib.runs.tickets import Ticket
from chalicelib.runs.watching import Watched

GAME = "cybertyper"
RACE_SECONDS = 90
UNNAMED = "Guest"
"""The name on a guest's run where they were not asked for one, as in a duel or a contest."""

Mode = Literal["classic", "overdrive", "practice", "sprint", "siege"]
MODES_WITH_LEVELS = ("classic", "overdrive", "practice")
SprintSeconds = Literal[30, 60]
ListId = Annotated[str, Meta(max_length=64, description="The id of a word list.")]
Drill = Annotated[
    list[Annotated[str, Meta(max_length=60)]],
    Meta(min_length=1, max_length=50, description="Words to practise. The run is not ranked."),
]
LevelNumber = Annotated[int, Meta(ge=1, le=3)]
RunId = Annotated[str, Meta(max_length=64)]
PlayerName = Annotated[str, Meta(description="1 to 20 characters, in any script.")]
Score = Annotated[float, Meta(ge=0, le=99_999_999_999)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class WordEntry(Struct, frozen=True):
    word: str
    level: int
    points: int


class WordQuery(Struct):
    """`level` is needed unless `run` is given."""

    level: LevelNumber | None = None
    count: Annotated[int, Meta(ge=1, le=200)] = 20
    exclude: Annotated[str, Meta(description="Words to leave out, with commas between.")] = ""
    run: RunId | None = None
    offset: Count = 0


class Words(Struct):
    words: list[WordEntry]


class NewRun(CanPlay):
    """Sprint takes `seconds`, and neither it nor Siege needs a `level`.

    With `daily`, the run is the day's Siege if that is its mode, and else the day's Overdrive.
    """

    player_name: PlayerName
    level: LevelNumber | None = None
    mode: Mode = "classic"
    daily: bool = False
    seconds: SprintSeconds | None = None
    word_list: ListId | None = field(default=None, name="list")
    words: Drill | None = None


class RunOptions(Struct):
    """What a ticket remembers."""

    player_name: str
    level: int
    mode: Mode
    focus: str
    day: date | None = None
    race: str | None = None
    seconds: int | None = None
    word_list: str | None = field(default=None, name="list")
    words: list[str] | None = None
    duel: str | None = None
    timed: bool = False
    """Whether it is a duel against a run that had a race's time limit."""

    @property
    def has_time_limit(self) -> bool:
        return self.race is not None or self.timed

    @property
    def discipline(self) -> str:
        """Return what a board is for, such as "classic-2", "sprint-30" or "siege"."""
        number = self.level if self.mode in MODES_WITH_LEVELS else self.seconds
        return f"{self.mode}-{number}" if number else self.mode

    @property
    def on_arcade_words(self) -> bool:
        return self.word_list is None and self.words is None


class TyperTicket(RunOptions, kw_only=True):
    """`focus` holds the letters that a practice run favours."""

    id: str
    seed: int
    rules_version: int
    content_version: str
    issued_at: datetime
    expires_at: datetime


def options_of(ticket: Ticket) -> RunOptions:
    return msgspec.convert(ticket.options, RunOptions)


def ticket_view(ticket: Ticket) -> TyperTicket:
    return msgspec.convert(asdict(ticket) | ticket.options, TyperTicket)


class KeyLog(Struct):
    """`keys[i]` was pressed `gaps[i]` ticks after the key before it; the run lasted `ticks`."""

    ticks: Count
    keys: str
    gaps: list[Count]


class RankingPost(Struct):
    """A finished run is `run` and `inputs`; a plain record is the other three fields."""

    run: RunId | None = None
    inputs: KeyLog | None = None
    player_name: PlayerName | None = None
    score: Score | None = None
    max_combo: Count | None = None


class RunSummary(Struct):
    """`letters` counts each letter of the words that were hit, and `slips` each that was missed.

    `accuracy` is by keys in Sprint and Siege, whose `level` is 1, and else by entries. Older
    results have neither it nor a `standard_wpm`. Those two modes have `right_keys` and
    `wrong_keys`, since there a wrong key may be no letter's slip.
    """

    player_name: str
    level: int
    max_combo: int
    words: int
    wrong_entries: int
    ticks: int
    slips: dict[str, int]
    letters: dict[str, int]
    mode: Mode
    suspicion: str | None = None
    standard_wpm: float | None = None
    accuracy: float | None = None
    seconds: int | None = None
    wave: int | None = None
    word_list: str | None = field(default=None, name="list")
    drill: bool = False
    right_keys: int | None = None
    wrong_keys: int | None = None


class StoredRecord(Struct):
    """A plain record has no level, speed or accuracy. Nor has a run an accuracy before any entry.

    `standard_wpm` counts five characters as a word. `wpm` is the same in Sprint and Siege, and in
    the other modes is the words destroyed a minute.
    """

    id: str
    player_name: str
    score: float
    max_combo: int
    verified: bool
    mode: Mode
    level: int | None
    wpm: float | None
    accuracy: float | None
    held: bool = False
    standard_wpm: float | None = None


class RankingQuery(Struct):
    verified: Annotated[bool, Meta(description="Leave out plain records.")] = False
    mode: Literal["classic", "overdrive"] = "classic"


class RankingRow(Struct):
    rank: int
    id: str
    player_name: str
    score: float
    max_combo: int
    level: int | None
    verified: bool
    guest: bool


class Ranking(Struct):
    ranking: list[RankingRow]


class TyperReplay(Struct):
    """`words` is the run's sequence, which starts again at its end."""

    about: Watched
    seed: int
    level: int
    mode: Mode
    words: list[WordEntry]
    inputs: KeyLog
    player_name: str
    seconds: int | None = None
    word_list: str | None = field(default=None, name="list")
