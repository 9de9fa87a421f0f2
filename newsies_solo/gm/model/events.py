"""What the game master reports. An event holds all that is needed to put it into words."""

from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.reasons import ChitCause, MoneyCause, StopReason
from newsies_solo.rules.chase import Going
from newsies_solo.rules.checks import Modifier, Outcome, bonus_of
from newsies_solo.rules.dice import Roll
from newsies_solo.rules.favors import Favor
from newsies_solo.rules.harm import Harm, HealthState, Lethality, Poison
from newsies_solo.rules.hawking import Manner
from newsies_solo.rules.money import Currency
from newsies_solo.rules.weapons import Weapon
from newsies_solo.rules.weather import Weather
from newsies_solo.scenario.language.grammar import Subject
from newsies_solo.world.models import Hero


class Throw(NamedTuple):
    """One person's dice and modifiers. `times` is what a gamble multiplied the dice by."""

    who: Subject
    trait: str
    roll: Roll
    modifiers: tuple[Modifier, ...] = ()
    times: int = 1

    @property
    def total(self) -> int:
        return self.roll.total * self.times + bonus_of(self.modifiers)


class Narrated(NamedTuple):
    text: str


class ActOpened(NamedTuple):
    act: str
    title: str


class GoalSet(NamedTuple):
    text: str


class Rolled(NamedTuple):
    """A check, a contest (with a `rival`) or teamwork (with `helpers`)."""

    throw: Throw
    tn: int | None
    outcome: Outcome
    rival: Throw | None = None
    helpers: tuple[Throw, ...] = ()
    tied: bool = False
    secret: bool = False
    minimum: int | None = None
    """What a contestant must reach to be in the contest at all."""
    folded: bool = True
    """It is neither the player's own story roll nor one on which favors are offered."""
    revised: bool = False
    """A favor has changed a roll that has been told, whose rival and helpers stay as they were."""


class Judged(NamedTuple):
    """How a story check came out in the end. It is not told: it is there to be counted."""

    path: str
    outcome: Outcome


class TableRolled(NamedTuple):
    """Dice that belong to nobody's skill: weather, a rumor, the turns until help comes."""

    purpose: str
    roll: Roll
    result: str
    secret: bool = False
    summed: bool = True
    folded: bool = False


class DieRolled(NamedTuple):
    """A house rule's single die, which has no fumbles."""

    throw: Throw
    tn: int
    passed: bool
    folded: bool = False


class KnackRolled(NamedTuple):
    """One of a knack's dice, which passes at or under `most`."""

    throw: Throw
    most: int


class ClueShown(NamedTuple):
    """Just found, or else laid out again."""

    title: str
    text: str
    new: bool


class FavorBought(NamedTuple):
    who: Subject
    favor: Favor
    price: int
    whom: Subject


class ChitsChanged(NamedTuple):
    changes: tuple[tuple[Subject, int], ...]
    reason: ChitCause
    everybody: bool = False


class MoneyChanged(NamedTuple):
    changes: tuple[tuple[Subject, int], ...]
    reason: MoneyCause
    currency: Currency
    everybody: bool = False


class Wounded(NamedTuple):
    """A Health roll against a damage rank, which `damage` rolled if it was a Strength roll."""

    who: Subject
    cause: Lethality | Poison
    harm: Harm
    condition: HealthState
    health: Rolled
    damage: Throw | None = None


class Attacked(NamedTuple):
    """A blow or a missile. With no `dodge`, it went wide or its target was not looking."""

    who: Subject
    whom: Subject
    weapon: Weapon
    hit: bool
    attack: Throw
    dodge: Throw | None
    tn: int | None = None
    weapon_name: str = ""
    told: bool = False
    """The attack's dice have been shown already, with an offer of favors."""


class TurnBegan(NamedTuple):
    """`order` holds the initiative rolls, the first to act first; none after a surprise."""

    turn: int
    order: tuple[Throw, ...]


class TurnEnded(NamedTuple):
    """It is not told, but shows that a turn in which nothing happened is over."""


class Ran(NamedTuple):
    """The pack, or its pursuers, and the yards that each covered."""

    runners: tuple[tuple[Subject, int, Rolled | None], ...]
    fleeing: bool
    gap: int
    going: Going
    gap_before: int


class Sale(NamedTuple):
    pitch: Rolled
    dice: Roll
    papers: int


class HourSold(NamedTuple):
    began: datetime
    weather: Weather
    paper: str
    headline: str
    sales: tuple[Sale, ...]
    cents: int
    currency: Currency
    left: int
    given_back: int = 0
    """To buyers who were fooled. It is not counted in `cents`."""


class Ventured(NamedTuple):
    """A bold spell of selling has begun, and `who` has rolled to get away with it."""

    manner: Manner
    who: Subject
    die: Roll
    needed: int

    @property
    def got_away(self) -> bool:
        return self.die.total >= self.needed


class DayBegan(NamedTuple):
    moment: datetime
    weather: Weather
    wordings: tuple[str, ...]
    """The world's, for this weather."""
    first: bool = False


class DaysPassed(NamedTuple):
    """A routine's summary. `wealth` has a figure for each day; `money`, a sum for each reason."""

    began: date
    ended: date
    currency: Currency
    wealth: tuple[int, ...]
    money: tuple[tuple[MoneyCause, int], ...]
    chits: int
    lessons: int
    nights_rough: int
    stopped_because: StopReason
    purses: tuple[tuple[Subject, int, int], ...] = ()
    """What each child had, and has, if there is more than one."""
    in_brief: bool = False
    """A short stretch that something broke into, which is worth only a line."""


class HeroDrafted(NamedTuple):
    hero: Hero
    things: tuple[str, ...]
    """The names of the hero's items."""
    currency: Currency


class HeroMade(NamedTuple):
    """The player has kept a new hero, for this place in the pack."""

    hero: Hero
    place: int


class Ended(NamedTuple):
    ending: str
    title: str
    won: bool


class Incident(StrEnum):
    """A simple happening. Each subject lists its own, and wording/stock has their words."""


class Happened(NamedTuple):
    """`who` may be several people, and `thing` is already in words."""

    incident: Incident
    who: tuple[Subject, ...] = ()
    whom: Subject | None = None
    thing: str = ""
    everybody: bool = False
    """`who` is the whole pack, and all who go with it."""
    turn: int | None = None
    """Picks the wording of what happens daily, so that no two days running have the same."""
    wordings: tuple[str, ...] = ()
    """The world's own, in place of the stock ones."""


Event = (
    Narrated | ActOpened | GoalSet | Rolled | Judged | TableRolled | FavorBought | ChitsChanged
    | MoneyChanged | Wounded | Attacked | TurnBegan | TurnEnded | Ran
    | HourSold | Ventured | DayBegan | HeroDrafted
    | HeroMade | DaysPassed | Ended | Happened | DieRolled | ClueShown | Settled
    | KnackRolled
)  # fmt: skip
