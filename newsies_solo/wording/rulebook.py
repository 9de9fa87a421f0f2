"""The rules in brief, for looking things up in play. The text is the manual's own page."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.scenario.loading.shipping import checkout


class Section(NamedTuple):
    title: str
    markdown: str


@cache
def sections(rules: RuleSet = RuleSet.NEWSIES) -> tuple[Section, ...]:
    source, name = checkout(), rules.words.manual
    page = source / "docs" / name if source else Path(__file__).with_name(name)
    _, *parts = page.read_text("utf-8").split("\n## ")
    return tuple(Section(*map(str.strip, part.split("\n", 1))) for part in parts)


def look_up(query: str, rules: RuleSet = RuleSet.NEWSIES) -> list[Section]:
    """Those that hold every word of the query, with any that have one in the title first."""
    words = query.casefold().split()
    found = [
        one for one in sections(rules) if all(word in " ".join(one).casefold() for word in words)
    ]
    return sorted(found, key=lambda one: not any(word in one.title.casefold() for word in words))
