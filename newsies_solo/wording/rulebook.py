"""The rules in brief, for looking things up in play. The text is the manual's own page."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.scenario.loading.homes import checkout
from newsies_solo.world.look import Look


class Section(NamedTuple):
    title: str
    markdown: str


_OF_NEW_PARIS = ("Selling papers", "The Lodge", "The city", "Illness", "The law", "The year")
"""The sections that hold its prices and its customs."""


def manual_file(rules: RuleSet) -> Path:
    source, name = checkout(), rules.words.manual
    return source / "docs" / name if source else Path(__file__).with_name(name)


@cache
def sections(rules: RuleSet = RuleSet.NEWSIES, look: Look | None = None) -> tuple[Section, ...]:
    _, *parts = manual_file(rules).read_text("utf-8").split("\n## ")
    whole = tuple(Section(*map(str.strip, part.split("\n", 1))) for part in parts)
    if look is None or not look.is_own:
        return whole
    return tuple(
        Section(title, re.sub(r"\$(\d+)", lambda sum_: look.money(100 * int(sum_[1])), markdown))
        for title, markdown in whole
        if title not in _OF_NEW_PARIS
    )


def look_up(
    query: str, rules: RuleSet = RuleSet.NEWSIES, look: Look | None = None
) -> list[Section]:
    """Those that hold every word of the query, with any that have one in the title first."""
    words, every = query.casefold().split(), sections(rules, look)
    found = [one for one in every if all(word in " ".join(one).casefold() for word in words)]
    return sorted(found, key=lambda one: not any(word in one.title.casefold() for word in words))
