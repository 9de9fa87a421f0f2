"""Checks that every name in a scenario's files stands for something."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import partial

from newsies_solo.errors import near_matches
from newsies_solo.scenario.format.beats import Arrival, Beat, Choice
from newsies_solo.scenario.format.effects import FIGHT_KEYS
from newsies_solo.scenario.format.fields import Ref
from newsies_solo.scenario.format.inputs import Input
from newsies_solo.scenario.format.mystery import PACK
from newsies_solo.scenario.format.offer import Offer
from newsies_solo.scenario.format.parts import Manifest, Part
from newsies_solo.scenario.format.pursuits import PLAY_STEP, PURSUIT_STEP
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import COMPOUND, Spot, members, spots
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.named_brackets import Names, named_brackets
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.language.value_types import kind_of
from newsies_solo.scenario.loading.expressions import (
    kind_wanted,
    parse_settings,
    speaks_of_a_candidate,
    variable_faults,
)
from newsies_solo.scenario.loading.house_rules import missing_rule
from newsies_solo.scenario.loading.input_checks import input_faults
from newsies_solo.scenario.loading.key_hints import about_stopping
from newsies_solo.scenario.loading.knack_faults import knack_faults
from newsies_solo.scenario.loading.placeholder_checks import placeholder_fault
from newsies_solo.scenario.loading.rank_checks import rank_faults
from newsies_solo.scenario.loading.recruit_faults import recruit_faults
from newsies_solo.scenario.loading.rule_sets import foreign_key
from newsies_solo.scenario.loading.shipping import Catalog
from newsies_solo.scenario.loading.typecheck import ConditionChecker, whose_is_it
from newsies_solo.scenario.loading.vocabulary import GROUPS, Vocabulary, with_no_names
from newsies_solo.scenario.loading.world_faults import world_faults
from newsies_solo.scenario.loading.world_needs import lack_for_key
from newsies_solo.scenario.problems import Excerpt, Fault, KeyPath, Problem, unknown_name

_Placed = tuple[KeyPath, Fault]
_Said = tuple[KeyPath, str]
_Check = Callable[[Spot], Iterator[_Said]]
_SECTION_OF = {
    Ref.VARIABLE: "[variables]",
    Ref.ITEM: "[items.{}]",
    Ref.CAST: "[cast.{}]",
    Ref.PLACE: "[places.{}]",
    Ref.KNACK: "[knacks]",
    Ref.TEACHER: "[teachers.{}]",
    Ref.FACTION: "[factions.{}]",
    Ref.PERK: "[perks.{}]",
    Ref.COVER: "[covers.{}]",
    Ref.CONTACT: "[contacts.{}]",
}


def broken_references(scenario: Scenario, catalog: Catalog) -> Iterator[Problem]:
    checker = _Checker(scenario, catalog)
    for name, part in scenario.files.items():
        for spot in spots(part):
            if isinstance(spot.value, Offer) and not scenario.world.is_own:
                faults = _own_offer_faults(spot.value, scenario, catalog)
            elif spot.path[0] == "offer" and spot.path[1:]:
                continue  # It is made in the city, and has been checked whole against that.
            else:
                faults = checker.faults(spot)
            for path, fault in faults:
                yield fault.at(scenario.folder / name, path)


def where_it_is_made(offer: Offer, adventure: Scenario, catalog: Catalog) -> Scenario:
    """The city is opened only for an offer that cannot do without its names."""
    nameless = with_no_names(adventure)
    if adventure.is_a_life or not (offer.brings or any(offer_faults(offer, nameless, catalog))):
        return nameless
    return catalog.the_city() or nameless


def offer_faults(offer: Offer, city: Scenario, catalog: Catalog) -> Iterator[_Placed]:
    """Those that can be found without its adventure."""
    checker = _Checker(city, catalog)
    for spot in spots(offer, ("offer",)):
        if spot.key != "brings":
            yield from checker.faults(spot)


def can_be_brought(offer: Offer, adventure: Scenario, city: Scenario, catalog: Catalog) -> set[str]:
    """The variables under `brings` that this city has the names to work out."""
    return offer.brings.keys() - {
        name for name, _ in _brought_faults(offer, adventure, city, catalog)
    }


def _brought_faults(
    offer: Offer, adventure: Scenario, city: Scenario, catalog: Catalog
) -> Iterator[tuple[str, Fault]]:
    if not offer.brings:
        return
    checker = ConditionChecker(Vocabulary(city, catalog), city.first_values)
    for name, value in offer.brings.items():
        if name not in adventure.variables:
            yield name, unknown_name(Ref.VARIABLE.value, name, adventure.variables)
        else:
            for fault in checker.faults(value, kind_of(adventure.variables[name])):
                yield name, fault


def _own_offer_faults(offer: Offer, adventure: Scenario, catalog: Catalog) -> Iterator[_Placed]:
    city = where_it_is_made(offer, adventure, catalog)
    own = {*adventure.first_values, *adventure.cast, *adventure.roles, *adventure.items}
    why = "An offer is made in the city, where this adventure's own names are unknown."
    for path, fault in offer_faults(offer, city, catalog):
        is_its_own = not own.isdisjoint(fault.lacks.split("."))
        yield path, fault._replace(message=f"{fault.message} {why}") if is_its_own else fault
    for name, fault in _brought_faults(offer, adventure, city, catalog):
        yield ("offer", "brings", name), fault


def _blank(spot: Spot) -> Iterator[_Said]:
    """What the player picks by its name must have one."""
    if (spot.key, type(spot.table)) in (("label", Choice), ("title", Manifest)):
        words = spot.value.source if isinstance(spot.value, Text) else str(spot.value)
        if not words.strip():
            yield spot.path, f"This `{spot.key}` is empty, so there would be nothing to pick."


class _Checker:
    def __init__(self, scenario: Scenario, catalog: Catalog) -> None:
        self._scenario = scenario
        self._city = catalog.city
        self._words = words = Vocabulary(scenario, catalog)
        self._bare_words = words.of_a_candidate()
        world = scenario.world
        self._known: dict[Ref, Collection[str]] = {
            Ref.SCENE: scenario.scenes,
            Ref.ENDING: scenario.endings,
            Ref.ACT: scenario.acts,
            Ref.ITEM: scenario.goods,
            Ref.CAST: scenario.cast,
            Ref.FIGHTER: {*scenario.cast, *world.cast},
            Ref.STOCK: world.cast,
            Ref.HERO: world.heroes,
            Ref.PERSON: words.people,
            Ref.PEOPLE: {*words.people, *GROUPS},
            Ref.THIEF: {*scenario.cast, "all"},
            Ref.RUMOR: scenario.rumors,
            Ref.PLACE: scenario.locations,
            Ref.DISTRICT: world.districts,
            Ref.SHARED: scenario.shared,
            Ref.VARIABLE: scenario.first_values,
            Ref.CHOICE: scenario.choices,
            Ref.CLUE: scenario.clues,
            Ref.QUESTION: scenario.questions,
            Ref.SECRET: scenario.secrets,
            Ref.KNACK: scenario.knacks,
            Ref.TEACHER: scenario.teachers,
            Ref.THREAT: scenario.threats,
            Ref.FACTION: scenario.factions,
            Ref.PERK: scenario.perks,
            Ref.PARTY: {*scenario.cast, PACK},
            Ref.TRADE: world.trades,
            Ref.POST: {*world.posts, *scenario.posts, "none"},
            Ref.COVER: {*scenario.covers, "none"},
            Ref.CONTACT: scenario.contacts,
            Ref.PURSUIT: scenario.pursuits,
            Ref.SHOP: world.shops,
            Ref.ADVENTURE: {*catalog.adventures} - {scenario.id},
        }
        self._of_any_value: list[_Check] = [
            partial(rank_faults, scenario),
            partial(recruit_faults, scenario),
            partial(world_faults, scenario, catalog),
            self._misplaced,
            _blank,
        ]
        self._of_a_compound: list[_Check] = [
            *self._of_any_value,
            partial(knack_faults, scenario),
            self._against_the_city,
            self._repeated_ids,
            self._input,
        ]

    def faults(self, spot: Spot) -> Iterator[_Placed]:
        scenario, compound = self._scenario, isinstance(spot.value, COMPOUND)
        if foreign := foreign_key(scenario.rules, type(spot.table), spot.key):
            yield spot.path, foreign
            return
        if lack := lack_for_key(scenario.world, spot):
            yield spot.path, lack
            return
        if compound:
            yield from parse_settings(scenario, spot)
        yield from variable_faults(scenario, spot)
        if spot.names is Ref.CHOICE:
            yield from self._steps(spot)
        elif spot.names in self._known:
            yield from self._names(spot, spot.names)
        for path, value in members(spot.path, spot.value):
            if isinstance(value, Condition):
                checker = self._conditions(self._words_at(spot, path))
                for fault in checker.faults(value, kind_wanted(scenario, spot, path, value)):
                    yield path, fault
                if spot.key == "roles" and not value.subjects.isdisjoint(self._scenario.roles):
                    yield path, Fault("One role cannot be defined by another, or by itself.")
            elif isinstance(value, Text):
                for fault in self._text(value, self._words_at(spot, path)):
                    yield path, fault
        if message := missing_rule(scenario, spot):
            yield spot.path, Fault(message, lacks="house_rules")
        for check in self._of_a_compound if compound else self._of_any_value:
            for path, message in check(spot):
                yield path, Fault(message)

    def _words_at(self, spot: Spot, path: KeyPath) -> Vocabulary:
        bare = speaks_of_a_candidate(self._scenario, spot, path)
        return self._bare_words if bare else self._words

    def _conditions(self, words: Vocabulary) -> ConditionChecker:
        return ConditionChecker(words, self._scenario.first_values)

    def _names(self, spot: Spot, kind: Ref) -> Iterator[_Placed]:
        known = self._known[kind]
        for path, value in members(spot.path, spot.value):
            name = path[-1] if isinstance(spot.value, dict) else value
            if isinstance(name, str) and name not in known:
                yield path, self._unknown(kind, name)

    def _steps(self, routes: Spot) -> Iterator[_Placed]:
        """Any adventure may be played, since it may be one that is not installed."""
        for path, step in members(routes.path, routes.value):
            name = str(step)
            if name in self._scenario.choices or name.startswith(PLAY_STEP):
                continue
            kind = Ref.PURSUIT if name.startswith(PURSUIT_STEP) else Ref.CHOICE
            if (name := name.removeprefix(PURSUIT_STEP)) not in self._known[kind]:
                yield path, self._unknown(kind, name)

    def _unknown(self, kind: Ref, name: str) -> Fault:
        if kind is Ref.SCENE and name in self._scenario.endings:
            return Fault(f'{name!r} is an ending, not a scene. Reach it with end = "{name}".', name)
        if kind is Ref.ENDING and name in self._scenario.scenes:
            return Fault(
                f'{name!r} is a scene, not an ending. Reach it with goto = "{name}".', name
            )
        if kind is Ref.SCENE and (advice := about_stopping(name)):
            return Fault(f"There is no scene called {name!r}. {advice}", name)
        if kind is Ref.THREAT and name in self._scenario.deadlines:
            return Fault(f"The deadline {name!r} is no threat until it has `held_by`.", name)
        fault = unknown_name(kind.value, name, self._known[kind])
        if kind in _SECTION_OF and not near_matches(name, self._known[kind]):
            header = _SECTION_OF[kind].format(name)
            return fault._replace(message=f"{fault.message} A new one is defined under {header}.")
        return fault

    def _text(self, text: Text, words: Vocabulary) -> Iterator[Fault]:
        if text.fixed and "(" not in text.source:
            return  # It names nothing, not even by mistake.
        for condition in text.conditions():
            yield from self._conditions(words).faults(condition)
        names = Names(words.facts, self._scenario.first_values, words.people)
        for near in named_brackets(text.source, names):
            yield Fault(near.advice, excerpt=Excerpt(near.written))
        for placeholder in text.placeholders():
            if fault := placeholder_fault(placeholder, words, self._scenario.cast):
                if placeholder.value_name in self._scenario.person_variables:
                    fault = Fault(whose_is_it(placeholder.name), placeholder.name)
                yield fault._replace(excerpt=Excerpt(f"{{{placeholder.source}}}"))

    def _misplaced(self, spot: Spot) -> Iterator[_Said]:
        if not isinstance(spot.table, Beat):
            if spot.key in ("variables", "roles", "cast") and isinstance(spot.value, dict):
                yield from self._clashes(spot.path, spot.key, spot.value)
            return
        in_a_fight = spot.path[0] == "scenes" and spot.path[2] == "fight" and len(spot.path) > 3
        if spot.key in FIGHT_KEYS and not in_a_fight:
            yield spot.path, f"`{spot.key}` works only in a fight's stunts, arrivals and results."
        in_a_turn = in_a_fight and spot.path[3] in ("stunts", "arrivals")
        if spot.key in ("call", "chance") and in_a_turn:
            yield spot.path, "A fight cannot `call` a scene before it is over. Use `goto`."
        if spot.key in ("search", "wills", "contact", "ponder", "share_pips") and in_a_turn:
            yield spot.path, f"There is no time for `{spot.key}` until the fight is over."
        if spot.key in ("goto", "call", "chance", "back", "end") and "also" in spot.path[2:]:
            yield spot.path, f"`{spot.key}` cannot stand under `also`. Use `branches`."

    def _input(self, spot: Spot) -> Iterator[_Said]:
        if isinstance(spot.value, Input) and spot.value.into in self._scenario.first_values:
            holds = kind_of(self._scenario.first_values[spot.value.into])
            for below, message in input_faults(spot.value, holds, self._scenario.world.look.money):
                yield (*spot.path, *below), message

    def _against_the_city(self, spot: Spot) -> Iterator[_Said]:
        scenario = self._scenario
        if spot.key == "free_time" and scenario.is_a_life:
            yield spot.path, "`free_time` is for an adventure. A life is all free time."
        elif spot.key == "free_time" and scenario.id == self._city:
            advice = "For `free_time`, rename this folder."
            yield spot.path, f"{self._city!r} is the city's name. {advice}"
        elif spot.path == ("places",) and isinstance(spot.table, Part):
            for name, place in spot.table.places.items():
                if name in scenario.world.districts and place.district != name:
                    why = "so a place of that id must lie in it. Choose another id."
                    yield (*spot.path, name), f"{name!r} is the id of a district, {why}"

    def _clashes(self, path: KeyPath, section: str, names: Collection[str]) -> Iterator[_Said]:
        """Variables, roles and cast members share one space of names in conditions."""
        scenario = self._scenario
        earlier: dict[str, Collection[str]] = {
            "variables": (),
            "roles": scenario.variables,
            "cast": {*scenario.variables, *scenario.roles},
        }
        for name in names:
            if name in earlier[section]:
                yield (*path, name), f"{name!r} is already the name of a variable or a role."
            elif section == "cast" and name in scenario.world.heroes:
                yield (*path, name), f"{name!r} is the id of a ready-made hero. Choose another."

    def _repeated_ids(self, spot: Spot) -> Iterator[_Said]:
        if not isinstance(spot.value, tuple | dict):
            return
        seen: Counter[tuple[KeyPath, str]] = Counter()
        for path, value in members(spot.path, spot.value):
            if isinstance(value, Choice | Arrival):
                seen[path[:-1], value.id] += 1
                owner = f"{path[1]}.{value.id}"
                twin = spot.key == "choices" and self._scenario.choices.get(owner) is not value
                if seen[path[:-1], value.id] > 1 or (twin and self._is_stunt(path[1], value.id)):
                    yield (
                        (*path, "id"),
                        f"The id {value.id!r} is a duplicate: it is used twice here.",
                    )

    def _is_stunt(self, scene: str | int, choice: str) -> bool:
        fight = self._scenario.scenes[str(scene)].fight
        return fight is not None and any(stunt.id == choice for stunt in fight.stunts)
