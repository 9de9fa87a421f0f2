"""The shapes of the rows in gm/wiring. `C` is the context, which itself holds the tables."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum, auto
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Procedure
from newsies_solo.gm.model.results import Next, Verdict
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.language.conditions import Value
from newsies_solo.world.models import Hero, World

C = TypeVar("C")


class Stage(IntEnum):
    """When an effect happens. Only the first comes before the beat's text and its time."""

    SETTING = auto()
    KNOWLEDGE = auto()
    PARTING = auto()
    MONEY = auto()
    BELONGINGS = auto()
    WELFARE = auto()
    LEAVING = auto()
    GOAL = auto()
    HARM = auto()
    CONSEQUENCES = auto()
    CONCLUSIONS = auto()
    FIGHT = auto()
    LEAD = auto()


class Effect(NamedTuple, Generic[C]):
    """It runs if the beat has any of its keys, and is given the beat's path to key its dice by."""

    keys: set[str]
    stage: Stage
    run: Callable[[C, Beat, str], Procedure[None] | None]


class Staged(NamedTuple, Generic[C]):
    """A beat's effects: those that come before its text and its time, and the rest."""

    before: list[Effect[C]]
    after: list[Effect[C]]


class EffectTable(Generic[C]):
    """The rows, to be looked up by key. They happen by stage, and then in the order given."""

    def __init__(self, *rows: Effect[C]) -> None:
        self._rows = sorted(rows, key=attrgetter("stage"))
        self._by_keys: dict[frozenset[str], Staged[C]] = {}

    def __iter__(self) -> Iterator[Effect[C]]:
        return iter(self._rows)

    def of(self, beat: Beat) -> Staged[C]:
        """Those that the beat has a key for, in order."""
        if (keys := beat.keys) not in self._by_keys:
            rows = [row for row in self._rows if not keys.isdisjoint(row.keys)]
            self._by_keys[keys] = Staged(
                [row for row in rows if row.stage is Stage.SETTING],
                [row for row in rows if row.stage is not Stage.SETTING],
            )
        return self._by_keys[keys]


class RollKind(NamedTuple, Generic[C]):
    """Each is given the value of the roll's key. `offer` adds its odds to a choice on the menu.

    A check has none: the menu holds its attempt, which gives the odds and then the plan.
    """

    offer: Callable[[C, Option, Any], Option] | None
    resolve: Callable[[C, Beat, Any, str], Procedure[Verdict]]


@dataclass(eq=False, repr=False)
class StoryFact(Generic[C]):
    """`show` words it for a placeholder, where its bare value will not do."""

    read: Callable[[C], Value]
    show: Callable[[C], str] | None = None


@dataclass(eq=False, repr=False)
class PersonFact(Generic[C]):
    """`show` may be asked of somebody who is not in the pack, and so is None."""

    read: Callable[[C, Person], Value]
    show: Callable[[C, Person | None], str] | None = None


@dataclass(eq=False, repr=False)
class Facts(Generic[C]):
    """A family's reader is given what follows the dot, as in `visits.SCENE`."""

    story: Mapping[str, StoryFact[C]]
    person: Mapping[str, PersonFact[C]]
    families: Mapping[str, Callable[[C, str], Value]]

    def and_also(
        self,
        story: Mapping[str, StoryFact[C]],
        person: Mapping[str, PersonFact[C]],
        families: Mapping[str, Callable[[C, str], Value]],
    ) -> "Facts[C]":
        return Facts(
            {**self.story, **story}, {**self.person, **person}, {**self.families, **families}
        )


class Hooks(NamedTuple, Generic[C]):
    on_begin: tuple[Callable[[C], None], ...]
    """When a scenario comes to the top of the stack, before its first scene."""
    on_entering: tuple[Callable[[C, Scene], Procedure[None]], ...]
    """After a scene's text and effects, and before its activity."""
    before_midnight: tuple[Callable[[C], Procedure[None]], ...]
    """What the day that is ending has cost."""
    at_midnight: tuple[Callable[[C], Procedure[None]], ...]
    """Once the new day has begun."""
    at_the_end: tuple[Callable[[C], None], ...] = ()
    """When an ending has been told, while its scenario is still on top of the stack."""
    on_return: tuple[Callable[[C, str], None], ...] = ()
    """Back in the scenario that led into this adventure, which has ended."""
    next_alarm: Callable[[C], datetime | None] = lambda _: None
    """When the clock is to ask again, later today; or now, if it must stop."""


class LuckRows(NamedTuple, Generic[C]):
    """What a rule set's luck does outside a roll."""

    line: Callable[[C], tuple[Option, bool]]
    """Its line of a story's menu, and whether that is worth showing."""
    call_on: Callable[[C], Procedure[Next] | Next]
    """That line has been picked. With `AGAIN` nothing has changed, and the menu stands."""
    reward_a_deduction: Callable[[C], None]
    """The player's conclusion has proved right, and they had no help."""


class HeroRows(NamedTuple, Generic[C]):
    """How a rule set's characters are made and shown."""

    make: Callable[[Any], Procedure[Hero]]
    """Given an `Asker`. It shows the player what has come of it."""
    sheet: Callable[[C, Person], Any]
    """The view that goes in `Member.figures`."""
    give_luck: Callable[[Person], None]
    """Makes a player character of somebody, with the chits or bennies that one starts with."""
    is_ours: Callable[[Person], bool]
    """Whether a player character in a save was made one by this rule set."""
    is_lost: Callable[[Person], bool]
    """Whether the worst that the rule set allows has befallen them."""
    can_make: Callable[[World], bool] = lambda _: True
    """Whether a world has the tables that `make` rolls on."""


class Wiring(NamedTuple, Generic[C]):
    effects: EffectTable[C]
    activities: Mapping[str, Callable[[C, Any], Procedure[Next] | Next]]
    """By a scene's key or its `service`. Each plays one step, given the key's value."""
    rolls: Mapping[str, RollKind[C]]
    facts: Facts[C]
    hooks: Hooks[C]
    luck: LuckRows[C]
    heroes: HeroRows[C]
    run_beat: Callable[[C, Beat, str], Procedure[object]]
    """For a feature whose tables hold beats that cannot move the story."""
