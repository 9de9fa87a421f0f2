"""Brackets that would be honest prose, did they not hold one of a scenario's names.

These mistyped tags can be told only once the whole scenario has been read.
"""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.near_tags import NearTag
from newsies_solo.scenario.language.pairs import CLOSER_OF, is_only_words

_SQUARE = re.compile(
    r"(?<!\[)\[(?!(?:if|elif)\s|(?:else|or|end|endif|br|endverse)\])(?P<inside>[^\[\]{}]+)\]"
)
_ROUND = re.compile(r"\((?P<word>(?i:if|elif|else if|unless))\s(?P<condition>[^()\[\]{}]+)[)\]]")
_BEFORE_A_CONDITION = re.compile(
    r"(?:(?:el)?if|(?:f|i|[a-z]f|i[dgrv]|[a-z]if|if[a-z]|elf|eli|eilf|elfi)\s)(?P<condition>.+)"
)
"""`if` with no space after it, or with a slip of one key."""


class Names(NamedTuple):
    """`facts` is every name that a condition may use, the other two included."""

    facts: Collection[str]
    variables: Collection[str]
    people: Collection[str]


def named_brackets(source: str, names: Names) -> Iterator[NearTag]:
    for found in _SQUARE.finditer(source):
        meant = _meant(" ".join(found["inside"].split()), names)
        if meant and (found[0] not in CLOSER_OF or is_only_words(found[0], source)):
            yield NearTag(found[0], meant)
    for found in _ROUND.finditer(source):
        # "(if wet)" is English, so it takes a name that only a scenario would use.
        used = _names_in(found["condition"], names)
        if any(name in names.variables or not name.isalpha() for name in used):
            yield NearTag(found[0], "[if ...]")


def _meant(inside: str, names: Names) -> str | None:
    if inside == "Hero" or inside in names.people:
        return f"{{{inside}}} or [if {inside.lower()}]"
    if _names_in(inside, names):
        return f"[if {inside}] or {{{inside}}}" if inside in names.facts else f"[if {inside}]"
    found = _BEFORE_A_CONDITION.fullmatch(inside)
    if found and _names_in(found["condition"], names):
        return f"[{'elif' if inside.startswith('e') else 'if'} {found['condition'].strip()}]"
    return None


def _names_in(words: str, names: Names) -> frozenset[str]:
    """None, unless the words are a condition and every name in it is known."""
    try:
        used = Condition(words).names
    except ValueError:
        return frozenset()
    return used if all(name in names.facts for name in used) else frozenset()
