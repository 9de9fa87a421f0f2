"""What `check` says of a text that shows a value, as if its own beat had already changed it.

The old value is often meant: "You hand over your {money}." So it takes the text's own word that
this is the new one, or else an old value that is sure to be nothing.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from newsies_solo.scenario.format.beats import Beat, Choice
from newsies_solo.scenario.format.fields import Ref
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import Spot, named_by
from newsies_solo.scenario.language.placeholders import Placeholder
from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.loading.vocabulary import names_read
from newsies_solo.scenario.problems import Excerpt, Fault, KeyPath

_CLAUSE_END = re.compile(r"[.,;!?](?![^{}]*\})|\n\s*\n|\b(?:and|but)\b")
_HOLDS = r"(?:ha(?:ve|s)|is|are|holds?|owns?|owes?|carr(?:y|ies)|stands? at)"
_LEADS_TO_THE_NEW = re.compile(
    rf"(?i)\bnow (?:\S+ )?{_HOLDS}\b|\b{_HOLDS} now\b|\b(?:that|which|this) (?:makes|leaves)\b"
    r"|\b(?:brings?|rises?|falls?|drops?|grows?)\b.* to $|\bdown to $|\bnow:? $"
)
_FOLLOWS_THE_NEW = re.compile(r"(?i) (?:\w+ )?(?:now|left|in all|altogether)\W*$")
_OF_THE_OLD = re.compile(r"(?i)\b(?:was|were|had|already|used to|no longer|until|before)\b")
_MORE_TO_COME = re.compile(r"(?i)\b(?:more|another)\b")
_WRITERS = {Ref.VARIABLE: ("set", "add", "into"), Ref.ITEM: ("give", "items")}
_ABOUT_THE_ACTOR = (None, "hero", "actor")


class _Change(NamedTuple):
    key: str
    may_spend: bool
    from_nothing: bool = False
    """Until this beat has first run, there is nothing to show."""


def stale_values(scenario: Scenario, spots: list[Spot]) -> Iterator[tuple[KeyPath, Fault]]:
    writers = Counter(
        (spot.names, name)
        for spot in spots
        if spot.names and spot.key in _WRITERS.get(spot.names, ())
        for name in named_by(spot)
    )
    for spot in spots:
        beat, text = spot.table, spot.value
        if spot.key != "text" or not isinstance(beat, Beat) or not isinstance(text, Text):
            continue
        for shown in dict.fromkeys(text.placeholders()):
            change = _change_to(shown, beat, scenario, writers)
            if change and _means_the_new(shown, text, change):
                written = f"{{{shown.source}}}"
                message = (
                    f"A text is told before its `{change.key}`, so {written} shows the old value. "
                    'For the new one, move those words to also = [{ text = "..." }].'
                )
                yield spot.path, Fault(message, excerpt=Excerpt(written))


def _change_to(
    shown: Placeholder, beat: Beat, scenario: Scenario, writers: Counter[tuple[Ref, str]]
) -> _Change | None:
    name, form = shown.name, shown.form
    if variable := _variable_in(shown, beat, scenario):
        blank = not scenario.first_values[variable] and writers[Ref.VARIABLE, variable] == 1
        if variable in beat.set:
            new = beat.set[variable]
            return _Change("set", not new, blank and bool(new) and variable not in names_read(new))
        if variable in beat.add:
            once = isinstance(beat, Choice) and beat.once
            return _Change("add", not _is_a_gain(beat.add[variable]), blank and once)
    elif name in ("things", "count"):
        if form in beat.take:
            return _Change("take", may_spend=True)
        if form in beat.give and beat.to not in scenario.cast:
            return _Change("give", False, form in scenario.items and writers[Ref.ITEM, form] == 1)
    elif name == "pips" and form in beat.pips and beat.to in (*_ABOUT_THE_ACTOR, "pack"):
        return _Change("pips", may_spend=False)
    elif beat.money and shown.value_name in ("money", f"{beat.to or 'hero'}.cents"):
        return None if beat.to in scenario.cast else _Change("money", not _is_a_gain(beat.money))
    elif beat.suspicion and shown.value_name == "suspicion":
        return _Change("suspicion", may_spend=False)
    return None


def _variable_in(shown: Placeholder, beat: Beat, scenario: Scenario) -> str:
    """A person's counts only if the beat falls on that person."""
    if shown.name in scenario.variables:
        return shown.name
    falls_on = ("hero", "actor") if beat.to in (*_ABOUT_THE_ACTOR, "pack") else (beat.to,)
    return shown.form if shown.form in scenario.person_variables and shown.name in falls_on else ""


def _is_a_gain(amount: object) -> bool:
    return isinstance(amount, int) and amount > 0


def _means_the_new(shown: Placeholder, text: Text, change: _Change) -> bool:
    head, found, tail = " ".join(text.source.split()).rpartition(f"{{{shown.source}}}")
    before, (after, *rest) = _CLAUSE_END.split(head)[-1], _CLAUSE_END.split(tail)
    goes_on = re.search(r"\w", re.sub(r"\[\w+\]", "", "".join(rest)))
    if not found or _OF_THE_OLD.search(before + after) or _MORE_TO_COME.search(tail):
        return False
    if change.from_nothing and not any(text.conditions()):
        return True
    # "You have {money} left, and he takes a nickel of it."
    if change.may_spend and goes_on:
        return False
    return bool(_LEADS_TO_THE_NEW.search(before) or _FOLLOWS_THE_NEW.match(after))
