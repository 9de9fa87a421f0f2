"""What a fact or a variable can hold."""

from enum import Enum
from typing import NamedTuple

from newsies_solo.rules.background import Birthplace, Parent
from newsies_solo.rules.house.secrets import ThreatState
from newsies_solo.rules.house.wages import Proficiency
from newsies_solo.rules.law import Guardian
from newsies_solo.rules.nachtberg.skills import Calling
from newsies_solo.rules.names import Grade
from newsies_solo.rules.rumors import Truth
from newsies_solo.rules.sheet import Skill
from newsies_solo.rules.weather import Season, Weather
from newsies_solo.rules.year import Festivity
from newsies_solo.scenario.language.dice_terms import DiceTerm
from newsies_solo.scenario.language.text import Text
from newsies_solo.world.models import Pronouns

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
FIXED_DOMAINS: dict[str, tuple[str, ...]] = {
    "weekday": WEEKDAYS,
    "weather": tuple(weather.value for weather in Weather),
    "season": tuple(season.value for season in Season),
    "truth": tuple(truth.value for truth in Truth),
    "grade": tuple(grade.value for grade in Grade),
    "festivity": ("", *(festivity.value for festivity in Festivity)),
    "guardian": ("", *(guardian.value for guardian in Guardian)),
    "proficiency": ("", *(level.value for level in Proficiency)),
    "state of a threat": ("", *(state.value for state in ThreatState)),
    "birthplace": tuple(place.value for place in Birthplace),
    "fate of a parent": tuple(fate.value for fate in Parent),
    "skill": tuple(skill.value for skill in Skill),
    "background": ("", *(calling.value for calling in Calling)),
    "set of pronouns": tuple(pronouns.value for pronouns in Pronouns),
}
"""Sets of words that are the same in every scenario. `Vocabulary` adds a scenario's own."""


class ValueKind(Enum):
    FLAG = "true or false"
    NUMBER = "a number"
    WORD = "a word"
    LIST = "a list"


class ValueType(NamedTuple):
    """`check` faults a condition that asks for what lies outside the domain or the bounds."""

    kind: ValueKind
    domain: str = ""
    least: int | None = None
    most: int | None = None


def number(*, least: int | None = None, most: int | None = None) -> ValueType:
    return ValueType(ValueKind.NUMBER, least=least, most=most)


def word(domain: str = "") -> ValueType:
    """With no domain, any word."""
    return ValueType(ValueKind.WORD, domain)


def list_of(domain: str = "") -> ValueType:
    return ValueType(ValueKind.LIST, domain)


FLAG = ValueType(ValueKind.FLAG)
NUMBER = number()
COUNT = number(least=0)


def kind_of(value: object) -> ValueKind:
    if isinstance(value, bool):
        return ValueKind.FLAG
    if isinstance(value, int | DiceTerm):
        return ValueKind.NUMBER
    return ValueKind.WORD if isinstance(value, str | Text) else ValueKind.LIST
