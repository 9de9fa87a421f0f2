"""What a scenario declares beside its scenes: acts, places, things, people and endings."""

from pydantic import StrictInt

from newsies_solo.rules.background import Birthplace, Parent
from newsies_solo.rules.house.secrets import SECRETS_TO_EXPOSE
from newsies_solo.rules.house.wills import DEVOTED, MORTAL_ENEMY, STRANGER
from newsies_solo.rules.names import Grade
from newsies_solo.rules.sheet import Sheet, Skill
from newsies_solo.rules.weapons import Weapon

# pydantic looks here for the names in the keys that are inherited from a beat.
from newsies_solo.scenario.format.beats import Beat, LostGamble, NearMiss  # noqa: F401
from newsies_solo.scenario.format.fields import (
    Amount,
    DicePool,
    Flag,
    Id,
    Moment,
    Prose,
    Ref,
    Several,
    When,
    Words,
)
from newsies_solo.scenario.format.nachtberg import Armed, Rated
from newsies_solo.scenario.format.scenes import Luck
from newsies_solo.scenario.format.tables import Table, key, ref, rule
from newsies_solo.world.models import Character, Good, Pronouns, World


class Act(Luck):
    """A part of the story. Its luck serves the scenes that have none of their own."""

    title: Words = key("The headline that opens it.", ...)
    start: Id = ref(Ref.SCENE, "Where it begins, and where a lost save resumes.", ...)


class Place(Table):
    """Somewhere in the city."""

    name: Words = key("What the masthead says.", ...)
    district: Id = ref(Ref.DISTRICT, "The district it lies in.", ...)
    indoors: Flag = key("Out of the rain.", False)


class Item(Armed):
    """Something to carry, beside the goods that New Paris already has."""

    name: Words = key("With its article: 'a brass key'.", ...)
    plural: Words = key("What follows a number: 'brass keys'.", "")
    unknown: Prose | None = key("What it is called instead, for as long as this is not empty.")
    cents: Amount = key("Its price, for 'Found it!'.", 10)
    pounds: Amount = key("Its weight, for 'Found it!'.", 1)
    large: Flag = key("Too big for a pocket, so that few can be carried in a life.", False)
    valuable: Flag = key("Robbers take it.", False)
    weapon: Weapon | None = key("What it counts as in a fight.")

    def good(self) -> Good:
        names = self.declared.keys() & Good.model_fields
        return Good(**{name: getattr(self, name) for name in names})


class CastMember(Rated):
    """A named character."""

    name: Words = key("As it stands mid-sentence: 'Greta', 'the grocer'.", ...)
    note: Prose | None = key("The notebook's line about them. While it is empty, they are unknown.")
    like: Id = ref(Ref.STOCK, "The stock character whose figures fill the gaps.", "adult")
    sheet: Sheet | None = key("Age, pace, dice and skills that differ from the stock ones.")
    pronouns: Pronouns | None = key("he, she, they or it.")
    clothes: Grade | None = key("From A to E.")
    cents: Amount | None = key("Money carried.")
    items: Several[Id] | None = ref(Ref.ITEM, "Things carried.")
    weapon: Weapon | None = key("What they fight with.")
    can_read: Flag = key("Whether they can read.", True)
    newcomer: Flag = key("May have the Lodge's loan.", False)
    full_name: Words | None = key("For the sheet of a `recruit`; by default, the name.")
    born: Birthplace = key("A recruit's background.", Birthplace.INNER_EXPANSES)
    father: Parent = key("Likewise.", Parent.UNKNOWN)
    mother: Parent = key("Likewise.", Parent.UNKNOWN)
    disposition: StrictInt = key(
        "Toward the pack, from 1 (devoted) to 10.", STRANGER, ge=DEVOTED, le=MORTAL_ENEMY
    )
    speciality: Skill | None = key("Doubles their training in a skill that they are good at.")
    secrets_to_expose: StrictInt = key(
        "How many of their secrets it takes.", SECRETS_TO_EXPOSE, ge=1, le=SECRETS_TO_EXPOSE
    )

    def character(self, world: World) -> Character:
        stock = world.cast[self.like]
        own = {name: getattr(self, name) for name in self.keys & set(stock.__dict__)}
        if self.sheet:
            figures = {name: getattr(self.sheet, name) for name in self.sheet.model_fields_set}
            own["sheet"] = stock.sheet.model_copy(update=figures)
        return stock.model_copy(update=own | {"dossier": self.laid_over(stock.dossier)})


class SheetLine(Table):
    """Shows a variable on the character sheets. A person's is shown for each, and stands bare."""

    label: Words = key("What the sheet calls it.", ...)
    when: When | None = key("Hidden unless this holds.")
    text: Prose | None = key("Shown in place of the value. While it is empty, the line is hidden.")
    in_sight: Prose | None = key(
        "A few words that are kept beside the clock. When they change, the line is told."
    )


class Rumor(Table):
    """Rolled in secret when the story starts. Conditions read it as rumor.ID."""

    grade: Grade = key("From A (likely) to E (wild).", ...)
    text: Words = key("The rumor as it is told.", ...)


class After(Table):
    """So many days after a scene. Entering the scene again begins the count again."""

    scene: Id = ref(Ref.SCENE, "The scene that starts the days running.", ...)
    days: StrictInt = key("It falls at half past four on that morning.", ..., ge=1, le=10_000)


class Deadline(Beat):
    """A beat that fires once, between scenes: at its time, or as soon as `when` holds."""

    at: Moment | None = key("Time stops here, if `when` holds.")
    after: After | None = key("In place of `at`: so many days after a scene was last entered.")
    repeats: Flag = key("Fires again on each later day that `when` holds.", False)
    label: Prose | None = key("Shown to the player while it is pending.")
    held_by: Id | None = ref(Ref.CAST, "Makes it a threat: who lets the child's secret out.")
    hours: StrictInt | None = key("A threat's time, counted from `threaten`.", ge=1, le=24 * 365)

    @rule
    def _is_a_fair_threat(self) -> None:
        if not self.held_by:
            if self.hours:
                raise ValueError("`hours` is for a threat, which has `held_by`.")
            return
        if self.when or self.repeats or bool(self.at) == bool(self.hours):
            raise ValueError("A threat has either `at` or `hours`, and no `when` or `repeats`.")
        if not self.label:
            raise ValueError("A threat needs a `label`, which keeps the task in plain sight.")
        if not any(one.text or one.jumps or one.call for one in self._sure_beats):
            raise ValueError(
                "The story must answer for a secret that comes out. Give this threat a `text`, "
                "or a scene to `call` or `goto`."
            )

    @property
    def _sure_beats(self) -> list[Beat]:
        return [self, *(one for one in (*self.also, *self.branches) if not one.when)]

    countdown: Words = key("Keeps the days to it in plain sight, under this short name.", "")

    @rule
    def _can_fire(self) -> None:
        if not (self.at or self.when or self.after or self.held_by):
            raise ValueError("A deadline needs `at`, `when` or both. `after` may stand for `at`.")
        if self.after and (self.at or self.repeats or self.held_by):
            raise ValueError(
                "A deadline with `after` falls again whenever its scene starts it again. "
                "It has no `at`, `repeats` or `held_by`."
            )
        if self.countdown and not (self.at or self.hours or self.after):
            raise ValueError("A `countdown` needs an `at` or an `after` to count down to.")
        if self.repeats and self.at:
            raise ValueError("A deadline that `repeats` has a `when`, and no `at`.")


class Ending(Table):
    """A way for the story to end."""

    title: Words = key("Its headline.", ...)
    won: Flag = key("Whether the pack has won.", ...)
    text: Prose | None = key("The epilogue.")
    grade: Prose | None = key("How well it came out, in a few words, for the front page.")
    final: Flag = key("The pack cannot walk out into the city after it.", False)
    reward: DicePool | None = key("Dice of chits, spread over the pack.")
