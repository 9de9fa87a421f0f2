"""What weeks of cold, hunger and sleeping rough do. The book is silent, so all this is a ruling.

Hard days add wear, and easy ones take it off. Enough of it leaves a child run down, and then a
Health roll each week decides whether they fall ill. Every few nights, another turns the illness.
"""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from newsies_solo.rules.checks import Modifier, Target
from newsies_solo.rules.chits import cold_loss
from newsies_solo.rules.names import Grade, Named
from newsies_solo.rules.odds import Hand, check_odds
from newsies_solo.rules.sheet import Attribute, Trait
from newsies_solo.rules.weather import Weather

RUN_DOWN_AT, RESTED_AT, MOST_WEAR = 24, 12, 60
EASY_DAY = -2
NIGHTS_TO_SICKEN, NIGHTS_TO_TURN, NIGHTS_IN_HOSPITAL = 7, 5, 10
FEVER_TN = 11
WORSE_BY = 3
"""An illness grows worse if its roll is missed by more than this."""
WEAKEST_CHEST = 3
BOUTS_THAT_TELL = 3
"""Every third illness does lasting harm, as every grave one does."""
_FEVERISH, _NO_BED, _HUNGRY = -2, -2, -1
_RUNNING_ITS_COURSE = 2
"""For each roll before this one, so that no illness lasts for ever."""
_CHILL = {Weather.COLD: 1, Weather.FROZEN: 3}
_LATE_IN_THE_COLD = 3


class Sickness(IntEnum):
    NONE = 0
    FEVER = 1
    GRAVE = 2


class Care(Named):
    NONE = "none"
    NURSING = "nursing"
    MEDICINE = "medicine"
    DOCTOR = "doctor"
    HOSPITAL = "hospital"

    @property
    def nights(self) -> int:
        """Between one roll and the next."""
        return NIGHTS_IN_HOSPITAL if self is Care.HOSPITAL else NIGHTS_TO_TURN


_CARE = {Care.NURSING: 2, Care.MEDICINE: 3, Care.HOSPITAL: 4, Care.DOCTOR: 6}


class Hardship(Named):
    NO_BED = "nights without a bed"
    HUNGER = "hunger"
    THIN_CLOTHES = "thin clothes"
    LATE_HOURS = "working cold evenings"


class DayLived(NamedTuple):
    weather: Weather
    warmth: Grade
    fed: bool = True
    housed: bool = True
    worked_late: bool = False
    harsh: bool = False

    def hardships(self) -> dict[Hardship, int]:
        """The wear from each. In harsh times, the cold counts double."""
        bite, chill = 1 + self.harsh, _CHILL.get(self.weather, 0)
        wear = {
            Hardship.NO_BED: 0 if self.housed else 1 + bite * chill,
            Hardship.HUNGER: 0 if self.fed else 1,
            Hardship.THIN_CLOTHES: bite * cold_loss(self.weather, self.warmth),
            Hardship.LATE_HOURS: bite * _LATE_IN_THE_COLD if chill and self.worked_late else 0,
        }
        return {hardship: amount for hardship, amount in wear.items() if amount}


@dataclass(frozen=True)
class Ailment:
    """How a child's health is holding up, over the weeks."""

    wear: int = 0
    run_down: bool = False
    stage: Sickness = Sickness.NONE
    care: Care | None = None
    """None until it has been decided, for this stage."""
    nights: int = 0
    """Since the warning, the start of the stage, or the last roll."""
    turns: int = 0
    """Rolls of this illness so far."""
    was_grave: bool = False
    bouts: int = 0
    weak_chest: int = 0

    @property
    def ill(self) -> bool:
        return self.stage is not Sickness.NONE

    @property
    def names(self) -> tuple[str, ...]:
        now = ("run down" if self.run_down else "", "fever", "gravely ill")[self.stage]
        return tuple(filter(None, (now, "weak chest" if self.weak_chest else "")))

    def modifiers(self, trait: Trait) -> tuple[Modifier, ...]:
        if trait is Attribute.HEALTH:
            return (Modifier("weak chest", -self.weak_chest),) if self.weak_chest else ()
        return (Modifier("fever", _FEVERISH),) if self.ill else ()

    def after_a_day(self, wear_added: int) -> "Ailment":
        """For one who is not ill."""
        wear = max(0, min(MOST_WEAR, self.wear + (wear_added or EASY_DAY)))
        run_down = wear > RESTED_AT if self.run_down else wear >= RUN_DOWN_AT
        nights = self.nights + 1 if run_down and self.run_down else 0
        return replace(self, wear=wear, run_down=run_down, nights=nights)

    def sickened(self) -> "Ailment":
        return Ailment(stage=Sickness.FEVER, bouts=self.bouts + 1, weak_chest=self.weak_chest)

    def worsened(self) -> "Ailment":
        """The care is to be decided afresh."""
        return replace(self, stage=Sickness.GRAVE, care=None, nights=0, was_grave=True)

    def mended(self) -> "Ailment":
        if self.stage is Sickness.GRAVE:
            return replace(self, stage=Sickness.FEVER, nights=0)
        harmed = self.was_grave or self.bouts % BOUTS_THAT_TELL == 0
        return Ailment(bouts=self.bouts, weak_chest=min(WEAKEST_CHEST, self.weak_chest + harmed))

    def cured(self) -> "Ailment":
        return Ailment(bouts=self.bouts, weak_chest=self.weak_chest)


HALE = Ailment()


def sickening_tn(wear: int) -> int:
    """From 8, when just run down, to 14."""
    return 4 + wear // 6


def help_against_it(care: Care, turns: int, *, fed: bool, housed: bool) -> int:
    """On the roll that turns an illness. A hospital has beds and dinners of its own."""
    wants = 0 if care is Care.HOSPITAL else _NO_BED * (not housed) + _HUNGRY * (not fed)
    return _CARE.get(care, 0) + wants + _RUNNING_ITS_COURSE * turns


def is_neglected(ailment: Ailment) -> bool:
    """Only then can it kill: it is grave, and help has been turned down since it became so."""
    return ailment.stage is Sickness.GRAVE and ailment.care is Care.NONE


def goals(bonus: int) -> tuple[Target, Target]:
    """What the Health roll must reach to mend, and so as not to grow worse."""
    return Target(FEVER_TN, bonus), Target(FEVER_TN - WORSE_BY, bonus)


def chances(hand: Hand) -> tuple[float, float]:
    """Of mending at the next turn, and of growing worse."""
    return check_odds(FEVER_TN, hand).passing, 1 - check_odds(FEVER_TN - WORSE_BY, hand).passing
