"""The names that one scenario's conditions and placeholders may use, and what each holds.

A scenario's own names come first, so a fact that is added later cannot break a scenario.
"""

from collections.abc import Collection, Iterator, Mapping
from copy import copy
from difflib import get_close_matches
from typing import Any

from newsies_solo.rules.nachtberg.skills import Aptitude
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.facts import (
    FACT_FAMILIES,
    PERSON_FACTS,
    SHOWN_ONLY,
    STORY_FACTS,
)
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.language.value_types import (
    FIXED_DOMAINS,
    FLAG,
    ValueType,
    kind_of,
    word,
)
from newsies_solo.scenario.loading.rule_sets import foreign_fact, usable_facts
from newsies_solo.scenario.loading.shipping import Catalog
from newsies_solo.scenario.problems import Fault

_A_MISSPELLING = 0.85
ROLES = ("hero", "actor", "friend", "reader")
GROUPS = ("pack", "friends", "everybody")
"""Every child here; all but the one who leads; the children and those who go with them."""


def people_of(scenario: Scenario) -> set[str]:
    """Every name that stands for one person."""
    built_in = {*ROLES, *scenario.world.heroes} - set(scenario.first_values)
    return built_in | {*scenario.roles, *scenario.cast}


def _family_members(scenario: Scenario, catalog: Catalog) -> Iterator[tuple[str, ValueType]]:
    ids: dict[str, Collection[str]] = {
        "ITEM": scenario.goods,
        "SCENE": scenario.scenes,
        "RUMOR": scenario.rumors,
        "QUESTION": scenario.questions,
        "KNACK": scenario.knacks,
        "THREAT": scenario.threats,
        "FACTION": scenario.factions,
        "PERK": scenario.perks,
        "SKILL": list(Aptitude),
        "ADVENTURE": [*catalog.adventures, catalog.city],
    }
    for family in usable_facts(scenario, FACT_FAMILIES).values():
        prefix, _, blank = family.name.partition(".")
        holds, domain = family.holds, family.holds.domain
        for name in ids[blank]:
            if blank in domain:
                holds = holds._replace(domain=domain.replace(blank, name))
            yield f"{prefix}.{name}", holds


def _domains(scenario: Scenario) -> dict[str, Collection[str]]:
    world = scenario.world
    return {
        **FIXED_DOMAINS,
        "post": ["", *world.posts, *scenario.posts],
        "cover": ["", *scenario.covers],
        "contact": scenario.contacts,
        "faction": scenario.factions,
        "pursuit": ["", *scenario.pursuits],
        "place": scenario.locations,
        "district": world.districts,
        "act": scenario.acts,
        "item": scenario.goods,
        "choice": scenario.choices,
        "rumor": scenario.rumors,
        "clue": scenario.clues,
        "secret": scenario.secrets,
        "knack": ["", *scenario.knacks],
        "question": scenario.questions,
        **{f"conclusion of {n}": ["", *q.conclusions] for n, q in scenario.questions.items()},
        **{
            f"choice at {name}": ["", *[choice.id for choice in menu.values()]]
            for name, menu in scenario.menus.items()
        },
        "hero": world.heroes,
        "person": {*world.heroes, *scenario.cast},
    }


def with_no_names(scenario: Scenario) -> Scenario:
    """What an `[offer]` is checked against, since it is read before its adventure is."""
    return Scenario(scenario.id, scenario.folder, scenario.manifest, {}, scenario.world)


def names_read(value: object) -> set[str]:
    """By a key's value, if that is a text or a condition."""
    if isinstance(value, Text):
        shown = {one.value_name for one in value.placeholders()}
        return shown.union(*(one.names for one in value.conditions()))
    return set(value.names) if isinstance(value, Condition) else set()


def adventure_in(name: str) -> str:
    """`pies`, of `ending.pies`. Of any other name, nothing."""
    family, _, adventure = name.partition(".")
    return adventure if family == "ending" and "." not in adventure else ""


class _Facts(dict[str, ValueType]):
    """Also has `ending.X` for an adventure that is not here, unless it is ours misspelled."""

    def __init__(self, known: dict[str, ValueType], shipped: list[str]) -> None:
        super().__init__(known)
        self._shipped = shipped

    def __missing__(self, name: str) -> ValueType:
        adventure = adventure_in(name)
        near = get_close_matches(adventure, self._shipped, 1, _A_MISSPELLING) if adventure else []
        if not adventure or (near and not adventure.startswith(f"{near[0]}_")):
            raise KeyError(name)
        return word()

    def __contains__(self, name: object) -> bool:
        return self.get(str(name)) is not None

    def get(self, name: str, default: Any = None) -> Any:
        try:
            return self[name]
        except KeyError:
            return default


class Vocabulary:
    """Every name that one scenario may use."""

    def __init__(self, scenario: Scenario, catalog: Catalog) -> None:
        self.people = people_of(scenario)
        self._scenario = scenario
        self.shown_only = usable_facts(scenario, SHOWN_ONLY)
        story = usable_facts(scenario, STORY_FACTS)
        personal = {name: fact.holds for name, fact in usable_facts(scenario, PERSON_FACTS).items()}
        own = {name: ValueType(kind_of(one)) for name, one in scenario.person_variables.items()}
        personal |= own
        facts: dict[str, ValueType] = {
            **{name: fact.holds for name, fact in story.items() if name not in own},
            **dict(_family_members(scenario, catalog)),
            **{f"{who}.{name}": holds for who in self.people for name, holds in personal.items()},
            **dict.fromkeys(self.people, FLAG),
            **{name: ValueType(kind_of(value)) for name, value in scenario.variables.items()},
        }
        self.facts: Mapping[str, ValueType] = _Facts(facts, catalog.shipped)
        self.facts_of_a_candidate = _Facts(personal | facts, catalog.shipped)
        """In a role or a check's `who`, where a person's facts also stand bare."""
        self.domains = _domains(scenario)

    def of_other_rules(self, name: str) -> Fault | None:
        """Why a name is unknown, if that is because it is a fact of other rules or worlds."""
        who, _, last = name.rpartition(".")
        if who in self.people:
            return foreign_fact(self._scenario, last, of_a_person=True)
        bare = self.facts is self.facts_of_a_candidate
        fault = foreign_fact(self._scenario, name, of_a_person=False)
        return fault or (foreign_fact(self._scenario, name, of_a_person=True) if bare else None)

    def of_a_candidate(self) -> "Vocabulary":
        """The same, for text in which a person's facts stand bare."""
        words = copy(self)
        words.facts = self.facts_of_a_candidate
        return words
