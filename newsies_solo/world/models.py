"""The shapes of the world's data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from newsies_solo.rules.background import Birthplace, Parent
from newsies_solo.rules.nachtberg.dossier import Arm, Dossier
from newsies_solo.rules.nachtberg.skills import Calling
from newsies_solo.rules.names import Grade, Named
from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.rules.selling import Paper
from newsies_solo.rules.sheet import Sheet
from newsies_solo.rules.trades import Post, Trade
from newsies_solo.rules.weapons import Weapon
from newsies_solo.rules.weather import Weather
from newsies_solo.world.look import Look, shipped_table


class Pronouns(Named):
    HE = "he"
    SHE = "she"
    THEY = "they"
    IT = "it"


class Daily(Named):
    """The parts of a newsie's day that a world may do without."""

    SELLING = "selling"
    RENT = "rent"
    HUNGER = "hunger"
    COLD = "cold"


BIRTHPLACES = {
    Birthplace.ROYAL_ISLAND: "Royal Island",
    Birthplace.DECREE_SLUMS: "the Decree Slums",
    Birthplace.WEST_GATE: "West Gate",
    Birthplace.OUTER_EXPANSES: "the Outer Expanses",
    Birthplace.INNER_EXPANSES: "the Inner Expanses",
    Birthplace.CONCORDIA: "Concordia",
    Birthplace.UPSTATE: "upstate",
    Birthplace.USA: "another state",
    Birthplace.ABROAD: "across the sea",
}
FATES = {
    Parent.DEAD: "dead",
    Parent.PRISON: "in prison",
    Parent.HOSPITAL: "in hospital",
    Parent.MISSING: "missing",
    Parent.UNKNOWN: "unknown",
    Parent.ADVENTURE: "away on some great business, it is said",
}


class WorldData(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class District(WorldData):
    name: str
    at: tuple[float, float]
    constables: int = 0
    watch: int = 0
    station: bool = True
    about: str = ""


class Shop(WorldData):
    """`markup` is in percent."""

    name: str
    quality: Grade
    wares: tuple[str, ...]
    dress_code: Grade = Grade.E
    markup: int = 0


class Good(WorldData):
    """A thing that can be carried. The name has its article: 'a whistle'."""

    name: str
    plural: str = ""
    cents: int = Field(default=10, ge=0)
    pounds: float = Field(default=1, ge=0)
    valuable: bool = False
    large: bool = False
    bag: bool = False
    carried: bool = True
    weapon: Weapon | None = None
    arm: Arm | None = None
    silver: bool = False


class Character(WorldData):
    """One of the stock cast (appendix A)."""

    name: str
    sheet: Sheet
    pronouns: Pronouns = Pronouns.HE
    clothes: Grade = Grade.C
    cents: int = 0
    items: tuple[str, ...] = ()
    weapon: Weapon = Weapon.UNARMED
    dossier: Dossier | None = None


class Hero(Character):
    """A player character as first made: one of appendix B, or the player's own."""

    full_name: str
    about: str
    born: Birthplace | None = None
    father: Parent | None = None
    mother: Parent | None = None
    birthday: tuple[int, int] | None = None
    """These four are None outside New Paris."""
    can_read: bool
    friends: tuple[str, ...]
    sponsored: bool = False
    newcomer: bool = False
    made_for: str = ""
    """For one of the player's own, the `setting` of the scenario in which they were made."""
    made_by: RuleSet = RuleSet.NEWSIES

    @property
    def background(self) -> str:
        born, father, mother = self.born, self.father, self.mother
        return background_of(born, father, mother) if born and father and mother else ""


class StartingKit(NamedTuple):
    """What a made hero starts with. None is where the world does not say."""

    age: int | None = None
    cents: int | None = None
    items: tuple[str, ...] = ()


class OwnSecret(WorldData):
    """A child's. `clause` follows 'that', and `dread` is what would come of its being known."""

    about: str
    clause: str
    dread: str


@dataclass(frozen=True, repr=False)
class World:
    """Where a scenario is set."""

    look: Look
    weather: dict[Weather, tuple[str, ...]]
    """Wordings for the start of a day."""
    skies: dict[Weather, str]
    slept: tuple[str, ...]
    daily: frozenset[Daily]
    lodging: str
    districts: dict[str, District]
    papers: dict[str, Paper]
    goods: dict[str, Good]
    cast: dict[str, Character]
    heroes: dict[str, Hero]
    outfits: dict[Calling, StartingKit] = field(default_factory=dict)
    # Only New Paris has the rest.
    secrets: dict[str, OwnSecret] = field(default_factory=dict)
    """By a ready-made hero's id, or by what in a background it comes from."""
    trades: dict[str, Trade] = field(default_factory=dict)
    posts: dict[str, Post] = field(default_factory=dict)
    shops: dict[str, Shop] = field(default_factory=dict)
    meals: dict[str, Good] = field(default_factory=dict)
    clothes: dict[Grade, int] = field(default_factory=dict)
    """The price of an outfit, in cents."""
    stuff: tuple[tuple[str, ...], ...] = ()
    """The table of things that a new hero may own."""
    names: dict[Pronouns, tuple[str, ...]] = field(default_factory=dict)
    """For a new hero."""
    weather_by_month: dict[tuple[int, Weather], tuple[str, ...]] = field(default_factory=dict)
    """Wordings that a life has in place of `weather`, since it sees the whole year round."""

    @property
    def is_own(self) -> bool:
        return self.look.is_own

    @property
    def credit_paper(self) -> str:
        """The cheapest, which trusts a penniless child with a bundle."""
        return min(self.papers, key=lambda name: self.papers[name].bundle_price)


def outline_from(world: Mapping[str, Any]) -> dict[str, Any]:
    """A `World`'s words and customs, from a sound `[world]` table."""
    usual = shipped_table("anywhere")
    weather, skies = world.get("weather", {}), usual["skies"] | world.get("skies", {})
    return {
        "weather": {sky: tuple(weather.get(sky) or usual["weather"][sky]) for sky in Weather},
        "skies": {sky: skies[sky] for sky in Weather},
        "slept": tuple(world.get("slept", ())),
        "daily": frozenset(map(Daily, world.get("daily", usual["daily"]))),
        "lodging": world.get("lodging", usual["lodging"]),
    }


def background_of(born: Birthplace, father: Parent, mother: Parent) -> str:
    parents = f"Father {FATES[father]}; mother {FATES[mother]}"
    if father is mother:
        parents = f"Both parents {FATES[father]}"
    return f"From {BIRTHPLACES[born]}. {parents}."
