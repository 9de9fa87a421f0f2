"""What `check` says of breaks and emphasis that will not show as their author hopes."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import tomli

from newsies_solo.scenario.format.walk import Spot, members
from newsies_solo.scenario.language.near_tags import BRACKETS
from newsies_solo.scenario.language.pairs import CLOSER_OF, is_only_words, uses
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.loading.reading import read_text
from newsies_solo.scenario.problems import Excerpt, Fault, KeyPath, ScenarioError

_KEPT_PLAIN = ("set", "unknown")
_IN_A_LIST = {"[i]": ("[ii]", "[h]"), "[b]": ("[a]", "[c]")}
_FROM_ELSEWHERE = {
    re.compile(r"(?i)(?<!\[)\[ ?br ?/\]|<br ?/?>"): "[br]",
    re.compile(r"(?i)</(?:i|em)>|(?<!\[)\[/(?:em|italics?)\]"): "[i]...[/i]",
    re.compile(r"(?i)</(?:b|strong)>|(?<!\[)\[/(?:strong|bold)\]"): "[b]...[/b]",
}
_BRACKETED = re.compile(r"(?<!\[)[\[［【〔]([^\[\]［］【】〔〕]{1,12})[\]］】〕]")
_MISTYPED = {
    "br": "[br]",
    "/i": "[i]...[/i]",
    "/b": "[b]...[/b]",
    "endverse": "[verse]...[endverse]",
    "/verse": "[verse]...[endverse]",
}
"""An opener alone may number a list, so a pair is known by its closer."""
_ESCAPE = re.compile(r"\\.", re.DOTALL)
_WAS_HERE = "\0"
_LOST_BREAK = re.compile(rf"[^\s\]{_WAS_HERE}] *+(?:{_WAS_HERE}\n) *+[^\s{_WAS_HERE}]")
_VERSE = re.compile(r"\[verse\].*?(?:\[endverse\]|\Z)", re.DOTALL)
_NO_BREAK = (
    "\\n does not break a line of the story. Write [br] there, "
    "or put the lines between [verse] and [endverse]."
)


def text_faults(spots: list[Spot], file: Path) -> Iterator[tuple[KeyPath, Fault]]:
    """Of the texts in one file."""
    with_lost_breaks = cache(lambda: _with_lost_breaks(file))
    for spot in spots:
        for path, text in members(spot.path, spot.value):
            if not isinstance(text, Text):
                continue
            source = text.source
            if any(bracket in source for bracket in BRACKETS):
                yield from ((path, fault) for fault in _idle_tags(source, spot.key))
            if "\\n" in source or ("\n" in source and source in with_lost_breaks()):
                yield path, Fault(_NO_BREAK, excerpt=Excerpt("\\n"))


def _idle_tags(source: str, key: str) -> Iterator[Fault]:
    for opener, closer in CLOSER_OF.items():
        numbers_a_list = any(other in source for other in _IN_A_LIST.get(opener, ()))
        if uses(source, opener) and is_only_words(opener, source) and not numbers_a_list:
            message = (
                f"This {opener} has no {closer}, so it is shown as it stands. "
                f"Close it; or, for a real bracket, write [{opener}."
            )
            yield Fault(message, excerpt=Excerpt(opener))
    for ours, written in _meant_for_tags(source).items():
        yield Fault(f"{written} is shown as it stands. Write {ours}.", excerpt=Excerpt(written))
    if key in _KEPT_PLAIN and any(uses(source, tag) for tag in ("[br]", *CLOSER_OF.values())):
        yield Fault(f"`{key}` keeps plain words, so breaks and emphasis do nothing here.")


def _meant_for_tags(source: str) -> dict[str, str]:
    """Our tags, each with the first thing in this text that was written for it."""
    meant = {
        ours: one[0] for habit, ours in _FROM_ELSEWHERE.items() if (one := habit.search(source))
    }
    for found in _BRACKETED.finditer(source):
        inside = re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", found[1]).lower())
        is_right = found[0] in ("[br]", *CLOSER_OF.values())
        is_told_of = "verse" in inside and uses(source, "[verse]")
        if inside in _MISTYPED and not is_right and not is_told_of:
            meant.setdefault(_MISTYPED[inside], found[0])
    return meant


def _with_lost_breaks(file: Path) -> set[str]:
    """The strings in which one \\n stands between words. Once parsed, it is as any newline."""
    try:
        written = read_text(file)
        if "\\n" not in written:
            return set()
        flagged = _ESCAPE.sub(lambda one: r"\u0000\n" if one[0] == r"\n" else one[0], written)
        return {
            words.replace(_WAS_HERE, "")
            for words in _strings(tomli.loads(flagged))
            if _LOST_BREAK.search(_VERSE.sub("", words))
        }
    except (ScenarioError, tomli.TOMLDecodeError):
        return set()  # It has been changed since it was loaded.


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _strings(member)
