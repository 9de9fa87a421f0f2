"""The shapes of the world's data."""

from pydantic import BaseModel, ConfigDict, Field

from newsies_solo.rules.names import Grade, Named
from newsies_solo.rules.sheet import Sheet
from newsies_solo.rules.weapons import Weapon


class Pronouns(Named):
    HE = "he"
    SHE = "she"
    THEY = "they"
    IT = "it"


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class District(Record):
    name: str


class Good(Record):
    """A thing that can be carried. The name has its article: 'a whistle'."""

    name: str
    cents: int = Field(default=10, ge=0)
    pounds: float = Field(default=1, ge=0)
    valuable: bool = False
    weapon: Weapon | None = None


class Character(Record):
    """One of the stock cast (appendix A)."""

    name: str
    sheet: Sheet
    pronouns: Pronouns = Pronouns.HE
    clothes: Grade = Grade.C
    cents: int = 0
    items: tuple[str, ...] = ()
    weapon: Weapon = Weapon.UNARMED


class Hero(Character):
    """A ready-made player character (appendix B)."""

    full_name: str
    about: str
    background: str
    birthday: tuple[int, int]
    can_read: bool
    friends: tuple[str, ...]
    sponsored: bool = False
    newcomer: bool = False
