"""Scenes, and the scenario that holds them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, Self

from pydantic import StrictInt, field_validator, model_validator

from newsies_solo.rules.house import HouseRule
from newsies_solo.rules.house.wills import DEVOTED, MORTAL_ENEMY, STRANGER, Tactic
from newsies_solo.rules.names import Grade
from newsies_solo.rules.sheet import Sheet, Skill
from newsies_solo.rules.weapons import Weapon
from newsies_solo.rules.weather import Weather
from newsies_solo.scenario.format.activities import Buying, Fight, Night, Selling
from newsies_solo.scenario.format.beats import Beat, Choice
from newsies_solo.scenario.format.city import Encounter, FreeTime, Service, Work
from newsies_solo.scenario.format.fields import (
    Amount,
    DicePool,
    FirstValue,
    Flag,
    Id,
    Moment,
    Name,
    Prose,
    Ref,
    Several,
    Table,
    When,
    Words,
    key,
    ref,
)
from newsies_solo.scenario.format.mystery import Clue, Question, Search, Secret, Wills
from newsies_solo.scenario.format.walk import Spot, spots
from newsies_solo.world.models import Character, Good, Pronouns, World

FORMAT = 1
MARK = "#"
"""No author's id can hold it, so it sets apart a thing whose id means something else in a story."""
OUT_OF_ACTION = "out_of_action"
"""The ending that the game master supplies, when no child can go on and no scene says what then."""


class Luck(Table):
    """What chits can buy at a story menu."""

    clue: Prose | None = key("The answer to 'Give me a clue'.")
    nice: Several[Beat] = key("'Something nice happens': the first unused beat that holds.", ())
    helpful: Several[Beat] = key("'Something helpful happens', likewise.", ())
    found: Several[Id] = ref(Ref.ITEM, "What 'Found it!' can turn up.", ())


ACTIVITIES = (
    "fight", "buy", "sell", "lodge", "night", "shop", "work", "service", "free_time", "adventure",
)  # fmt: skip


class Scene(Beat, Luck):
    """A beat with a name, which may hold one activity and end in a menu."""

    fight: Fight | None = key("A fight or a chase.")
    buy: Buying | None = key("Buying bundles.")
    sell: Selling | None = key("Selling papers.")
    lodge: Flag = key("Rent falls due at the Lodge, and dinner is served.", False)
    night: Night | None = key("Sleeping.")
    shop: Id | None = ref(Ref.SHOP, "Shopping: junk, general, stationer, wesson or food.")
    work: Work | None = key("Working at a trade.")
    service: Service | None = key("Something else that the game master runs.")
    free_time: FreeTime | None = key("The run of the city.")
    adventure: Id | None = ref(Ref.ADVENTURE, "Another adventure, played through to its ending.")
    encounter: Encounter | None = key("Lets chance bring this scene.")
    dread: Id | None = key("Names something dreadful. Those who are new to it roll for courage.")
    ask: Prose | None = key("The question above the menu.")
    choices: Several[Choice] = key("The menu.", ())
    shared: Several[Id] = ref(Ref.SHARED, "Sets of shared choices to add to the menu.", ())
    aliases: Several[Id] = key("Former names of this scene, so that old saves find it.", ())

    @cached_property
    def activity(self) -> str | None:
        return next((name for name in ACTIVITIES if getattr(self, name)), None)

    @model_validator(mode="after")
    def _is_a_scene(self) -> Self:
        if len(activities := [name for name in ACTIVITIES if getattr(self, name)]) > 1:
            raise ValueError(f"A scene cannot have both `{activities[0]}` and `{activities[1]}`.")
        if self.when:
            raise ValueError(
                "A scene has no `when`. Put it on the choice or branch that leads here."
            )
        return self


class Act(Luck):
    """A part of the story. Its luck serves the scenes that have none of their own."""

    title: Words = key("The headline that opens it.", ...)
    start: Id = ref(Ref.SCENE, "Where it begins, and where a lost save resumes.", ...)


class Place(Table):
    """Somewhere in the city."""

    name: Words = key("What the masthead says.", ...)
    district: Id = ref(Ref.DISTRICT, "The district it lies in.", ...)
    indoors: Flag = key("Out of the rain.", False)


class Item(Table):
    """Something to carry, beside the goods that New Paris already has."""

    name: Words = key("With its article: 'a brass key'.", ...)
    plural: Words = key("What follows a number: 'brass keys'.", "")
    unknown: Prose | None = key("What it is called instead, for as long as this is not empty.")
    cents: Amount = key("Its price, for 'Found it!'.", 10)
    pounds: Amount = key("Its weight, for 'Found it!'.", 1)
    valuable: Flag = key("Robbers take it.", False)
    weapon: Weapon | None = key("What it counts as in a fight.")

    def good(self) -> Good:
        return Good(**{name: value for name, value in self if name in Good.model_fields})


class CastMember(Table):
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
    disposition: StrictInt = key(
        "Toward the pack, from 1 (devoted) to 10.", STRANGER, ge=DEVOTED, le=MORTAL_ENEMY
    )
    speciality: Skill | None = key("Doubles their training in a skill that they are good at.")

    def character(self, world: World) -> Character:
        stock = world.cast[self.like]
        own = {name: getattr(self, name) for name in self.model_fields_set & set(stock.__dict__)}
        if self.sheet:
            figures = {name: getattr(self.sheet, name) for name in self.sheet.model_fields_set}
            own["sheet"] = stock.sheet.model_copy(update=figures)
        return stock.model_copy(update=own)


class Rumor(Table):
    """Rolled in secret when the story starts. Conditions read it as rumor.ID."""

    grade: Grade = key("From A (likely) to E (wild).", ...)
    text: Words = key("The rumor as it is told.", ...)


class Deadline(Beat):
    """A beat that fires once, between scenes: at its time, or as soon as `when` holds."""

    at: Moment | None = key("Time stops here, if `when` holds.")
    repeats: Flag = key("Fires again on each later day that `when` holds.", False)
    label: Prose | None = key("Shown to the player while it is pending.")

    @model_validator(mode="after")
    def _can_fire(self) -> Self:
        if self.at is None and self.when is None:
            raise ValueError("A deadline needs `at`, `when` or both.")
        if self.repeats and self.at:
            raise ValueError("A deadline that `repeats` has a `when`, and no `at`.")
        return self


class Ending(Table):
    """A way for the story to end."""

    title: Words = key("Its headline.", ...)
    won: Flag = key("Whether the pack has won.", ...)
    text: Prose | None = key("The epilogue.")
    final: Flag = key("The pack cannot walk out into the city after it.", False)
    reward: DicePool | None = key("Dice of chits, spread over the pack.")


class Start(Table):
    """Where and when the story opens."""

    scene: Id = ref(Ref.SCENE, "The first scene.", ...)
    at: Moment = key("The date and time, like 1900-10-30 07:30:00.", ...)
    place: Id = ref(Ref.PLACE, "A place or a district.", "inner_expanses")
    weather: Weather | None = key("The first day's weather. By default it is rolled.")


class Part(Table):
    """What any file of a scenario may hold."""

    act: Id | None = ref(Ref.ACT, "The act that this file's scenes belong to.")
    scenes: dict[Id, Scene] = key("Scenes by id.", {})
    shared: dict[Id, Several[Choice]] = key("Sets of choices that several scenes offer.", {})
    variables: dict[Name, FirstValue] = key("Variables and their first values.", {})
    roles: dict[Name, When] = ref(Ref.CANDIDATE, "Names for the first child who fits.", {})
    cast: dict[Name, CastMember] = key("Named characters.", {})
    items: dict[Id, Item] = key("Things to carry.", {})
    places: dict[Id, Place] = key("Places.", {})
    rumors: dict[Id, Rumor] = key("Rumors.", {})
    clues: dict[Id, Clue] = key("Clues.", {})
    questions: dict[Name, Question] = key("What the player is to work out.", {})
    secrets: dict[Id, Secret] = key("Secrets.", {})
    deadlines: dict[Id, Deadline] = key("What happens at a time, or when something holds.", {})
    endings: dict[Id, Ending] = key("Endings.", {})
    acts: dict[Id, Act] = key("Acts, in order.", {})
    routes: dict[Id, Several[Words]] = ref(
        Ref.CHOICE, "For the careful bot: the choices that a sensible reader would prefer.", {}
    )


class Manifest(Part):
    """The file scenario.toml."""

    format: Literal[1] = key("The version of this file format.", ...)
    title: Words = key("The adventure's name.", ...)
    author: Words = key("Who wrote it.", "")
    blurb: Words = key("A line about it, for lists.", "")
    start: Start = key("Where and when the story opens.", ...)
    headlines: Several[Words] = key("What newsies cry while they sell.", ())
    campaign: Id | None = ref(Ref.SCENE, "Makes it a whole life, with this scene as its street.")
    out_of_action: Id | None = ref(Ref.SCENE, "The scene for when no child is able to go on.")
    house_rules: Several[HouseRule] = key("The house rules that are on.", ())

    @field_validator("house_rules")
    @classmethod
    def _one_kind_of_clue(cls, rules: tuple[HouseRule, ...]) -> tuple[HouseRule, ...]:
        if HouseRule.ROLLED_CLUES in rules and HouseRule.SPENT_CLUES in rules:
            raise ValueError("Extra clues are either rolled or spent. Turn on only one kind.")
        return rules


@dataclass
class Scenario:
    """A loaded scenario: its files gathered into one, with every name in them known to exist."""

    id: str
    folder: Path
    manifest: Manifest
    files: dict[str, Part]
    world: World
    scenes: dict[str, Scene] = field(default_factory=dict)
    shared: dict[str, tuple[Choice, ...]] = field(default_factory=dict)
    variables: dict[str, bool | int | str] = field(default_factory=dict)
    roles: dict[str, When] = field(default_factory=dict)
    cast: dict[str, CastMember] = field(default_factory=dict)
    items: dict[str, Item] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    rumors: dict[str, Rumor] = field(default_factory=dict)
    clues: dict[str, Clue] = field(default_factory=dict)
    questions: dict[str, Question] = field(default_factory=dict)
    secrets: dict[str, Secret] = field(default_factory=dict)
    deadlines: dict[str, Deadline] = field(default_factory=dict)
    endings: dict[str, Ending] = field(default_factory=dict)
    acts: dict[str, Act] = field(default_factory=dict)
    routes: dict[str, tuple[str, ...]] = field(default_factory=dict)
    act_of: dict[str, str] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.manifest.title

    @cached_property
    def goods(self) -> dict[str, Good]:
        """The world's goods and this scenario's items, which win a clash of names."""
        return self.world.goods | {name: item.good() for name, item in self.items.items()}

    @cached_property
    def every_good(self) -> dict[str, Good]:
        """The same, with those of the world's goods that lost such a clash."""
        common = {self.id_of_common(name): good for name, good in self.world.goods.items()}
        return common | self.goods

    def id_of_common(self, item: str) -> str:
        """One of the world's goods, which is not this scenario's own thing of the same id."""
        common, own = self.world.goods.get(item), self.items.get(item)
        return f"{item}{MARK}common" if common and own and common.name != own.name else item

    @cached_property
    def locations(self) -> dict[str, Place]:
        """The city's districts and this scenario's places, which win a clash of names."""
        districts = self.world.districts.items()
        return {name: Place(name=d.name, district=name) for name, d in districts} | self.places

    @cached_property
    def characters(self) -> dict[str, Character]:
        """The stock cast and this scenario's own, which wins a clash of names."""
        own = {name: member.character(self.world) for name, member in self.cast.items()}
        return self.world.cast | own

    @cached_property
    def menus(self) -> dict[str, dict[str, Choice]]:
        """Each scene's choices, its own and then the shared ones, by their full ids."""
        return {
            name: {
                f"{owner}.{choice.id}": choice
                for owner, choices in (
                    (name, scene.choices),
                    *((shared, self.shared.get(shared, ())) for shared in scene.shared),
                )
                for choice in choices
            }
            for name, scene in self.scenes.items()
        }

    @cached_property
    def choices(self) -> dict[str, Choice]:
        """Every choice and stunt, by its full id."""
        owners = dict(self.shared)
        for name, scene in self.scenes.items():
            owners[name] = scene.choices + (scene.fight.stunts if scene.fight else ())
        return {f"{owner}.{c.id}": c for owner, choices in owners.items() for c in choices}

    @cached_property
    def encounters(self) -> dict[str, Encounter]:
        return {name: scene.encounter for name, scene in self.scenes.items() if scene.encounter}

    @cached_property
    def house_rules(self) -> frozenset[HouseRule]:
        return frozenset(self.manifest.house_rules)

    @cached_property
    def searched_skills(self) -> Counter[Skill]:
        """How many searches call for each."""
        return Counter(
            one.value.skill for one in self.every_spot() if isinstance(one.value, Search)
        )

    @cached_property
    def uses_of_skills(self) -> Counter[Skill]:
        """The same, with battles of wills."""
        battles = sum(isinstance(one.value, Wills) for one in self.every_spot())
        return self.searched_skills + Counter({tactic.skill: battles for tactic in Tactic})

    def every_spot(self) -> Iterator[Spot]:
        return (spot for part in self.files.values() for spot in spots(part))

    def ending(self, name: str) -> Ending:
        """One that the scenario does not have, or no longer has, is a plain defeat."""
        return self.endings.get(name) or Ending(title="Nobody Left Standing", won=False)

    def scene_called(self, name: str) -> str | None:
        """A scene's present id, given that or a former one."""
        if name in self.scenes:
            return name
        return next((now for now, scene in self.scenes.items() if name in scene.aliases), None)
