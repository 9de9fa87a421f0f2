"""What each fights with, and how well."""

from collections.abc import Sequence
from typing import NamedTuple

from newsies_solo.rules.nachtberg.dossier import Arm, Competence, Dossier
from newsies_solo.rules.nachtberg.skills import Aptitude

MIGHTY = 2
"""The might at which wrestling does a point more."""
SHOOTING = ((Aptitude.MILITARY, Aptitude.LANDSMAN), ("guns",))
WITH_A_BLADE = ("fencing", "knife_fight", "antique_weapon")
BAREHANDED = ("fisticuffs", "wrestle", "leap_and_kick")


class Armament(NamedTuple):
    """Something that is carried into a fight. Silver that is no arm is a load for one gun."""

    name: str
    arm: Arm | None
    silver: bool = False
    owner: int | None = None
    """Their place among those who fight, if they do."""


_Weapon = tuple[Arm, Armament]


class Method(NamedTuple):
    """A way of attacking. `name` is the skill's, or the monster's own."""

    name: str
    rating: int
    bonus: int = 0
    piece: Armament | None = None

    @property
    def silver(self) -> bool:
        return self.piece is not None and self.piece.silver


def _by(rating: Competence, bonus: int = 0, piece: Armament | None = None) -> Method:
    return Method(rating.label, rating.level, bonus, piece)


def with_arm(dossier: Dossier, arm: Arm, piece: Armament | None = None) -> Method:
    skills = SHOOTING if arm.is_a_gun else ((Aptitude.FIGHT,), WITH_A_BLADE)
    return _by(dossier.rating(*skills), arm.bonus, piece)


def unarmed(dossier: Dossier) -> Method:
    if dossier.attack:
        return Method(*dossier.attack)
    if dossier.rating([Aptitude.PHYSIQUE], ["might"]).level >= MIGHTY:
        return _by(dossier.rating([Aptitude.FIGHT], ["wrestle"]), 1)
    return _by(dossier.rating([Aptitude.FIGHT], BAREHANDED))


def share_out(
    side: Sequence[Dossier], pieces: Sequence[Armament], *, guns: bool, silver_first: bool
) -> list[Method | None]:
    """Guns or blades. Each keeps their own; spares, and silver that is needed, go to the ablest."""
    kind = Arm.PISTOL if guns else Arm.BLADE
    ablest = sorted(range(len(side)), key=lambda place: -with_arm(side[place], kind).rating)
    arms = [(one.arm, one) for one in pieces if one.arm and one.arm.is_a_gun == guns]
    held = _hand_round(arms, ablest, silver_first=silver_first)
    if guns and silver_first:
        _load(held, ablest, bullets=sum(one.silver and not one.arm for one in pieces))
    return [with_arm(one, *held[at]) if at in held else None for at, one in enumerate(side)]


def _hand_round(
    arms: list[_Weapon], ablest: list[int], *, silver_first: bool
) -> dict[int, _Weapon]:
    """By the place of whoever holds it."""
    arms = sorted(arms, key=lambda weapon: -weapon[0].bonus)
    needed = [(arm, piece) for arm, piece in arms if silver_first and piece.silver]
    held = dict(zip(ablest, needed, strict=False))
    spare = []
    for arm, piece in (weapon for weapon in arms if weapon not in needed):
        if piece.owner is None or piece.owner in held:
            spare.append((arm, piece))
        else:
            held[piece.owner] = arm, piece
    empty_handed = [place for place in ablest if place not in held]
    return held | dict(zip(empty_handed, spare, strict=False))


def _load(held: dict[int, _Weapon], ablest: list[int], bullets: int) -> None:
    """One silver bullet to a gun, for the best shots."""
    with_lead = [place for place in ablest if place in held and not held[place][1].silver]
    for place in with_lead[:bullets]:
        arm, piece = held[place]
        held[place] = arm, piece._replace(silver=True)
