"""Attributes, skills and the dice that a character rolls for them (2.2 to 2.4, 3.2.1)."""

from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from newsies_solo.rules.dice import Pool, parse_pool
from newsies_solo.rules.names import Named


class Attribute(Named):
    STRENGTH = "strength"
    HEALTH = "health"
    AGILITY = "agility"
    EDUCATION = "education"
    EYES_AND_EARS = "eyes_and_ears"
    CHARISMA = "charisma"


class Skill(Named):
    FISTICUFFS = "fisticuffs"
    THROWING = "throwing"
    ATHLETICS = "athletics"
    RUNNING = "running"
    RIDING_BICYCLES = "riding_bicycles"
    PICKPOCKETS = "pickpockets"
    LOCKS = "locks"
    DODGING = "dodging"
    STEALTH = "stealth"
    SWIMMING = "swimming"
    OBSERVATION = "observation"
    SHOOTING = "shooting"
    VEHICLES = "vehicles"
    HEALING = "healing"
    CRAFTS = "crafts"
    MECHANICS = "mechanics"
    ACADEMICS = "academics"
    THEATER = "theater"
    LANGUAGES = "languages"
    SWEET_TONGUE = "sweet_tongue"
    STREETWISE = "streetwise"


class Nature(Named):
    """The monsters have powers beside their dice (A.4)."""

    ORDINARY = "ordinary"
    ZOMBIE = "zombie"
    GIANT_SPIDER = "giant_spider"
    APOLLINARIAN = "apollinarian"


Trait = Skill | Attribute

_SKILLS_OF = {
    Attribute.STRENGTH: "fisticuffs throwing",
    Attribute.AGILITY: (
        "athletics running riding_bicycles pickpockets locks dodging stealth swimming"
    ),
    Attribute.EYES_AND_EARS: "observation shooting",
    Attribute.EDUCATION: "vehicles healing crafts mechanics academics",
    Attribute.CHARISMA: "theater languages sweet_tongue streetwise",
}
_LINKED: dict[Trait, Attribute] = {attribute: attribute for attribute in Attribute} | {
    Skill(skill): attribute for attribute, names in _SKILLS_OF.items() for skill in names.split()
}
_FIELDS = {trait: attribute.value for trait, attribute in _LINKED.items()}
"""The same as the names of a sheet's fields."""


def attribute_of(trait: Trait) -> Attribute:
    """The attribute whose dice a skill uses, as the detailed list has it (3.8)."""
    return _LINKED[trait]


def pace_at(age: int) -> int:
    """Yards walked in a turn (2.3)."""
    if age < 9:
        return 2
    if age < 12:
        return 3
    return 4 if age < 15 else 5


PoolText = Annotated[str, AfterValidator(lambda text: str(parse_pool(text)))]


class Sheet(BaseModel):
    """What a character can do. A machine or a monster may lack an attribute (2.2.1)."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    age: int = Field(default=33, ge=0, le=999)
    pace: int = Field(default=5, ge=1, le=50)
    strength: PoolText | None = None
    health: PoolText | None = None
    agility: PoolText | None = None
    education: PoolText | None = None
    eyes_and_ears: PoolText | None = None
    charisma: PoolText | None = None
    good_at: tuple[Skill, ...] = ()
    bad_at: tuple[Skill, ...] = ()
    flies: bool = False
    tiny: bool = False
    """Smaller than a bottle, and so harder to shoot (6.4.1)."""
    nature: Nature = Nature.ORDINARY

    def rating(self, trait: Trait) -> int:
        """1 if good at it, -1 if bad at it, else 0. Listed as both counts as good."""
        if trait in self.good_at:
            return 1
        return -1 if trait in self.bad_at else 0

    def pool(self, trait: Trait) -> Pool:
        """The linked attribute's dice, upgraded if good at it, downgraded if bad (3.2.1)."""
        return _pool(self.__dict__[_FIELDS[trait]], trait in self.good_at, trait in self.bad_at)

    @property
    def flying(self) -> Pool:
        """Flying is no skill of a child's. What flies is good at it, with Agility (16)."""
        return _pool(self.agility, True, False)


@lru_cache(maxsize=1024)
def _pool(dice: str | None, good: bool, bad: bool) -> Pool:
    return parse_pool(dice).shifted(good or -bad) if dice else Pool()
