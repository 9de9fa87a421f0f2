"""What stands at the top of a scenario's files."""

from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator

from newsies_solo.rules.house import HouseRule
from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.rules.weather import Weather
from newsies_solo.scenario.format.beats import Choice
from newsies_solo.scenario.format.circumstances import Circumstance
from newsies_solo.scenario.format.cover import Contact, Cover, Suspicion
from newsies_solo.scenario.format.declarations import (
    Act,
    CastMember,
    Deadline,
    Ending,
    Item,
    Place,
    Rumor,
    SheetLine,
)
from newsies_solo.scenario.format.fields import (
    FirstValue,
    Flag,
    Id,
    Moment,
    Name,
    Ref,
    Several,
    When,
    Words,
)
from newsies_solo.scenario.format.knacks import Knack, Teacher
from newsies_solo.scenario.format.mystery import Clue, Question, Secret
from newsies_solo.scenario.format.offer import Lead, Offer
from newsies_solo.scenario.format.pursuits import Pursuit
from newsies_solo.scenario.format.ranks import Faction, Perk
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.format.tables import EMPTY, Table, key, ref
from newsies_solo.scenario.format.wages import OwnPost
from newsies_solo.scenario.format.world import OwnWorld

FORMAT = 1


def _version(value: object) -> object:
    if isinstance(value, float):
        raise ValueError('A version goes in quotes, like "1.10", or it would be the same as 1.1.')
    return str(value) if type(value) is int else value


Version = Annotated[Words, BeforeValidator(_version, json_schema_input_type=str | int)]


class Start(Table):
    """Where and when the story opens."""

    scene: Id = ref(Ref.SCENE, "The first scene.", ...)
    at: Moment = key("The date and time, like 1900-10-30 07:30:00.", ...)
    place: Id = ref(Ref.PLACE, "A place or a district.", "inner_expanses")
    weather: Weather | None = key("The first day's weather. By default it is rolled.")


class AlmanacDay(Table):
    """One day's weather, which is then not rolled."""

    weather: Weather = key("What the day is like.", ...)
    text: Words = key("Said as the day begins. By default, one of the world's wordings.", "")


class Part(Table):
    """What any file of a scenario may hold."""

    act: Id | None = ref(Ref.ACT, "The act that this file's scenes belong to.")
    world: OwnWorld | None = key("A world of its own, in place of New Paris.")
    scenes: dict[Id, Scene] = key("Scenes by id.", EMPTY)
    shared: dict[Id, Several[Choice]] = key("Sets of choices that several scenes offer.", EMPTY)
    variables: dict[Name, FirstValue] = key("Variables and their first values.", EMPTY)
    person_variables: dict[Name, FirstValue] = key("The same, kept for each person.", EMPTY)
    sheet: dict[Id, SheetLine] = ref(Ref.VARIABLE, "Variables that the player is shown.", EMPTY)
    roles: dict[Name, When] = ref(Ref.CANDIDATE, "Names for the first child who fits.", EMPTY)
    cast: dict[Name, CastMember] = key("Named characters.", EMPTY)
    items: dict[Id, Item] = key("Things to carry.", EMPTY)
    places: dict[Id, Place] = key("Places.", EMPTY)
    rumors: dict[Id, Rumor] = key("Rumors.", EMPTY)
    clues: dict[Id, Clue] = key("Clues.", EMPTY)
    questions: dict[Name, Question] = key("What the player is to work out.", EMPTY)
    secrets: dict[Id, Secret] = key("Secrets.", EMPTY)
    covers: dict[Id, Cover] = key("Trades that a child can pass as one of.", EMPTY)
    contacts: dict[Id, Contact] = key("People who swap something for a favor.", EMPTY)
    posts: dict[Id, OwnPost] = key("Steady work.", EMPTY)
    circumstances: dict[Id, Circumstance] = key("What changes a life's prices or earnings.", EMPTY)
    factions: dict[Id, Faction] = key("Factions, in which children have ranks.", EMPTY)
    perks: dict[Id, Perk] = key("What those ranks are good for.", EMPTY)
    knacks: dict[Name, Knack] = key("Knacks.", EMPTY)
    teachers: dict[Id, Teacher] = key("Those who teach knacks.", EMPTY)
    pursuits: dict[Id, Pursuit] = key("What a routine's spare hours can be given to.", EMPTY)
    deadlines: dict[Id, Deadline] = key("What happens at a time, or when something holds.", EMPTY)
    endings: dict[Id, Ending] = key("Endings.", EMPTY)
    acts: dict[Id, Act] = key("Acts, in order.", EMPTY)
    routes: dict[Id, Several[Words]] = ref(
        Ref.CHOICE, "For the careful bot: the choices that a sensible reader would prefer.", EMPTY
    )


SECTIONS = tuple(name for name in Part.declared if name not in ("act", "world"))
"""The tables that a scenario gathers from all its files."""


def _one_kind_of_clue(rules: tuple[HouseRule, ...]) -> tuple[HouseRule, ...]:
    if HouseRule.ROLLED_CLUES in rules and HouseRule.SPENT_CLUES in rules:
        raise ValueError("Extra clues are either rolled or spent. Turn on only one kind.")
    return rules


class Manifest(Part):
    """The file scenario.toml."""

    format: Literal[1] = key("The version of this file format.", ...)
    title: Words = key("The adventure's name.", ...)
    author: Words = key("Who wrote it. 'by' is put before it, unless it has that word.", "")
    blurb: Words = key("A line about it, for lists.", "")
    version: Version = key('Which edition this is, like `"1.2"`. `install` compares them.', "")
    rules: RuleSet = key("The rule set that it is played by.", RuleSet.NEWSIES)
    pools: Flag = key("By the Nachtberg rules: skills are pools of points, to spend.", False)
    extends: Id | None = key('Makes it an add-on to the city: `"streets"`. It then has no `start`.')
    start: Start = key("Where and when the story opens.", ...)
    almanac: Several[AlmanacDay] = key("The weather from the first day on, a day at a time.", ())
    headlines: Several[Words] = key("What newsies cry while they sell.", ())
    campaign: Id | None = ref(Ref.SCENE, "Makes it a whole life, with this scene as its street.")
    out_of_action: Id | None = ref(Ref.SCENE, "The scene for when no child is able to go on.")
    house_rules: Annotated[Several[HouseRule], AfterValidator(_one_kind_of_clue)] = key(
        "The house rules that are on.", ()
    )
    suspicion: Suspicion | None = key("The limit of suspicion, and its name.")
    offer: Offer | None = key("Has a life in the city offer this adventure.")
    follows: Id | None = key("The id of the adventure that this one is a sequel to.")

    def as_a_lead(self, name: str) -> Lead:
        """With no `[offer]`, it is as if that were empty."""
        starts = self.start.at.time()
        return Lead(name, self.title, self.blurb, starts, self.offer or Offer(), self.follows)


_OF_AN_ADD_ON = ("format", "title", "author", "blurb", "version", "extends", "headlines")
NOT_FOR_AN_ADD_ON = frozenset(Manifest.declared.keys() - {"act", *SECTIONS, *_OF_AN_ADD_ON})


class AddOnManifest(Manifest):
    """The file scenario.toml of an add-on, which leaves to the city how a life is played."""

    extends: Id = key("The city's id.", ...)
    start: None = key("It has none.")  # type: ignore[assignment]

    refused: ClassVar = {
        name: f"An add-on has no `{name}`, since it is played as part of the city. "
        "Take this out; or, to write an adventure, take out `extends`."
        for name in NOT_FOR_AN_ADD_ON
    }
