"""What `check` says of values that will be worded badly: a name for its value, or no plural."""

import re
from collections import Counter
from collections.abc import Iterator

from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.qualified import add_on_of, bare, qualified
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import Remark, Spot, members
from newsies_solo.scenario.language.conditions import Condition
from newsies_solo.scenario.language.text import Text

_OF_A_PERSON = re.compile(r"(?:hero|actor|friend)\.\w+")


def names_taken_for_words(scenario: Scenario, spots: list[Spot]) -> Iterator[Remark]:
    """A word that some condition asks for is meant as a word, whatever else has that name."""
    for spot in spots:
        if spot.key != "set" or not isinstance(spot.table, Beat):
            continue
        for name, word in spot.table.set.items():
            if not isinstance(word, str):
                continue
            own = qualified(add_on, word) if (add_on := add_on_of(name)) else word
            is_a_name = isinstance(scenario.variables.get(own), str) and own != name
            if (is_a_name or _OF_A_PERSON.fullmatch(word)) and not _is_asked_for(name, word, spots):
                advice = f'To copy the value, write {bare(name)} = "{{{word}}}".'
                yield (*spot.path, name), f"This sets it to the very word {word!r}. {advice}"


def _is_asked_for(variable: str, word: str, spots: list[Spot]) -> bool:
    quoted = re.compile(rf"""["']{re.escape(word)}["']""")
    return any(
        quoted.search(condition.source) and any(one.endswith(variable) for one in condition.names)
        for spot in spots
        for _, value in members(spot.path, spot.value)
        for condition in (value.conditions() if isinstance(value, Text) else [value])
        if isinstance(condition, Condition)
    )


def missing_plurals(scenario: Scenario, spots: list[Spot]) -> Iterator[Remark]:
    counted, shown = set(), set()
    for spot in spots:
        if spot.key in ("give", "take") and isinstance(spot.value, dict | tuple):
            counts = spot.value if isinstance(spot.value, dict) else Counter(spot.value)
            counted |= {item for item, count in counts.items() if count != 1}
        for _, text in members(spot.path, spot.value):
            if isinstance(text, Text):
                shown |= {one.form for one in text.placeholders() if one.name == "things"}
    for name, item in scenario.items.items():
        is_one_of_many = item.name.lower().startswith(("a ", "an "))
        if not item.plural and (name in counted or (name in shown and is_one_of_many)):
            yield (
                ("items", name),
                f"This is counted, and three would read '{item.name} (×3)'. "
                'Add plural = "...", with the words that follow a number.',
            )
