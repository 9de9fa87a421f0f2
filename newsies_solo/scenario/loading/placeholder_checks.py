"""Checks a placeholder against the names that a scenario has."""

from collections.abc import Collection

from newsies_solo.scenario.language.grammar import FORMS, listed
from newsies_solo.scenario.language.near_tags import near_tag
from newsies_solo.scenario.language.placeholders import Placeholder
from newsies_solo.scenario.language.value_types import ValueKind
from newsies_solo.scenario.loading.vocabulary import Vocabulary
from newsies_solo.scenario.problems import Fault, unknown_name

_GENDERED = ("he", "she", "him", "her", "his", "hers", "himself", "herself", "you", "your")


def placeholder_fault(
    placeholder: Placeholder, words: Vocabulary, cast: Collection[str]
) -> Fault | None:
    name, value_name = placeholder.name, placeholder.value_name
    holds = words.facts.get(value_name)
    if placeholder.verb and holds and holds.kind is ValueKind.NUMBER:
        return _count_fault(placeholder)
    is_a_value = name in words.facts and name not in words.people
    if is_a_value and placeholder.speaks_of_a_person and "|" not in placeholder.verb:
        return _not_a_person(placeholder, words.facts[name].kind)
    if "|" in placeholder.verb and holds and name not in words.people:
        return Fault(
            f"{value_name} is {holds.kind.value}. Only a number or a person chooses between two "
            "forms; otherwise write [if ...] and [else]."
        )
    if "|" in placeholder.verb and name not in words.people and name not in ("you", "player"):
        numbers = [one for one, its in words.facts.items() if its.kind is ValueKind.NUMBER]
        return unknown_name("person or number", name, [*words.people, *numbers])
    if not placeholder.speaks_of_a_person:
        known = value_name in words.facts or value_name in words.shown_only
        return None if known else _unknown(placeholder, words)
    if name not in words.people or placeholder.form in _GENDERED:
        return _unknown(placeholder, words)
    if placeholder.form not in ("", "name", "'s", *FORMS):
        return Fault(f"A verb cannot follow {{{value_name}}}.")
    # A cast member is never "you", and may be several people: {twins run}.
    if name not in cast and (fault := placeholder.verb_fault):
        return Fault(fault)
    return None


def _not_a_person(placeholder: Placeholder, kind: ValueKind) -> Fault:
    written = placeholder.source[: len(placeholder.name)]
    if placeholder.form == "'s":
        advice = f"Write {{{written}}}'s."
    elif placeholder.form in FORMS:
        advice = "Write the pronoun itself, or define somebody under [cast]."
    elif placeholder.verb_only:
        advice = f"To show it, write {{{written}}}; to ask about it, [if ...] and [endif]."
    else:
        advice = f"Put the verb outside the braces: {{{written}}} {placeholder.verb}."
    return Fault(f"{placeholder.name} is {kind.value}, not a person. {advice}")


def _count_fault(placeholder: Placeholder) -> Fault | None:
    name, forms = placeholder.value_name, placeholder.forms
    if forms and "|" not in forms and not placeholder.is_money:
        return Fault(
            f"After a number, give the words for one and for many: {{{name} apple|apples}} or "
            f"{{{name}:is|are}}. For the number in words, write {{{name}:words}}; "
            f"for cents as a sum, {{{name}:money}}."
        )
    return None


def _unknown(placeholder: Placeholder, words: Vocabulary) -> Fault:
    name, value_name = placeholder.name, placeholder.value_name
    if foreign := words.of_other_rules(value_name):
        return foreign
    forms = [f"{name}.{form}" for form in FORMS if name in words.people]
    if forms and placeholder.form in _GENDERED:
        ours = listed([f"{{{form}}}" for form in forms])
        return Fault(f"Pronouns are written as for 'they', and change to fit: {ours}.")
    if name in ("you", "player"):
        return Fault("The player's child is called `hero`: write {hero} or {hero.name}.", name)
    if near := near_tag(f"{{{placeholder.source}}}", 0):
        return Fault(near.advice, name)
    if placeholder.speaks_of_a_person:
        return unknown_name("person", name, words.people)
    return unknown_name("placeholder", value_name, [*words.facts, *words.shown_only, *forms])
