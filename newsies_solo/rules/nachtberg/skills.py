"""The twelve skills, their specialities, and the backgrounds."""

from newsies_solo.errors import unknown
from newsies_solo.rules.names import Named, slug


class Aptitude(Named):
    """One of the twelve skills."""

    CLASS = "class"
    FIGHT = "fight"
    HANDINESS = "handiness"
    INFLUENCE = "influence"
    LANDSMAN = "landsman"
    MILITARY = "military"
    PHYSIQUE = "physique"
    SCHOLARSHIP = "scholarship"
    SCIENCE = "science"
    WILL = "will"
    WITS = "wits"
    VILLAINY = "villainy"

    @property
    def specialities(self) -> list[str]:
        return _SPECIALITIES[self].split()


_SPECIALITIES = {
    "class": "title wealth equipment manners fashion connections bribe intimidate",
    "fight": "combat_knowledge fisticuffs wrestle leap_and_kick fencing knife_fight antique_weapon",
    "handiness": "fix sew cook smith lockpick preparedness",
    "influence": "charm reassure bribe money persuade lead",
    "landsman": "ride drive survival gather_food read_stars track camp stealth guns",
    "military": "soldier_talk command milhist guns miltech ride",
    "physique": "health might endurance swim climb throw jump",
    "scholarship": "history trivia art architecture religion_and_occult languages",
    "science": "medicine astronomy chemistry geology geography",
    "will": "courage faith discipline intimidate interrogate",
    "wits": "notice cold_read sense_motive sense_danger uncanny_dodge",
    "villainy": "lockpick stealth gambling street_talk deceit pickpocket",
}
_IN_FULL = {"milhist": "military history", "miltech": "military technology"}
_OTHER_NAMES = {
    "religion": "religion_and_occult",
    "occult": "religion_and_occult",
    "military_history": "milhist",
    "military_technology": "miltech",
    "pickpockets": "pickpocket",
}


class Calling(Named):
    """A background, which helps with whatever belongs to its own world."""

    GENTLEMAN = "gentleman"
    EX_SOLDIER = "ex_soldier"
    SCOUNDREL = "scoundrel"
    JOURNALIST = "journalist"
    PRIEST = "priest"

    @property
    def noun(self) -> str:
        return self.replace("_", "-")

    @property
    def world(self) -> str:
        return _WORLDS[self]


_WORLDS = {
    Calling.GENTLEMAN: "good families, their history and their pastimes",
    Calling.EX_SOLDIER: "soldiers, their arms and their wars",
    Calling.SCOUNDREL: "the streets, thieves and thieving",
    Calling.JOURNALIST: "records, news and getting people to talk",
    Calling.PRIEST: "the Church, its rites and registers, and troubled consciences",
}


def speciality_named(name: str) -> str:
    """Its id, however it was spelled. Raises ValueError."""
    known = {one: None for skill in Aptitude for one in skill.specialities}
    if (meant := _OTHER_NAMES.get(slug(name), slug(name))) not in known:
        raise ValueError(unknown("speciality", name, known))
    return meant


def in_words(speciality: str) -> str:
    return _IN_FULL.get(speciality, speciality.replace("_", " "))
