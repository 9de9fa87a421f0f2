"""The shapes of the world's data."""

from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict, Field

from newsies_solo.rules.background import Birthplace, Parent
from newsies_solo.rules.nachtberg.dossier import Arm, Dossier
from newsies_solo.rules.names import Grade, Named
from newsies_solo.rules.selling import Paper
from newsies_solo.rules.sheet import Sheet
from newsies_solo.rules.trades import Post, Trade
from newsies_solo.rules.weapons import Weapon


class Pronouns(Named):
    HE = "he"
    SHE = "she"
    THEY = "they"
    IT = "it"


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
    constables: int
    watch: int
    station: bool = True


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
    born: Birthplace
    father: Parent
    mother: Parent
    birthday: tuple[int, int]
    can_read: bool
    friends: tuple[str, ...]
    sponsored: bool = False
    newcomer: bool = False

    @property
    def background(self) -> str:
        return background_of(self.born, self.father, self.mother)


class OwnSecret(WorldData):
    """A child's. `clause` follows 'that', and `dread` is what would come of its being known."""

    about: str
    clause: str
    dread: str


@dataclass(frozen=True, repr=False)
class World:
    """Where a scenario is set."""

    districts: dict[str, District]
    papers: dict[str, Paper]
    goods: dict[str, Good]
    cast: dict[str, Character]
    heroes: dict[str, Hero]
    secrets: dict[str, OwnSecret]
    """By a ready-made hero's id, or by what in a background it comes from."""
    trades: dict[str, Trade]
    posts: dict[str, Post]
    shops: dict[str, Shop]
    meals: dict[str, Good]
    clothes: dict[Grade, int]
    """The price of an outfit, in cents."""
    stuff: tuple[tuple[str, ...], ...]
    """The table of things that a new hero may own."""
    names: dict[Pronouns, tuple[str, ...]]
    """For a new hero."""


def background_of(born: Birthplace, father: Parent, mother: Parent) -> str:
    parents = f"Father {FATES[father]}; mother {FATES[mother]}"
    if father is mother:
        parents = f"Both parents {FATES[father]}"
    return f"From {BIRTHPLACES[born]}. {parents}."
