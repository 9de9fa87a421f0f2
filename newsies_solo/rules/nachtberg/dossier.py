"""A character's figures, and what they come to."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from newsies_solo.rules.nachtberg.skills import Aptitude, Calling, in_words
from newsies_solo.rules.names import Named

BASE_HEALTH = 2
BENNIES = 3
"""What each hero starts with."""


class Arm(Named):
    PISTOL = "pistol"
    RIFLE = "rifle"
    REVOLVER = "revolver"
    BLADE = "blade"

    @property
    def bonus(self) -> int:
        """Added to the damage of any hit."""
        return 2 if self in (Arm.RIFLE, Arm.REVOLVER) else 1

    @property
    def is_a_gun(self) -> bool:
        return self is not Arm.BLADE


class Competence(NamedTuple):
    """A skill as it is brought to one task. `speciality` is empty unless it counts there."""

    skill: Aptitude
    points: int
    speciality: str = ""
    shooting: bool = False

    @property
    def level(self) -> int:
        return self.points + bool(self.speciality)

    @property
    def label(self) -> str:
        """Where the skill's name would not say what is being done, a plainer word goes first."""
        if self.speciality:
            return f"{self.skill.label} ({in_words(self.speciality)})"
        if self.shooting:
            return f"Shooting ({self.skill.label})"
        if self.skill is Aptitude.LANDSMAN:
            return f"Fieldcraft ({self.skill.label})"
        return self.skill.label


class Onslaught(NamedTuple):
    """A monster's own way of fighting."""

    name: str
    rating: int
    bonus: int = 0


@dataclass(frozen=True)
class Dossier:
    """A hero has the first three. A monster's block gives the rest."""

    ratings: dict[Aptitude, int] = field(default_factory=dict[Aptitude, int])
    specialities: dict[Aptitude, str] = field(default_factory=dict[Aptitude, str])
    background: Calling | None = None
    health: int | None = None
    difficulty: int = 0
    attack: Onslaught | None = None
    silver_only: bool = False

    def points(self, skill: Aptitude) -> int:
        return self.ratings.get(skill, 0)

    def ways(
        self, skills: Iterable[Aptitude], specialities: Collection[str] = ()
    ) -> list[Competence]:
        """Each that could serve. A speciality serves under whichever skill it was marked in."""
        marked = [
            Competence(skill, self.points(skill), speciality)
            for skill, speciality in self.specialities.items()
            if speciality in specialities
        ]
        shooting = set(specialities) == {"guns"}
        return marked + [Competence(one, self.points(one), shooting=shooting) for one in skills]

    def rating(self, skills: Iterable[Aptitude], specialities: Collection[str] = ()) -> Competence:
        return max(self.ways(skills, specialities), key=lambda way: way.level)

    @property
    def full_health(self) -> int:
        return self.health or BASE_HEALTH + self.rating([Aptitude.PHYSIQUE], ["health"]).level
