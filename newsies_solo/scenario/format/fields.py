"""The kinds of value that a scenario file holds."""

import keyword
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, time
from enum import StrEnum
from typing import Annotated, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    StrictBool,
    StrictInt,
    StrictStr,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
)

from newsies_solo.errors import unknown
from newsies_solo.rules.dice import Pool, parse_pool
from newsies_solo.rules.names import slug
from newsies_solo.rules.sheet import Attribute, Skill, Trait
from newsies_solo.scenario import limits
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.markup import plain_words
from newsies_solo.scenario.language.spacing import respaced
from newsies_solo.scenario.language.text import Text

_T = TypeVar("_T")
_STRING = WithJsonSchema({"type": "string"})
_LONE_HOUR = re.compile(r"(?<![\d:+-])\d:")
_DATE_OR_TIME = re.compile(r"\d+[:-]")
_A_TIME = 'Write a time like "19:00", on the 24-hour clock and with no date.'
_A_MOMENT = "This needs a date as well as a time. Write them like 1900-10-31 19:00:00."
_EITHER = 'Write a time like "19:00" (24-hour clock), or a date and time like 1900-10-31 19:00:00.'


def _from_words(parse: Callable[[str], _T], kind: str = 'text in "quotes"') -> PlainValidator:
    def validate(value: object) -> _T:
        if not isinstance(value, str):
            raise ValueError(f"This should be {kind}.")
        return parse(value)

    return PlainValidator(validate)


def _id(name: str) -> str:
    name = name.strip()
    plain = name.isidentifier() and name == unicodedata.normalize("NFKC", name).lower()
    if not plain or len(name) > limits.ID_LENGTH:
        if "," in name:
            raise ValueError('Several ids go in a list, each in its own quotes: ["this", "that"].')
        meant = slug(name)
        fits = meant.isidentifier() and len(meant) <= limits.ID_LENGTH
        raise ValueError(
            f"{name[:80]!r} cannot be an id. Use up to {limits.ID_LENGTH} small letters, digits "
            "and _, beginning with a letter, like coal_chute."
            + (f" Did you mean {meant!r}?" if fits else "")
        )
    return name


def _name(name: str) -> str:
    if keyword.iskeyword(name) or name in ("true", "false"):
        raise ValueError(f"{name!r} is a reserved word in conditions. Choose another name.")
    return name


def _words(source: str) -> str:
    words = respaced(plain_words(source)).strip()
    if len(words) > limits.LINE_LENGTH:
        raise ValueError(f"This is at most {limits.LINE_LENGTH:,} characters long.")
    return words


def _trait(name: str) -> Trait:
    traits: dict[str, Trait] = {trait.value: trait for trait in (*Skill, *Attribute)}
    if slug(name) not in traits:
        raise ValueError(unknown("skill or attribute", name, traits))
    return traits[slug(name)]


def _count(value: object) -> int | Pool:
    if isinstance(value, str):
        return parse_pool(value)
    if type(value) is not int or not 0 <= value <= limits.FIGHT_TURNS:
        raise ValueError(f'This should be a number up to {limits.FIGHT_TURNS}, or dice like "1sd".')
    return value


def _clock(advice: str) -> WrapValidator:
    """People write 7:30 as readily as 07:30:00. What cannot be read gets the advice."""

    def validate(value: object, read: ValidatorFunctionWrapHandler) -> object:
        if isinstance(value, str):
            value = _LONE_HOUR.sub(r"0\g<0>", value.strip())
        # A bare number would be taken for seconds since 1970.
        if isinstance(value, date | time) or (
            isinstance(value, str) and _DATE_OR_TIME.match(value)
        ):
            with suppress(ValidationError):
                return read(value)
        raise ValueError(advice)

    return WrapValidator(validate)


def _local(moment: _T) -> _T:
    if isinstance(moment, time | datetime) and moment.tzinfo:
        raise ValueError("Leave out the time zone.")
    if isinstance(moment, datetime) and not 1000 <= moment.year <= 3000:
        raise ValueError("The year must lie between 1000 and 3000.")
    return moment


def _setting(value: object) -> object:
    if not isinstance(value, bool | int | str):
        raise ValueError('A variable holds a whole number, true or false, or "some words".')
    if isinstance(value, int) and abs(value) > limits.NUMBER:
        raise ValueError(f"Numbers go up to {limits.NUMBER:,}.")
    return value


def _first_value(value: object) -> object:
    return plain_words(value) if isinstance(value, str) else value


def _several(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


Id = Annotated[StrictStr, AfterValidator(_id)]
Name = Annotated[Id, AfterValidator(_name)]
Words = Annotated[StrictStr, AfterValidator(_words)]
Prose = Annotated[Text, _from_words(Text), _STRING]
When = Annotated[
    Condition, _from_words(Condition, 'a condition in quotes, like "trust > 2"'), _STRING
]
DicePool = Annotated[Pool, _from_words(parse_pool, 'dice in quotes, like "2d"'), _STRING]
SkillName = Annotated[Trait, _from_words(_trait), _STRING]
Count = Annotated[
    int | Pool, PlainValidator(_count), WithJsonSchema({"type": ["integer", "string"]})
]
Flag = StrictBool
Number = Annotated[StrictInt, Field(ge=-limits.NUMBER, le=limits.NUMBER)]
Amount = Annotated[StrictInt, Field(ge=0, le=limits.NUMBER)]
Yards = Annotated[StrictInt, Field(ge=0, le=1000)]
Minutes = Annotated[StrictInt, Field(ge=0, le=limits.MINUTES)]
TimeOfDay = Annotated[time, _clock(_A_TIME), AfterValidator(_local), _STRING]
Moment = Annotated[datetime, _clock(_A_MOMENT), AfterValidator(_local), _STRING]
TimeOrMoment = Annotated[time | datetime, _clock(_EITHER), AfterValidator(_local), _STRING]
Setting = Annotated[StrictBool | StrictInt | StrictStr, BeforeValidator(_setting)]
FirstValue = Annotated[Setting, AfterValidator(_first_value)]
Several = Annotated[tuple[_T, ...], BeforeValidator(_several)]
"""One value, or a list of them."""


class Ref(StrEnum):
    """Marks a field whose values name something, so that the loader can look them up."""

    SCENE = "scene"
    ENDING = "ending"
    ACT = "act"
    ITEM = "item"
    CAST = "cast member"
    FIGHTER = "cast member or stock character"
    STOCK = "stock character"
    HERO = "hero"
    PERSON = "person"
    PEOPLE = "person or group"
    THIEF = "thief"
    RUMOR = "rumor"
    PLACE = "place"
    DISTRICT = "district"
    SHARED = "set of shared choices"
    VARIABLE = "variable"
    CHOICE = "choice"
    TRADE = "trade"
    POST = "post"
    SHOP = "shop"
    ADVENTURE = "shipped adventure"
    CLUE = "clue"
    QUESTION = "question"
    SECRET = "secret"
    KNACK = "knack"
    TEACHER = "teacher"
    THREAT = "threat"
    FACTION = "faction"
    PERK = "perk"
    COVER = "cover"
    CONTACT = "contact"
    PURSUIT = "pursuit"
    PARTY = "cast member or pack"
    CANDIDATE = "condition about a child"
