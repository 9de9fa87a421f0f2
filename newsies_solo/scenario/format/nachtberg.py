"""The keys of the Nachtberg rule set, but for its fight, which holds beats."""

from typing import Annotated

from pydantic import AfterValidator, Field, StrictInt, StrictStr

from newsies_solo.rules.nachtberg.dossier import Arm, Dossier, Onslaught
from newsies_solo.rules.nachtberg.making import POOLED
from newsies_solo.rules.nachtberg.skills import Aptitude, Calling, speciality_named
from newsies_solo.scenario.format.checks import Bonus
from newsies_solo.scenario.format.fields import Flag, Id, Ref, Several, When, Words
from newsies_solo.scenario.format.tables import EMPTY, Table, key, ref, rule

SpecialityName = Annotated[StrictStr, AfterValidator(speciality_named)]
Points = Annotated[StrictInt, Field(ge=0, le=POOLED.most)]
_HARDEST = 6
_MOST_HEALTH = 30


class RatedRoll(Table):
    """Nachtberg's roll: one die and a rating, less the difficulty, against 4."""

    skill: Several[Aptitude] = key("A skill, or several of which the best is used.", ...)
    speciality: Several[SpecialityName] = key("Specialities that add 1.", ())
    difficulty: StrictInt = key("0, 2 if it is hard, or 4 if very hard.", 0, ge=0, le=_HARDEST)
    background: Several[Calling] = key("Backgrounds that add 1.", ())
    who: When | None = ref(Ref.CANDIDATE, "Who may try. The best of them does.")
    modifiers: Several[Bonus] = key("Named additions to the die.", ())
    ceiling: Several[Bonus] = key("The most that the die can gain in all. The lowest counts.", ())
    spend: StrictInt | None = key(
        "With `pools`: the points that it takes. By default, half the difficulty.",
        ge=0,
        le=POOLED.most,
    )

    @rule
    def _names_a_skill(self) -> None:
        if not self.skill:
            raise ValueError("A `roll` needs at least one `skill`.")


class Terror(Table):
    """Something that takes courage to face."""

    name: Words = key("As it stands mid-sentence: 'the beast'.", ...)
    difficulty: StrictInt = key("Taken from each roll for courage.", 0, ge=0, le=_HARDEST)


class OwnAttack(Table):
    """How a monster fights."""

    name: Words = key("What the dice call it: 'leap and bite'.", ...)
    rating: Points = key("Added to its die. It also settles who strikes first.", ...)
    bonus: Points = key("Added to the damage of any hit.", 0)


class Rated(Table):
    """Figures under the Nachtberg rules."""

    ratings: dict[Aptitude, Points] = key("Points in each skill.", EMPTY)
    specialities: dict[Aptitude, SpecialityName] = key("At most one for each skill.", EMPTY)
    background: Calling | None = key("It adds 1 to rolls about its own world.")
    health: StrictInt | None = key("By default, 2 and Physique.", ge=1, le=_MOST_HEALTH)
    difficulty: StrictInt = key("Taken from every attack on them.", 0, ge=0, le=_HARDEST)
    attack: OwnAttack | None = key("In place of Fight and a blade.")
    silver_only: Flag = key("Only silver wounds them.", False)

    @property
    def dossier(self) -> Dossier | None:
        return self.laid_over(None)

    def laid_over(self, stock: Dossier | None) -> Dossier | None:
        """These figures, with a stock character's in the gaps."""
        own = {name: getattr(self, name) for name in self.keys & Rated.declared.keys()}
        if attack := self.attack:
            own["attack"] = Onslaught(attack.name, attack.rating, attack.bonus)
        return Dossier(**(vars(stock) if stock else {}) | own) if own else stock

    @rule
    def _specialities_have_points(self) -> None:
        for skill in self.specialities if "ratings" in self.keys else ():
            if not self.ratings.get(skill):
                raise ValueError(f"A speciality in {skill.label} needs a point there in `ratings`.")


class Armed(Table):
    """A thing's use in a fight under the Nachtberg rules."""

    arm: Arm | None = key("The kind of weapon that it is.")
    silver: Flag = key("It wounds what only silver can. With no `arm`, it loads one gun.", False)


class NachtbergEffects(Table):
    """Health and bennies, under the Nachtberg rules."""

    wound: StrictInt = key("Health lost. At 0 one is down.", 0, ge=0, le=_MOST_HEALTH)
    mend: StrictInt = key("Health regained.", 0, ge=0, le=_MOST_HEALTH)
    benny: StrictInt = key("Bennies earned or lost.", 0, ge=-9, le=9)
    lose: Id | None = ref(Ref.PERSON, "A companion who is out of the party for good.")
