"""Making a character: the points to place, and what each background usually does with them."""

from collections.abc import Mapping
from typing import NamedTuple

from newsies_solo.rules.nachtberg.skills import Aptitude, Calling


class Budget(NamedTuple):
    points: int
    most: int
    """In any one skill."""
    speciality_from: int

    def may_place(self, placed: Mapping[Aptitude, int]) -> range:
        """In the next skill, such that the rest can still take exactly what is left."""
        left, later = self.points - sum(placed.values()), len(Aptitude) - len(placed) - 1
        return range(max(0, left - later * self.most), min(self.most, left) + 1)


FIXED = Budget(15, 2, 1)
POOLED = Budget(20, 5, 3)

_SPREADS = {
    FIXED: (2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 0, 0),
    POOLED: (4, 3, 3, 3, 2, 2, 1, 1, 1, 0, 0, 0),
}
_LEANINGS = {
    Calling.GENTLEMAN: "class:connections influence:persuade landsman:ride fight:fencing "
    "scholarship:history will:discipline wits:sense_motive physique:health military:guns "
    "science:geography villainy:gambling handiness:preparedness",
    Calling.EX_SOLDIER: "military:guns fight:fisticuffs physique:endurance will:courage "
    "landsman:track wits:sense_danger handiness:fix influence:lead science:medicine "
    "villainy:gambling class:equipment scholarship:history",
    Calling.SCOUNDREL: "villainy:stealth wits:sense_danger handiness:lockpick influence:charm "
    "fight:knife_fight physique:climb will:intimidate class:bribe landsman:drive "
    "military:guns scholarship:art science:chemistry",
    Calling.JOURNALIST: "wits:notice influence:persuade scholarship:history will:interrogate "
    "science:chemistry villainy:deceit class:connections handiness:preparedness "
    "physique:endurance fight:fisticuffs landsman:drive military:soldier_talk",
    Calling.PRIEST: "will:faith scholarship:religion_and_occult influence:reassure "
    "wits:sense_motive science:medicine physique:endurance class:manners handiness:cook "
    "landsman:survival fight:wrestle military:milhist villainy:street_talk",
}


def leanings(background: Calling) -> dict[Aptitude, str]:
    """Every skill, the likeliest first, with its likeliest speciality."""
    pairs = (pair.split(":") for pair in _LEANINGS[background].split())
    return {Aptitude(skill): speciality for skill, speciality in pairs}


def usual_ratings(background: Calling, budget: Budget) -> dict[Aptitude, int]:
    return dict(zip(leanings(background), _SPREADS[budget], strict=True))
