"""What each name in a condition can ever hold. Where that is not certain, it can hold anything."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from newsies_solo.errors import did_you_mean
from newsies_solo.scenario import limits
from newsies_solo.scenario.analysis.known_keys import any_unknown
from newsies_solo.scenario.analysis.reach import reach_of
from newsies_solo.scenario.analysis.spans import ANY, FAR, Spans, between, points
from newsies_solo.scenario.analysis.twins import has_a_twin
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.format.inputs import Input
from newsies_solo.scenario.format.scenario import OUT_OF_ACTION, Scenario
from newsies_solo.scenario.format.sums import Sum
from newsies_solo.scenario.format.walk import Spot, named_by
from newsies_solo.scenario.format.walk import spots as spots_of
from newsies_solo.scenario.language.conditions import Expression
from newsies_solo.scenario.language.grammar import listed
from newsies_solo.scenario.language.spacing import as_compared
from newsies_solo.scenario.language.value_types import ValueKind
from newsies_solo.scenario.loading.library import Library
from newsies_solo.scenario.loading.vocabulary import Vocabulary
from newsies_solo.scenario.problems import KeyPath

_OLDEST_CHILD = 20
"""A kept hero may be 19, and have one birthday before leaving the pack."""
_MOST_LISTED = 8
_MOST_TOLD_APART = 100
_CLOSED_DOMAINS = ("weekday", "weather", "season", "truth")
_IN_A_FIGHT = ("fighting", "held", "holding", "shots")


class Possible(NamedTuple):
    """Flags and words stand as numbers. `why` is what to tell an author who expects more."""

    spans: Spans = ANY
    why: str = ""
    words: tuple[str, ...] = ()


class Circumstances(NamedTuple):
    """What is known of the moment at which a condition is asked."""

    scene: str = ""
    in_a_scene: bool = False
    may_be_fighting: bool = True
    of_a_candidate: bool = False


FLAG = Possible(between(0, 1))
_CLOCK = Possible(
    tuple((hour * 100, hour * 100 + 59) for hour in range(24)),
    "`clock` runs from 0 to 2359, and its last two digits are minutes: 1430 is half past two.",
)


def _values_of(value: object, first: object) -> list[object]:
    """What a `set` can leave. An expression stands for itself where they are too many to list."""
    if not isinstance(value, Expression):
        return [value]
    if isinstance(first, bool):
        return [False, True]
    least, most = reach_of(value)
    return [*range(least, most + 1)] if most - least < _MOST_TOLD_APART else [value]


def _typed_into(wanted: Input, first: object) -> list[object]:
    """Both flags, or the ends of a range. For a word, the question stands for whatever is typed."""
    if isinstance(first, bool):
        return [False, True]
    return [*wanted.widest] if isinstance(first, int) else [wanted.question]


def _ends_of(amount: Sum) -> list[int]:
    """The most that it can take away and the most that it can add, without counting one twice."""
    least, most = reach_of(amount)
    return [least, most] if least < 0 < most else [max(least, most, key=abs)]


class PossibleValues:
    def __init__(
        self, scenario: Scenario, library: Library, spots: Iterable[Spot], once: Collection[KeyPath]
    ) -> None:
        """`once` holds the paths of the beats that run no more than once."""
        self._scenario = scenario
        self._library = library
        self._vocabulary = Vocabulary(scenario, library)
        self._codes = {"": 0}
        self._given = {item for one in scenario.characters.values() for item in one.items}
        self._heard: set[str] = set()
        settings: dict[str, list[object]] = defaultdict(list)
        steps: dict[str, list[int]] = defaultdict(list)
        unforeseen = set(scenario.manifest.offer.brings if scenario.manifest.offer else ())
        for spot in spots:
            if spot.key in ("give", "found", "hear"):
                known = self._heard if spot.key == "hear" else self._given
                known.update(getattr(spot.table, spot.key))
            elif isinstance(spot.value, Input):
                name = spot.value.into
                settings[name] += _typed_into(spot.value, scenario.first_values[name])
                # As with any step, all that lies between the ends can then be reached.
                steps[name].append(0)
            elif any_unknown([spot.key]):
                unforeseen.update(named_by(spot))
            elif spot.value is Service.FESTIVITY:
                self._heard.update(scenario.rumors)
            elif isinstance(spot.table, Beat) and spot.key == "set":
                for name, value in spot.table.set.items():
                    settings[name] += _values_of(value, scenario.first_values[name])
            elif isinstance(spot.table, Beat) and spot.key == "add":
                repeats = not any(spot.path[:depth] in once for depth in (2, 3, 4))
                for name, amount in spot.table.add.items():
                    steps[name] += [end * FAR if repeats else end for end in _ends_of(amount)]
        self._given |= unforeseen
        self._heard |= unforeseen
        for name in unforeseen:
            # With no record of its changes, a variable can hold anything.
            settings.pop(name, None)
            steps.pop(name, None)
        self.rising = {
            name for name, its in steps.items() if min(its) >= 0 and name not in settings
        }
        """The variables that are only ever added to."""
        self.set_for_good = {
            name for name, its in settings.items() if len(set(its)) == 1 and name not in steps
        }
        """Those that every beat which changes them sets to one and the same value."""
        self.rising.difference_update(scenario.person_variables)
        self.set_for_good.difference_update(scenario.person_variables)
        self._variables = {
            name: self._variable(name, [first, *settings[name]], steps[name])
            for name, first in scenario.first_values.items()
        }

    def code(self, value: int | str) -> int:
        """The number that stands for a value. That of the empty word is 0, as it is false."""
        if isinstance(value, str):
            return self._codes.setdefault(as_compared(value), len(self._codes))
        return int(value)

    def is_built_in(self, *names: str) -> bool:
        own = (self._scenario.first_values, self._scenario.roles, self._scenario.cast)
        return not any(name in section for name in names for section in own)

    def is_a_variable(self, name: str) -> bool:
        """One of the story's, which only `set` and `add` can change."""
        return name in self._scenario.variables

    def is_a_persons_variable(self, name: str) -> bool:
        """What it reads changes with the person too, as when `actor` is somebody else."""
        return self._scenario.variable_in(name) in self._scenario.person_variables

    def is_a_person(self, name: str) -> bool:
        return name in self._vocabulary.people

    def is_a_list(self, name: str) -> bool:
        return self._vocabulary.facts_of_a_candidate[name].kind is ValueKind.LIST

    def _words(self, name: str, words: Iterable[str]) -> Possible:
        known = tuple(dict.fromkeys(words))
        why = f"`{name}` is only ever {listed([*map(repr, known)], 'or')}."
        if len(known) > _MOST_LISTED:
            why = f"`{name}` never has that value."
        return Possible(points(map(self.code, known)), why, known)

    def _variable(self, name: str, values: list[object], steps: list[int]) -> Possible:
        first, distinct = values[0], set(values)
        # One that no beat changes has a warning of its own, and may be meant for `--set`.
        untouched = not (values[1:] or steps)
        if isinstance(first, bool):
            why = f"`{name}` starts {str(first).lower()}, and no beat sets it otherwise."
            return FLAG if untouched or len(distinct) > 1 else Possible(points([first]), why)
        if untouched or len(distinct) > _MOST_TOLD_APART:
            return Possible()
        if isinstance(first, str):
            words = [value for value in values if isinstance(value, str)]
            return self._words(name, words) if len(words) == len(values) else Possible()
        numbers = sorted(value for value in distinct if isinstance(value, int))
        if len(numbers) < len(distinct):
            return Possible()
        if not steps and len(numbers) <= _MOST_LISTED:
            why = f"`{name}` is only ever {listed([*map(str, numbers)], 'or')}."
            return Possible(points(numbers), why)
        least = max(-limits.NUMBER, numbers[0] + sum(step for step in steps if step < 0))
        most = min(limits.NUMBER, numbers[-1] + sum(step for step in steps if step > 0))
        bounds = [
            f"{side} {bound}"
            for side, bound in (("below", least), ("above", most))
            if abs(bound) < limits.NUMBER
        ]
        reach = " or ".join(bounds) or f"beyond {limits.NUMBER:,}"
        return Possible(
            between(least, most), f"`{name}` starts at {first}, and no beat takes it {reach}."
        )

    def of(self, name: str, setting: Circumstances) -> Possible:
        if variable := self._scenario.variable_in(name):
            return self._variables[variable]
        holds = self._vocabulary.facts_of_a_candidate[name]
        kind, domain = holds.kind, holds.domain
        owner, _, last = name.rpartition(".")
        of_a_person = owner in self._vocabulary.people or (not owner and self.is_built_in(name))
        if not setting.may_be_fighting and (
            last in _IN_A_FIGHT if of_a_person else owner == "fight"
        ):
            nothing = "false" if kind is ValueKind.FLAG else 0
            return Possible(points([0]), f"`{name}` is always {nothing} outside a fight.")
        if kind is ValueKind.NUMBER:
            return self._number(name, setting)
        if domain in _CLOSED_DOMAINS:
            return self._words(name, self._vocabulary.domains[domain])
        if owner == "ending" and not of_a_person and (other := self._library.if_sound(last)):
            return self._words(name, ["", *other.endings, OUT_OF_ACTION])
        return FLAG if kind is ValueKind.FLAG else Possible()

    def _number(self, name: str, setting: Circumstances) -> Possible:
        owner, _, last = name.rpartition(".")
        if name == "clock":
            return _CLOCK
        holds = self._vocabulary.facts_of_a_candidate[name]
        if holds.least is None:
            return Possible()
        if setting.in_a_scene and name in ("visits", f"visits.{setting.scene}"):
            return Possible(between(1), f"`{name}` counts this visit, so it is at least 1 here.")
        least, most = holds.least, FAR if holds.most is None else holds.most
        if owner == "evidence" and last in self._scenario.questions:
            most = len(self._scenario.questions[last].clues)
        if owner == "rank" and last in self._scenario.factions and not self.is_a_person(owner):
            most = len(self._scenario.factions[last].ranks)
        if owner == "count" and not self.is_a_person(owner) and (why := self._never_had(last)):
            return Possible(points([0]), why)
        if last == "age" and self._is_a_child(owner) and not self._scenario.world.is_own:
            most = _OLDEST_CHILD
        if name == "suspicion":
            most = self._scenario.suspicion.limit
        reach = f"is never less than {least}" if most == FAR else f"runs from {least} to {most}"
        return Possible(between(least, most), f"`{name}` {reach}.")

    def _is_a_child(self, name: str) -> bool:
        """`actor` may be one of the cast."""
        return name in ("hero", "friend", "reader") and self.is_built_in(name)

    def of_a_member(self, word: str, name: str) -> Possible:
        """Whether this word can be in this list."""
        domain = self._vocabulary.facts_of_a_candidate[name].domain
        if domain == "item" and (why := self._never_had(word)):
            return Possible(points([0]), why)
        if domain == "rumor" and word not in self._heard:
            return Possible(points([0]), f"No beat tells the rumor {word!r}, with `hear`.")
        if name.rpartition(".")[2] == "speaks" and (hint := self._language_meant(word)):
            return Possible(points([0]), f"No check tests the `language` {word!r}.{hint}")
        return FLAG

    def _never_had(self, item: str) -> str:
        if item in self._given or self._can_be_brought(item):
            return ""
        return f"No beat gives {item!r}, no scene has it under `found`, and nobody carries it."

    def _language_meant(self, word: str) -> str:
        """Nothing for one that is like no other, which a pack may have learned in any story."""
        return "" if word in self._languages else did_you_mean(word, self._languages)

    @cached_property
    def _languages(self) -> set[str]:
        parts = (part for one in (self._scenario, *self._others()) for part in one.files.values())
        everywhere = (spot for part in parts for spot in spots_of(part))
        return {as_compared(str(spot.value)) for spot in everywhere if spot.key == "language"}

    def _can_be_brought(self, item: str) -> bool:
        """By a made hero, or by a pack that comes from the city or from another adventure."""
        goods = self._scenario.world.goods
        if item in goods or any(item in other.items for other in self._others()):
            return True
        return has_a_twin(item, self._scenario, self._library)

    def _others(self) -> Iterator[Scenario]:
        """Only the city knows its episodes."""
        library, own = self._library, self._scenario.id
        among = library.shipped if own == library.city else library.games
        names = [name for name in among if name != own]
        return filter(None, map(self._library.if_sound, names))
