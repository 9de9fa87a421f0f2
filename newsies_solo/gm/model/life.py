"""What a life remembers, beside the pack itself."""

from datetime import date
from enum import StrEnum

from pydantic import Field, NaiveDatetime

from newsies_solo.gm.model.person import Data
from newsies_solo.gm.model.reasons import ChitCause, MoneyReason, StopReason
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.names import Grade
from newsies_solo.rules.rumors import Truth

PAPERS, REST = "papers", "rest"


class Afternoon(StrEnum):
    SCHOOL_IF_ABLE = "school_if_able"
    SCHOOL = "school"
    EVENING_PAPER = "evening_paper"
    REST = "rest"


class Routine(Data):
    """`mornings` is papers, rest or a trade."""

    mornings: str = PAPERS
    afternoons: Afternoon = Afternoon.SCHOOL_IF_ABLE
    board: Board = Board.BED_AND_DINNER
    wardrobe: Grade = Grade.D
    puts_by: bool = True
    pursuit: str = ""
    put_aside: str = ""
    """The pursuit that made way for this one, and is taken up again when this one is over."""
    pauses: bool = False
    """The player is asked whether to go on after every encounter, however little it changed."""
    keeps_customs: bool = True
    """A holiday is kept as it was last year, without asking."""


class Affairs(Data):
    """What a player might stop the routine to see to, if it changed."""

    cents: int
    unwell: int
    post: str


class Passage(Data):
    """Days going by under the routine, and what they have come to since the last summary."""

    began: date
    until: date
    runs_on_to: date | None = None
    """Before this day, a season's end leads straight into the next."""
    morning_done: date | None = None
    afternoon_done: date | None = None
    opening: int = 0
    openings: dict[str, int] = {}
    """The same, by child."""
    wealth: list[int] = []
    """The opening figure, and then one for each morning."""
    money: dict[MoneyReason, int] = {}
    money_by_circumstance: dict[str, int] = {}
    chits: int = 0
    chits_by_reason: dict[ChitCause, dict[str, int]] = {}
    """And within each reason, by child."""
    lessons: int = 0
    nights_rough: int = 0
    pursued: dict[str, int] = {}
    """Afternoons by pursuit, since the routine was set going."""
    pursued_as: dict[str, str] = {}
    """Each one's label at the start of its latest week, which may not outlast it."""
    met_something: bool = False
    """An encounter has broken in, and the days have not gone on since."""
    footing: Affairs | None = None
    """How things stood before it."""
    pursuits_changed: bool = False
    """The next step is to say so, and ask."""
    stop: StopReason = StopReason.NONE

    def count(self, reason: MoneyReason, cents: int) -> None:
        if reason is MoneyReason.A_FRIENDS_RENT:
            reason = MoneyReason.RENT
        self.money[reason] = self.money.get(reason, 0) + cents

    @property
    def is_blank(self) -> bool:
        days = len(self.wealth) > 1 or self.lessons or self.nights_rough
        return not (
            days or self.money or self.money_by_circumstance or self.chits or self.chits_by_reason
        )


class Bygone(Data):
    """An adventure that is over, as the notebook had it."""

    title: str
    ending: str
    on: date
    people: dict[str, str] = {}
    rumors: list[str] = []


class Life(Data):
    routine: Routine = Field(default_factory=Routine)
    passage: Passage | None = None
    pursued: dict[str, int] = {}
    """The afternoons that each pursuit has had."""
    pursuits_known: list[str] = []
    """Those that are open, as far as the player has been told."""
    inflation: int = 0
    hard_times: bool = False
    """Prices have risen this season."""
    circumstances: dict[str, str] = {}
    """Those in force, each with the name that it was announced by."""
    week_reckoned: int = 0
    """The last week for which their money has been settled, counted from the year 1."""
    contacts: int = 0
    chances: int = 0
    """The hours in which chance has been tried, the last of them at `chance_at`."""
    chance_at: NaiveDatetime | None = None
    met_at: NaiveDatetime | None = None
    new_in_a_row: int = 0
    """Of the routine's encounters, since its last repeat."""
    finds: int = 0
    """The new encounters that have come out of the ration for days played by hand."""
    had_beds: bool = True
    friends_left_to_the_game: bool = False
    """Their birthdays' points and their specialities go as the game master recommends."""
    celebrated: date | None = None
    """Every festivity up to this day has been kept."""
    customs: dict[str, str] = {}
    """The last answer to each holiday's question."""
    endings: dict[str, str] = {}
    bygones: list[Bygone] = []
    answers: dict[str, Truth] = {}
    declined: dict[str, date] = {}
    leads_put_on: date | None = None
    """The latest day on which a season's leads were put to the player."""
    passed_over: dict[str, int] = {}
    """How often each has been among them, and not been taken."""
    offered_on: date | None = None
    came_back_on: date | None = None
    """From the latest adventure."""
    rehearsing: str = ""
    """The adventure whose author is waiting to see its offer."""
    editions: dict[str, str | None] = {}
    """The version of each installed adventure that the life has met, where that is known."""
    titles: dict[str, str] = {}
    """What each of them was last called."""
    missing: list[str] = []
    """Those of them that the player has been told are gone or broken."""
    add_ons: dict[str, str] = {}
    """The title of each add-on that the city has had, for this pack."""
    add_on_editions: dict[str, str] = {}
    """The version of each, when the player was last told."""
    add_ons_away: list[str] = []
    """Those that the player has been told are gone or broken."""
