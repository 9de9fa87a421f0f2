"""The names that conditions and placeholders may use, and what kind of value each holds.

A scenario's own names come first, so a name added here later cannot break a scenario.
"""

from collections.abc import Collection
from enum import Enum
from typing import NamedTuple

from newsies_solo.rules.background import Birthplace, Parent
from newsies_solo.rules.law import Guardian
from newsies_solo.rules.names import Grade
from newsies_solo.rules.rumors import Truth
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.weather import Season, Weather
from newsies_solo.rules.year import Festivity
from newsies_solo.scenario.format.models import Scenario
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.loading.shipping import SHIPPED_CATALOG, Catalog
from newsies_solo.world.models import Pronouns


class ValueKind(Enum):
    FLAG = "true or false"
    NUMBER = "a number"
    WORD = "a word"
    LIST = "a list"


class Fact(NamedTuple):
    """`domain` names the words that it can hold, where those are known."""

    kind: ValueKind
    domain: str = ""


_FLAG, _NUMBER, _WORD = Fact(ValueKind.FLAG), Fact(ValueKind.NUMBER), Fact(ValueKind.WORD)

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
ROLES = ("hero", "actor", "friend", "reader")
GROUPS = ("pack", "friends", "everybody")
"""Every child here; all but the one who leads; the children and those who go with them."""

STORY_FACTS = {
    **dict.fromkeys(("day", "hour", "clock", "visits", "pack_size", "money", "papers"), _NUMBER),
    **dict.fromkeys(("takings", "arrests", "deaths"), _NUMBER),
    **dict.fromkeys(("wet", "dark", "halloween", "indoors", "alone", "can_buy"), _FLAG),
    **dict.fromkeys(("anyone_hurt", "anyone_robbed", "anyone_hungry", "anyone_homeless"), _FLAG),
    **dict.fromkeys(("month", "year", "savings", "inflation", "contacts", "papers_sold"), _NUMBER),
    **dict.fromkeys(("day_of_month", "calendar_year"), _NUMBER),
    **dict.fromkeys(("visiting", "in_routine", "lodge_open", "birthday_due", "life_over"), _FLAG),
    **dict.fromkeys(("extra", "law_near", "anyone_frightened", "all_frightened"), _FLAG),
    "clues": Fact(ValueKind.LIST, "clue"),
    "secrets": Fact(ValueKind.LIST, "secret"),
    "proved": Fact(ValueKind.LIST, "question"),
    **dict.fromkeys(("festivity", "next_festivity"), Fact(ValueKind.WORD, "festivity")),
    "weekday": Fact(ValueKind.WORD, "weekday"),
    "weather": Fact(ValueKind.WORD, "weather"),
    "season": Fact(ValueKind.WORD, "season"),
    "place": Fact(ValueKind.WORD, "place"),
    "district": Fact(ValueKind.WORD, "district"),
    "act": Fact(ValueKind.WORD, "act"),
    "items": Fact(ValueKind.LIST, "item"),
    "chosen": Fact(ValueKind.LIST, "choice"),
    "heard": Fact(ValueKind.LIST, "rumor"),
    **dict.fromkeys(("pack", "friends", "killed", "hospitalized"), Fact(ValueKind.LIST, "hero")),
    **dict.fromkeys(("fight.turn", "fight.foes", "fight.gap", "fight.to_refuge"), _NUMBER),
    **dict.fromkeys(("fight.running", "fight.shouted", "fight.anyone_held"), _FLAG),
}
SHOWN_ONLY = ("time", "paper", "stolen")
"""Placeholders that mean nothing to a condition."""

PERSON_FACTS = {
    **dict.fromkeys(("age", "cents", "debt", "chits", "bruises", "shots"), _NUMBER),
    **dict.fromkeys(("here", "apart", "can_read", "well_dressed", "ragged", "fed"), _FLAG),
    **dict.fromkeys(("has_bed", "robbed", "lost_shoes", "lost_coat", "has_loot"), _FLAG),
    **dict.fromkeys(("hurt", "down", "helpless", "asleep", "drowsy", "under_command"), _FLAG),
    **dict.fromkeys(("dead", "in_hospital", "arrested", "fighting", "held", "holding"), _FLAG),
    **dict.fromkeys(("saved", "convictions", "lessons", "education", "articles"), _NUMBER),
    **dict.fromkeys(("sponsored", "turned_out", "retired", "fostered", "seaman"), _FLAG),
    **dict.fromkeys(("days_to_serve", "disposition"), _NUMBER),
    **dict.fromkeys(("frightened", "housed"), _FLAG),
    "speciality": Fact(ValueKind.WORD, "skill"),
    "guardian": Fact(ValueKind.WORD, "guardian"),
    "post": Fact(ValueKind.WORD, "post"),
    "name": _WORD,
    "id": Fact(ValueKind.WORD, "person"),
    "pronouns": Fact(ValueKind.WORD, "set of pronouns"),
    "clothes": Fact(ValueKind.WORD, "grade"),
    "born": Fact(ValueKind.WORD, "birthplace"),
    **dict.fromkeys(("father", "mother"), Fact(ValueKind.WORD, "fate of a parent")),
    "carries": Fact(ValueKind.LIST, "item"),
    "good_at": Fact(ValueKind.LIST, "skill"),
    "bad_at": Fact(ValueKind.LIST, "skill"),
    "speaks": Fact(ValueKind.LIST),
}


def kind_of(value: object) -> ValueKind:
    if isinstance(value, bool):
        return ValueKind.FLAG
    if isinstance(value, int):
        return ValueKind.NUMBER
    return ValueKind.WORD if isinstance(value, str | Text) else ValueKind.LIST


def people_of(scenario: Scenario) -> set[str]:
    """Every name that stands for one person."""
    built_in = {*ROLES, *scenario.world.heroes} - set(scenario.variables)
    return built_in | {*scenario.roles, *scenario.cast}


def _facts_of(question: str) -> dict[str, Fact]:
    domain = f"conclusion of {question}"
    return {
        f"answer.{question}": Fact(ValueKind.WORD, domain),
        f"concluded.{question}": Fact(ValueKind.WORD, domain),
        f"ruled_out.{question}": Fact(ValueKind.LIST, domain),
        f"evidence.{question}": _NUMBER,
    }


class Vocabulary:
    """Every name that one scenario may use."""

    def __init__(self, scenario: Scenario, catalog: Catalog = SHIPPED_CATALOG) -> None:
        self.people = people_of(scenario)
        self.facts: dict[str, Fact] = {
            **STORY_FACTS,
            **{f"visits.{scene}": _NUMBER for scene in scenario.scenes},
            **{f"since.{scene}": _NUMBER for scene in scenario.scenes},
            **{f"ending.{adventure}": _WORD for adventure in catalog.folders},
            **{f"rumor.{rumor}": Fact(ValueKind.WORD, "truth") for rumor in scenario.rumors},
            **{name: fact for one in scenario.questions for name, fact in _facts_of(one).items()},
            **{f"{who}.{name}": fact for who in self.people for name, fact in PERSON_FACTS.items()},
            **dict.fromkeys(self.people, _FLAG),
            **{name: Fact(kind_of(value)) for name, value in scenario.variables.items()},
        }
        self.facts_about_a_child = PERSON_FACTS | self.facts
        world = scenario.world
        self.domains: dict[str, Collection[str]] = {
            "weekday": WEEKDAYS,
            "weather": [weather.value for weather in Weather],
            "season": [season.value for season in Season],
            "truth": [truth.value for truth in Truth],
            "grade": [grade.value for grade in Grade],
            "festivity": ["", *(one.value for one in Festivity)],
            "post": ["", *world.posts],
            "guardian": ["", *(one.value for one in Guardian)],
            "birthplace": [place.value for place in Birthplace],
            "fate of a parent": [fate.value for fate in Parent],
            "skill": [skill.value for skill in Skill],
            "set of pronouns": [pronouns.value for pronouns in Pronouns],
            "place": scenario.locations,
            "district": world.districts,
            "act": scenario.acts,
            "item": scenario.goods,
            "choice": scenario.choices,
            "rumor": scenario.rumors,
            "clue": scenario.clues,
            "secret": scenario.secrets,
            "question": scenario.questions,
            **{f"conclusion of {n}": ["", *q.conclusions] for n, q in scenario.questions.items()},
            "hero": world.heroes,
            "person": {*world.heroes, *scenario.cast},
        }
