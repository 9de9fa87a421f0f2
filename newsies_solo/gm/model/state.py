"""Everything that a game remembers, as plain data. A checkpoint is a copy of it."""

from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum

from pydantic import Field, NaiveDatetime

from newsies_solo.gm.model.cover import DoubleLife
from newsies_solo.gm.model.fight import FightState
from newsies_solo.gm.model.life import Life
from newsies_solo.gm.model.mystery import Case, Inquiry
from newsies_solo.gm.model.person import Data, Person
from newsies_solo.rules.clothes import Garment
from newsies_solo.rules.hawking import Manner
from newsies_solo.rules.rumors import Truth
from newsies_solo.rules.weather import Weather
from newsies_solo.world.models import Good, Hero


class Options(Data):
    """What the player may set, that changes what is asked or rolled."""

    always_ask: bool = False
    ask_who: bool = False
    own_dice: bool = False
    tall_tales: bool = False


class Phase(StrEnum):
    """How far a scene has got."""

    ENTER = "enter"
    ACTIVITY = "activity"
    RESOLVE = "resolve"
    MENU = "menu"


@dataclass(slots=True)
class Move:
    """Where the story goes. With `call`, the rest is where it goes on coming back.

    Most beats make one and few are saved, so it is validated only as part of a frame.
    """

    call: str | None = None
    goto: str | None = None
    back: bool = False
    end: str | None = None

    @property
    def leaves(self) -> bool:
        return bool(self.goto or self.back or self.end)


@dataclass(frozen=True, slots=True)
class Spell:
    """A spell of selling that is under way. It ends when its frame's `hours_sold` is `until`."""

    until: int
    manner: Manner = Manner.PLAIN
    found_out: bool = False
    stale: bool = False
    """It was begun with none but yesterday's papers."""


@dataclass(slots=True, kw_only=True)
class Frame:
    """A scene being played. One that has called another waits beneath it.

    Like a move, it is validated only as part of a state.
    """

    scenario: str
    scene: str
    phase: Phase = Phase.ENTER
    then: Move | None = None
    hours_sold: int = 0
    spell: Spell | None = None
    frightened: list[str] = field(default_factory=list[str])
    place: str = ""
    goal: str = ""
    """Put by, with the place, while another scenario is played."""
    asleep_since: NaiveDatetime | None = None
    waiting_until: NaiveDatetime | None = None
    """The rest of a wait, put by while a scene that a deadline called is played."""
    broken_into: bool = False
    """A deadline's scene has come between this one's text and its menu."""


class Tries(Data):
    failures: int = 0
    fumbled: bool = False


@dataclass(frozen=True, slots=True)
class RollFigures:
    """What a story may ask of a roll. All are 0 if it was settled without dice."""

    total: int = 0
    target: int = 0
    face: int = 0
    margin: int = 0
    knack: str = ""
    appraisal: int = 0


class Progress(Data):
    """One scenario's memory. A variable is stored once it is set; a person's, as `mary.fear`."""

    began: date
    act: str | None = None
    acts_opened: list[str] = []
    variables: dict[str, bool | int | str] = {}
    visits: dict[str, int] = {}
    chosen: dict[str, int] = {}
    last_chosen: dict[str, str] = {}
    """By scene, the id of a choice."""
    rolls: dict[str, int] = {}
    tries: dict[str, Tries] = {}
    spent: list[str] = []
    rumors: dict[str, Truth] = {}
    heard: list[str] = []
    cast: dict[str, Person] = {}
    companions: list[str] = []
    recruited: dict[str, str] = {}
    """Those of the cast who have become children of the pack, and their ids in it."""
    fired: list[str] = []
    fired_on: dict[str, date] = {}
    last_entered: dict[str, date] = {}
    case: Case = Field(default_factory=Case)
    double_life: DoubleLife = Field(default_factory=DoubleLife)
    posts_left: dict[str, str] = {}
    """By child, the post that they had before one of this scenario's own."""
    last_roll: RollFigures = RollFigures()
    recalled: dict[str, str] = {}
    """How the player says that an earlier adventure ended, which this pack has not played."""

    @classmethod
    def begun(cls, day: date) -> "Progress":
        """Like a frame, it is validated only as part of a state: its validator is slow to build."""
        # Left to call these two factories, pydantic would parse their signatures every time.
        return cls.model_construct(began=day, case=Case(), double_life=DoubleLife())


class LeftOff(Data):
    """An adventure that was taken away in the middle. Its last frame has the place and the goal."""

    at: NaiveDatetime
    progress: Progress
    frames: list[Frame]
    lead: str
    apart: list[str] = []


class Bundle(Data):
    """Papers in hand. `stakes` is what each owner put in, and so their share of the takings.

    In a life it is what they have yet to get back.
    """

    paper: str
    bought: date
    left: int = Field(ge=0)
    stakes: dict[str, int]


class Theft(Data):
    """One stolen thing: some money, an item or a garment."""

    thief: str
    victim: str
    cents: int = 0
    item: str | None = None
    garment: Garment | None = None


class Souvenir(Data):
    """A thing from another story, which is not here to say what it is."""

    scenario: str
    good: Good


class Totals(Data):
    """Figures for the front page."""

    chits_spent: int = 0
    papers_sold: int = 0
    takings: int = 0
    spells_of_selling: int = 0
    fights: int = 0
    fights_won: int = 0
    nights: int = 0
    weeks: int = 0
    weeks_housed: int = 0
    slept_rough: bool = False
    """Whether anybody has, this week."""


class EndingReached(Data):
    """The ending as it was when it was reached, whatever becomes of it in the scenario."""

    title: str
    won: bool
    final: bool = False
    grade: str = ""


class Misfit(Data):
    """Something remembered that an edited scenario has no place for, kept in case it has again."""

    scenario: str
    kind: str
    name: str
    owner: str = ""
    value: bool | int | str | Inquiry | None = None


class State(Data):
    seed: int
    clock: NaiveDatetime
    place: str
    options: Options = Field(default_factory=Options)
    weather: Weather | None = None
    pack: list[Person] = []
    roster: list[Hero] = []
    """The player's own heroes, until the pack has been chosen."""
    lead: str = ""
    actor: str = ""
    goal: str = ""
    stack: list[Frame] = []
    progress: dict[str, Progress] = {}
    fight: FightState | None = None
    waiting_until: NaiveDatetime | None = None
    free_until: NaiveDatetime | None = None
    life: Life = Field(default_factory=Life)
    bundles: list[Bundle] = []
    takings_today: int = 0
    thefts: list[Theft] = []
    souvenirs: dict[str, Souvenir] = {}
    totals: Totals = Field(default_factory=Totals)
    pack_fallen: bool = False
    ending: str | None = None
    outcome: EndingReached | None = None
    misfits: list[Misfit] = []
    left_off: dict[str, LeftOff] = {}
    endings_found: list[str] = []
    """The player's, in the adventure that this one follows, until they have been asked."""

    @property
    def today(self) -> date:
        return self.clock.date()

    @property
    def sky(self) -> Weather:
        """The weather, which is mild until the first day's has been rolled."""
        return self.weather or Weather.WARM


def midnight_after(moment: datetime) -> datetime:
    return datetime.fromordinal(moment.toordinal() + 1)
