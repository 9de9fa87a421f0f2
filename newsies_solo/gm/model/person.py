"""Anybody whom the game keeps track of: a child of the pack, or one of the cast."""

from dataclasses import dataclass, field
from datetime import date
from typing import TypeVar, dataclass_transform

from pydantic import BaseModel, ConfigDict, NonNegativeInt

from newsies_solo.gm.model.knacks import Course, Learned
from newsies_solo.gm.model.ranks import Membership
from newsies_solo.gm.model.secrets import KeptSecret
from newsies_solo.gm.model.wages import Tenure
from newsies_solo.rules.background import Birthplace, Parent
from newsies_solo.rules.checks import Modifier, bonus_of
from newsies_solo.rules.clothes import Garment, worn_grade
from newsies_solo.rules.harm import HealthState
from newsies_solo.rules.house.knacks import BOXING, boxing_bonus
from newsies_solo.rules.illness import HALE, Ailment
from newsies_solo.rules.law import Guardian, Penalty
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.nachtberg.dossier import Dossier
from newsies_solo.rules.nachtberg.skills import Aptitude
from newsies_solo.rules.names import Grade
from newsies_solo.rules.odds import Hand
from newsies_solo.rules.sheet import Sheet, Skill, Trait
from newsies_solo.rules.weapons import Weapon
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.world.models import Character, Hero, Pronouns, background_of

UNHARMED = HealthState()
UNRATED = Dossier()
_T = TypeVar("_T")


class Data(BaseModel):
    """Part of a save. TOML has no null, so a field that may be None has that as its default."""

    model_config = ConfigDict(extra="forbid", defer_build=True)
    # Nothing is validated on assignment, so pydantic's bookkeeping would only cost time.
    __setattr__ = object.__setattr__


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
def _subject(part: type[_T]) -> type[_T]:
    """Only a `Person` is ever made, so its parts are spared methods that are slow to build.

    Their default factories are like `list[str]`: pydantic would parse a bare `list`'s signature.
    """
    return dataclass(kw_only=True, init=False, repr=False, eq=False)(part)


@_subject
class Identity:
    """Who somebody is. Only a child of the pack has a background and a birthday."""

    id: str
    name: str
    pronouns: Pronouns
    sheet: Sheet
    full_name: str = ""
    born: Birthplace | None = None
    father: Parent | None = None
    mother: Parent | None = None
    birthday: tuple[int, int] | None = None
    can_read: bool = False
    speaks: list[str] = field(default_factory=list[str])
    does_not_speak: list[str] = field(default_factory=list[str])

    @property
    def background(self) -> str:
        born, father, mother = self.born, self.father, self.mother
        return background_of(born, father, mother) if born and father and mother else ""


@_subject
class Belongings:
    """What they wear, carry and have put by."""

    kit: Grade
    missing: list[Garment] = field(default_factory=list[Garment])
    cents: NonNegativeInt = 0
    items: list[str] = field(default_factory=list[str])
    quality: dict[str, Grade] = field(default_factory=dict[str, Grade])
    weapon: Weapon = Weapon.UNARMED
    rides_taken: int = 0
    at_lodge: NonNegativeInt = 0
    at_bank: NonNegativeInt = 0
    has_account: bool = False
    bank_is_shut: bool = False
    locker: list[str] = field(default_factory=list[str])
    locker_until: date | None = None

    @property
    def clothes(self) -> Grade:
        return worn_grade(self.kit, self.missing) if self.missing else self.kit

    @property
    def saved(self) -> int:
        return self.at_lodge + self.at_bank

    @property
    def wealth(self) -> int:
        return self.cents + self.saved

    @property
    def means(self) -> int:
        """As much of that as they can lay hands on."""
        return self.cents + self.at_lodge + (0 if self.bank_is_shut else self.at_bank)

    def quality_of(self, item: str) -> Grade:
        return self.quality.get(item, Grade.C)


@_subject
class Presence:
    """How they are, and whether they are still in the story."""

    condition: HealthState = field(default_factory=lambda: UNHARMED)
    ailment: Ailment = field(default_factory=lambda: HALE)
    tended_on: date | None = None
    apart: bool = False
    in_hospital: bool = False
    arrested: bool = False
    retired: bool = False

    @property
    def dead(self) -> bool:
        return self.condition.dead

    @property
    def gone(self) -> bool:
        """Out of the adventure."""
        return self.in_hospital or self.arrested or self.retired or self.condition.dead

    @property
    def able(self) -> bool:
        return not (self.in_hospital or self.arrested or self.retired or self.condition.helpless)


@_subject
class Chits:
    """Only a player character has a cap, and so chits."""

    chit_cap: NonNegativeInt = 0
    chits: NonNegativeInt = 0
    hardship: int = 0
    firsts: list[str] = field(default_factory=list[str])
    angel_on: date | None = None


@_subject
class Lodging:
    """Bed and board, and how they stand with the Lodge."""

    newcomer: bool = False
    owes_lodge: NonNegativeInt = 0
    debt_due: date | None = None
    """When `owes_lodge` must be paid. It is cleared with the debt."""
    barred_until: date | None = None
    board: Board = Board.NONE
    paid_until: date | None = None
    nights_rough: int = 0
    """In all, and not in a row."""
    fed_on: date | None = None
    dinners_until: date | None = None
    """At the landlady's table, for one who rents a room."""

    def turned_out(self, day: date) -> bool:
        """By the Lodge, for a debt or for crimes."""
        return (self.barred_until or day) > day or (
            self.debt_due is not None and self.debt_due <= day
        )


@_subject
class Livelihood:
    """Selling papers, and other work."""

    sponsored: bool = False
    had_credit: bool = False
    owes_paper: NonNegativeInt = 0
    bought_on: date | None = None
    hours_worked: dict[str, int] = field(default_factory=dict[str, int])
    """At selling. The count, and not the clock, names the next hour's dice."""
    worked_late_on: date | None = None
    post: str = ""
    tenures: dict[str, Tenure] = field(default_factory=dict[str, Tenure])
    """By post, under the house rule of wages."""
    trades: dict[str, str] = field(default_factory=dict[str, str])
    """Learned under cover: each cover's id, and the trade's name."""
    recruits: dict[str, int] = field(default_factory=dict[str, int])
    """For each faction that they head."""
    seaman: bool = False
    articles_tried: int = 0
    articles_sold: int = 0
    wrote_on: date | None = None


@_subject
class Upbringing:
    """School, and growing up."""

    lessons: int = 0
    school_until: date | None = None
    schooled_on: date | None = None
    next_birthday: date | None = None
    adventures_won: int = 0
    knacks: dict[str, Learned] = field(default_factory=dict[str, Learned])
    course: Course | None = None


@_subject
class LegalStanding:
    """Crimes, sentences and guardians."""

    warnings: int = 0
    convictions: int = 0
    serving: Penalty | None = None
    release_on: date | None = None
    parole_from: date | None = None
    guardian: Guardian | None = None
    ward_until: date | None = None
    fostered: bool = False


@_subject
class Ranks:
    """How they stand with factions, by their ids, in whichever story they were met."""

    factions: dict[str, Membership] = field(default_factory=dict[str, Membership])

    def rank_in(self, faction: str) -> int:
        return self.factions[faction].standing.rank if faction in self.factions else 0


@_subject
class Secrets:
    """A child's own, once a story has asked for it, and those of other people."""

    own_secret: str = ""
    secret_out: bool = False
    secrets_learned: list[KeptSecret] = field(default_factory=list[KeptSecret])


@_subject
class Mettle:
    """Figures, wounds and luck under the Nachtberg rules."""

    dossier: Dossier = field(default_factory=lambda: UNRATED)
    investigator: bool = False
    """A player character, as a newsie with a `chit_cap` is."""
    wounds: NonNegativeInt = 0
    bennies: NonNegativeInt = 0
    spent: dict[Aptitude, int] = field(default_factory=dict[Aptitude, int])
    """From each pool, since midnight."""

    @property
    def health(self) -> int:
        return max(0, self.dossier.full_health - self.wounds)

    @property
    def down(self) -> bool:
        return not self.health

    def pool(self, skill: Aptitude) -> int:
        return max(0, self.dossier.points(skill) - self.spent.get(skill, 0))


@dataclass(kw_only=True)
class Person(
    Mettle,
    Secrets,
    Ranks,
    LegalStanding,
    Upbringing,
    Livelihood,
    Lodging,
    Chits,
    Presence,
    Belongings,
    Identity,
):
    """Every subject side by side, as a save has them. The last base's fields come first.

    It is validated only as part of a state, since a model's fields are slow to read.
    """

    @property
    def is_player(self) -> bool:
        return self.chit_cap > 0 or self.investigator

    @property
    def luck(self) -> int:
        """Nobody has both."""
        return self.chits + self.bennies

    def modifiers(self, trait: Trait) -> tuple[Modifier, ...]:
        """What harm, illness and boxing do to any roll of it."""
        harm = () if self.condition is UNHARMED else tuple(self.condition.modifiers(trait))
        if self.ailment.stage or self.ailment.weak_chest:
            harm += self.ailment.modifiers(trait)
        boxing = self.knacks.get(BOXING) if trait is Skill.FISTICUFFS else None
        if boxing and (bonus := boxing_bonus(boxing.pips)):
            return (*harm, Modifier("boxing", bonus))
        return harm

    def hand(self, trait: Trait, bonus: int = 0) -> Hand:
        return self.sheet.pool(trait), bonus_of(self.modifiers(trait)) + bonus

    def board_on(self, day: date) -> Board:
        if self.guardian:
            return Board.GUARDIAN
        return self.board if self.paid_until and day < self.paid_until else Board.NONE

    def has_dinner_on(self, day: date) -> bool:
        return self.board_on(day).has_dinner or day < (self.dinners_until or day)


def person_from(person_id: str, character: Character) -> Person:
    return Person(
        id=person_id,
        name=character.name,
        pronouns=character.pronouns,
        sheet=character.sheet,
        kit=character.clothes,
        cents=character.cents,
        items=list(character.items),
        weapon=character.weapon,
        dossier=character.dossier or UNRATED,
    )


def cast_member(scenario: Scenario, name: str) -> Person:
    """One of a scenario's cast, or a stock character."""
    person = person_from(name, scenario.characters[name])
    member = scenario.cast.get(name)
    if member:
        person.can_read, person.newcomer = member.can_read, member.newcomer
    if member is None or member.items is None:
        person.items = [scenario.id_of_common(item) for item in person.items]
    return person


def child_from(person_id: str, hero: Hero) -> Person:
    child = person_from(person_id, hero)
    child.full_name, child.born = hero.full_name, hero.born
    child.father, child.mother = hero.father, hero.mother
    child.birthday, child.can_read = hero.birthday, hero.can_read
    child.sponsored, child.newcomer = hero.sponsored, hero.newcomer
    return child
