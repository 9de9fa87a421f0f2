"""A scenario, once it is loaded."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from newsies_solo.rules.house import IN_THE_CASEBOOK, HouseRule
from newsies_solo.rules.house.wills import Tactic
from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.trades import Post
from newsies_solo.scenario.format.beats import Choice
from newsies_solo.scenario.format.circumstances import Circumstance
from newsies_solo.scenario.format.city import Encounter, Service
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
    When,
)
from newsies_solo.scenario.format.knacks import Knack, Teacher
from newsies_solo.scenario.format.mystery import PACK, Clue, Question, Search, Secret, Wills
from newsies_solo.scenario.format.parts import Manifest, Part
from newsies_solo.scenario.format.pursuits import Pursuit
from newsies_solo.scenario.format.ranks import Faction, Perk
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.format.wages import OwnPost
from newsies_solo.scenario.format.walk import Spot, spots
from newsies_solo.scenario.language.facts import FAMILY_NAMES
from newsies_solo.world.models import Character, Good, World

MARK = "#"
"""No author's id can hold it, so it sets apart a thing whose id means something else in a story."""
OUT_OF_ACTION = "out_of_action"
"""The ending that the game master supplies, when no child can go on and no scene says what then."""


class Addition(NamedTuple):
    """What the city knows of an add-on."""

    title: str
    ships: bool = False
    fault: str = ""
    """Why it has been left out."""
    version: str = ""


@dataclass(eq=False, repr=False)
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
    person_variables: dict[str, bool | int | str] = field(default_factory=dict)
    sheet: dict[str, SheetLine] = field(default_factory=dict)
    roles: dict[str, When] = field(default_factory=dict)
    cast: dict[str, CastMember] = field(default_factory=dict)
    items: dict[str, Item] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    rumors: dict[str, Rumor] = field(default_factory=dict)
    clues: dict[str, Clue] = field(default_factory=dict)
    questions: dict[str, Question] = field(default_factory=dict)
    secrets: dict[str, Secret] = field(default_factory=dict)
    covers: dict[str, Cover] = field(default_factory=dict)
    contacts: dict[str, Contact] = field(default_factory=dict)
    posts: dict[str, OwnPost] = field(default_factory=dict)
    circumstances: dict[str, Circumstance] = field(default_factory=dict)
    factions: dict[str, Faction] = field(default_factory=dict)
    perks: dict[str, Perk] = field(default_factory=dict)
    knacks: dict[str, Knack] = field(default_factory=dict)
    teachers: dict[str, Teacher] = field(default_factory=dict)
    pursuits: dict[str, Pursuit] = field(default_factory=dict)
    deadlines: dict[str, Deadline] = field(default_factory=dict)
    endings: dict[str, Ending] = field(default_factory=dict)
    acts: dict[str, Act] = field(default_factory=dict)
    routes: dict[str, tuple[str, ...]] = field(default_factory=dict)
    act_of: dict[str, str] = field(default_factory=dict)
    add_ons: dict[str, Addition] = field(default_factory=dict)
    """For the city: those that are part of it, and those that were left out, by id."""
    focus: str = ""
    """The add-on that it was loaded for, if one was named. `folder` is then that one's."""

    @property
    def title(self) -> str:
        return self.manifest.title

    @property
    def rules(self) -> RuleSet:
        return self.manifest.rules

    @property
    def setting(self) -> str:
        """Its id if its world is its own. Those in New Paris have none, and so share heroes."""
        return self.id if self.world.is_own else ""

    @property
    def is_a_life(self) -> bool:
        """As against an adventure. Its manifest's `campaign` names its street."""
        return self.manifest.campaign is not None

    @property
    def is_an_episode(self) -> bool:
        return bool(self.manifest.offer and self.manifest.offer.seasonal)

    @property
    def can_be_lost(self) -> bool:
        return not all(ending.won for ending in self.endings.values())

    @cached_property
    def first_values(self) -> dict[str, bool | int | str]:
        """Of every variable, the story's and each person's."""
        return self.person_variables | self.variables

    def variable_in(self, name: str) -> str | None:
        """The variable that a name reads, if any: `trust`, or `fear` for `mary.fear`."""
        if name in self.first_values:
            return name
        owner, _, last = name.rpartition(".")
        is_a_family = owner in FAMILY_NAMES and owner not in self.cast and owner not in self.roles
        return last if last in self.person_variables and not is_a_family else None

    def variables_in(self, names: Iterable[str]) -> set[str]:
        return set(filter(None, map(self.variable_in, names)))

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
    def every_post(self) -> dict[str, Post]:
        """The world's and this scenario's own, which win a clash of names."""
        return self.world.posts | {name: own.post() for name, own in self.posts.items()}

    @cached_property
    def suspicion(self) -> Suspicion:
        return self.manifest.suspicion or Suspicion()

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
            stunts = scene.fight.stunts if scene.fight else ()
            owners[name] = owners.get(name, ()) + scene.choices + stunts
        return {f"{owner}.{c.id}": c for owner, choices in owners.items() for c in choices}

    @cached_property
    def encounters(self) -> dict[str, Encounter]:
        return {name: scene.encounter for name, scene in self.scenes.items() if scene.encounter}

    @cached_property
    def has_a_routine(self) -> bool:
        return any(scene.service is Service.ROUTINE for scene in self.scenes.values())

    @cached_property
    def house_rules(self) -> frozenset[HouseRule]:
        return frozenset(self.manifest.house_rules)

    @property
    def has_a_casebook(self) -> bool:
        return bool(self.clues or self.questions or self.house_rules & IN_THE_CASEBOOK)

    @cached_property
    def grudges(self) -> dict[str, list[str]]:
        """For each faction, those whose tasks take one from it."""
        return {
            name: [
                other
                for other, theirs in self.factions.items()
                if other in (*own.rivals, *own.resents) or name in theirs.rivals
            ]
            for name, own in self.factions.items()
        }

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

    @cached_property
    def threats(self) -> dict[str, Deadline]:
        return {name: one for name, one in self.deadlines.items() if one.held_by}

    @cached_property
    def counted_from(self) -> frozenset[str]:
        """The scenes that start some deadline's days running."""
        return frozenset(one.after.scene for one in self.deadlines.values() if one.after)

    @cached_property
    def exposable(self) -> frozenset[str]:
        return frozenset(one.expose for one in self.choices.values() if one.expose)

    @cached_property
    def secrets_asked_for(self) -> frozenset[str]:
        """Those that some blackmail names."""
        asking = [one.blackmail for one in self.choices.values() if one.blackmail]
        return frozenset(name for one in asking for name in one.using)

    def usual_stock(self, informer: str) -> list[str]:
        """The secrets of the rest of the cast."""
        return [name for name, one in self.secrets.items() if one.about not in (informer, PACK)]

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
