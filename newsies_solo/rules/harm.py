"""Bruises, the damage scale, and what each kind of weapon and poison does (6.7, 9.2)."""

from datetime import datetime, timedelta
from enum import IntEnum
from functools import cached_property

from pydantic import BaseModel, ConfigDict, Field, NaiveDatetime

from newsies_solo.rules.checks import Modifier, Outcome
from newsies_solo.rules.dice import THREE_DICE
from newsies_solo.rules.names import Grade, Named
from newsies_solo.rules.sheet import Attribute, Trait, attribute_of

HURT_PENALTY = -5
DOWN_BRUISES = 5
GRAVE_STAND_TN = 10
GRAVE_WALK_TN = 12


class Injury(IntEnum):
    """The damage scale (6.7.2)."""

    SWELL = 0
    HURT = 1
    GRAVE = 2
    DEAD = 3


class Lethality(Named):
    """The four kinds of weapon (6.7.1)."""

    TOY = "toy"
    NON_LETHAL = "non_lethal"
    LETHAL = "lethal"
    EXTREME = "extreme"

    @property
    def deadly(self) -> bool:
        return self in (Lethality.LETHAL, Lethality.EXTREME)


class Poison(Named):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    WHITE = "white"


POISON_TN = {Poison.RED: 12, Poison.BLUE: 13, Poison.GREEN: 14, Poison.WHITE: 11}


class Harm(Named):
    """What a failed, or not quite passed, Health roll does."""

    NONE = "none"
    TOY_BRUISE = "toy_bruise"
    EMBARRASSED = "embarrassed"
    BRUISE = "bruise"
    STEP = "step"
    GRAVE = "grave"
    DEATH = "death"
    DROWSY = "drowsy"
    ASLEEP = "asleep"
    COMA = "coma"
    CLUMSY = "clumsy"
    PARALYZED = "paralyzed"
    OBEDIENT = "obedient"
    ENSLAVED = "enslaved"
    PUPPET = "puppet"


# On a fumble, a failure, a success and a spectacular success.
_RESULTS: dict[Lethality | Poison, tuple[Harm, Harm, Harm, Harm]] = {
    Lethality.TOY: (Harm.EMBARRASSED, Harm.TOY_BRUISE, Harm.NONE, Harm.NONE),
    Lethality.NON_LETHAL: (Harm.STEP, Harm.BRUISE, Harm.NONE, Harm.NONE),
    Lethality.LETHAL: (Harm.DEATH, Harm.STEP, Harm.BRUISE, Harm.NONE),
    Lethality.EXTREME: (Harm.DEATH, Harm.DEATH, Harm.STEP, Harm.BRUISE),
    Poison.RED: (Harm.DEATH, Harm.GRAVE, Harm.STEP, Harm.NONE),
    Poison.BLUE: (Harm.COMA, Harm.ASLEEP, Harm.DROWSY, Harm.NONE),
    Poison.GREEN: (Harm.DEATH, Harm.PARALYZED, Harm.CLUMSY, Harm.NONE),
    Poison.WHITE: (Harm.PUPPET, Harm.ENSLAVED, Harm.OBEDIENT, Harm.NONE),
}
# Sleep lasts a die of hours. A coma does not wear off: its hours are those left to live.
_HOURS = {
    Harm.DROWSY: 1,
    Harm.COMA: 24,
    Harm.CLUMSY: 1,
    Harm.PARALYZED: 24,
    Harm.OBEDIENT: 1,
    Harm.ENSLAVED: 24,
    Harm.PUPPET: 24,
}
_HELPLESS = frozenset({Harm.ASLEEP, Harm.COMA, Harm.PARALYZED, Harm.PUPPET})


def harm_from(cause: Lethality | Poison, health_roll: Outcome) -> Harm:
    """6.7.1, 9.2"""
    return _RESULTS[cause][health_roll]


class HealthState(BaseModel):
    """How somebody is. `poisoned` maps each lingering effect to the time that it ends."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    injury: Injury = Injury.SWELL
    bruises: int = Field(default=0, ge=0)
    toy_bruises: int = Field(default=0, ge=0)
    poisoned: dict[Harm, NaiveDatetime] = {}

    def but(self, **changes: object) -> "HealthState":
        fields = {name: self.__dict__[name] for name in _HEALTH_FIELDS}
        return HealthState.model_validate(fields | changes)

    @cached_property
    def dead(self) -> bool:
        return self.injury is Injury.DEAD

    @cached_property
    def helpless(self) -> bool:
        """Unable to act at all."""
        return self.injury >= Injury.GRAVE or not _HELPLESS.isdisjoint(self.poisoned)

    @cached_property
    def down(self) -> bool:
        """Out of a fight: able at most to shout or limp away."""
        return (
            self.injury >= Injury.HURT
            or self.bruises + self.toy_bruises >= DOWN_BRUISES
            or not _HELPLESS.isdisjoint(self.poisoned)
        )

    @property
    def may_stagger(self) -> bool:
        """Grave, but awake and not paralyzed: able to try to stand and walk (6.7.2)."""
        return self.injury is Injury.GRAVE and _HELPLESS.isdisjoint(self.poisoned)

    @property
    def asleep(self) -> bool:
        return Harm.ASLEEP in self.poisoned or Harm.COMA in self.poisoned

    @property
    def under_command(self) -> bool:
        """Each act of disobedience costs a bruise (9.2.4)."""
        return Harm.OBEDIENT in self.poisoned or Harm.ENSLAVED in self.poisoned

    def modifiers(self, trait: Trait) -> list[Modifier]:
        """What harm takes from a roll. Blue poison dulls the pain, and stands in for it (9.2.2)."""
        if not (self.injury or self.bruises or self.toy_bruises or self.poisoned):
            return []
        found = []
        if Harm.DROWSY in self.poisoned:
            found.append(Modifier("drowsy", -3))
        else:
            if self.injury:
                found.append(Modifier(self.injury.name.title(), HURT_PENALTY))
            if bruises := self.bruises + self.toy_bruises:
                found.append(Modifier("bruise" if bruises == 1 else "bruises", -bruises))
        if Harm.CLUMSY in self.poisoned and attribute_of(trait) is Attribute.AGILITY:
            found.append(Modifier("green poison", -5))
        return found

    def after(
        self, harm: Harm, now: datetime, *, sleep_hours: int = 1, merciful: bool = False
    ) -> "HealthState":
        """A merciful blow, from one who does not mean to kill, takes nobody past Hurt."""
        if harm is Harm.BRUISE:
            return self.but(bruises=self.bruises + 1)
        if harm is Harm.TOY_BRUISE:
            return self.but(toy_bruises=self.toy_bruises + 1)
        if harm in (Harm.NONE, Harm.EMBARRASSED):
            return self
        if harm in (Harm.STEP, Harm.GRAVE, Harm.DEATH):
            least = {Harm.STEP: Injury.HURT, Harm.GRAVE: Injury.GRAVE, Harm.DEATH: Injury.DEAD}
            worst = max(self.injury, Injury.HURT) if merciful else Injury.DEAD
            return self.but(injury=Injury(min(worst, max(self.injury + 1, least[harm]))))
        ends = now + timedelta(hours=_HOURS.get(harm, sleep_hours))
        # A second dose lengthens an effect, but must not put off the end of a coma.
        pick = min if harm is Harm.COMA else max
        return self.but(poisoned=self.poisoned | {harm: pick(ends, self.poisoned.get(harm, ends))})

    def at(self, now: datetime) -> "HealthState":
        """With the poisons that have run their course worn off. An untreated coma kills."""
        lasting = {harm: ends for harm, ends in self.poisoned.items() if ends > now}
        if Harm.COMA in self.poisoned and Harm.COMA not in lasting:
            return self.but(injury=Injury.DEAD, poisoned={})
        return self.but(poisoned=lasting)


_HEALTH_FIELDS = tuple(HealthState.model_fields)
THING_HEALTH = THREE_DICE
"""What a thing rolls in place of Health (6.7.3)."""


def quality_after_damage(quality: Grade, injury: Injury) -> Grade | None:
    """A thing loses a grade if Hurt and two if Grave. None means it is destroyed (6.7.3)."""
    return None if injury is Injury.DEAD else quality.worse(injury)
